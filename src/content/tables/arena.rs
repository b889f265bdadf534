//! The arenas that battlefields are laid out from.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use super::{land::Terrain, season::Quirk};
use crate::content::files::PlaceId;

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
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, Display)]
pub enum Feature {
    Water,
    Shadowed,
    Cliff,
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
