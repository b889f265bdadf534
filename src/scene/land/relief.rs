//! The shape of the land: one continuous surface, blended from the cells and roughened with noise.

use bevy::{platform::collections::HashMap, prelude::*};
use fastnoise_lite::FastNoiseLite;
use hexx::{EdgeDirection, Hex};

use super::{
    cells::{self, Cell, Cover, Mood, is_wet},
    layout::{APOTHEM, HexRandom, centre, from_axial, hex_at, mid_side, outward, ramp, to_axial},
};
use crate::{
    rules::model::realm::Border,
    scene::{Landscape, Quality, folded, lifted},
};

pub const CAVERN_FLOOR: f32 = 0.14;
const HIGHEST: f32 = 4.0;

#[derive(Resource)]
pub struct Relief {
    cells: HashMap<Hex, Cell>,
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

/// The ground at one point. All but `height` and `depth` are shares from 0 to 1.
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
    pub walled: f32,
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
            Quality::High => 6,
        };
        Self { cells, seed, noise, bounds, steps }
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

    /// Exactly on the ground's mesh.
    pub fn on_ground(&self, spot: Vec2) -> Vec3 {
        let steps = to_axial(spot) * self.steps as f32;
        let (knot, part) = (steps.floor().as_ivec2(), steps.fract_gl());
        let height = |x, y| self.sample(self.knot_spot(knot + IVec2::new(x, y))).height;
        let height = if part.x + part.y <= 1.0 {
            height(0, 0) * (1.0 - part.x - part.y) + height(1, 0) * part.x + height(0, 1) * part.y
        } else {
            height(1, 1) * (part.x + part.y - 1.0) + height(1, 0) * (1.0 - part.y) + height(0, 1) * (1.0 - part.x)
        };
        lifted(spot, height)
    }

    /// Where a ray from above first meets the ground or the water.
    pub fn strike(&self, ray: Ray3d) -> Option<Vec3> {
        const STEPS: u16 = 100;
        let at_height = |height: f32| ray.get_point(((height - ray.origin.y) / ray.direction.y).max(0.0));
        let descent = (0..=STEPS).rev().map(|step| at_height(HIGHEST * f32::from(step) / f32::from(STEPS)));
        descent.filter(|_| ray.direction.y < 0.0).find(|point| point.y <= self.sample(point.xz()).height + 0.02)
    }

    fn around(&self, spot: Vec2) -> impl Iterator<Item = (Hex, &Cell, f32)> {
        let nearest = hex_at(spot);
        let hexes = std::iter::once(nearest).chain(nearest.all_neighbors());
        hexes.map(move |hex| (hex, self.cell(hex), centre(hex).distance(spot)))
    }

    pub(super) fn sample(&self, spot: Vec2) -> ReliefSample {
        let bent = spot + Vec2::new(self.noise(spot, 0.61), self.noise(spot.perp(), 0.64)) * 0.17;
        let mut sample = ReliefSample::default();
        let (mut level, mut upland, mut peak, mut soft_total, mut sharp_total) = (0.0, 0.0, 0.0_f32, 0.0, 0.0);
        let mut pad = None;
        for (hex, cell, distance) in self.around(bent) {
            let (soft, sharp) = (pull(distance), pull(distance).powi(3));
            soft_total += soft;
            sharp_total += sharp;
            level += soft * cell.level;
            sample.depth += soft * cell.depth;
            sample.blight += soft * f32::from(cell.mood == Some(Mood::Blight));
            match cell.cover {
                Cover::Unseen => sample.unseen += soft,
                Cover::Woods => sample.woods += sharp,
                Cover::Cavern => sample.cavern += sharp,
                Cover::Mountain | Cover::Crag => {
                    upland += soft;
                    peak = peak.max(f32::from(cell.cover == Cover::Crag) * 0.6 * (1.0 - distance / 1.6));
                }
                Cover::Water | Cover::Valley => {}
            }
            sample.riverside = sample.riverside.max(nearness(hex, cell, spot, is_wet));
            sample.walled =
                sample.walled.max(nearness(hex, cell, spot, |border| matches!(border, Border::Rock | Border::Hidden)));
            if cell.place.is_some() && cell.cover != Cover::Unseen && distance < 1.1 {
                pad = Some((cell, centre(hex).distance(spot)));
            }
        }
        for share in [&mut level, &mut upland, &mut sample.depth, &mut sample.unseen, &mut sample.blight] {
            *share /= soft_total;
        }
        sample.woods /= sharp_total;
        sample.cavern /= sharp_total;
        if sample.unseen > 0.0 {
            // Parchment has a torn edge, which keeps to the dry side of a shore.
            sample.unseen += (1.0 - sample.unseen) * sample.unseen * (0.5 * self.noise(spot, 1.3) + 0.2);
        }

        let calm = (1.0 - sample.riverside) * (1.0 - ramp(0.2, 0.6, sample.unseen));
        let swell = 0.13 * self.noise(spot, 0.2) + 0.035 * self.noise(spot, 0.57) + 0.08;
        let mut height = level + swell * calm - 0.07 * sample.riverside;
        if upland > 0.0 {
            let ridges = 0.42 * (0.6 - self.noise(spot, 0.24).abs()) + 0.14 * (0.5 - self.noise(spot, 0.7).abs());
            height += (ridges + peak + 0.12) * ramp(0.15, 0.8, upland) * calm;
            sample.rock = ramp(0.25, 0.7, upland);
        }
        if let Some((cell, distance)) = pad {
            let terrace = cell.level + if cell.cover == Cover::Mountain { 0.42 } else { 0.08 };
            height = height.lerp(terrace, ramp(0.95, 0.6, distance));
            sample.trodden = ramp(0.85, 0.35, distance);
        }
        height = height.lerp(CAVERN_FLOOR, ramp(0.25, 0.7, sample.cavern));
        sample.height = height.max(0.03) * ramp(0.02, -0.36, sample.depth) * f32::from(sample.depth < 0.0);
        sample
    }
}

