//! Runes, root spells, riders and growths, and what a caster knows of them.

use std::{collections::BTreeMap, fmt};

use serde::{Deserialize, Serialize};
use strum::Display;

use super::ability::When;
use crate::content::{
    files::{AbilityId, Content, RuneId, TableKey, distinct_keys},
    grammar::counted,
    values::{Dice, Effect, Formula, Mark, Sp},
};

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rune {
    pub name: String,
    /// What it stands for, in a word or two.
    pub text: String,
    pub class: RuneClass,
    pub rider: Rider,
    /// Added to the damage multiplier of spells of this essence.
    #[serde(default)]
    pub affinities: Vec<(When, i8)>,
    /// Wounds from spells of this essence cannot be regenerated.
    #[serde(default)]
    pub sears: bool,
    /// What befalls the untrained who use it.
    #[serde(default)]
    pub mishap: Option<Mishap>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, Display)]
pub enum RuneClass {
    Element,
    Power,
    Concept,
    /// Unknown to the guilds, and only ever a rider.
    Lost,
}

impl RuneClass {
    pub fn is_essence(self) -> bool {
        matches!(self, Self::Element | Self::Power)
    }
}

#[derive(Debug, Clone, Deserialize)]
pub enum Mishap {
    /// With the words that tell of it.
    Harm(String, Vec<Effect>),
    /// Stops the place, and every other mishap with it.
    Freeze,
}

/// What a rune adds to a spell of which it is not the root.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rider {
    /// Goes before the root's name.
    pub word: String,
    pub change: Change,
    pub sp: Sp,
    pub level: u8,
    pub growth_sp: Sp,
    pub growth: Growth,
}

#[derive(Debug, Clone, Deserialize)]
pub enum Change {
    /// Effects for a spell cast at a foe, and for one cast on a friend. Either may be empty, and is then refused.
    Adds(Vec<Effect>, Vec<Effect>),
    Leaps,
    Fills,
    Pierces(u8),
    Prolongs,
    DoublesRange,
    /// Its dice are not rolled.
    Settles,
    /// Its dice are wilder.
    Unsettles,
}

#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Display, strum::VariantArray,
)]
pub enum Style {
    Conjuration,
    Transmutation,
    Divination,
    Enchantment,
    Glamour,
}

impl TableKey for Style {
    const KIND: &'static str = "style";
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Spell {
    pub name: String,
    /// Of its cost and level.
    #[serde(default)]
    pub mark: Mark,
    pub level: u8,
    pub styles: Vec<Style>,
    /// The first is its essence. A root has one more, its concept.
    pub runes: Vec<RunePart>,
    #[serde(default)]
    pub toward: Toward,
    #[serde(default)]
    pub battle: Vec<Effect>,
    /// What it does outside battle.
    #[serde(default)]
    pub road: Vec<Effect>,
    /// How many more targets it goes on to.
    #[serde(default)]
    pub leaps: u8,
    /// Outside the grammar: learned from a book, and takes no riders.
    #[serde(default)]
    pub rare: bool,
}

/// Whom a spell is cast at, in battle.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
pub enum Toward {
    #[default]
    Foe,
    Ally,
    Caster,
}

/// One rune's share of a spell.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RunePart {
    pub rune: RuneId,
    pub sp: Sp,
    pub growth_sp: Sp,
    pub growth: Growth,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
pub enum Growth {
    /// In battle; outside it, a day more.
    Longer(Dice),
    Lasting,
    /// Raises a damage multiplier, or any other amount.
    Stronger(u8),
    Plus(u8),
    Grip(u8),
    Piercing(u8),
    Wider,
    Further(u8),
}

impl fmt::Display for Growth {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&match self {
            Self::Longer(dice) => format!("+{}", counted(dice, "round")),
            Self::Lasting => "+1 day".to_owned(),
            Self::Stronger(more) => format!("strength +{more}"),
            Self::Plus(points) => format!("+{}", counted(points, "point")),
            Self::Grip(more) => format!("escape −{more}"),
            Self::Piercing(more) => format!("resistance −{more}"),
            Self::Wider => "+1 target".to_owned(),
            Self::Further(feet) => format!("+{}", counted(feet, "foot")),
        })
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Training {
    pub sp: Sp,
    pub spellcraft: u8,
    #[serde(deserialize_with = "distinct_keys")]
    pub styles: BTreeMap<Style, u8>,
    #[serde(deserialize_with = "distinct_keys")]
    pub runes: BTreeMap<RuneId, u8>,
    pub spells: Vec<Formula>,
}

impl Training {
    /// One skill in every style, and one level in every rune.
    pub fn even(content: &Content, skill: u8, rune_level: u8) -> Self {
        let styles = <Style as strum::VariantArray>::VARIANTS.iter().map(|style| (*style, skill)).collect();
        Self { styles, runes: content.runes.ids().map(|rune| (rune, rune_level)).collect(), ..Self::default() }
    }

    pub fn skill(&self, style: Style) -> u8 {
        self.styles.get(&style).copied().unwrap_or_default()
    }

    pub fn level(&self, rune: RuneId) -> u8 {
        self.runes.get(&rune).copied().unwrap_or_default()
    }
}

/// A creature's magic. It needs no runes.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sorcery {
    /// How many harmful roots it knows, drawn from these essences.
    pub spells: Dice,
    pub essences: Vec<RuneId>,
    pub skill: u8,
    /// With none, each spell is instead a Rested, Focused action.
    #[serde(default)]
    pub sp: Option<Sp>,
}

/// What a Sage needs to know of a supernatural power: its cost once learned, and the rune and style that bear on it.
#[derive(Debug, Clone, Copy, Deserialize)]
pub struct Blue(pub Sp, pub RuneId, pub Style);

/// Something that a Sage can learn by watching.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Lore {
    Spell(Formula),
    Power(AbilityId),
}
