//! The forge: building spells from runes, the spellbook, and a Sage's sheet.

mod blue;
mod book;
mod card;
mod circle;
mod glyph;
#[cfg(test)]
mod tests;

pub use book::{Design, Spellbook, quick_casts};
pub use card::{RESISTANCES, describe, growth_steppers};
pub use circle::{Hand, draw as draw_circle, rider_words};
pub use glyph::paint_stone;

use super::prelude::*;

const SOCKETS: usize = 2 + MOST_RIDERS;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
enum Leaf {
    #[default]
    Forge,
    Spellbook,
    BlueMagic,
}

/// What lies on the forge.
#[derive(Debug, Clone, Default)]
pub struct Bench {
    page: Leaf,
    hero: Option<Uid>,
    /// The essence, the concept and the riders.
    sockets: [Option<RuneId>; SOCKETS],
    /// A rare spell, which no runes in the circle would make.
    rare: Option<SpellId>,
    pub(super) growths: Vec<u8>,
    pub(super) spellcraft: u8,
    name: String,
    /// The warning of a mishap is showing.
    warned: bool,
}

impl Bench {
    /// With `spell` laid out in the circle.
    pub fn showing(content: &Content, spell: Formula) -> Self {
        let mut runes = spell.parts(content).into_iter().map(|part| part.rune);
        Self {
            sockets: std::array::from_fn(|_| runes.next()),
            rare: content.spells[spell.root].rare.then_some(spell.root),
            ..Self::default()
        }
    }

    pub fn is_warning(&self) -> bool {
        self.warned
    }

    fn place(&mut self, socket: usize, rune: Option<RuneId>) {
        let mut sockets = self.sockets.map(|other| other.filter(|_| other != rune));
        sockets[socket] = rune;
        *self = Self { sockets, hero: self.hero, ..Self::default() };
    }

    pub(super) fn spell(&self, content: &Content) -> Result<Formula, Misspelling> {
        match (self.rare, self.sockets) {
            (Some(rare), _) => Ok(rare.into()),
            (None, [None, ..]) => Err(Misspelling::NeedsEssence),
            (None, [Some(essence), None, ..]) => Formula::of_runes(content, &[essence]),
            (None, sockets) => Formula::of_runes(content, &sockets.into_iter().flatten().collect::<Vec<_>>()),
        }
    }
}

pub fn open_button(ui: &mut Ui, desk: &mut Desk) {
    let forge = Choice::new(icon::MAGIC_WAND, "Magic").key(Hotkey::Magic).wide(ui.available_width());
    if forge.tip("Build spells from runes, study and cast them, and see what a Sage is learning.").show(ui) {
        desk.memo.overlay = Some(Overlay::Forge);
    }
}

pub fn draw(ui: &mut Ui, desk: &mut Desk, play: &Play) {
    let mut bench = std::mem::take(&mut desk.memo.table.bench);
    let heroes = &play.view.heroes;
    let learned = |hero: &&FigureView| hero.caster.as_ref().map(|caster| caster.training.spells.len());
    let Some(hero) =
        heroes.iter().find(|hero| Some(hero.uid) == bench.hero).or_else(|| heroes.iter().rev().max_by_key(learned))
    else {
        return desk.memo.overlay = None;
    };
    dialog(ui, "forge", 940.0, |ui| {
        if tab_bar(ui, |ui| tabs(ui, play, &mut bench, hero)) {
            desk.memo.overlay = None;
        }
        ui.set_min_height(440.0);
        match bench.page {
            Leaf::Forge => {
                ui.horizontal_top(|ui| {
                    let training = hero.caster.as_ref().map(|caster| &caster.training);
                    ui.vertical(|ui| {
                        circle::draw(
                            ui,
                            desk.content,
                            &mut bench,
                            &Hand { name: &hero.name, runes: &hero.runes, training },
                        )
                    });
                    ui.add_space(10.0);
                    ui.vertical(|ui| card::draw(ui, desk, play, &mut bench, hero));
                });
            }
            Leaf::Spellbook => book::draw(ui, desk, play, &mut bench, hero),
            Leaf::BlueMagic => blue::draw(ui, desk, play),
        }
    });
    desk.memo.table.bench = bench;
}

fn tabs(ui: &mut Ui, play: &Play, bench: &mut Bench, hero: &FigureView) {
    let sage =
        play.view.heroes.iter().any(|hero| hero.watcher.is_some()).then_some(()).ok_or("Only a Sage has Blue Magic.");
    let pages = [
        (Leaf::Forge, icon::MAGIC_WAND, "Forge", Ok(())),
        (Leaf::Spellbook, icon::BOOK_OPEN, "Spellbook", Ok(())),
        (Leaf::BlueMagic, icon::EYE, "Blue Magic", sage),
    ];
    for (page, glyph, label, allowed) in pages {
        if Choice::new(glyph, label).lit(bench.page == page).allowed(allowed).show(ui) {
            bench.page = page;
        }
    }
    if bench.page != Leaf::BlueMagic {
        ui.label("   for");
        for (other, key) in play.view.heroes.iter().zip(NUMBER_KEYS) {
            if Choice::new("", &other.name).key(key).lit(other.uid == hero.uid).show(ui) {
                (bench.hero, bench.growths, bench.spellcraft, bench.warned) = (Some(other.uid), Vec::new(), 0, false);
            }
        }
    }
}
