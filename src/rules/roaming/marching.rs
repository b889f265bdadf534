//! Bands take the road at dawn.

use bevy::prelude::{App, In, IntoSystem, ResMut, World};
use hexx::Hex;
use pathfinding::prelude::dijkstra;

use crate::{
    content::{BandId, CreatureId, GroupId, Terrain, Topic},
    rules::{
        engine::{AddRule, AsParty, Journal, Lookup, PartyDice},
        model::{
            common::{RandomStreams, Stream},
            news::{Happened, Happening},
            party::Position,
            realm::{Border, Day, Location, Realm},
            roaming::{BandAim, BandLeft, BandSent, MoveBands, Roamer, Roamers, Troubles},
        },
        realm::{dwellings, here, today, weather_on},
        social::present,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(march.pipe(take_up_positions)).on(send_the_band).on(lose_the_band);
}

/// A band keeps to this many dwellings around it, so that a vast realm is no emptier than another.
const NEIGHBOURS: usize = 6;

/// The easiest way above ground. The last hex is the next.
pub fn overland(world: &World, from: Hex, to: Hex) -> Option<Vec<Hex>> {
    let map = &world.resource::<Realm>().map;
    let cost = |(next, border): (Hex, Border)| match map.terrain(next)? {
        Terrain::Cavern => None,
        _ if border.is_road() => Some((next, 1)),
        Terrain::Mountain => Some((next, 4)),
        Terrain::Valley | Terrain::Woods => Some((next, 2)),
    };
    map.terrain(to).filter(|terrain| *terrain != Terrain::Cavern)?;
    let (path, _) = dijkstra(&from, |hex| map.exits(*hex).filter_map(cost), |hex| *hex == to)?;
    Some(path.into_iter().skip(1).rev().collect())
}

/// Nearest first, each with its garrison.
pub fn dwellings_around(world: &World, hex: Hex) -> Vec<(Location, GroupId)> {
    let mut near = Vec::from_iter(dwellings(world).map(|(_, spot, garrison)| (*spot, garrison)));
    near.sort_by_key(|(spot, _)| spot.hex.distance_to(hex));
    near.truncate(NEIGHBOURS);
    near
}

/// Empty while a group has nobody to send out.
pub fn members_of_band(world: &World, band: BandId) -> Vec<CreatureId> {
    match (world.content().bands[band].group, world.resource::<Roamers>().abroad.get(&band)) {
        (_, None) => Vec::new(),
        (Some(group), _) => present(world, group, true),
        (None, Some(roamer)) => roamer.monsters.clone(),
    }
}

fn march(_: In<MoveBands>, world: &World, mut dice: PartyDice, mut journal: Journal) -> Roamers {
    let (mut roamers, content, day) = (world.resource::<Roamers>().clone(), world.content(), today(world));
    for (band, kind) in content.bands.iter().filter(|_| roamers.astir) {
        if let Some(group) = kind.group.filter(|_| !roamers.abroad.contains_key(&band)) {
            let near = dwellings_around(world, here(world));
            let home = near
                .iter()
                .find(|(_, garrison)| *garrison == group)
                .or_else(|| dice.pick(Stream::Realm, near.get(1..)?));
            roamers.abroad.extend(home.map(|(spot, _)| (band, Roamer::at(spot.hex, BandAim::Rounds))));
        }
    }
    let is_stormy = weather_on(world, day).is_some_and(|weather| weather.severe);
    for (&band, roamer) in &mut roamers.abroad {
        match roamer.mission {
            BandAim::Prowl { until, .. } | BandAim::Hold { until } if day > until => journal.record(BandLeft { band }),
            BandAim::Avenge { until, .. } if day > until => roamer.mission = BandAim::Rounds,
            BandAim::Avenge { party, .. } => {
                roamer.path =
                    overland(world, roamer.hex, AsParty::of(world, party).own::<Position>().hex).unwrap_or_default();
            }
            BandAim::Rounds if roamer.path.is_empty() => {
                choose_a_dwelling(world, &mut dice, &mut journal, band, roamer);
                // They stay a day where they have arrived.
                if day > Day::FIRST {
                    continue;
                }
            }
            _ => {}
        }
        for _ in 0..if is_stormy { 0 } else { content.bands[band].pace } {
            roamer.hex = roamer.path.pop().unwrap_or(roamer.hex);
        }
    }
    roamers
}

fn choose_a_dwelling(
    world: &World,
    dice: &mut RandomStreams,
    journal: &mut Journal,
    band: BandId,
    roamer: &mut Roamer,
) {
    let mut others = dwellings_around(world, roamer.hex);
    others.retain(|(spot, _)| spot.hex != roamer.hex);
    let Some((spot, _)) = dice.pick(Stream::Realm, &others) else { return };
    roamer.path = overland(world, roamer.hex, spot.hex).unwrap_or_default();
    let knows =
        |group: GroupId| world.content().groups[group].knows.iter().any(|(topic, _)| *topic == Topic::GreatTreasure);
    if world.content().bands[band].group.is_some_and(knows) {
        journal.record(Happened { hex: roamer.hex, what: Happening::OnTheRoad { band, to: spot.place }, ours: false });
    }
}

fn take_up_positions(In(moved): In<Roamers>, mut roamers: ResMut<Roamers>) {
    *roamers = moved;
}

fn send_the_band(In(BandSent { band, roamer }): In<BandSent>, mut roamers: ResMut<Roamers>) {
    roamers.abroad.insert(band, roamer);
}

fn lose_the_band(In(BandLeft { band }): In<BandLeft>, mut roamers: ResMut<Roamers>, mut troubles: ResMut<Troubles>) {
    roamers.abroad.remove(&band);
    troubles.0.retain(|trouble| trouble.by != band);
}
