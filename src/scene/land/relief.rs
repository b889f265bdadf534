//! The shape of the land: one continuous surface, blended from the cells and roughened with noise.

use bevy::{platform::collections::HashMap, prelude::*};
use fastnoise_lite::FastNoiseLite;
use hexx::{EdgeDirection, Hex};

use super::{
    caves::CavernStyle,
    cells::{self, Cell, Cover},
    courses::{Courses, RiverReach},
    layout::{HexRandom, centre, from_axial, hex_at, to_axial},
};
use crate::{
    rules::model::realm::Border,
    scene::{Landscape, Quality, folded, lifted},
};

/// It is lower than the sea, and so than anything that rain falls on.
pub const CAVERN_FLOOR: f32 = -0.16;
const HIGHEST: f32 = 4.5;
/// A realm with more hexes than this has coarser ground on High.
const MOST_FINE_HEXES: usize = 3000;

#[derive(Resource)]
pub struct Relief {
    cells: HashMap<Hex, Cell>,
    /// Those that pass a corner of each hex, with points along their middles.
    rivers: HashMap<Hex, Vec<(RiverReach, [Vec2; 4])>>,
    seed: u32,
    noise: FastNoiseLite,
    bounds: Rect,
    /// The ground mesh takes this many steps from the centre of one hex to the next.
    steps: i32,
}

impl Default for Relief {
    fn default() -> Self {
        Self::new(&Landscape::default(), Quality::default())
    }
}

/// The ground at one point. All but `height`, `heights` and `depth` are shares from 0 to 1.
#[derive(Debug, Clone, Copy, Default)]
pub struct ReliefSample {
    pub height: f32,
    pub depth: f32,
    pub unseen: f32,
    pub woods: f32,
    pub rock: f32,
    pub cavern: f32,
    pub blight: f32,
    pub trodden: f32,
    pub riverside: f32,
    pub channel: f32,
    pub walled: f32,
    pub scorched: f32,
    /// How near it is to a place's lights.
    pub hearth: f32,
    /// How far ridges and peaks lift it.
    pub heights: f32,
    /// 1 on the line of a spur, and 0 in a gully.
    pub spur: f32,
    pub scree: f32,
    pub style: CavernStyle,
}

impl Relief {
    pub fn new(landscape: &Landscape, quality: Quality) -> Self {
        let seed = folded(landscape.looks_seed);
        let mut noise = FastNoiseLite::with_seed(seed as i32);
        noise.set_frequency(Some(1.0));
        let cells = cells::survey(landscape);
        let land = cells.iter().filter(|(_, cell)| cell.cover != Cover::Water);
        let bounds = land.fold(Rect::default(), |bounds, (&hex, _)| bounds.union_point(centre(hex))).inflate(1.5);
        let steps = match quality {
            Quality::Low => 4,
            Quality::High if cells.len() > MOST_FINE_HEXES => 6,
            Quality::High => 8,
        };
        let mut relief = Self { cells, rivers: default(), seed, noise, bounds, steps };
        for reach in Courses::of(&landscape.chart).reaches(&landscape.chart) {
            let line = [0.0, 0.33, 0.67, 1.0].map(|along| relief.meander(reach.bend.at(along).0));
            for hex in reach.hexes {
                relief.rivers.entry(hex).or_default().push((reach, line));
            }
        }
        relief
    }

    pub(super) fn rivers_at(&self, hex: Hex) -> impl Iterator<Item = &RiverReach> {
        self.rivers.get(&hex).into_iter().flatten().map(|(reach, _)| reach)
    }

    /// To the middle of the nearest river, if one passes this hex.
    pub(super) fn distance_to_river(&self, spot: Vec2) -> Option<f32> {
        let lines = self.rivers.get(&hex_at(spot))?.iter().flat_map(|(_, line)| line.windows(2));
        lines.map(|ends| Segment2d::new(ends[0], ends[1]).closest_point(spot).distance(spot)).reduce(f32::min)
    }

    pub(super) fn steps(&self) -> i32 {
        self.steps
    }

    /// Where a vertex of the ground's mesh lies.
    pub(super) fn knot_spot(&self, knot: IVec2) -> Vec2 {
        from_axial(knot.as_vec2() / self.steps as f32)
    }