/// It reaches zero before the second ring of hexes, so seven cells settle any point.
fn pull(distance: f32) -> f32 {
    (1.0 - (distance / 1.95).powi(2)).max(0.0).powi(2)
}

/// 1 beside a side of the hex that has such a border, fading to 0 at its middle.
fn nearness(hex: Hex, cell: &Cell, spot: Vec2, counts: fn(Border) -> bool) -> f32 {
    let sides = EdgeDirection::ALL_DIRECTIONS.into_iter().filter(|&side| counts(cell.border(side)));
    let nearness = |side| {
        let offset = outward(side).with_y(-outward(side).y).rotate(spot - mid_side(hex, side));
        ramp(APOTHEM, 0.2, offset.with_y((offset.y.abs() - 0.5).max(0.0)).length())
    };
    sides.map(nearness).fold(0.0, f32::max)
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

    use super::*;
    use crate::{
        content::Table,
        rules::{
            model::realm::{Map, RealmSize},
            realm::generate,
        },
    };

    fn realm() -> Map {
        generate(&mut Xoshiro256PlusPlus::seed_from_u64(2), RealmSize::Standard, &Table::default(), &Table::default())
            .map
    }

    fn relief(chart: Map) -> Relief {
        Relief::new(&Landscape { chart: Arc::new(chart), ..default() }, Quality::Low)
    }

    #[test]
    fn the_middle_of_a_hex_is_wet_only_if_the_hex_is_water() {
        let relief = relief(realm());
        for (&hex, cell) in &relief.cells {
            assert_eq!(relief.sample(centre(hex)).depth > 0.0, cell.cover == Cover::Water, "{hex:?}");
        }
    }

    #[test]
    fn a_steep_ray_strikes_the_hex_that_it_was_aimed_at() {
        let (relief, downward) = (relief(realm()), Dir3::from_xyz(0.0, -1.0, -0.3).unwrap());
        for hex in Hex::ZERO.range(12) {
            let ray = Ray3d::new(relief.on_ground(centre(hex)) - downward * 20.0, downward);
            assert_eq!(relief.strike(ray).map(|point| hex_at(point.xz())), Some(hex));
        }
    }

    #[test]
    fn seeing_one_more_hex_changes_only_the_land_near_it() {
        let (realm, newly_seen) = (realm(), Hex::new(3, -2));
        let mut chart = Map::blank(realm.radius());
        realm.tiles().filter(|&(hex, _)| hex != newly_seen).for_each(|(hex, &tile)| chart.set(hex, tile));
        let changes: Vec<_> = relief(chart).changes(&relief(realm)).collect();
        assert!(changes.contains(&newly_seen) && changes.iter().all(|hex| hex.distance_to(newly_seen) <= 2));
    }
}
