//! The realm generator. It uses integers and ordered collections only, so a seed means one realm on every platform.

mod caverns;
mod chits;
mod grid;
mod island;
mod names;
mod regions;
mod relief;
mod rivers;
mod roads;
mod siting;
mod terrains;
#[cfg(test)]
mod tests;

use hexx::{EdgeDirection, Hex};
use rand::rngs::Xoshiro256PlusPlus as Rng;

use super::blueprint::{Blueprint, RegionPlan};
use crate::{
    content::{Place, PlaceId, RegionNames, Table, Terrain},
    rules::model::realm::{Border, Ground, Map, RealmSize, RegionId},
};

/// A set is five regions of each terrain: one for each warning.
const REGIONS_PER_TERRAIN: usize = 5;
const REGIONS_PER_SET: usize = 4 * REGIONS_PER_TERRAIN;

/// Makes a realm in which all land can be reached on foot. A place that has nowhere to stand is left out.
pub fn generate(
    rng: &mut Rng,
    size: RealmSize,
    places: &Table<PlaceId, Place>,
    names: &Table<Terrain, RegionNames>,
) -> Blueprint {
    let sets = match size {
        RealmSize::Standard => 1,
        RealmSize::Vast => 10,
    };
    let island = island::raise(rng, sets);
    let patches = regions::divide(rng, &island, sets * REGIONS_PER_SET);
    let mut draft = terrains::assign(rng, island, patches);
    relief::shape(rng, &mut draft);
    caverns::dig(rng, &mut draft);
    rivers::trace(rng, &mut draft, sets);
    let deal = chits::deal(rng, &mut draft, places);
    names::bestow(rng, &mut draft, names);
    let settled = siting::settle(rng, &mut draft, &deal, places);
    let highways = roads::lay(rng, &mut draft, &settled.dwellings);
    roads::open_the_way(&mut draft.map, settled.start);
    let regions = draft.regions.into_iter().map(|region| region.plan).collect();
    Blueprint { map: draft.map, regions, places: settled.places, start: settled.start, highways }
}

/// A realm in the making.
struct Draft {
    map: Map,
    /// By `RegionId`.
    regions: Vec<DraftRegion>,
    /// The central valley.
    home: RegionId,
    /// The valley ringed by peaks.
    ringed: RegionId,
    /// The one mountain hex that leads into it.
    pass: Hex,
}

struct DraftRegion {
    plan: RegionPlan,
    /// Its walkable hexes; never empty.
    hexes: Vec<Hex>,
}

impl Draft {
    fn region(&self, id: RegionId) -> &DraftRegion {
        &self.regions[usize::from(id.0)]
    }

    fn region_mut(&mut self, id: RegionId) -> &mut DraftRegion {
        &mut self.regions[usize::from(id.0)]
    }

    /// The ringed valley is of no set, and so is not among them.
    fn regions_of(&self, terrain: Terrain) -> Vec<RegionId> {
        let numbered = (0..).map(RegionId).zip(&self.regions);
        numbered.filter(|(id, region)| region.plan.terrain == terrain && *id != self.ringed).map(|(id, _)| id).collect()
    }

    fn region_at(&self, hex: Hex) -> Option<RegionId> {
        self.map.tile(hex)?.region
    }

    fn height(&self, hex: Hex) -> u8 {
        self.map.tile(hex).map_or(0, |tile| tile.height.0)
    }

    fn is_water(&self, hex: Hex) -> bool {
        self.map.tile(hex).is_none_or(|tile| matches!(tile.ground, Ground::Lake | Ground::Sea))
    }

    /// Land where a road or a river may run, and onto which a cavern may open.
    fn is_open_country(&self, hex: Hex) -> bool {
        self.map.terrain(hex).is_some_and(|terrain| terrain != Terrain::Cavern)
            && self.region_at(hex) != Some(self.ringed)
    }
}

/// The border between two neighbouring hexes, named from one side.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Edge {
    hex: Hex,
    direction: EdgeDirection,
}

impl Edge {
    fn around(hex: Hex) -> [Self; 6] {
        EdgeDirection::ALL_DIRECTIONS.map(|direction| Self { hex, direction })
    }

    fn between(hex: Hex, other: Hex) -> Option<Self> {
        hex.neighbor_direction(other).map(|direction| Self { hex, direction })
    }

    fn beyond(self) -> Hex {
        self.hex + self.direction
    }

    fn border(self, map: &Map) -> Border {
        map.tile(self.hex).map_or(Border::Open, |tile| tile.border(self.direction))
    }

    fn set(self, map: &mut Map, border: Border) {
        map.set_border(self.hex, self.direction, border);
    }
}
