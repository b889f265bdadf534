//! Rune magic: what a casting costs and comes to, when it lands, and resisting it.

mod card;
mod cast;

pub use card::*;
pub use cast::*;

use super::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(cast::plugin);
}

#[derive(Component, Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Caster {
    pub training: Training,
    pub sp: Sp,
    pub spellcraft: u8,
}

impl Caster {
    pub fn new(training: Training) -> Self {
        Self { sp: training.sp, spellcraft: training.spellcraft, training }
    }

    pub fn regain_spellcraft(&mut self) {
        self.spellcraft = self.training.spellcraft;
    }
}

/// One use of a spell.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Casting {
    pub spell: SpellId,
    /// How often the growth of each of the spell's runes is bought, in the spell's order.
    pub growths: Vec<u8>,
    pub spellcraft: u8,
    pub target: Uid,
}

impl Casting {
    pub fn plain(spell: SpellId, target: Uid) -> Self {
        Self { spell, growths: Vec::new(), spellcraft: 0, target }
    }
}
