//! The Sunset, Sunrise and Traveling tables: their rolls, their rows, and their exact odds.

use crate::rules::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.on(roll_encounter);
}

const HAUNTED_FACE: u8 = 6;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct RollEncounter(pub Watch);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct RowKey {
    region: Uid,
    watch: Watch,
    face: u8,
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
struct Entry<'a> {
    meetings: &'a [MeetingId],
    /// Slain or evaded, so that only traces are left.
    gone: bool,
}

/// A region's signs count only if it is among `signs_of`, so that odds can be given by what the party knows.
/// Likewise a place haunts its region only if it `counts`.
fn entry(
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

/// The chance that one roll ends on `face`, after any reroll for the weather.
pub fn face_chance(watch: Watch, face: u8, likelihood: Likelihood) -> Chance {
    let hit: Chance = watch.faces().map(d9_chance).sum();
    match likelihood {
        Likelihood::Quiet => hit * d9_chance(face),
        Likelihood::Ordinary => d9_chance(face),
        Likelihood::Restless => d9_chance(face) + !hit * d9_chance(face),
    }
}

/// The chance that one roll meets anything at all.
pub fn meeting_chance(watch: Watch, likelihood: Likelihood) -> Chance {
    watch.faces().map(|face| face_chance(watch, face, likelihood)).sum()
}

fn likelihood(world: &World, watch: Watch, hex: Hex, day: Day) -> Likelihood {
    match watch {
        Watch::Sunrise(terrain) | Watch::Traveling(terrain) => likelihood_on(world, day, terrain),
        Watch::Sunset => {
            chart(world).terrain(hex).map(|terrain| likelihood_on(world, day, terrain)).unwrap_or_default()
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hour {
    Day,
    Night,
}

/// The chance that one roll meets something which could stop the party, by what the party knows.
pub fn danger_of(world: &World, watch: Watch, hex: Hex, day: Day, hour: Hour) -> Chance {
    let region = chart(world).tile(hex).and_then(|_| region_at(world, hex));
    let known = region.filter(|region| world.part::<Region>(*region).known);
    let this_period = region.filter(|_| day.period() == today(world).period());
    let (likelihood, wards) = (likelihood(world, watch, hex, day), Wards::at(world, hex, day, hour));
    let of_face = |face| {
        let Entry { meetings, .. } =
            entry(world, watch, face, this_period, known, |spot| spot.known).filter(|entry| !entry.gone)?;
        let share = |id: &MeetingId| Chance::of(1, meetings.len() as u64) * threat_of(world, *id, hex, wards);
        Some(face_chance(watch, face, likelihood) * meetings.iter().map(share).sum())
    };
    watch.faces().filter_map(of_face).sum()
}

/// All that one roll can truly meet on `hex` today, likeliest first. It keeps no secrets.
pub fn meetings_on(world: &World, watch: Watch, hex: Hex) -> Vec<(MeetingId, Chance)> {
    let (region, likelihood) = (region_at(world, hex), likelihood(world, watch, hex, today(world)));
    let mut odds = std::collections::BTreeMap::<_, Chance>::new();
    for face in watch.faces() {
        let meetings = entry(world, watch, face, None, region, |_| true).map_or(&[][..], |row| row.meetings);
        for id in meetings {
            let sum = odds.entry(*id).or_default();
            *sum = *sum + face_chance(watch, face, likelihood) * Chance::of(1, meetings.len() as u64);
        }
    }
    let mut odds = Vec::from_iter(odds);
    odds.sort_by_key(|(_, chance)| std::cmp::Reverse(*chance));
    odds
}

fn roll_encounter(In(RollEncounter(watch)): In<RollEncounter>, world: &mut World) {
    let likelihood = likelihood(world, watch, here(world), today(world));
    let first = world.fate().d9(Stream::Encounters);
    let again = match likelihood {
        Likelihood::Quiet => watch.faces().contains(&first),
        Likelihood::Ordinary => false,
        Likelihood::Restless => !watch.faces().contains(&first),
    };
    let face = if again { world.fate().d9(Stream::Encounters) } else { first };
    let dice = again.then_some(Die { sides: 9, face: first, kept: false }).into_iter().chain([Die {
        sides: 9,
        face,
        kept: true,
    }]);
    let met = watch.faces().contains(&face);
    let table = match watch {
        Watch::Sunset => "Sunset",
        Watch::Sunrise(_) => "Sunrise",
        Watch::Traveling(_) => "Traveling",
    };
    let weather = if likelihood == Likelihood::Ordinary { String::new() } else { format!(", {likelihood}") };
    let (low, high, result) = (*watch.faces().start(), *watch.faces().end(), if met { "a meeting" } else { "nothing" });
    let event = say!(Detail, "{table} table ({low}–{high}{weather}): {result}.");
    world.tell(event.rolled(Roll { dice: dice.collect(), ..default() }).about(Fact::Rolled { watch, likelihood, met }));

    let Some(region) = region_at(world, here(world)).filter(|_| met) else { return };
    let Some(Entry { meetings, gone }) = entry(world, watch, face, Some(region), Some(region), |_| true) else {
        return;
    };
    let meetings = meetings.to_vec();
    let Some(&meeting) = world.fate().pick(Stream::Encounters, &meetings) else { return };
    if gone { find_traces(world, meeting, region) } else { meet(world, meeting, RowKey { region, watch, face }) }
}

/// Empty for a meeting that is not of creatures.
pub fn roll_members(world: &mut World, meeting: MeetingId) -> Vec<CreatureId> {
    let content = world.tables();
    let Who::Creatures(kinds) = &content.meetings[meeting].who else { return Vec::new() };
    kinds
        .iter()
        .flat_map(|(id, dice)| vec![*id; world.fate().roll(Stream::Encounters, *dice).total() as usize])
        .collect()
}

fn meet(world: &mut World, id: MeetingId, row: RowKey) {
    let content = world.tables();
    let meeting = &content.meetings[id];

    let (name, disposition) = (meeting.name.clone(), meeting.disposition);
    let mut band = Band {
        meeting: id,
        name,
        line: String::new(),
        members: Vec::new(),
        group: None,
        disposition,
        whence: Whence::Row(row),
    };
    match &meeting.who {
        Who::Signs => return read_signs(world, row.region),
        Who::Creatures(_) => band.members = roll_members(world, id),
        Who::Natives(groups) => band.group = world.fate().pick(Stream::Encounters, groups).copied(),
        Who::Locals => band.group = locals(world, here(world)),
        Who::Tellers(people) => {
            band.members.extend(world.fate().pick(Stream::Encounters, people));
            world.tell(Fact::Met(band.members.clone()));
            return hear_rumour(world, &band.members);
        }
    }
    if let Some(id) = band.group {
        let group = &content.groups[id];
        band.members = present(world, id, true);
        let escorted = world.resource::<Party>().escort.as_ref().is_some_and(|escort| escort.group == id);
        if band.members.is_empty() || escorted {
            return find_traces(world, band.meeting, row.region);
        } else if try_feud(world, id) {
            return;
        }
        band.name = format!("the {}", group.name);
        band.disposition = disposition_of(world, id);
    }
    if !band.members.is_empty() {
        band.line = fresh_line(world, band.group.map_or(Subject::Meeting(id), Subject::Group)).unwrap_or_default();
        confront(world, band);
    }
}

/// The garrison of the nearest dwelling that the party knows.
pub fn locals(world: &World, hex: Hex) -> Option<GroupId> {
    let garrisons = places(world).filter_map(|(_, spot, place)| match place.role {
        Role::Dwelling { garrison, .. } if spot.known => Some((spot.hex.distance_to(hex), garrison)),
        _ => None,
    });
    garrisons.min().map(|(_, garrison)| garrison)
}
