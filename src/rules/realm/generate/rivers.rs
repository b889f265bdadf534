//! Rivers: they run along the edges of hexes, from corner to lower corner, until they meet water.

use std::collections::BTreeSet;

use hexx::Hex;
use pathfinding::prelude::dijkstra;
use rand::RngExt;

use super::{
    Draft, Edge, Rng,
    grid::{Grid, all_hexes, noise},
};
use crate::{content::Terrain, rules::model::realm::Border};

const RIVERS_PER_SET: usize = 5;
const SPRINGS_TRIED_PER_SET: usize = 60;
const FEWEST_EDGES: usize = 7;
const EDGES_BETWEEN_FORDS: usize = 6;

/// Where three hexes meet, as the sum of their coordinates.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Corner([i32; 2]);

impl Corner {
    pub fn of(hexes: [Hex; 3]) -> Self {
        Self(hexes.into_iter().sum::<Hex>().to_array())
    }

    pub fn hexes(self) -> [Hex; 3] {
        let [x, y] = self.0;
        let side = if x.rem_euclid(3) == 1 { 1 } else { -1 };
        let first = Hex::new((x - side) / 3, (y - side) / 3);
        [first, first + Hex::X * side, first + Hex::Y * side]
    }

    /// Each neighbouring corner, and the two hexes that flank the way there.
    pub fn onward(self) -> [(Self, [Hex; 2]); 3] {
        let [a, b, c] = self.hexes();
        [[a, b, c], [b, c, a], [c, a, b]]
            .map(|[left, right, behind]| (Self::of([left, right, left + right - behind]), [left, right]))
    }

    fn height(self, draft: &Draft) -> u32 {
        self.hexes().into_iter().map(|hex| u32::from(draft.height(hex))).sum()
    }
}

pub fn trace(rng: &mut Rng, draft: &mut Draft, sets: usize) {
    let going = noise(rng, draft.map.radius(), 2);
    let mut wet = BTreeSet::new();
    let mut watered = Grid::filled(draft.map.radius(), false);
    let mut wanted = sets * RIVERS_PER_SET;
    for spring in springs(rng, draft).into_iter().take(sets * SPRINGS_TRIED_PER_SET) {
        if wanted == 0 || watered[spring.hexes()[0]] {
            continue;
        }
        let Some(course) = course(draft, spring, &wet, &going).filter(|course| course.len() > FEWEST_EDGES) else {
            continue;
        };
        for (flowed, pair) in course.windows(2).enumerate() {
            let banks = pair[0].onward().into_iter().find(|(next, _)| *next == pair[1]);
            if let Some(edge) = banks.and_then(|(_, [left, right])| Edge::between(left, right)) {
                let shallow = flowed % EDGES_BETWEEN_FORDS == EDGES_BETWEEN_FORDS / 2;
                edge.set(&mut draft.map, if shallow { Border::Ford } else { Border::River });
                edge.hex.range(2).for_each(|hex| watered[hex] = true);
            }
        }
        wet.extend(course);
        wanted -= 1;
    }
}

/// The highest lowland and the feet of the mountains come first.
fn springs(rng: &mut Rng, draft: &Draft) -> Vec<Corner> {
    let mut ranked = Vec::new();
    for hex in all_hexes(draft.map.radius()) {
        let hexes = [hex, hex + Hex::X, hex + Hex::Y];
        if hexes.iter().all(|&hex| draft.is_open_country(hex)) {
            let (peaks, lowland): (Vec<Hex>, Vec<Hex>) =
                hexes.iter().partition(|&&hex| draft.map.terrain(hex) == Some(Terrain::Mountain));
            if let Some(&foot) = lowland.first() {
                let merit = i32::from(draft.height(foot)).min(24) + 5 * peaks.len() as i32 + rng.random_range(0..12);
                ranked.push((-merit, Corner::of(hexes)));
            }
        }
    }
    ranked.sort_unstable();
    ranked.into_iter().map(|(_, corner)| corner).collect()
}

fn course(draft: &Draft, spring: Corner, wet: &BTreeSet<Corner>, going: &Grid<i32>) -> Option<Vec<Corner>> {
    let downhill = |&corner: &Corner| {
        let height = corner.height(draft);
        corner.onward().into_iter().filter_map(move |(next, banks)| {
            let clear = next.hexes().into_iter().all(|hex| draft.is_open_country(hex) || draft.is_water(hex));
            (clear && next.height(draft) <= height).then(|| (next, 20 + going[banks[0]] + going[banks[1]]))
        })
    };
    let meets_water = |corner: &Corner| wet.contains(corner) || corner.hexes().iter().any(|&hex| draft.is_water(hex));
    dijkstra(&spring, downhill, meets_water).map(|(course, _)| course)
}
