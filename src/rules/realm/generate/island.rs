//! The outline of the realm: its coast, its lakes, and the ring of peaks around one valley.

use hexx::Hex;
use rand::{
    RngExt,
    seq::{IndexedRandom, SliceRandom},
};

use super::{
    Rng,
    grid::{Frontier, Grid, all_hexes, can_spare, noise, span_squared, steps_from},
};

const HEXES_PER_SET: usize = 640;
const RINGED_VALLEY_HEXES: usize = 40;
const LAKES_PER_SET: usize = 2;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Plot {
    Sea,
    Lake,
    /// Land that the ordinary regions share out. It is all in one piece.
    Mainland,
    Ringed,
    Ring,
}

pub struct Island {
    pub radius: u8,
    pub plots: Grid<Plot>,
    /// A hex of the ring that touches the mainland.
    pub pass: Hex,
}

impl Island {
    pub fn hexes_of(&self, plot: Plot) -> Vec<Hex> {
        all_hexes(self.radius).filter(|&hex| self.plots[hex] == plot).collect()
    }

    fn steps_inland(&self) -> Grid<Option<i32>> {
        steps_from(self.radius, all_hexes(self.radius).filter(|&hex| self.plots[hex] != Plot::Mainland), |_| true)
    }
}

pub fn raise(rng: &mut Rng, sets: usize) -> Island {
    let area = sets * HEXES_PER_SET + RINGED_VALLEY_HEXES;
    let reach = (area / 3).isqrt() as u8;
    let radius = reach + reach / 5 + 5;
    let mut island = Island { radius, plots: Grid::filled(radius, Plot::Sea), pass: Hex::ZERO };
    grow_land(rng, &mut island, area, reach.into());
    ring_a_valley(rng, &mut island, reach.into());
    sink_lakes(rng, &mut island, sets * LAKES_PER_SET);
    tell_lakes_from_sea(&mut island);
    island
}

fn grow_land(rng: &mut Rng, island: &mut Island, area: usize, reach: i32) {
    let (bays, coves) = (noise(rng, island.radius, reach / 3 + 1), noise(rng, island.radius, 3));
    let mut queued = Grid::filled(island.radius, false);
    let mut frontier = Frontier::default();
    frontier.push(0, Hex::ZERO);
    queued[Hex::ZERO] = true;
    for _ in 0..area {
        let Some((_, hex)) = frontier.pop() else { break };
        island.plots[hex] = Plot::Mainland;
        for next in hex.all_neighbors() {
            if !queued[next] && next.length() < i32::from(island.radius) - 1 {
                queued[next] = true;
                frontier.push(span_squared(Hex::ZERO, next) * (90 + bays[next] + coves[next] / 2), next);
            }
        }
    }
}

fn ring_a_valley(rng: &mut Rng, island: &mut Island, reach: i32) {
    let inland = island.steps_inland();
    let mut spots = island.hexes_of(Plot::Mainland);
    spots.shuffle(rng);
    let has_room = |hex: &Hex| (reach / 2 + 1..=i32::from(island.radius) - 6).contains(&hex.length());
    let by_the_coast = spots.into_iter().filter(has_room).min_by_key(|&hex| inland[hex].map(|steps| (steps - 3).abs()));
    let centre = by_the_coast.unwrap_or(Hex::new(reach / 2 + 1, 0));

    let rim: Vec<_> = centre.ring(3).collect();
    let bulge = rim.iter().copied().cycle().skip(rng.random_range(0..rim.len())).take(4);
    let valley: Vec<_> = centre.range(2).chain(bulge).collect();
    valley.iter().copied().flat_map(Hex::all_neighbors).for_each(|hex| island.plots[hex] = Plot::Ring);
    valley.iter().for_each(|&hex| island.plots[hex] = Plot::Ringed);

    let joined = steps_from(island.radius, [Hex::ZERO], |hex| island.plots[hex] == Plot::Mainland);
    for cut_off in island.hexes_of(Plot::Mainland).into_iter().filter(|&hex| joined[hex].is_none()) {
        island.plots[cut_off] = Plot::Sea;
    }
    let walk = |hex: &Hex| hex.all_neighbors().into_iter().filter_map(|next| joined[next]).min().unwrap_or(i32::MAX);
    island.pass = island.hexes_of(Plot::Ring).into_iter().min_by_key(walk).unwrap_or(centre);
}

fn sink_lakes(rng: &mut Rng, island: &mut Island, count: usize) {
    let inland = island.steps_inland();
    let has_room = |hex: Hex| inland[hex] >= Some(3) && hex.length() > 2;
    let mut spots: Vec<_> = all_hexes(island.radius).filter(|&hex| has_room(hex) && inland[hex] >= Some(4)).collect();
    spots.shuffle(rng);
    let mut springs: Vec<Hex> = Vec::new();
    for spot in spots {
        if springs.len() < count && springs.iter().all(|spring| spring.distance_to(spot) > 10) {
            springs.push(spot);
        }
    }
    for spring in springs {
        let mut shore = vec![spring];
        for _ in 0..rng.random_range(5..=10) {
            let Some(&hex) = shore.choose(rng) else { break };
            if has_room(hex) && can_spare(hex, |next| island.plots[next] == Plot::Mainland) {
                island.plots[hex] = Plot::Lake;
                shore.extend(hex.all_neighbors());
                shore.retain(|&hex| island.plots[hex] == Plot::Mainland);
            }
        }
    }
}

fn tell_lakes_from_sea(island: &mut Island) {
    let offshore = Hex::new(island.radius.into(), 0);
    let open_sea = steps_from(island.radius, [offshore], |hex| island.plots[hex] == Plot::Sea);
    for landlocked in island.hexes_of(Plot::Sea).into_iter().filter(|&hex| open_sea[hex].is_none()) {
        island.plots[landlocked] = Plot::Lake;
    }
}
