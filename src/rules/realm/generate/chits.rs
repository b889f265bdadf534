//! Deals the regions into sets, and each set its warnings, sounds and sites.

use rand::{RngExt, seq::SliceRandom};
use strum::VariantArray;

use super::{Draft, REGIONS_PER_TERRAIN, Rng, grid::span_squared};
use crate::{
    content::{Place, PlaceId, Role, Sound, Table, Terrain, Warning},
    rules::model::realm::RegionId,
};

const STRONGHOLD_CHITS: usize = 5;
const WILDS: [Terrain; 2] = [Terrain::Mountain, Terrain::Cavern];

/// Twenty regions that hold one of every place between them. The first set lies nearest home.
#[derive(Default)]
pub struct Set {
    /// Those of one terrain are in order of distance from home.
    pub regions: Vec<RegionId>,
    pub strongholds: Vec<RegionId>,
    pub sites: Vec<(PlaceId, RegionId)>,
}

#[derive(Clone, Copy)]
enum Chit {
    Site(PlaceId),
    Sound(Sound),
}

pub fn deal(rng: &mut Rng, draft: &mut Draft, places: &Table<PlaceId, Place>) -> Vec<Set> {
    let home = draft.region(draft.home).plan.heart;
    let mut sets: Vec<Set> = Vec::new();
    for &terrain in Terrain::VARIANTS {
        let mut regions = draft.regions_of(terrain);
        regions.sort_by_key(|&id| span_squared(home, draft.region(id).plan.heart));
        sets.resize_with(regions.len() / REGIONS_PER_TERRAIN, Set::default);
        for (set, five) in sets.iter_mut().zip(regions.chunks(REGIONS_PER_TERRAIN)) {
            deal_warnings(rng, draft, five, starting_warning(places));
            set.regions.extend(five);
            if WILDS.contains(&terrain) {
                set.strongholds.push(five[rng.random_range(2..five.len())]);
            }
        }
    }
    sets.iter_mut().for_each(|set| deal_sounds_and_sites(rng, draft, set, places));
    sets
}

fn starting_warning(places: &Table<PlaceId, Place>) -> Option<Warning> {
    places.iter().find_map(|(_, place)| match place.role {
        Role::Dwelling { terrain: Terrain::Valley, warning, start: true, .. } => Some(warning),
        _ => None,
    })
}

fn deal_warnings(rng: &mut Rng, draft: &mut Draft, five: &[RegionId], at_home: Option<Warning>) {
    let mut warnings = Warning::VARIANTS.to_vec();
    warnings.shuffle(rng);
    if five[0] == draft.home {
        warnings.sort_by_key(|&warning| Some(warning) != at_home);
    }
    five.iter().zip(warnings).for_each(|(&id, warning)| draft.region_mut(id).plan.warning = Some(warning));
}

/// The nearest mountain and the nearest cavern always get a site, so that a short quest has one in reach.
fn deal_sounds_and_sites(rng: &mut Rng, draft: &mut Draft, set: &mut Set, places: &Table<PlaceId, Place>) {
    let (mut nearest, mut slots) = (Vec::new(), Vec::new());
    for terrain in WILDS {
        let mut wilds = set.regions.iter().copied().filter(|&id| draft.region(id).plan.terrain == terrain);
        nearest.extend(wilds.next());
        slots.extend(wilds.flat_map(|id| vec![id; if set.strongholds.contains(&id) { STRONGHOLD_CHITS } else { 1 }]));
    }
    slots.shuffle(rng);
    let slots = [nearest, slots].concat();

    let sites = places.iter().filter(|(_, place)| matches!(place.role, Role::Site { .. }));
    let mut chits: Vec<_> = sites.map(|(id, _)| Chit::Site(id)).collect();
    chits.shuffle(rng);
    let mut sounds = Sound::VARIANTS.repeat(2);
    sounds.shuffle(rng);
    let spare_slots = slots.len().saturating_sub(chits.len());
    chits.extend(sounds.into_iter().cycle().take(spare_slots).map(Chit::Sound));

    for (chit, &id) in chits.into_iter().zip(slots.iter().cycle()) {
        match chit {
            Chit::Site(place) => set.sites.push((place, id)),
            Chit::Sound(sound) => draft.region_mut(id).plan.sounds.push(sound),
        }
    }
}
