//! Chaos in a saga: at each full moon it takes more land, razes the dwelling under siege, and besieges another.

use bevy::prelude::{App, In, Query, Res, ResMut, World};
use hexx::Hex;

use crate::{
    content::{Fame, Num, Place, Role},
    rules::{
        encounter::roll_members,
        engine::{Acting, AddRule, Agenda, Journal, Lookup, PartyDice, Tables, playing},
        model::{
            battle::{BeginBattle, Cause},
            campaign::{
                Chaos, DwellingRazed, Finish, LiftSiege, RegionFell, Siege, SiegeLaid, SiegeLifted, SpreadChaos,
            },
            figure::{Deed, DeedDone, Template},
            party::{FameWon, Members},
            realm::{HexesSeen, Location, Realm, Region, RegionId, SignsLearned},
            social::{Memory, Remembered},
        },
        realm::{dwellings, region_hexes, source_of_chaos, today},
        social::present,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(take_more_land).on(hold_the_region).on(raze).on(besiege).on(lay_the_siege).on(lift_the_siege);
}

pub fn loose_chaos(world: &World, mut journal: Journal) {
    let thore = source_of_chaos(world).and_then(|(hex, _)| world.resource::<Realm>().map.tile(hex)?.region);
    if let Some(id) = thore.filter(|_| world.resource::<Chaos>().regions.is_empty()) {
        take(world, &mut journal, id);
    }
}

/// Everyone hears of it, so the land is charted.
fn take(world: &World, journal: &mut Journal, id: RegionId) {
    let region = world.resource::<Realm>().regions[usize::from(id.0)];
    journal.record(RegionFell { id, region });
    for (party, _) in playing(world) {
        journal.record_for(party, SignsLearned { region }, None);
        journal.record_for(party, HexesSeen { hexes: region_hexes(world, region).collect(), common: false }, None);
    }
}

fn hold_the_region(In(RegionFell { id, .. }): In<RegionFell>, mut chaos: ResMut<Chaos>) {
    chaos.regions.push(id);
}

/// The free region whose middle is nearest to that of one that is held.
fn next_to_fall(world: &World, held: &[RegionId]) -> Option<RegionId> {
    let hearts = || {
        (0..)
            .map(RegionId)
            .zip(&world.resource::<Realm>().regions)
            .map(|(id, uid)| (id, world.component::<Region>(*uid).heart))
    };
    let gap =
        |heart: Hex| hearts().filter(|(id, _)| held.contains(id)).map(|(_, other)| other.distance_to(heart)).min();
    hearts().filter(|(id, _)| !held.contains(id)).min_by_key(|(_, heart)| gap(*heart)).map(|(id, _)| id)
}

fn take_more_land(_: In<SpreadChaos>, world: &World, mut journal: Journal) {
    let mut held = world.resource::<Chaos>().regions.clone();
    if held.is_empty() {
        return;
    }
    for _ in 0..world.num(Num::ChaosRegions) {
        if let Some(id) = next_to_fall(world, &held) {
            held.push(id);
            take(world, &mut journal, id);
        }
    }
}

fn raze(
    _: In<SpreadChaos>,
    mut chaos: ResMut<Chaos>,
    mut spots: Query<&mut Location>,
    content: Res<Tables>,
    mut journal: Journal,
) {
    let Some(Siege { place, hex, .. }) = chaos.siege.take() else { return };
    let ruin = content.places.iter().find(|(_, place)| matches!(place.role, Role::Razed));
    if let Some(((ruin, _), mut spot)) = ruin.zip(spots.iter_mut().find(|spot| (spot.hex, spot.place) == (hex, place)))
    {
        spot.place = ruin;
        journal.record(DwellingRazed { place });
    }
}

/// The dwelling nearest to Thore is always the next.
fn besiege(_: In<SpreadChaos>, world: &World, mut dice: PartyDice, mut journal: Journal, mut agenda: Agenda) {
    let chaos = world.resource::<Chaos>();
    let Some((thore, Place { hosts, .. })) = source_of_chaos(world).filter(|_| !chaos.regions.is_empty()) else {
        return;
    };
    let Some((_, &Location { place, hex }, garrison)) =
        dwellings(world).min_by_key(|(_, spot, _)| spot.hex.distance_to(thore))
    else {
        return playing(world).for_each(|(party, _)| agenda.then_for(party, Finish::Overrun));
    };
    let by = hosts[(chaos.moons + world.num(Num::SiegeHead) as usize).min(hosts.len() - 1)];
    for (party, _) in playing(world) {
        journal.record_for(party, HexesSeen { hexes: hex.range(1).collect(), common: false }, None);
    }
    let (host, falls) = (roll_members(world.content(), &mut dice, by), today(world).next_full_moon());
    journal.record(SiegeLaid { siege: Siege { place, hex, garrison, host, falls }, by });
}

fn lay_the_siege(In(SiegeLaid { siege, .. }): In<SiegeLaid>, mut chaos: ResMut<Chaos>) {
    chaos.siege = Some(siege);
    chaos.moons += 1;
}

pub fn siege_battle(world: &World) -> Option<BeginBattle> {
    let siege = world.resource::<Chaos>().siege.as_ref()?;
    let defenders = present(world, siege.garrison, false).into_iter().take(world.num(Num::SiegeAllies) as usize);
    Some(BeginBattle {
        cause: Cause::Siege,
        allies: defenders.map(Template::Creature).collect(),
        ..BeginBattle::here(world, &siege.host)
    })
}

fn lift_the_siege(
    _: In<LiftSiege>,
    mut chaos: ResMut<Chaos>,
    members: Acting<&Members>,
    content: Res<Tables>,
    mut journal: Journal,
) {
    let Some(Siege { place, garrison, .. }) = chaos.siege.take() else { return };
    journal.record(SiegeLifted { place });
    journal.record(FameWon { fame: Fame(content.num(Num::DefenceFame)) });
    journal.record_all(members.get().heroes.iter().map(|&who| DeedDone { who, deed: Deed::Relief }));
    journal.record(Remembered { group: garrison, memory: Memory::Aided });
}
