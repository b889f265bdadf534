//! How the seed arranges a delve's rooms.

use bevy::prelude::*;
use hexx::Hex;
use rand::{
    RngExt, SeedableRng,
    rngs::Xoshiro256PlusPlus,
    seq::{IndexedRandom, SliceRandom},
};
use xxhash_rust::xxh3::xxh3_64;

use crate::{
    content::{Delve, MOST_DEPTH, RoomId},
    rules::{
        engine::Lookup,
        model::{
            common::Uid,
            story::{Chamber, DelvePlan, Delves},
        },
        realm::places,
    },
};

/// Each layer's rooms by how far they lie to one side, and last the heart. Rooms one step apart are joined.
const SHAPES: [&[&[i32]]; 5] = [
    &[&[-1, 1], &[0, 2], &[1]],
    &[&[-1, 1], &[0], &[-1, 1], &[0]],
    &[&[-1, 1], &[0, 2], &[-1, 1], &[0]],
    &[&[-1, 1], &[-2, 0, 2], &[-1, 1], &[0]],
    &[&[-1, 1], &[0, 2], &[-1, 1], &[0, 2], &[1]],
];

/// They go by the realm, so that nothing rolled on the way changes them.
fn dice_for(world: &World, subject: impl std::fmt::Display) -> Xoshiro256PlusPlus {
    let hexes = Vec::from_iter(places(world).take(8).map(|(_, spot, _)| spot.hex.to_array()));
    Xoshiro256PlusPlus::seed_from_u64(xxh3_64(format!("{subject} {hexes:?}").as_bytes()))
}

/// Those of a place's secrets that the seed has put there, and not in another that names them.
fn secrets_of(world: &World, site: Uid, delve: &Delve) -> Vec<RoomId> {
    let is_here = |secret: &RoomId| {
        let names_it = |place| world.content().delves.get(place).is_some_and(|own| own.secrets.contains(secret));
        let homes = Vec::from_iter(places(world).filter(|(_, spot, _)| names_it(spot.place)).map(|(uid, ..)| uid));
        homes.choose(&mut dice_for(world, secret)) == Some(&site)
    };
    delve.secrets.iter().copied().filter(is_here).collect()
}

pub fn lay_out(world: &World, site: Uid, delve: &Delve) -> DelvePlan {
    let dice = &mut dice_for(world, site.0);
    let (shape, side) =
        (SHAPES[dice.random_range(0..SHAPES.len() as u32) as usize], if dice.random() { 1 } else { -1 });
    // A room that the party has seen elsewhere comes last, and one that no other place has comes first.
    let delves = world.resource::<Delves>();
    let is_stale = |id: &RoomId| delves.plans.values().flat_map(|plan| &plan.chambers).any(|own| own.room == Some(*id));
    let is_shared = |id: &RoomId| world.content().delves.iter().filter(|(_, own)| own.rooms.contains(id)).count() > 1;
    let mut stock = delve.rooms.clone();
    stock.shuffle(dice);
    stock.sort_by_cached_key(|id| (is_stale(id), is_shared(id)));

    let (mut secrets, layers) = (secrets_of(world, site, delve), shape.len() - 1);
    let mut chambers = Vec::new();
    for (layer, offsets) in shape.iter().enumerate().rev() {
        let depth = (1 + layer * usize::from(MOST_DEPTH - 1) / (layers - 1)) as u8;
        let mut draw = |nth: usize| {
            let at = stock.iter().position(|id| world.content().rooms[*id].depth() == Some(depth));
            secrets.pop_if(|_| nth == 0).or_else(|| at.map(|at| stock.remove(at)))
        };
        let mut rooms = Vec::from_iter((0..offsets.len()).map(|nth| (layer < layers).then(|| draw(nth)).flatten()));
        rooms.shuffle(dice);
        let x = layer as i32 + 1;
        let chamber =
            |(offset, room): (&i32, _)| Chamber { cell: Hex::new(x, (offset * side - x) / 2), room, visited: false };
        chambers.extend(offsets.iter().zip(rooms).map(chamber));
    }
    chambers.push(Chamber { cell: Hex::ZERO, room: None, visited: true });
    chambers.reverse();
    DelvePlan { chambers, spied: false }
}
