//! Chaos in a saga: at each full moon it takes more land, razes the dwelling under siege, and lays a siege or a plot.

use bevy::prelude::{App, In, Query, Res, ResMut, World};
use hexx::Hex;

use crate::{
    content::{Fame, GroupId, Num, Place, Role},
    rules::{
        encounter::roll_members,
        engine::{Acting, AddRule, Agenda, AsParty, Journal, Lookup, PartyDice, Tables, playing},
        model::{
            battle::{BeginBattle, Cause},
            campaign::{
                AllyWon, Chaos, ChaosPlan, ChaosSchemed, DwellingRazed, Finish, LiftSiege, Missions, PlotFoiled,
                RegionFell, Siege, SiegeLaid, SiegeLifted, SpreadChaos,
            },
            common::PartyId,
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
    app.on(bide_its_time).on(lose_a_moon);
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
    if held.is_empty() || world.resource::<Chaos>().thwarted {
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

/// The nearest to Thore, but those that have beaten off Chaos or joined the party come last.
fn next_to_besiege(world: &World) -> Option<(Location, GroupId)> {
    let (thore, doomed) = (source_of_chaos(world)?.0, world.resource::<Chaos>().siege.as_ref().map(|siege| siege.hex));
    let standing = dwellings(world).filter(|(_, spot, _)| Some(spot.hex) != doomed);

    let player = AsParty::of(world, PartyId::PLAYER);
    let allies = &player.own::<Missions>().allies;

    standing
        .min_by_key(|(_, spot, garrison)| (allies.contains(garrison), spot.hex.distance_to(thore)))
        .map(|(_, spot, garrison)| (*spot, garrison))
}

/// `None` in a game in which Chaos is not loose.
pub fn chaos_plan(world: &World) -> Option<ChaosPlan> {
    let chaos = Some(world.resource::<Chaos>()).filter(|chaos| !chaos.regions.is_empty())?;
    let name =
        |id: RegionId| world.component::<Region>(world.resource::<Realm>().regions[usize::from(id.0)]).name.clone();

    let mut held = chaos.regions.clone();
    for _ in 0..if chaos.thwarted { 0 } else { world.num(Num::ChaosRegions) } {
        held.extend(next_to_fall(world, &held));
    }

    Some(ChaosPlan {
        regions: held[chaos.regions.len()..].iter().copied().map(name).collect(),
        siege: next_to_besiege(world).filter(|_| chaos.lull == 0).map(|(spot, _)| spot.place),
    })
}

fn besiege(_: In<SpreadChaos>, world: &World, mut dice: PartyDice, mut journal: Journal, mut agenda: Agenda) {
    let chaos = world.resource::<Chaos>();
    let Some((_, Place { hosts, .. })) = source_of_chaos(world).filter(|_| !chaos.regions.is_empty()) else {
        return;
    };
    let Some((Location { place, hex }, garrison)) = next_to_besiege(world) else {
        return playing(world).for_each(|(party, _)| agenda.then_for(party, Finish::Overrun));
    };
    if chaos.lull > 0 {
        return journal.record(ChaosSchemed);
    }
    let by = hosts[(chaos.moons + world.num(Num::SiegeHead) as usize).min(hosts.len() - 1)];
    for (party, _) in playing(world) {
        journal.record_for(party, HexesSeen { hexes: hex.range(1).collect(), common: false }, None);
    }
    let (host, falls) = (roll_members(world.content(), &mut dice, by), today(world).next_full_moon());
    journal.record(SiegeLaid { siege: Siege { place, hex, garrison, host, falls }, by });
}

fn lay_the_siege(In(SiegeLaid { siege, .. }): In<SiegeLaid>, mut chaos: ResMut<Chaos>, content: Res<Tables>) {
    chaos.siege = Some(siege);
    chaos.moons += 1;
    chaos.lull = content.num(Num::SiegeMoons) as u8 - 1;
    chaos.thwarted = false;
}

fn bide_its_time(_: In<ChaosSchemed>, mut chaos: ResMut<Chaos>) {
    chaos.lull = chaos.lull.saturating_sub(1);
    chaos.thwarted = false;
}

fn lose_a_moon(_: In<PlotFoiled>, mut chaos: ResMut<Chaos>) {
    chaos.thwarted = true;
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
    journal.record(AllyWon { group: garrison });
}
