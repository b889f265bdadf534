//! The Sunset, Sunrise and Traveling tables: which is rolled where, and what its rows hold in each region.

use bevy::prelude::World;
use hexx::Hex;

use super::{
    knowledge::chart,
    land::{dwelling_at, places, region_at, site_at},
    weather::likelihood_on,
};
use crate::{
    content::{Disposition, Likelihood, MeetingId, Num, Place, Terrain, Watch, Who},
    rules::{
        engine::Lookup,
        model::{
            campaign::Chaos,
            common::Uid,
            encounter::ClearedRegions,
            realm::{Day, Location, Realm, Region, RegionId},
        },
    },
};

const HAUNTED_FACE: u8 = 6;

pub fn day_watch(world: &World, hex: Hex, terrain: Terrain) -> Watch {
    if site_at(world, hex).is_some() { Watch::Sunrise(terrain) } else { road_watch(terrain) }
}

/// By day, away from any site.
pub fn road_watch(terrain: Terrain) -> Watch {
    if terrain == Terrain::Cavern { Watch::Sunrise(terrain) } else { Watch::Traveling(terrain) }
}

pub fn night_watch(world: &World, hex: Hex) -> Watch {
    match dwelling_at(world, hex) {
        Some(_) => Watch::Sunset,
        None => Watch::Sunrise(chart(world).terrain(hex).unwrap_or(Terrain::Woods)),
    }
}

/// What one row holds in one region.
pub struct TableRow<'a> {
    pub meetings: &'a [MeetingId],
    /// Slain or evaded, so that only traces are left.
    pub gone: bool,
}

/// A region's signs count only if it is among `signs_of`, so that odds can be given by what the party knows.
/// Likewise a place haunts its region only if it `counts`.
pub fn entry(
    world: &World,
    watch: Watch,
    face: u8,
    region: Option<Uid>,
    signs_of: Option<Uid>,
    counts: fn(&World, Uid) -> bool,
) -> Option<TableRow<'_>> {
    let row = world.content().encounters.get(watch)?.get(usize::from(face.checked_sub(*watch.faces().start())?))?;
    let signs = signs_of.map(|region| &world.component::<Region>(region).signs);
    let signalled = signs.is_some_and(|signs| {
        signs.warning.is_some_and(|own| row.warnings.contains(&own))
            || signs.sounds.iter().any(|own| row.sounds.contains(own))
    });
    let instead = row.instead.as_ref().filter(|_| signalled).map(std::slice::from_ref);
    let last_row = watch != Watch::Sunset && face == *watch.faces().end();
    let overrun = (signs_of.or(region).and_then(|region| heart_of_chaos(world, region, counts)))
        .or_else(|| chaos_in(world, signs_of.filter(|_| last_row)?));
    let haunted = signs_of.filter(|_| last_row && face == HAUNTED_FACE);
    let special = (overrun.or_else(|| haunt_of(world, haunted?, counts)))
        .or(instead)
        .or_else(|| fringe_of(world, haunted?, counts));
    let meetings = special.unwrap_or(&row.usual);
    let is_wildlife = |id: &MeetingId| {
        let meeting = &world.content().meetings[*id];
        matches!(meeting.who, Who::Creatures(_)) && meeting.disposition != Disposition::Evasive
    };
    let gone = region.and_then(|region| world.own::<ClearedRegions>().0.get(&region)).is_some_and(|prowlers| {
        let cowed = i32::from(prowlers.victories) >= world.num(Num::VictoriesToClear);
        prowlers.gone.contains(&(watch, face)) || (cowed && special.is_none() && meetings.iter().all(is_wildlife))
    });
    Some(TableRow { meetings, gone })
}

/// Nothing else lives where Chaos began, so there it has every row, by day and by night.
fn heart_of_chaos(world: &World, region: Uid, counts: fn(&World, Uid) -> bool) -> Option<&[MeetingId]> {
    let (uid, spot, place) = places(world).find(|(.., place)| !place.hosts.is_empty())?;
    let holds = region_at(world, spot.hex) == Some(region) && counts(world, uid);
    (holds && !place.haunt.is_empty()).then_some(&place.haunt[..])
}

fn haunt_of(world: &World, region: Uid, counts: fn(&World, Uid) -> bool) -> Option<&[MeetingId]> {
    let mut haunts = places(world).filter(|(uid, _, place)| !place.haunt.is_empty() && counts(world, *uid));
    haunts.find(|(_, spot, _)| region_at(world, spot.hex) == Some(region)).map(|(.., place)| &place.haunt[..])
}

fn fringe_of(world: &World, region: Uid, counts: fn(&World, Uid) -> bool) -> Option<&[MeetingId]> {
    let near =
        |spot: &Location| spot.hex.distance_to(world.component::<Region>(region).heart) <= world.num(Num::FringeHexes);
    let mut haunts = places(world).filter(|(uid, _, place)| !place.fringe.is_empty() && counts(world, *uid));
    haunts.find(|(_, spot, _)| near(spot)).map(|(.., place)| &place.fringe[..])
}

/// Who can truly be met by night in a region.
pub fn dwellers(world: &World, region: Uid) -> Vec<MeetingId> {
    let watch = Watch::Sunrise(world.component::<Region>(region).terrain);
    let rows = watch.faces().filter_map(|face| entry(world, watch, face, None, Some(region), |_, _| true));
    rows.flat_map(|row| row.meetings).copied().collect()
}

pub fn likelihood(world: &World, watch: Watch, hex: Hex, day: Day) -> Likelihood {
    match watch {
        Watch::Sunrise(terrain) | Watch::Traveling(terrain) => likelihood_on(world, day, terrain),
        Watch::Sunset => {
            chart(world).terrain(hex).map(|terrain| likelihood_on(world, day, terrain)).unwrap_or_default()
        }
    }
}

/// Who takes the last row of the tables in a region that Chaos holds.
pub fn chaos_in(world: &World, region: Uid) -> Option<&[MeetingId]> {
    let is_it = |id: &RegionId| world.resource::<Realm>().regions.get(usize::from(id.0)) == Some(&region);
    world.resource::<Chaos>().regions.iter().find(|id| is_it(id))?;
    source_of_chaos(world).map(|(_, place)| &place.haunt[..]).filter(|haunt| !haunt.is_empty())
}

pub fn source_of_chaos(world: &World) -> Option<(Hex, &Place)> {
    places(world).find(|(.., place)| !place.hosts.is_empty()).map(|(_, spot, place)| (spot.hex, place))
}
