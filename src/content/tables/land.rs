//! The land: terrains, what a region may hide, and named places.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use crate::content::{
    files::{CreatureId, GroupId, ItemId, MeetingId, TableKey},
    values::Effect,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Display, VariantArray)]
pub enum Terrain {
    Valley,
    Woods,
    Mountain,
    Cavern,
}

impl TableKey for Terrain {
    const KIND: &'static str = "terrain";
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Display, VariantArray)]
pub enum Warning {
    Bones,
    Dank,
    Ruins,
    Smoke,
    Stink,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display, VariantArray)]
pub enum Sound {
    Flutter,
    Howl,
    Patter,
    Roar,
    Slither,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Place {
    pub name: String,
    pub text: String,
    pub role: Role,
    /// One of these takes row 6 of the Sunrise table in the region of this place; with `hosts`, every row.
    #[serde(default)]
    pub haunt: Vec<MeetingId>,
    /// One of these takes that row in the regions nearby.
    #[serde(default)]
    pub fringe: Vec<MeetingId>,
    /// In a saga Chaos spreads from here, and these besiege dwellings: one for each full moon, and then the last again.
    #[serde(default)]
    pub hosts: Vec<MeetingId>,
    #[serde(default)]
    pub wonder: Option<Wonder>,
    /// What befalls the hero who loots it.
    #[serde(default)]
    pub on_looting: Vec<Effect>,
}

/// Something that can be tried at a landmark.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wonder {
    pub task: String,
    pub effects: Vec<Effect>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum Role {
    /// Stands in the region of this terrain that has this warning.
    Dwelling {
        terrain: Terrain,
        warning: Warning,
        garrison: GroupId,
        /// The party sets out from here.
        #[serde(default)]
        start: bool,
        /// Someone else who trades here.
        #[serde(default)]
        agent: Option<GroupId>,
    },
    /// Hidden in a mountain or cavern region, with a pile of treasures.
    Site {
        guardian: CreatureId,
        large: u8,
        small: u8,
        /// Opens only to Brawn, or to this key.
        #[serde(default)]
        key: Option<ItemId>,
    },
    Landmark(Siting),
    /// Left where a large mishap happens.
    Scar {
        frozen: bool,
    },
    /// What Chaos leaves of a dwelling.
    Razed,
}

/// Where a landmark stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
pub enum Siting {
    /// In the region of this terrain that has this warning.
    Marked(Terrain, Warning),
    /// In a region of this terrain that has no dwelling, and if possible no other landmark.
    Remote(Terrain),
    /// As `Remote`, and the region takes the landmark's name.
    Namesake(Terrain),
    /// In the region of this terrain that holds five sounds and sites.
    Stronghold(Terrain),
    /// On the highest walkable hex of every mountain region.
    Summit,
    /// At the heart of the one valley that is ringed by peaks, which takes its name.
    Ringed,
}

/// Region names are one of `first` joined to one of `last`, exactly as written.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RegionNames {
    pub first: Vec<String>,
    pub last: Vec<String>,
}
