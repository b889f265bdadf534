//! What the generator hands over: a realm as plain data, before it becomes entities.

use hexx::Hex;

use crate::{
    content::{PlaceId, Sound, Terrain, Warning},
    rules::model::realm::Map,
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Blueprint {
    pub map: Map,
    /// By `RegionId`.
    pub regions: Vec<RegionPlan>,
    /// No two share a hex.
    pub places: Vec<(PlaceId, Hex)>,
    pub start: Hex,
    /// The hexes of the roads between valley dwellings, which everyone knows.
    pub highways: Vec<Hex>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RegionPlan {
    pub name: String,
    pub terrain: Terrain,
    /// A hex near the region's middle.
    pub heart: Hex,
    /// Only the ringed valley has none.
    pub warning: Option<Warning>,
    pub sounds: Vec<Sound>,
}
