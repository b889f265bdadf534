//! Gives each patch its terrain: mountains in ranges, caverns at their feet, valleys in chains, and woods between.

use hexx::Hex;
use pathfinding::prelude::bfs_reach;
use rand::seq::SliceRandom;

use super::{
    Draft, DraftRegion, Rng,
    grid::{all_hexes, middle, span_squared},
    island::{Island, Plot},
    regions::Patches,
};
use crate::{
    content::Terrain,
    rules::{
        model::realm::{Border, Ground, Height, Map, RegionId, Tile},
        realm::blueprint::RegionPlan,
    },
};

const REGIONS_PER_RANGE: usize = 3;

pub fn assign(rng: &mut Rng, island: Island, mut patches: Patches) -> Draft {
    let mut board = Board::new(rng, &patches);
    let quota = patches.hexes.len() / 4;
    let gate = island.pass.all_neighbors().into_iter().find_map(|hex| patches.owner[hex]).unwrap_or_default();
    let others = (0..patches.hexes.len()).filter(|&patch| patch != gate);
    let home = others.min_by_key(|&patch| span_squared(Hex::ZERO, middle(&patches.hexes[patch]))).unwrap_or_default();
    board.terrains[home] = Some(Terrain::Valley);
    board.raise_ranges(home, gate, quota);
    board.hollow_caverns(home, quota);
    board.chain_valleys(home, quota - 1);

    patches.hexes[gate].push(island.pass);
    let terrains = board.terrains.into_iter().map(|terrain| terrain.unwrap_or(Terrain::Woods));
    let ringed = (Terrain::Valley, island.hexes_of(Plot::Ringed));
    let regions: Vec<_> = terrains.zip(patches.hexes).chain([ringed]).map(unnamed_region).collect();
    let (home, ringed) = (RegionId(home as u16), RegionId(regions.len() as u16 - 1));
    Draft { map: draw_map(&island, &regions), regions, home, ringed, pass: island.pass }
}

fn unnamed_region((terrain, hexes): (Terrain, Vec<Hex>)) -> DraftRegion {
    let plan = RegionPlan { name: String::new(), terrain, heart: middle(&hexes), warning: None, sounds: Vec::new() };
    DraftRegion { plan, hexes }
}

fn draw_map(island: &Island, regions: &[DraftRegion]) -> Map {
    let tile = |ground, region| Tile { ground, region, height: Height(0), borders: [Border::Open; 6] };
    let mut map = Map::blank(island.radius);
    for hex in all_hexes(island.radius) {
        match island.plots[hex] {
            Plot::Sea => map.set(hex, tile(Ground::Sea, None)),
            Plot::Lake => map.set(hex, tile(Ground::Lake, None)),
            Plot::Ring => map.set(hex, tile(Ground::Crag, None)),
            Plot::Mainland | Plot::Ringed => {}
        }
    }
    for (id, region) in (0..).map(RegionId).zip(regions) {
        region.hexes.iter().for_each(|&hex| map.set(hex, tile(Ground::Land(region.plan.terrain), Some(id))));
    }
    map
}

/// The patches as a graph.
struct Board {
    neighbours: Vec<Vec<usize>>,
    terrains: Vec<Option<Terrain>>,
    /// A shuffled order, which breaks every tie.
    order: Vec<usize>,
}

impl Board {
    fn new(rng: &mut Rng, patches: &Patches) -> Self {
        let neighbours_of = |(patch, hexes): (usize, &Vec<Hex>)| {
            let beyond = hexes.iter().copied().flat_map(Hex::all_neighbors).filter_map(|hex| patches.owner[hex]);
            let mut neighbours: Vec<_> = beyond.filter(|&other| other != patch).collect();
            neighbours.sort_unstable();
            neighbours.dedup();
            neighbours
        };
        let mut order: Vec<_> = (0..patches.hexes.len()).collect();
        order.shuffle(rng);
        let neighbours = patches.hexes.iter().enumerate().map(neighbours_of).collect();
        Self { neighbours, terrains: vec![None; order.len()], order }
    }

    fn free(&self) -> impl Iterator<Item = usize> {
        self.order.iter().copied().filter(|&patch| self.terrains[patch].is_none())
    }

    fn touching(&self, patch: usize, terrain: Terrain) -> usize {
        self.neighbours[patch].iter().filter(|&&other| self.terrains[other] == Some(terrain)).count()
    }

    /// The first range guards the ringed valley, and the second is in sight of home.
    fn raise_ranges(&mut self, home: usize, gate: usize, quota: usize) {
        let mut last = gate;
        self.terrains[gate] = Some(Terrain::Mountain);
        for raised in 1..quota {
            let home_wants_one = self.touching(home, Terrain::Mountain) == 0;
            let beside_home = |patch| self.neighbours[home].contains(&patch);
            let crowding = |patch| self.touching(patch, Terrain::Mountain);
            let next = if raised % REGIONS_PER_RANGE == 0 {
                self.free().min_by_key(|&patch| (beside_home(patch) != home_wants_one, crowding(patch)))
            } else {
                let onward = self.neighbours[last].iter().copied().filter(|&patch| self.terrains[patch].is_none());
                let onward = onward.min_by_key(|&patch| (crowding(patch), beside_home(patch), self.order[patch]));
                onward.or_else(|| self.free().min_by_key(|&patch| crowding(patch).abs_diff(1)))
            };
            last = next.unwrap_or(last);
            self.terrains[last] = Some(Terrain::Mountain);
        }
    }

    fn hollow_caverns(&mut self, home: usize, quota: usize) {
        for dug in 0..quota {
            let mut choices: Vec<_> = self.free().collect();
            choices.sort_by_cached_key(|&patch| {
                let misplaced = self.neighbours[home].contains(&patch) != (dug == 0);
                (misplaced, self.touching(patch, Terrain::Cavern), self.touching(patch, Terrain::Mountain) == 0)
            });
            let harmless = choices.iter().find(|&&patch| self.surface_holds_without(home, patch));
            if let Some(&patch) = harmless.or(choices.first()) {
                self.terrains[patch] = Some(Terrain::Cavern);
            }
        }
    }

    /// Whether the surface would stay in one piece, with every cavern touching it.
    fn surface_holds_without(&self, home: usize, lost: usize) -> bool {
        let is_surface = |patch: usize| patch != lost && self.terrains[patch] != Some(Terrain::Cavern);
        let onward = |&patch: &usize| self.neighbours[patch].iter().copied().filter(move |_| is_surface(patch));
        bfs_reach(home, onward).count() == self.terrains.len()
    }

    fn chain_valleys(&mut self, home: usize, quota: usize) {
        for linked in 0..quota {
            let next = self.free().min_by_key(|&patch| {
                let valleys = self.touching(patch, Terrain::Valley);
                let home_wants_it = linked < 2 && self.neighbours[home].contains(&patch);
                (!home_wants_it, valleys.abs_diff(1), valleys == 0)
            });
            if let Some(patch) = next {
                self.terrains[patch] = Some(Terrain::Valley);
            }
        }
    }
}