    /// The hexes that look different in `other`.
    pub(super) fn changes<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = Hex> + 'a {
        let differs = |hex: &Hex| self.seed != other.seed || self.cell(*hex) != other.cell(*hex);
        self.cells.keys().chain(other.cells.keys()).copied().filter(differs)
    }

    pub(super) fn radius(&self) -> i32 {
        self.cells.keys().map(|hex| hex.length()).max().unwrap_or(0)
    }

    /// Around all land, seen or not, in X and Z.
    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    pub fn is_on_the_map(&self, hex: Hex) -> bool {
        self.cells.contains_key(&hex)
    }

    pub fn is_cavern(&self, hex: Hex) -> bool {
        self.cell(hex).cover == Cover::Cavern
    }

    pub fn has_place(&self, hex: Hex) -> bool {
        self.cell(hex).place.is_some()
    }

    /// Where the party stands: before a place's model, and further out if there is open country to stand on.
    pub fn standing_room(&self, hex: Hex) -> Vec2 {
        let is_open = |side| {
            let border = self.border(hex, side);
            (border == Border::Open || border == Border::Road)
                && matches!(self.cell(hex + side).cover, Cover::Valley | Cover::Woods | Cover::Cavern)
        };
        centre(hex)
            + match (self.has_place(hex), is_open(EdgeDirection::Y) && is_open(EdgeDirection::NEG_X_Y)) {
                (false, _) => Vec2::ZERO,
                (true, false) => Vec2::new(0.1, 0.6),
                (true, true) => Vec2::new(0.25, 0.92),
            }
    }

    pub(super) fn cell(&self, hex: Hex) -> &Cell {
        self.cells.get(&hex).unwrap_or(&Cell::OCEAN)
    }

    /// As known from either side.
    pub(super) fn border(&self, hex: Hex, direction: EdgeDirection) -> Border {
        match self.cell(hex) {
            Cell { cover: Cover::Unseen | Cover::Water, .. } => self.cell(hex + direction).border(-direction),
            seen => seen.border(direction),
        }
    }

    pub(super) fn luck(&self, hex: Hex) -> HexRandom {
        HexRandom::new(self.seed, hex)
    }

    /// In -1..1, with features about `1 / frequency` wide.
    pub(super) fn noise(&self, spot: Vec2, frequency: f32) -> f32 {
        self.noise.get_noise_2d(spot.x * frequency + 71.3 / frequency, spot.y * frequency)
    }

    /// Bends straight lines, the same way for everything that lies on the ground.
    pub(super) fn meander(&self, spot: Vec2) -> Vec2 {
        spot + Vec2::new(self.noise(spot, 0.5), self.noise(spot.perp(), 0.53)) * 0.11
    }

    /// The lie of the land without its peaks, for the camera to follow.
    pub fn level_around(&self, spot: Vec2) -> f32 {
        let (sum, total) = self.around(spot).fold((0.0, 0.0), |(sum, total), (_, cell, distance)| {
            (sum + cell.level * pull(distance), total + pull(distance))
        });
        sum / total
    }

    /// How much of the land around a spot is cavern, from 0 to 1.
    pub fn caverns_around(&self, spot: Vec2) -> f32 {
        let (sum, total) = self.around(spot).fold((0.0, 0.0), |(sum, total), (_, cell, distance)| {
            (sum + f32::from(cell.cover == Cover::Cavern) * pull(distance), total + pull(distance))
        });
        sum / total
    }

    /// 1 at a place that is larger than the usual, and 0 a hex away.
    pub fn greatness_around(&self, spot: Vec2) -> f32 {
        let is_great = |cell: &Cell| cell.place.is_some_and(|place| cells::surroundings_of(place).size.is_some());
        self.around(spot).filter(|(_, cell, _)| is_great(cell)).map(|(.., distance)| pull(distance)).sum()
    }

    /// Exactly on the ground's mesh.
    pub fn on_ground(&self, spot: Vec2) -> Vec3 {
        let steps = to_axial(spot) * self.steps as f32;
        let (knot, part) = (steps.floor().as_ivec2(), steps.fract_gl());
        let height = |x, y| self.sample_knot(knot + IVec2::new(x, y)).height;
        let height = if part.x + part.y <= 1.0 {
            height(0, 0) * (1.0 - part.x - part.y) + height(1, 0) * part.x + height(0, 1) * part.y
        } else {
            height(1, 1) * (part.x + part.y - 1.0) + height(1, 0) * (1.0 - part.y) + height(0, 1) * (1.0 - part.x)
        };
        lifted(spot, height)
    }

    /// Where a ray first meets the ground or the water.
    pub fn strike(&self, ray: Ray3d) -> Option<Vec3> {
        const STEPS: u16 = 400;
        let mut along =
            if ray.origin.y > HIGHEST { (HIGHEST - ray.origin.y) / ray.direction.y.min(-1e-3) } else { 0.0 };
        for _ in 0..STEPS {
            let point = ray.get_point(along);
            let above = point.y - self.sample(point.xz()).height;
            if above <= 0.02 {
                return Some(point);
            }
            along += (above * 0.4).max(0.04);
        }
        None
    }

    pub(super) fn around(&self, spot: Vec2) -> impl Iterator<Item = (Hex, &Cell, f32)> {
        let nearest = hex_at(spot);
        let hexes = std::iter::once(nearest).chain(nearest.all_neighbors());
        hexes.map(move |hex| (hex, self.cell(hex), centre(hex).distance(spot)))
    }
}

/// It reaches zero before the second ring of hexes, so seven cells settle any point.
pub(super) fn pull(distance: f32) -> f32 {
    (1.0 - (distance / 1.95).powi(2)).max(0.0).powi(2)
}
