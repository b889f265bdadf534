//! Caverns: walled in by rock, parted into halls, and opened by their mouths.

use hexx::Hex;
use pathfinding::prelude::bfs;
use rand::{RngExt, seq::SliceRandom};

use super::{Draft, Edge, Rng};
use crate::{
    content::Terrain,
    rules::model::realm::{Border, Map, RegionId},
};

const WALL_RUNS: usize = 8;
const HIDDEN_WAYS: usize = 2;
/// No inner wall makes the walk to its other side longer than this when it is built.
const LONGEST_DETOUR: usize = 7;

pub fn dig(rng: &mut Rng, draft: &mut Draft) {
    let caverns = draft.regions_of(Terrain::Cavern);
    let mut outer_walls = Vec::new();
    for &id in &caverns {
        let mut edges: Vec<_> = draft.region(id).hexes.iter().copied().flat_map(Edge::around).collect();
        edges.shuffle(rng);
        let (inner, outer): (Vec<_>, Vec<_>) =
            edges.iter().partition(|edge| draft.region_at(edge.beyond()) == Some(id));
        outer.iter().for_each(|edge: &Edge| edge.set(&mut draft.map, Border::Rock));
        part_halls(rng, draft, id, &inner);
        outer_walls.push(outer);
    }
    for walls in outer_walls {
        open_mouths(rng, draft, &walls);
        if let Some(shared) = walls.iter().find(|edge| draft.map.terrain(edge.beyond()) == Some(Terrain::Cavern)) {
            shared.set(&mut draft.map, Border::Hidden);
        }
    }
}

fn part_halls(rng: &mut Rng, draft: &mut Draft, id: RegionId, inner: &[Edge]) {
    let mut walls = Vec::new();
    for &first in inner.iter().take(WALL_RUNS) {
        let mut edge = first;
        for _ in 0..rng.random_range(3..=5) {
            if draft.region_at(edge.beyond()) != Some(id) || edge.border(&draft.map) != Border::Open {
                break;
            }
            edge.set(&mut draft.map, Border::Rock);
            if detour(&draft.map, edge).is_none_or(|steps| steps > LONGEST_DETOUR) {
                edge.set(&mut draft.map, Border::Open);
                break;
            }
            walls.push(edge);
            let onward = Edge { hex: edge.beyond(), direction: edge.direction.rotate_cw(2) };
            let turned = Edge { direction: edge.direction.clockwise(), ..edge };
            edge = if rng.random() { onward } else { turned };
        }
    }
    walls.sort_by_cached_key(|&wall| detour(&draft.map, wall));
    walls.iter().rev().step_by(3).take(HIDDEN_WAYS).for_each(|wall| wall.set(&mut draft.map, Border::Hidden));
}

fn detour(map: &Map, wall: Edge) -> Option<usize> {
    let path = bfs(&wall.hex, |&hex| map.exits(hex).map(|(next, _)| next), |&hex| hex == wall.beyond())?;
    Some(path.len() - 1)
}

/// The first mouth faces the middle of the realm, and the others lie well apart from it.
fn open_mouths(rng: &mut Rng, draft: &mut Draft, walls: &[Edge]) {
    let mut ways: Vec<Edge> = walls.iter().copied().filter(|edge| draft.is_open_country(edge.beyond())).collect();
    let in_mountains = |hex: Hex| draft.map.terrain(hex) == Some(Terrain::Mountain);
    ways.sort_by_key(|edge| edge.beyond().length() / 2 + 2 * i32::from(in_mountains(edge.beyond())));
    for _ in 0..rng.random_range(2..=3) {
        let Some(&mouth) = ways.first() else { break };
        mouth.set(&mut draft.map, Border::Mouth);
        ways.retain(|edge| edge.hex.distance_to(mouth.hex) > 3);
    }
}
