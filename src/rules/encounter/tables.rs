//! The Sunset, Sunrise and Traveling tables: which is rolled where, and what its rows hold in each region.

use crate::rules::prelude::*;

const HAUNTED_FACE: u8 = 6;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct RowKey {
    pub(super) region: Uid,
    pub(super) watch: Watch,
    pub(super) face: u8,
}

#[cfg(test)]
impl RowKey {
    pub fn first_of(region: Uid) -> Self {
        Self { region, watch: Watch::Sunset, face: 1 }
    }
}

/// Who has been slain or evaded in a region during this weather period.
#[derive(Component, Debug, Clone, Default, Serialize, Deserialize)]
pub struct Prowlers {
    gone: Vec<(Watch, u8)>,
    victories: u8,
}

pub fn forget_the_slain(mut regions: Query<&mut Prowlers>) {
    regions.iter_mut().for_each(|mut prowlers| *prowlers = default());
}

pub fn empty_row(world: &mut World, row: RowKey, victory: bool) {
    let mut prowlers = world.part_mut::<Prowlers>(row.region);
    prowlers.gone.push((row.watch, row.face));
    prowlers.victories = prowlers.victories.saturating_add(victory.into());
}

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
pub(super) struct Entry<'a> {
    pub meetings: &'a [MeetingId],
    /// Slain or evaded, so that only traces are left.
    pub gone: bool,
}

/// A region's signs count only if it is among `signs_of`, so that odds can be given by what the party knows.
/// Likewise a place haunts its region only if it `counts`.
pub(super) fn entry(
    world: &World,
    watch: Watch,
    face: u8,
    region: Option<Uid>,
    signs_of: Option<Uid>,
    counts: fn(&Spot) -> bool,
) -> Option<Entry<'_>> {
    let row = world.content().encounters.get(watch)?.get(usize::from(face.checked_sub(*watch.faces().start())?))?;
    let signs = signs_of.map(|region| &world.part::<Region>(region).signs);
    let signalled = signs.is_some_and(|signs| {
        signs.warning.is_some_and(|own| row.warnings.contains(&own))
            || signs.sounds.iter().any(|own| row.sounds.contains(own))
    });
    let instead = row.instead.as_ref().filter(|_| signalled).map(std::slice::from_ref);
    let last_row = watch != Watch::Sunset && face == *watch.faces().end();
    let overrun = signs_of.filter(|_| last_row).and_then(|region| chaos_in(world, region));
    let haunted = signs_of.filter(|_| last_row && face == HAUNTED_FACE);
    let special = (overrun.or_else(|| haunt_of(world, haunted?, counts)))
        .or(instead)
        .or_else(|| fringe_of(world, haunted?, counts));
    let meetings = special.unwrap_or(&row.usual);
    let is_wildlife = |id: &MeetingId| {
        let meeting = &world.content().meetings[*id];
        matches!(meeting.who, Who::Creatures(_)) && meeting.disposition != Disposition::Evasive
    };
    let gone = region.map(|region| world.part::<Prowlers>(region)).is_some_and(|prowlers| {
        let cowed = i32::from(prowlers.victories) >= world.num(Num::VictoriesToClear);
        prowlers.gone.contains(&(watch, face)) || (cowed && special.is_none() && meetings.iter().all(is_wildlife))
    });
    Some(Entry { meetings, gone })
}

fn haunt_of(world: &World, region: Uid, counts: fn(&Spot) -> bool) -> Option<&[MeetingId]> {
    let mut haunts = places(world).filter(|(_, spot, place)| !place.haunt.is_empty() && counts(spot));
    haunts.find(|(_, spot, _)| region_at(world, spot.hex) == Some(region)).map(|(.., place)| &place.haunt[..])
}

fn fringe_of(world: &World, region: Uid, counts: fn(&Spot) -> bool) -> Option<&[MeetingId]> {
    let near = |spot: &Spot| spot.hex.distance_to(world.part::<Region>(region).heart) <= world.num(Num::FringeHexes);
    let mut haunts = places(world).filter(|(_, spot, place)| !place.fringe.is_empty() && counts(spot));
    haunts.find(|(_, spot, _)| near(spot)).map(|(.., place)| &place.fringe[..])
}

/// Who can truly be met by night in a region.
pub fn dwellers(world: &World, region: Uid) -> Vec<MeetingId> {
    let watch = Watch::Sunrise(world.part::<Region>(region).terrain);
    let rows = watch.faces().filter_map(|face| entry(world, watch, face, None, Some(region), |_| true));
    rows.flat_map(|row| row.meetings).copied().collect()
}

pub(super) fn likelihood(world: &World, watch: Watch, hex: Hex, day: Day) -> Likelihood {
    match watch {
        Watch::Sunrise(terrain) | Watch::Traveling(terrain) => likelihood_on(world, day, terrain),
        Watch::Sunset => {
            chart(world).terrain(hex).map(|terrain| likelihood_on(world, day, terrain)).unwrap_or_default()
        }
    }
}
