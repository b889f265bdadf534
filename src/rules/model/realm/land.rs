//! Regions and places, as they truly are.

use std::sync::Arc;

use bevy::prelude::{Component, Resource};
use hexx::Hex;
use serde::{Deserialize, Serialize};
use strum::Display;

use super::map::Map;
use crate::{
    content::{PlaceId, Sound, Terrain, Warning, listed},
    rules::model::common::{Uid, stacked},
};

/// A battle fought outside any realm has an empty one.
#[derive(Resource, Debug, Clone, Serialize, Deserialize)]
pub struct Realm {
    pub map: Arc<Map>,
    /// By `RegionId`.
    pub regions: Vec<Uid>,
    pub places: Vec<(Uid, Hex)>,
}

impl Default for Realm {
    fn default() -> Self {
        Self { map: Arc::new(Map::blank(0)), regions: Vec::new(), places: Vec::new() }
    }
}

#[derive(Component, Debug, Clone, Serialize, Deserialize)]
pub struct Region {
    pub name: String,
    pub terrain: Terrain,
    pub heart: Hex,
    pub signs: Signs,
}

/// What hints at a region's dwellers.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Signs {
    pub warning: Option<Warning>,
    pub sounds: Vec<Sound>,
}

impl std::fmt::Display for Signs {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(self.warning.map_or("the air is clear", Warning::words))?;
        if self.sounds.is_empty() {
            return Ok(());
        }
        let heard =
            |(sound, times): (Sound, usize)| format!("{}{}", if times > 1 { "much " } else { "" }, sound.words());
        let joint = if self.warning.is_some() { "and" } else { "but" };
        write!(f, ", {joint} there is a sound of {}", listed(stacked(&self.sounds).into_iter().map(heard)))
    }
}

/// Which place stands where.
#[derive(Component, Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Location {
    pub place: PlaceId,
    pub hex: Hex,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, Display, clap::ValueEnum)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum RealmSize {
    #[default]
    Standard,
    /// The standard set of regions and places ten times over, with one ringed valley.
    Vast,
}
