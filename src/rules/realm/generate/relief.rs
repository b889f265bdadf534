//! Heights: land rises from the water, and mountains rise to crags along the spine of their range.

use std::cmp::Reverse;

use rand::{RngExt, seq::SliceRandom};

use super::{
    Draft, Rng,
    grid::{Grid, all_hexes, can_spare, middle, noise, steps_from},
};
use crate::{
    content::Terrain,
    rules::model::realm::{Ground, Height},
};

pub fn shape(rng: &mut Rng, draft: &mut Draft) {
    let radius = draft.map.radius();
    let is_lowland =
        |hex| draft.is_water(hex) || matches!(draft.map.terrain(hex), Some(Terrain::Valley | Terrain::Woods));
    let upland = steps_from(radius, all_hexes(radius).filter(|&hex| is_lowland(hex)), |_| true);
    let inland = steps_from(radius, all_hexes(radius).filter(|&hex| draft.is_water(hex)), |_| true);
    raise_crags(rng, draft);

    let swell = noise(rng, radius, 3);
    for hex in all_hexes(radius) {
        let Some(tile) = draft.map.tile_mut(hex) else { continue };
        let (upland, inland) = (upland[hex].unwrap_or(0).min(4), inland[hex].unwrap_or(0).min(20));
        let uplift = match tile.ground {
            Ground::Sea | Ground::Lake => continue,
            Ground::Land(Terrain::Valley | Terrain::Woods) => swell[hex] / 50,
            Ground::Land(Terrain::Cavern) => 12,
            Ground::Land(Terrain::Mountain) if hex == draft.pass => 25,
            Ground::Land(Terrain::Mountain) => 16 + 18 * upland + swell[hex] / 8,
            Ground::Crag => 70 + 18 * upland + swell[hex] / 8,
        };
        tile.height = Height((4 + 3 * inland + uplift).min(u8::MAX.into()) as u8);
    }
}

fn raise_crags(rng: &mut Rng, draft: &mut Draft) {
    let radius = draft.map.radius();
    let outside = all_hexes(radius).filter(|&hex| draft.map.terrain(hex) != Some(Terrain::Mountain));
    let depth: Grid<_> = steps_from(radius, outside, |_| true);
    for id in draft.regions_of(Terrain::Mountain) {
        let mut spine = draft.region(id).hexes.clone();
        spine.shuffle(rng);
        spine.sort_by_key(|&hex| Reverse(depth[hex]));
        let mut wanted = rng.random_range(4..=6);
        for hex in spine {
            if wanted > 0
                && depth[hex] > Some(1)
                && can_spare(hex, |next| draft.region_at(next) == Some(id))
                && can_spare(hex, |next| draft.is_open_country(next))
                && let Some(tile) = draft.map.tile_mut(hex)
            {
                tile.ground = Ground::Crag;
                tile.region = None;
                draft.region_mut(id).hexes.retain(|&kept| kept != hex);
                wanted -= 1;
            }
        }
        let region = draft.region_mut(id);
        region.plan.heart = middle(&region.hexes);
    }
}
