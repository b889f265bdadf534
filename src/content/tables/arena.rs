//! The arenas that battlefields are laid out from.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use super::{ability::Trait, creature::Nature, land::Terrain, season::Quirk};
use crate::content::{
    files::{PlaceId, RuneId, TableKey},
    values::Effect,
};

/// Which weapons an arena favours.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, Display, EnumString, VariantArray)]
#[strum(ascii_case_insensitive)]
pub enum ArenaKind {
    Tight,
    Hazardous,
    Open,
    Dense,
    Neutral,
}

/// What an arena is besides its kind.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Display, VariantArray)]
pub enum Feature {
    Water,
    Shadowed,
    Cliff,
    Ledge,
    Fire,
    Deep,
    Narrow,
    Cover,
    Dark,
    Webs,
}

impl TableKey for Feature {
    const KIND: &'static str = "feature";
}

/// What a feature does to those who are in its arena.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FeatureRule {
    pub name: String,
    pub text: String,
    #[serde(default)]
    pub traits: Vec<Trait>,
    /// At the end of each round.
    #[serde(default)]
    pub each_round: Vec<Effect>,
    /// On whoever is pushed, thrown or swept into it.
    #[serde(default)]
    pub forced_in: Vec<Effect>,
    /// On whoever is pushed, thrown or swept out of it.
    #[serde(default)]
    pub forced_out: Vec<Effect>,
    /// Its effects count as spells of this essence.
    #[serde(default)]
    pub essence: Option<RuneId>,
    /// It does nothing to a figure with one of these.
    #[serde(default)]
    pub spares: Vec<Trait>,
    /// Nor to a creature of one of these natures.
    #[serde(default)]
    pub at_home: Vec<Nature>,
}

/// One sort of arena that a battlefield may be laid out from.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ArenaTemplate {
    pub name: String,
    pub kind: ArenaKind,
    #[serde(default)]
    pub features: Vec<Feature>,
    #[serde(default)]
    pub terrains: Vec<Terrain>,
    /// Appears only in weather with this quirk.
    #[serde(default)]
    pub weather: Option<Quirk>,
    /// Always appears at this place, and nowhere else.
    #[serde(default)]
    pub place: Option<PlaceId>,
}
