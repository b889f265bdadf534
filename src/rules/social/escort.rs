//! Escorts: a traveller walks with a party to a place of their own choosing, and pays on arrival.

use bevy::prelude::{App, In, Res, World};
use hexx::Hex;
use rand::seq::SliceRandom;

use super::{
    regard::relations,
    whereabouts::{group_entity, natives_at_hand},
};
use crate::{
    content::{Days, Destination, Fame, Gold, GroupId, Num, Role},
    rules::{
        engine::{Acting, AddRule, Journal, Lookup, Tables},
        model::{
            common::{RandomStreams, Refusal, Stream},
            encounter::PassersLeft,
            figure::{Deed, DeedDone},
            party::{FameWon, GoldWon, Members},
            realm::{Clue, Realm, SiteLocated, Survey},
            social::{
                AgreeToEscort, Escort, EscortAgreed, EscortAsked, EscortCalledOff, EscortFailed, EscortFailure,
                EscortFinished, EscortWished, Escorting, Memory, Paid, Remembered, Stall, Standing,
            },
        },
        realm::{here, knows_place, last_day, places, reveal, terrain_here, today, ways_from},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(note_the_request).on(agree_to_escort).on(take_the_traveller_on).on(see_the_traveller_off);
    app.on(part_in_friendship).on(part_in_anger).on(part_in_peace);
}

/// Nobody needs company for less than this many hexes.
const SHORTEST: i32 = 3;

fn hexes_of(world: &World, destination: &Destination) -> Vec<Hex> {
    match destination {
        Destination::AnyOf(_, ids) => {
            places(world).filter(|(_, spot, _)| ids.contains(&spot.place)).map(|(_, spot, _)| spot.hex).collect()
        }
        Destination::Into(_, terrain) => {
            let map = &world.resource::<Realm>().map;
            let is_way_in = |hex| ways_from(world, hex).any(|next| map.terrain(next) != Some(*terrain));
            map.tiles()
                .filter(|(hex, tile)| tile.terrain() == Some(*terrain) && is_way_in(*hex))
                .map(|(hex, _)| hex)
                .collect()
        }
    }
}

fn purse_of(world: &World, group: GroupId) -> Gold {
    group_entity(world, group).map_or(Gold(0), |uid| world.component::<Stall>(uid).purse)
}

/// A traveller who has just been met thinks of places to go. `campaign` knows the pace, and asks for one in reach.
pub fn ask_for_an_escort(world: &World, dice: &mut RandomStreams, group: GroupId) -> EscortWished {
    let (content, from) = (world.content(), here(world));
    let term_ends = today(world).after(Days(content.num(Num::EscortDays)));
    let last_day = last_day(world).map_or(term_ends, |last| last.min(term_ends));
    let plan = |destination: &Destination| {
        let hex = hexes_of(world, destination).into_iter().min_by_key(|hex| hex.distance_to(from))?;
        let reward = Gold(content.num(Num::EscortGold) + content.num(Num::EscortHexGold) * hex.distance_to(from));
        let escort = Escort {
            group,
            destination: destination.clone(),
            hex,
            reward: reward.min(purse_of(world, group)),
            last_day,
        };
        (hex.distance_to(from) >= SHORTEST).then_some(escort)
    };
    let mut wishes = Vec::from_iter(content.groups[group].escorts.iter().filter_map(plan));
    wishes.shuffle(dice.stream(Stream::Social));
    EscortWished { group, wishes }
}

fn note_the_request(In(EscortAsked { group, request, .. }): In<EscortAsked>, mut standing: Acting<&mut Standing>) {
    standing.get_mut().with(group).request = request;
}

pub fn check_escort(world: &World, group: GroupId) -> Result<&Escort, Refusal> {
    natives_at_hand(world, group)?;
    let request = relations(world, group).and_then(|own| own.request.as_ref()).ok_or(Refusal::NoRequest)?;
    if world.own::<Escorting>().0.is_some() { Err(Refusal::AlreadyEscorting) } else { Ok(request) }
}

fn agree_to_escort(In(AgreeToEscort(group)): In<AgreeToEscort>, world: &World, mut journal: Journal) {
    let Ok(escort) = check_escort(world, group) else { return };
    journal.record(EscortAgreed { escort: escort.clone() });
    journal.record(PassersLeft);
    let site = places(world).find(|(uid, spot, place)| {
        spot.hex == escort.hex && !knows_place(world, *uid) && matches!(place.role, Role::Site { .. })
    });
    if let (Some((site, ..)), Destination::AnyOf(..)) = (site, &escort.destination) {
        journal.record(SiteLocated { site, clue: Clue::Guide(group) });
    }
    reveal(&mut journal, escort.hex.range(1));
}

fn take_the_traveller_on(
    In(EscortAgreed { escort }): In<EscortAgreed>,
    mut party: Acting<(&mut Standing, &mut Escorting)>,
) {
    let (mut standing, mut escorting) = party.get_mut();
    standing.with(escort.group).request = None;
    escorting.0 = Some(escort);
}

fn see_the_traveller_off(_: In<Survey>, world: &World, mut journal: Journal) {
    let Some(Escort { group, ref destination, hex, reward, last_day }) = world.own::<Escorting>().0 else { return };
    if matches!(destination, Destination::AnyOf(..)) && !hexes_of(world, destination).contains(&hex) {
        return journal.record(EscortCalledOff { group, destination: destination.clone() });
    }
    if today(world) > last_day {
        return journal.record(EscortFailed { group, why: EscortFailure::TooSlow });
    }
    let has_arrived = match destination {
        Destination::Into(_, terrain) => terrain_here(world) == *terrain,
        Destination::AnyOf(..) => hexes_of(world, destination).contains(&here(world)),
    };
    if has_arrived {
        journal.record(EscortFinished {
            group,
            destination: destination.clone(),
            reward: reward.min(purse_of(world, group)),
        });
    }
}

fn part_in_friendship(
    In(EscortFinished { group, reward, .. }): In<EscortFinished>,
    mut party: Acting<(&mut Escorting, &Members)>,
    content: Res<Tables>,
    mut journal: Journal,
) {
    let (mut escorting, members) = party.get_mut();
    escorting.0 = None;
    journal.record(Paid { group, gold: reward * -1 });
    journal.record(GoldWon { gold: reward });
    journal.record(FameWon { fame: Fame(content.num(Num::EscortFame)) });
    journal.record_all(members.heroes.iter().map(|&who| DeedDone { who, deed: Deed::Escort }));
    journal.record(Remembered { group, memory: Memory::Escorted });
}

fn part_in_anger(
    In(EscortFailed { group, .. }): In<EscortFailed>,
    mut escorting: Acting<&mut Escorting>,
    mut journal: Journal,
) {
    escorting.get_mut().0 = None;
    journal.record(Remembered { group, memory: Memory::Forsook });
}

/// It is nobody's fault that the place has been razed.
fn part_in_peace(_: In<EscortCalledOff>, mut escorting: Acting<&mut Escorting>) {
    escorting.get_mut().0 = None;
}
