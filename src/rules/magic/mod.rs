//! Rune magic: casting in battle and on the road, study, mishaps and Blue Magic.

mod blue;
mod card;
mod cast;
mod mishap;
mod road;
mod study;
#[cfg(test)]
mod tests;

pub use blue::*;
pub use card::*;
pub use cast::*;
pub use mishap::*;
use rand::seq::SliceRandom;
pub use road::*;
use strum::VariantArray;
pub use study::*;

use super::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((cast::plugin, road::plugin, study::plugin, mishap::plugin, blue::plugin));
}

/// Every hero has one, since anyone can learn.
#[derive(Component, Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Caster {
    pub training: Training,
    pub sp: Sp,
    pub spellcraft: u8,
    pub manner: Manner,
    /// What was learned by watching, and so needs no runes.
    pub blue: Vec<Lore>,
    /// Days of study toward spells that are not yet known.
    pub studies: Vec<(Formula, Days)>,
    pub last_studied: Option<Day>,
    /// The spells cast in earnest, by their runes, since each rune last rose.
    pub practice: std::collections::BTreeMap<RuneId, u8>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Manner {
    WithRunes,
    Innate,
    /// Innate; each spell is free, Focused, and gone once it is used.
    OnceEach,
}

impl Caster {
    pub fn new(training: Training) -> Self {
        let (sp, spellcraft, manner) = (training.sp, training.spellcraft, Manner::WithRunes);
        Self {
            sp,
            spellcraft,
            training,
            manner,
            blue: Vec::new(),
            studies: Vec::new(),
            last_studied: None,
            practice: default(),
        }
    }

    pub fn of_creature(content: &Content, fate: &mut Fate, sorcery: &Sorcery) -> Self {
        let harmful = |spell: &Spell| !spell.rare && spell.toward == Toward::Foe && !spell.battle.is_empty();
        let roots = content
            .spells
            .iter()
            .filter(|(_, spell)| harmful(spell) && sorcery.essences.contains(&spell.runes[0].rune));
        let mut spells: Vec<_> = roots.map(|(root, _)| Formula::from(root)).collect();
        let count = fate.roll(Stream::Battle, sorcery.spells).total() as usize;
        spells.shuffle(fate.stream(Stream::Battle));
        spells.truncate(count);
        let styles = Style::VARIANTS.iter().map(|style| (*style, sorcery.skill)).collect();
        let manner = if sorcery.sp.is_some() { Manner::Innate } else { Manner::OnceEach };
        Self { manner, ..Self::new(Training { sp: sorcery.sp.unwrap_or_default(), styles, spells, ..default() }) }
    }

    pub fn regain_spellcraft(&mut self) {
        self.spellcraft = self.training.spellcraft;
    }

    pub fn knows(&self, spell: Formula) -> bool {
        self.training.spells.contains(&spell)
    }

    pub fn needs_runes_for(&self, spell: Formula) -> bool {
        self.manner == Manner::WithRunes && !self.blue.contains(&Lore::Spell(spell))
    }
}

/// Leaves every hero of these kinds with no SP, for good.
pub fn take_all_sp(world: &mut World, kinds: &[HeroId]) {
    for hero in heroes(world).to_vec() {
        if matches!(world.part::<Template>(hero), Template::Hero(kind) if kinds.contains(kind)) {
            let mut caster = world.part_mut::<Caster>(hero);
            (caster.sp, caster.training.sp) = (Sp(0), Sp(0));
        }
    }
}

/// One use of a spell.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Casting {
    pub spell: Formula,
    /// How often the growth of each of the spell's runes is bought, in the spell's order.
    pub growths: Vec<u8>,
    pub spellcraft: u8,
    pub target: Uid,
    /// The caster has been warned, and tries it untrained.
    pub reckless: bool,
}

impl Casting {
    pub fn plain(spell: Formula, target: Uid) -> Self {
        Self { spell, growths: Vec::new(), spellcraft: 0, target, reckless: false }
    }
}
