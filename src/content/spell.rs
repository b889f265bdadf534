//! Runes, spells, and what a hero knows of them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::Display;

use super::{Dice, Effect, RuneId, Sp, Span, SpellId};

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rune {
    pub name: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display)]
pub enum Style {
    Conjuration,
    Transmutation,
    Divination,
    Enchantment,
    Glamour,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spell {
    pub name: String,
    pub level: u8,
    pub styles: Vec<Style>,
    /// The first is its essence.
    pub runes: Vec<RunePart>,
    pub effects: Vec<Effect>,
}

/// One rune's share of a spell.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RunePart {
    pub rune: RuneId,
    pub sp: Sp,
    pub growth_sp: Sp,
    pub growth: Growth,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Display)]
pub enum Growth {
    #[strum(to_string = "+{0} rounds")]
    Longer(Dice),
    #[strum(to_string = "damage multiplier +{0}")]
    Stronger(u8),
}

impl Growth {
    pub fn apply(self, effect: &mut Effect) {
        effect.visit_mut(&mut |effect| match (self, effect) {
            (Self::Longer(more), Effect::Inflict(_, Span::Rounds(rounds))) => *rounds = rounds.plus(more),
            (Self::Stronger(more), Effect::Points(_, times)) => *times = times.saturating_add(more),
            _ => {}
        });
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Training {
    pub sp: Sp,
    pub spellcraft: u8,
    pub styles: BTreeMap<Style, u8>,
    pub runes: BTreeMap<RuneId, u8>,
    pub spells: Vec<SpellId>,
}
