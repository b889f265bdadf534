//! Shares the mainland out into patches of about equal size, each in one piece.

use hexx::Hex;
use rand::{RngExt, seq::SliceRandom};

use super::{
    Rng,
    grid::{Frontier, Grid, can_spare, middle, noise},
    island::{Island, Plot},
};

const RELAXATIONS: usize = 4;
const LEVELLINGS: usize = 24;
const SMALLEST_PATCH: usize = 16;
const ATTEMPTS: usize = 8;

/// The hexes of each patch, and the patch of each hex.
pub struct Patches {
    pub hexes: Vec<Vec<Hex>>,
    pub owner: Grid<Option<usize>>,
}

/// Begins again if a patch was hemmed in while it was still small.
pub fn divide(rng: &mut Rng, island: &Island, count: usize) -> Patches {
    let is_roomy = |patches: &Patches| patches.hexes.iter().all(|hexes| hexes.len() >= SMALLEST_PATCH);
    let roomy = (1..ATTEMPTS).map(|_| share_out(rng, island, count)).find(is_roomy);
    roomy.unwrap_or_else(|| share_out(rng, island, count))
}

fn share_out(rng: &mut Rng, island: &Island, count: usize) -> Patches {
    let mut land = island.hexes_of(Plot::Mainland);
    land.shuffle(rng);
    let mut going = noise(rng, island.radius, 3);
    land.iter().for_each(|&hex| going[hex] += rng.random_range(60..160));

    let mut patches = spread(island, &scatter_seeds(island, &land, count), &going);
    for _ in 0..RELAXATIONS {
        let seeds: Vec<_> = patches.hexes.iter().map(|hexes| middle(hexes)).collect();
        patches = spread(island, &seeds, &going);
    }
    for _ in 0..LEVELLINGS {
        level(&mut patches, &land);
    }
    patches
}

fn scatter_seeds(island: &Island, land: &[Hex], count: usize) -> Vec<Hex> {
    let mut seeds: Vec<Hex> = Vec::new();
    for spacing in (0..=5).rev() {
        let mut crowded = Grid::filled(island.radius, false);
        seeds.iter().flat_map(|seed| seed.range(spacing)).for_each(|hex| crowded[hex] = true);
        for &hex in land {
            if seeds.len() == count {
                return seeds;
            }
            if !crowded[hex] {
                seeds.push(hex);
                hex.range(spacing).for_each(|near| crowded[near] = true);
            }
        }
    }
    seeds
}

/// The smallest patch always grows next, so that sizes stay close until one is hemmed in.
fn spread(island: &Island, seeds: &[Hex], going: &Grid<i32>) -> Patches {
    let mut patches = Patches { hexes: vec![Vec::new(); seeds.len()], owner: Grid::filled(island.radius, None) };
    let mut frontiers: Vec<_> = seeds.iter().map(|_| Frontier::default()).collect();
    frontiers.iter_mut().zip(seeds).for_each(|(frontier, &seed)| frontier.push(0, seed));
    let mut growing: Vec<_> = (0..seeds.len()).collect();
    while !growing.is_empty() {
        growing.retain(|&patch| {
            let frontier = &mut frontiers[patch];
            let free = std::iter::from_fn(|| frontier.pop()).find(|&(_, hex)| patches.owner[hex].is_none());
            let Some((cost, hex)) = free else { return false };
            patches.owner[hex] = Some(patch);
            patches.hexes[patch].push(hex);
            for next in hex.all_neighbors() {
                if island.plots[next] == Plot::Mainland && patches.owner[next].is_none() {
                    frontier.push(cost + going[next], next);
                }
            }
            true
        });
    }
    patches
}

/// Hands border hexes to smaller neighbours, and wears away spurs.
fn level(patches: &mut Patches, land: &[Hex]) {
    for &hex in land {
        let Some(from) = patches.owner[hex] else { continue };
        let around = hex.all_neighbors().map(|next| patches.owner[next]);
        let pull = |patch: usize| {
            let contact = around.iter().filter(|&&owner| owner == Some(patch)).count() as i32;
            3 * contact - patches.hexes[patch].len() as i32
        };
        let rival = around.into_iter().flatten().filter(|&patch| patch != from).max_by_key(|&patch| pull(patch));
        if let Some(to) = rival
            && pull(to) > pull(from) + 1
            && can_spare(hex, |next| patches.owner[next] == Some(from))
        {
            patches.owner[hex] = Some(to);
            patches.hexes[from].retain(|&kept| kept != hex);
            patches.hexes[to].push(hex);
        }
    }
}
