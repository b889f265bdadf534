//! Effects that show a party the land.

use bevy::prelude::{App, In, World};
use hexx::Hex;

use super::search::open_passages;
use crate::{
    content::{Effect, PlaceId},
    rules::{
        engine::{AddRule, Journal, Lookup},
        model::{
            campaign::Hoard,
            figure::RoadEffect,
            realm::{Clue, SignsLearned, SiteLocated},
            travel::{NothingDowsed, NothingScried, PlaceShown, RegionScried},
        },
        realm::{here, knows_place, places, region_at, region_hexes, reveal, unfound_sites, unknown_regions},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(show_the_land);
}

fn show_the_land(In(RoadEffect { effect, .. }): In<RoadEffect>, world: &World, mut journal: Journal) {
    match effect {
        Effect::Reveal(radius) => reveal(&mut journal, here(world).range(radius.min(20).into())),
        Effect::Scry(regions) => scry(world, &mut journal, regions.into()),
        Effect::Dowse(radius) => dowse(world, &mut journal, radius),
        Effect::Locate(place) => locate(world, &mut journal, place),
        Effect::OpenPassages => {
            if let Some(region) = region_at(world, here(world)) {
                open_passages(world, &mut journal, region);
            }
        }
        _ => {}
    }
}

fn scry(world: &World, journal: &mut Journal, count: usize) {
    let unknown = unknown_regions(world);
    for nth in 0..count {
        let Some(&region) = unknown.get(nth) else {
            journal.record(NothingScried);
            continue;
        };
        journal.record(SignsLearned { region });
        journal.record(RegionScried { region });
        reveal(journal, region_hexes(world, region));
    }
}

fn dowse(world: &World, journal: &mut Journal, radius: u8) {
    let hidden = places(world).filter(|(site, ..)| !knows_place(world, *site) && world.maybe::<Hoard>(*site).is_some());
    let nearest = hidden.map(|(site, spot, _)| (spot.hex.distance_to(here(world)), site)).min();
    match nearest.filter(|(away, _)| *away <= radius.into()) {
        Some((_, site)) => journal.record(SiteLocated { site, clue: Clue::Dowsing }),
        None => journal.record(NothingDowsed { radius }),
    }
}

/// Shows the nearest such place, and every site in its region.
fn locate(world: &World, journal: &mut Journal, place: PlaceId) {
    let Some(hex) = nearest_place(world, place) else { return };
    reveal(journal, hex.range(1));
    let sites = region_at(world, hex).map(|region| unfound_sites(world, region)).unwrap_or_default();
    if sites.is_empty() {
        journal.record(PlaceShown { place });
    }
    journal.record_all(sites.into_iter().map(|site| SiteLocated { site, clue: Clue::Vision }));
}

pub fn nearest_place(world: &World, place: PlaceId) -> Option<Hex> {
    places(world)
        .filter(|(_, spot, _)| spot.place == place)
        .map(|(_, spot, _)| spot.hex)
        .min_by_key(|hex| hex.distance_to(here(world)))
}
