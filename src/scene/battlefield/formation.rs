//! Where each piece stands within an arena.
//!
//! The whole cast is packed into one arena, as large as it will go, and each piece keeps that slot wherever it walks.
//! So no two can overlap, and none has to shuffle when another comes or goes.

use bevy::prelude::*;

use super::field::{APOTHEM, PITCH, RADIUS, reach};

/// Rows are further apart than files, as they are foreshortened and each figure hides the ground behind it.
const ROW_STRETCH: f32 = 1.45;
/// The ranks run at a slant, so that no head is right under the wound boxes of the figure behind.
const SLANT: f32 = 0.62;
const LARGEST: f32 = 1.5;
const TALLEST: f32 = 3.7;
/// The front corner is kept for the arena's label.
const FRONT: f32 = RADIUS * 0.66;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Footprint {
    pub id: u32,
    pub friendly: bool,
    pub radius: f32,
    pub height: f32,
}

#[derive(Resource, Debug, Clone, Default)]
pub struct Formation {
    /// How much every miniature is enlarged.
    pub scale: f32,
    /// Where the line between the sides crosses the middle of the arena.
    divide: f32,
    slots: Vec<(Footprint, Vec2)>,
}

impl Formation {
    /// Finds slots for newcomers, and packs everyone afresh only if they do not fit.
    pub fn muster(&mut self, cast: &[Footprint]) {
        self.slots.retain(|(footprint, _)| cast.contains(footprint));
        if self.slots.is_empty() || !self.admit(cast) {
            *self = Self::pack(cast);
        }
    }

    /// From the arena's centre. A side that has an arena to itself stands nearer the middle.
    pub fn slot(&self, id: u32, contested: bool) -> Option<Vec2> {
        let &(footprint, slot) = self.slots.iter().find(|(footprint, _)| footprint.id == id)?;
        if contested {
            return Some(slot);
        }
        let side: Vec<_> = self.slots.iter().filter(|(other, _)| other.friendly == footprint.friendly).collect();
        let middle = side.iter().map(|(_, slot)| *slot).sum::<Vec2>() / side.len() as f32;
        let mut shifts = [0.9, 0.7, 0.5, 0.3, 0.15].into_iter().map(|share| (middle + Vec2::Y * 0.2) * share);
        let shift = shifts.find(|&shift| side.iter().all(|(other, slot)| self.holds(other, slot - shift)));
        Some(slot - shift.unwrap_or_default())
    }

    fn pack(cast: &[Footprint]) -> Self {
        let area =
            |friendly| cast.iter().filter(|one| one.friendly == friendly).map(|one| one.radius.powi(2)).sum::<f32>();
        let balance = (area(true) - area(false)) / (area(true) + area(false)).max(f32::EPSILON);
        let mut scale = cast.iter().map(|one| TALLEST / one.height).fold(LARGEST, f32::min);
        loop {
            for lean in [0.3, 0.5, 0.7, 0.1] {
                let mut formation = Self { scale, divide: balance * lean * APOTHEM, slots: Vec::new() };
                if formation.admit(cast) {
                    return formation;
                }
            }
            scale *= 0.96;
        }
    }

    fn admit(&mut self, cast: &[Footprint]) -> bool {
        let mut newcomers: Vec<_> =
            cast.iter().filter(|one| self.slots.iter().all(|(known, _)| known != *one)).collect();
        newcomers.sort_by(|a, b| (b.radius * b.height).total_cmp(&(a.radius * a.height)));
        newcomers.into_iter().all(|one| self.best_slot(one).map(|slot| self.slots.push((*one, slot))).is_some())
    }

    fn best_slot(&self, one: &Footprint) -> Option<Vec2> {
        const STEPS: i32 = 32;
        let outwards = if one.friendly { -1.0 } else { 1.0 };
        let behind_the_line =
            |spot: Vec2| (spot.x - self.divide + SLANT * spot.y) * outwards - one.radius * self.scale - 0.4;
        let free = |spot: &Vec2| {
            let clear_of = |(other, slot): &(Footprint, Vec2)| !crowds(one, other, (*spot - *slot) / self.scale);
            behind_the_line(*spot) >= 0.0 && self.holds(one, *spot) && self.slots.iter().all(clear_of)
        };
        // Filling from the back packs best, and leaves the tall, who are placed first, behind the short.
        let crowded = self.scale < LARGEST;
        let cost = |spot: &Vec2| {
            let depth = if crowded && one.height < 2.0 { 0.3 * spot.y } else { 0.5 * (spot.y + 0.3).abs() };
            behind_the_line(*spot) + depth
        };
        let grid = (-STEPS..=STEPS).flat_map(|x| (-STEPS..=STEPS).map(move |z| IVec2::new(x, z).as_vec2()));
        grid.map(|step| step * RADIUS / STEPS as f32).filter(free).min_by(|a, b| cost(a).total_cmp(&cost(b)))
    }

    fn holds(&self, one: &Footprint, spot: Vec2) -> bool {
        let radius = one.radius * self.scale;
        reach(spot) + radius * 0.85 <= APOTHEM - 0.12 && spot.y + radius * 0.5 <= FRONT
    }
}

/// Whether `one`, at `offset` from `other`, touches it, or either hides the other's feet and wound boxes.
fn crowds(one: &Footprint, other: &Footprint, offset: Vec2) -> bool {
    let touching = one.radius + other.radius;
    let (near, far) = if offset.y > 0.0 { (one, other) } else { (other, one) };
    // A mob may peer between the shoulders of its own front row; a friend must be seen whole.
    let in_line = offset.x.abs() < touching * if far.friendly { 0.85 } else { 0.47 };
    let hidden = in_line && offset.y.abs() < far.radius + near.height / PITCH.tan();
    hidden || (offset / Vec2::new(1.0, ROW_STRETCH)).length() < touching
}
