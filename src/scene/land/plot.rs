//! One hex being dressed: what stands on it, the shadows that fall on it, and the ground that must stay clear.

use bevy::prelude::*;
use hexx::Hex;

use super::{
    cells::Cell,
    layout::{HexRandom, centre, facing},
    mesh::{Coat, LandMesh, Vertex},
    relief::Relief,
};
use crate::scene::{Paint, Quality, circle};

/// What a chunk has besides its ground.
#[derive(Default)]
pub struct Dressing {
    pub scenery: LandMesh,
    pub shadows: LandMesh,
}

pub struct HexPlot<'a> {
    pub relief: &'a Relief,
    pub hex: Hex,
    pub cell: &'a Cell,
    pub quality: Quality,
    pub scenery: &'a mut LandMesh,
    shadows: &'a mut LandMesh,
    /// Circles in which nothing may grow.
    taken: Vec<(Vec2, f32)>,
}

impl<'a> HexPlot<'a> {
    pub fn new(relief: &'a Relief, hex: Hex, quality: Quality, dressing: &'a mut Dressing) -> Self {
        let Dressing { scenery, shadows } = dressing;
        Self { relief, hex, cell: relief.cell(hex), quality, scenery, shadows, taken: Vec::new() }
    }

    pub fn centre(&self) -> Vec2 {
        centre(self.hex)
    }

    pub fn luck(&self, purpose: Purpose) -> HexRandom {
        self.relief.luck(self.hex).of(purpose as u32)
    }

    pub fn take(&mut self, spot: Vec2, radius: f32) {
        self.taken.push((spot, radius));
    }

    pub fn is_free(&self, spot: Vec2, radius: f32) -> bool {
        self.taken.iter().all(|&(other, reach)| other.distance(spot) > radius + reach)
    }

    pub fn stand(&self, spot: Vec2, heading: Vec2, size: f32) -> Transform {
        Transform { translation: self.relief.on_ground(spot), rotation: facing(heading), scale: Vec3::splat(size) }
    }

    /// Lays a band on the ground, through pairs of points on its two sides. Higher layers cover lower ones.
    pub fn drape(&mut self, rungs: impl IntoIterator<Item = [Vec2; 2]>, layer: u8, paint: Paint, coat: Coat) {
        let lift = Vec3::Y * 0.006 * f32::from(layer);
        let vertex = |spot| coat.vertex(self.relief.on_ground(spot) + lift, Vec3::Y, paint);
        self.scenery.strip(rungs.into_iter().map(|rung| rung.map(vertex)));
    }

    /// A soft shadow, which the shader draws out away from the sun by the `height` of what casts it.
    pub fn shade(&mut self, foot: Vec3, radius: f32, height: f32, coat: Coat) {
        self.blot(|out| {
            // The wider a shadow, the fainter.
            let (reach, alpha) =
                if out == Vec3::ZERO { (0.4, (1.25 - 1.5 * radius).clamp(0.3, 0.95)) } else { (0.55, 0.0) };
            Vertex {
                position: foot + out * radius * 1.6,
                normal: Vec3::Y,
                footing: foot.xz(),
                season: Vec4::new(0.0, coat.rooted.into(), 0.0, height * reach),
                colour: Vec4::new(0.005, 0.012, 0.03, alpha),
            }
        });
    }

    /// A blended disc. `vertex` is given zero for its middle, and a unit vector for each point of its rim.
    pub fn blot(&mut self, vertex: impl Fn(Vec3) -> Vertex) {
        let middle = self.shadows.push(vertex(Vec3::ZERO));
        let rim: Vec<_> = circle(6).map(|out| self.shadows.push(vertex(out))).collect();
        (0..rim.len()).for_each(|at| self.shadows.join([middle, rim[at], rim[(at + 1) % rim.len()]]));
    }
}

/// Each kind of dressing has its own luck, so that a change to one leaves the others as they were.
#[derive(Clone, Copy)]
pub enum Purpose {
    Trees = 1,
    Undergrowth,
    Farms,
    Walls,
    Lamps,
    Margins,
    Peaks,
    Cracks,
}
