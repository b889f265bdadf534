//! The realm as entities: its regions and places, and ways to find them.

use std::{collections::BTreeMap, sync::Arc};

use bevy::prelude::{In, Res, ResMut, World};
use hexx::{EdgeDirection, Hex};
use pathfinding::prelude::dijkstra_all;

use super::{blueprint::RegionPlan, generate::generate, knowledge::chart};
use crate::{
    content::{GroupId, Place, Role, Terrain, mid_sentence},
    rules::{
        engine::{Lookup, PartyDice, Spawn, Spawner, Tables, UidIndex},
        model::{
            common::{Stream, Uid},
            party::Position,
            realm::{Border, Knowledge, Location, Map, Realm, RealmSize, Region, RegionId, Signs},
        },
    },
};

/// Makes the realm's entities, and gives where parties start and the roads that everyone knows.
pub fn raise_realm(
    In(size): In<RealmSize>,
    mut realm: ResMut<Realm>,
    mut spawner: Spawner,
    content: Res<Tables>,
    mut dice: PartyDice,
) -> (Hex, Vec<Hex>) {
    let plan = generate(dice.stream(Stream::Realm), size, &content.places, &content.region_names);
    realm.map = Arc::new(plan.map);
    for RegionPlan { name, terrain, heart, warning, sounds } in plan.regions {
        realm.regions.push(spawner.spawn_with_uid(Region { name, terrain, heart, signs: Signs { warning, sounds } }));
    }
    for (place, hex) in plan.places {
        realm.places.push((spawner.spawn_with_uid(Location { place, hex }), hex));
    }
    (plan.start, plan.highways)
}

pub fn here(world: &World) -> Hex {
    world.own::<Position>().hex
}

pub fn region_at(world: &World, hex: Hex) -> Option<Uid> {
    let realm = world.resource::<Realm>();
    realm.regions.get(usize::from(realm.map.tile(hex)?.region?.0)).copied()
}

pub fn region_hexes(world: &World, region: Uid) -> impl Iterator<Item = Hex> {
    let realm = world.resource::<Realm>();
    let id = realm.regions.iter().position(|other| *other == region).map(|at| RegionId(at as u16));
    realm.map.tiles().filter(move |(_, tile)| tile.region == id).map(|(hex, _)| hex)
}

/// Whether or not the party knows of them.
pub fn places(world: &World) -> impl Iterator<Item = (Uid, &Location, &Place)> {
    let (content, index) = (world.content(), world.resource::<UidIndex>());
    world.resource::<Realm>().places.iter().filter_map(move |&(uid, _)| {
        let spot = world.get::<Location>(index.entity(uid)?)?;
        Some((uid, spot, &content.places[spot.place]))
    })
}

pub fn knows_place(world: &World, place: Uid) -> bool {
    world.own::<Knowledge>().places.contains(&place)
}

/// Only a place that the party knows of.
pub fn place_at(world: &World, hex: Hex) -> Option<(Uid, &Place)> {
    let &(uid, _) = world.resource::<Realm>().places.iter().find(|(uid, at)| *at == hex && knows_place(world, *uid))?;
    Some((uid, &world.content().places[world.component::<Location>(uid).place]))
}

/// The garrison of the dwelling on `hex`.
pub fn dwelling_at(world: &World, hex: Hex) -> Option<GroupId> {
    if let Role::Dwelling { garrison, .. } = place_at(world, hex)?.1.role { Some(garrison) } else { None }
}

pub fn site_at(world: &World, hex: Hex) -> Option<Uid> {
    place_at(world, hex).filter(|(_, place)| matches!(place.role, Role::Site { .. })).map(|(uid, _)| uid)
}

/// A battle fought outside any realm has a terrain of its own.
pub fn terrain_here(world: &World) -> Terrain {
    let on_the_map = world.resource::<Realm>().map.terrain(here(world));
    on_the_map.or_else(|| world.battle().map(|battle| battle.terrain)).unwrap_or(Terrain::Valley)
}

pub fn is_underground(world: &World) -> bool {
    terrain_here(world) == Terrain::Cavern
}

/// Those that still stand, each with its garrison.
pub fn dwellings(world: &World) -> impl Iterator<Item = (Uid, &Location, GroupId)> {
    places(world).filter_map(|(uid, spot, place)| match place.role {
        Role::Dwelling { garrison, .. } => Some((uid, spot, garrison)),
        _ => None,
    })
}

/// The garrison of the nearest dwelling that the party knows.
pub fn locals(world: &World, hex: Hex) -> Option<GroupId> {
    let known = dwellings(world).filter(|(uid, ..)| knows_place(world, *uid));
    known.map(|(_, spot, garrison)| (spot.hex.distance_to(hex), garrison)).min().map(|(_, garrison)| garrison)
}

pub fn unfound_sites(world: &World, region: Uid) -> Vec<Uid> {
    let hidden =
        places(world).filter(|(uid, _, place)| matches!(place.role, Role::Site { .. }) && !knows_place(world, *uid));
    hidden.filter(|(_, spot, _)| region_at(world, spot.hex) == Some(region)).map(|(site, ..)| site).collect()
}

/// Those whose signs the party has not learned, nearest first. The valleys hold no news.
pub fn unknown_regions(world: &World) -> Vec<Uid> {
    let is_news = |uid: &Uid| {
        !world.own::<Knowledge>().of_region(*uid).signs && world.component::<Region>(*uid).terrain != Terrain::Valley
    };
    let mut regions = Vec::from_iter(world.resource::<Realm>().regions.iter().copied().filter(is_news));
    regions.sort_by_cached_key(|uid| world.component::<Region>(*uid).heart.distance_to(here(world)));
    regions
}

/// The land that the party could truly walk to from `hex`, by the passages that it has found too.
pub fn ways_from(world: &World, hex: Hex) -> impl Iterator<Item = Hex> {
    let (map, charted) = (&*world.resource::<Realm>().map, chart(world).tile(hex));
    EdgeDirection::ALL_DIRECTIONS.into_iter().filter_map(move |side| {
        let is_open = map.tile(hex)?.border(side).is_passable()
            || charted.is_some_and(|tile| tile.border(side) == Border::Passage);
        (is_open && map.terrain(hex + side).is_some()).then_some(hex + side)
    })
}

/// As it reads within a sentence.
pub fn region_name(world: &World, hex: Hex) -> String {
    mid_sentence(region_at(world, hex).map_or("the wilds", |region| &world.component::<Region>(region).name))
}

/// About how many leagues it is to each hex that can be walked to.
pub fn walks_from(map: &Map, start: Hex) -> BTreeMap<[i32; 2], i32> {
    let cost = |(next, border): (Hex, Border)| match map.terrain(next) {
        Some(Terrain::Mountain | Terrain::Cavern) => (next, 2),
        Some(Terrain::Woods) if !border.is_road() => (next, 2),
        _ => (next, 1),
    };
    dijkstra_all(&start, |hex| map.exits(*hex).map(cost))
        .into_iter()
        .map(|(hex, (_, leagues))| (hex.to_array(), leagues))
        .collect()
}
