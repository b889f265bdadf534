//! Seeing bands, troubles and other parties, and reading their tracks.

use bevy::prelude::{App, In, IntoSystem, World};
use hexx::Hex;

use crate::{
    content::{Days, Grade, ItemId, Num, Terrain},
    rules::{
        engine::{Acting, AddRule, AsParty, Journal, Lookup, Parties},
        model::{
            campaign::Quest,
            common::PartyId,
            contracts::{Contracts, Duty},
            news::{BandSighted, Exploits, LastSeen, LookAbout, Movements, RivalSighted, SpoorFound},
            party::Position,
            realm::{Day, Realm, Survey},
            rivals::Rivalry,
            roaming::{Roamer, Roamers, Troubles},
        },
        party::{possessions, renown, sight},
        realm::{chart, here, is_underground, reveal, today},
        roaming::members_of_band,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(look_for_movement::<Survey>.pipe(remember_what_was_seen));
    app.on(look_for_movement::<LookAbout>.pipe(remember_what_was_seen));
}

/// Rock hides those above ground from those below.
pub fn is_within(world: &World, hex: Hex, reach: i32) -> bool {
    let is_below = |hex| world.resource::<Realm>().map.terrain(hex) == Some(Terrain::Cavern);
    hex.distance_to(here(world)) <= reach && is_below(hex) == is_below(here(world))
}

pub fn exploits_of(party: &impl Lookup) -> Exploits {
    let is_great = |id: &ItemId| party.content().items[*id].treasure == Some(Grade::Great);
    Exploits {
        greats: possessions(party).map(|thing| thing.id).filter(is_great).collect(),
        sites: party.own::<Quest>().looted.len() as u16,
        fame: renown(party).0,
        heroes: party
            .members()
            .heroes
            .iter()
            .map(|hero| (*party.component(*hero), party.name(*hero).to_owned()))
            .collect(),
    }
}

fn look_for_movement<M>(_: In<M>, world: &World, mut journal: Journal) -> Option<Movements> {
    if !world.resource::<Roamers>().astir {
        return None;
    }
    let (mut seen, day) = (world.own::<Movements>().clone(), today(world));
    let far = if is_underground(world) { 0 } else { sight(world) as i32 + world.num(Num::FarSight) };
    let sees = |hex| is_within(world, hex, far.max(world.num(Num::RivalReach)));
    let is_fresh = |then: Day| day <= then.after(Days(world.num(Num::SpoorDays)));

    seen.troubles.retain(|trouble| day <= trouble.until && !sees(trouble.hex));
    seen.troubles.extend(world.resource::<Troubles>().0.iter().filter(|trouble| sees(trouble.hex)));
    seen.spoor.retain(|spoor| is_fresh(spoor.day));
    seen.heard.retain(|tiding| day <= tiding.day.after(Days(world.num(Num::NewsDays))));
    spot_bands(world, &mut journal, &mut seen, sees, is_fresh);
    spot_parties(world, &mut journal, &mut seen, sees, is_fresh);

    let moving = seen.bands.values().chain(seen.parties.values().flat_map(|party| &party.last));
    let uncharted = Vec::from_iter(moving.map(|last| last.hex).filter(|hex| chart(world).tile(*hex).is_none()));
    if !uncharted.is_empty() {
        reveal(&mut journal, uncharted);
    }
    Some(seen)
}

fn spot_bands(
    world: &World,
    journal: &mut Journal,
    seen: &mut Movements,
    sees: impl Fn(Hex) -> bool,
    is_fresh: impl Fn(Day) -> bool,
) {
    let (content, before) = (world.content(), std::mem::take(&mut seen.bands));
    let remembered = before.iter().filter(|(_, last)| is_fresh(last.day) && !sees(last.hex));
    seen.bands.extend(remembered.map(|(band, last)| (*band, LastSeen { in_sight: false, ..*last })));
    for (&band, &Roamer { hex, .. }) in &world.resource::<Roamers>().abroad {
        // A contract's giver sends word of its quarry.
        let is_quarry = || {
            world
                .resource::<Contracts>()
                .held_by(world.acting())
                .any(|own| own.duty == Duty::Beat(band) || own.duty == Duty::Free(band))
        };
        let in_sight = sees(hex);
        if (in_sight || is_quarry()) && !members_of_band(world, band).is_empty() {
            seen.bands.insert(band, LastSeen { hex, day: today(world), in_sight });
            let is_news = in_sight && content.bands[band].group.is_none() && !before.contains_key(&band);
            journal.record_all(is_news.then_some(BandSighted { band }));
        }
    }
    seen.beasts =
        seen.bands.iter().filter(|(band, _)| content.bands[**band].group.is_none()).map(|(_, last)| last.hex).collect();
}

fn spot_parties(
    world: &World,
    journal: &mut Journal,
    seen: &mut Movements,
    sees: impl Fn(Hex) -> bool,
    is_fresh: impl Fn(Day) -> bool,
) {
    let day = today(world);
    for party in (0..world.resource::<Parties>().0.len() as u8).map(PartyId).filter(|party| *party != world.acting()) {
        let (other, known) = (AsParty::of(world, party), seen.parties.entry(party).or_default());
        let (hex, is_alive) = (other.own::<Position>().hex, !other.members().heroes.is_empty());
        if sees(hex) && is_alive {
            let was_lost = known.last.is_none_or(|last| !last.in_sight && last.day < day);
            journal.record_all(was_lost.then_some(RivalSighted { rival: party }));
            known.last = Some(LastSeen { hex, day, in_sight: true });
            if is_within(world, hex, world.num(Num::RivalReach)) {
                known.exploits = Some((day, exploits_of(&other)));
                known.bound_for = other.own::<Rivalry>().0.as_ref().and_then(|rival| rival.bound_for);
            }
            continue;
        }
        known.last = known.last.map(|last| LastSeen { in_sight: false, ..last });
        let trail = other.own::<Rivalry>().0.iter().flat_map(|rival| &rival.trail);
        let found = Vec::from_iter(
            trail
                .filter(|spoor| is_fresh(spoor.day) && is_within(world, spoor.hex, 1) && !seen.spoor.contains(spoor))
                .copied(),
        );
        if let Some(&spoor) = found.last().filter(|spoor| known.last.is_none_or(|last| last.day < spoor.day)) {
            known.last = Some(LastSeen { hex: spoor.hex, day: spoor.day, in_sight: false });
            journal.record(SpoorFound { spoor });
        }
        seen.spoor.extend(found);
    }
}

fn remember_what_was_seen(In(seen): In<Option<Movements>>, mut sightings: Acting<&mut Movements>) {
    if let Some(seen) = seen {
        *sightings.get_mut() = seen;
    }
}
