//! What lies on the forge, and the spellbook of designs that the player has kept.

use serde::{Deserialize, Serialize};

use crate::{
    content::{Content, Formula, MOST_RIDERS, Misspelling, RuneId, SpellId},
    rules::model::common::Uid,
};

pub const SOCKETS: usize = 2 + MOST_RIDERS;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum ForgePage {
    #[default]
    Forge,
    Spellbook,
    BlueMagic,
}

/// What lies on the forge.
#[derive(Debug, Clone, Default)]
pub struct ForgeState {
    pub page: ForgePage,
    pub hero: Option<Uid>,
    /// The essence, the concept and the riders.
    pub sockets: [Option<RuneId>; SOCKETS],
    /// A rare spell, which no runes in the circle would make.
    pub rare: Option<SpellId>,
    pub growths: Vec<u8>,
    pub spellcraft: u8,
    pub name: String,
    /// The warning of a mishap is showing.
    pub warned: bool,
}

impl ForgeState {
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

    pub fn place(&mut self, socket: usize, rune: Option<RuneId>) {
        let mut sockets = self.sockets.map(|other| other.filter(|_| other != rune));
        sockets[socket] = rune;
        *self = Self { sockets, hero: self.hero, ..Self::default() };
    }

    pub fn spell(&self, content: &Content) -> Result<Formula, Misspelling> {
        match (self.rare, self.sockets) {
            (Some(rare), _) => Ok(rare.into()),
            (None, [None, ..]) => Err(Misspelling::NeedsEssence),
            (None, [Some(essence), None, ..]) => Formula::of_runes(content, &[essence]),
            (None, sockets) => Formula::of_runes(content, &sockets.into_iter().flatten().collect::<Vec<_>>()),
        }
    }
}

pub const MOST_NAME_LETTERS: usize = 32;

/// Kept from one game to the next.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Spellbook {
    pub spells: Vec<Design>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Design {
    pub name: String,
    pub spell: Formula,
}

impl Spellbook {
    pub fn name_of(&self, content: &Content, spell: Formula) -> String {
        let kept = self.spells.iter().find(|entry| entry.spell == spell);
        kept.map_or_else(|| spell.name(content), |entry| entry.name.chars().take(MOST_NAME_LETTERS).collect())
    }

    /// `text` with the player's own names for spells. A root's name after a rider's word is another spell.
    pub fn renaming(&self, content: &Content, text: &str) -> String {
        let has_a_rider =
            |before: &str| content.runes.iter().any(|(_, rune)| before.trim_end().ends_with(&rune.rider.word));
        let known = self.spells.iter().filter(|design| design.spell.works(content, &[]).is_ok());
        known.fold(text.to_owned(), |text, design| {
            let stock = design.spell.name(content);
            match text.split_once(&stock) {
                Some((before, after)) if !has_a_rider(before) => {
                    format!("{before}{}{after}", self.name_of(content, design.spell))
                }
                _ => text,
            }
        })
    }

    pub fn keep(&mut self, spell: Formula, name: String) {
        self.spells.retain(|entry| entry.spell != spell);
        self.spells.push(Design { name, spell });
    }
}
