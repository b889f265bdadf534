//! A name for every region, and no name twice.

use std::collections::BTreeSet;

use rand::seq::SliceRandom;
use strum::VariantArray;

use super::{Draft, Rng};
use crate::content::{RegionNames, Table, Terrain};

pub fn bestow(rng: &mut Rng, draft: &mut Draft, names: &Table<Terrain, RegionNames>) {
    let mut taken = BTreeSet::new();
    for &terrain in Terrain::VARIANTS {
        let (mut first, mut last): (Vec<_>, Vec<_>) = names
            .get(terrain)
            .map(|parts| (parts.first.iter().collect(), parts.last.iter().collect()))
            .unwrap_or_default();
        first.shuffle(rng);
        last.shuffle(rng);
        // Walking the diagonals uses every word once before any word comes round again.
        let pairs = (0..last.len()).flat_map(|shift| (0..first.len()).map(move |at| (at, at + shift)));
        let joined = pairs.map(|(head, tail)| format!("{}{}", first[head], last[tail % last.len()]));
        let mut offers = joined.chain((1..).map(|number| format!("{terrain} {number}")));
        for region in draft.regions.iter_mut().filter(|region| region.plan.terrain == terrain) {
            region.plan.name = offers.find(|name| taken.insert(name.clone())).unwrap_or_default();
        }
    }
}
