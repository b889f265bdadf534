//! Roads between the dwellings, tracks towards the wilds, and a way on foot to every hex.

use std::collections::VecDeque;

use hexx::Hex;
use pathfinding::prelude::{astar, dijkstra};

use super::{
    Draft, Edge, Rng,
    grid::{Grid, noise, span_squared},
};
use crate::{
    content::Terrain,
    rules::model::realm::{Border, Map},
};

const ON_A_ROAD: i32 = 6;
/// A track that would be longer than this was never worn.
const LONGEST_TRACK: usize = 9;

/// Returns the hexes of the roads between valley dwellings.
pub fn lay(rng: &mut Rng, draft: &mut Draft, dwellings: &[Hex]) -> Vec<Hex> {
    let going = noise(rng, draft.map.radius(), 2);
    let mut builder = Builder { draft, going };
    let (towns, camps): (Vec<Hex>, Vec<Hex>) =
        dwellings.iter().partition(|&&hex| builder.draft.map.terrain(hex) == Some(Terrain::Valley));

    let mut highways = Vec::new();
    for (from, to) in links(&towns) {
        let path = builder.path_between(from, to).unwrap_or_default();
        builder.pave(&path, Border::Bridge);
        highways.extend(path);
    }
    for camp in camps {
        let path = builder.path_to_a_road(camp).unwrap_or_default();
        builder.pave(&path, Border::Bridge);
    }
    for end in builder.trailheads() {
        let path = builder.path_to_a_road(end).filter(|path| path.len() <= LONGEST_TRACK).unwrap_or_default();
        builder.pave(&path, Border::Ford);
    }
    highways.sort_by_key(|hex| hex.to_array());
    highways.dedup();
    highways
}

/// Two towns are linked unless a third is nearer to both than they are to each other, which leaves a few loops.
fn links(towns: &[Hex]) -> Vec<(Hex, Hex)> {
    let pairs = towns.iter().enumerate().flat_map(|(at, &from)| towns[..at].iter().map(move |&to| (from, to)));
    let has_stop = |from, to| {
        towns.iter().any(|&stop| span_squared(from, stop).max(span_squared(stop, to)) < span_squared(from, to))
    };
    let mut links: Vec<_> = pairs.filter(|&(from, to)| !has_stop(from, to)).collect();
    links.sort_by_key(|&(from, to)| span_squared(from, to));
    links
}

struct Builder<'a> {
    draft: &'a mut Draft,
    /// Rough ground, which makes roads wind.
    going: Grid<i32>,
}

impl Builder<'_> {
    fn steps(&self, hex: Hex) -> impl Iterator<Item = (Hex, i32)> {
        Edge::around(hex).into_iter().filter(|edge| self.draft.is_open_country(edge.beyond())).filter_map(|edge| {
            let next = edge.beyond();
            let ground = match self.draft.map.terrain(next)? {
                Terrain::Valley => 8,
                Terrain::Woods => 14,
                Terrain::Mountain | Terrain::Cavern => 40,
            } + self.going[next] / 32;
            match edge.border(&self.draft.map) {
                Border::Road | Border::Bridge => Some((next, ON_A_ROAD)),
                Border::Open | Border::Ford => Some((next, ground)),
                Border::River => Some((next, ground + 8)),
                Border::Rock | Border::Mouth | Border::Hidden | Border::Passage => None,
            }
        })
    }

    fn path_between(&self, from: Hex, to: Hex) -> Option<Vec<Hex>> {
        astar(&from, |&hex| self.steps(hex), |hex| hex.distance_to(to) * ON_A_ROAD, |&hex| hex == to).map(|way| way.0)
    }

    fn path_to_a_road(&self, from: Hex) -> Option<Vec<Hex>> {
        let on_a_road = |&hex: &Hex| self.draft.map.exits(hex).any(|(_, border)| border.is_road());
        dijkstra(&from, |&hex| self.steps(hex), on_a_road).map(|way| way.0)
    }

    fn pave(&mut self, path: &[Hex], crossing: Border) {
        for edge in path.windows(2).filter_map(|pair| Edge::between(pair[0], pair[1])) {
            match edge.border(&self.draft.map) {
                Border::Open => edge.set(&mut self.draft.map, Border::Road),
                Border::River | Border::Ford => edge.set(&mut self.draft.map, crossing),
                _ => {}
            }
        }
    }

    /// For each mountain and cavern, the lowland hex that leads into it nearest the middle of the realm.
    fn trailheads(&self) -> Vec<Hex> {
        let (draft, map) = (&*self.draft, &self.draft.map);
        let is_lowland = |hex| draft.is_open_country(hex) && map.terrain(hex) != Some(Terrain::Mountain);
        let wilds = [Terrain::Cavern, Terrain::Mountain].into_iter().flat_map(|terrain| draft.regions_of(terrain));
        let trailhead = |id| {
            let ways_out = draft.region(id).hexes.iter().flat_map(|&hex| map.exits(hex)).map(|(next, _)| next);
            ways_out.filter(|&hex| is_lowland(hex)).min_by_key(|hex| hex.length())
        };
        let mut ends: Vec<_> = wilds.filter_map(trailhead).collect();
        ends.sort_by_key(|hex| hex.length());
        ends
    }
}

/// Fords a river, or failing that breaches a wall, wherever land would be cut off from `start`.
pub fn open_the_way(map: &mut Map, start: Hex) {
    let mut reached = Grid::filled(map.radius(), false);
    let (mut open, mut rivers, mut walls) = (vec![start], VecDeque::new(), VecDeque::new());
    loop {
        while let Some(hex) = open.pop() {
            if std::mem::replace(&mut reached[hex], true) {
                continue;
            }
            for edge in Edge::around(hex).into_iter().filter(|edge| map.terrain(edge.beyond()).is_some()) {
                match edge.border(map) {
                    Border::River => rivers.push_back((edge, Border::Ford)),
                    Border::Rock | Border::Hidden => walls.push_back((edge, Border::Mouth)),
                    _ => open.push(edge.beyond()),
                }
            }
        }
        let Some((edge, way)) = rivers.pop_front().or_else(|| walls.pop_front()) else { return };
        if !reached[edge.beyond()] {
            edge.set(map, way);
            open.push(edge.beyond());
        }
    }
}
