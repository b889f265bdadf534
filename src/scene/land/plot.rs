//! One hex being dressed: what stands on it, the shadows that fall on it, and the ground that must stay clear.

use bevy::prelude::*;
use hexx::Hex;

use super::{
    caves,
    cells::{Cell, Cover, Mood},
    layout::{HexRandom, centre, facing},
    mesh::{Coat, LandMesh, Vertex},
    relief::Relief,
};
use crate::scene::{Paint, Quality, air::Lamp, circle};

/// What a chunk has besides its ground.
#[derive(Default)]
pub struct Dressing {
    pub rivers: LandMesh,
    pub scenery: LandMesh,
    /// Broadleaf trees in leaf, and the same trees bare.
    pub leaves: LandMesh,
    pub boughs: LandMesh,
    /// Scenery that is too small to see from afar.
    pub details: LandMesh,
    pub life: LandMesh,
    pub shadows: LandMesh,
    pub lamps: Vec<Lamp>,
}

pub struct HexPlot<'a> {
    pub relief: &'a Relief,
    pub hex: Hex,
    pub cell: &'a Cell,
    pub quality: Quality,
    pub dressing: &'a mut Dressing,
    /// Circles in which nothing may grow.
    taken: Vec<(Vec2, f32)>,
}

impl<'a> HexPlot<'a> {
    pub fn new(relief: &'a Relief, hex: Hex, quality: Quality, dressing: &'a mut Dressing) -> Self {
        Self { relief, hex, cell: relief.cell(hex), quality, dressing, taken: Vec::new() }
    }

    pub fn centre(&self) -> Vec2 {
        centre(self.hex)
    }

    pub fn luck(&self, purpose: LandUse) -> HexRandom {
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

    /// For what is built here: in the light of its surroundings, and under snow only where that can fall and lie.
    pub fn coat_at(&self, spot: Vec2) -> Coat {
        match self.cell.cover {
            Cover::Cavern => Coat { gloom: 0.92, glow: caves::glow_at(self.relief, spot), ..Coat::BARE },
            _ if matches!(self.cell.mood, Some(Mood::Blight | Mood::Scorched)) => Coat { glow: 0.3, ..Coat::BARE },
            _ => Coat { glow: 0.3, shed: 0.45, ..Coat::default().chilled(-0.1 - 0.7 * self.cell.level) },
        }
    }

    /// Whether a circle is free, dry, known, and level enough to build on.
    pub fn has_room(&self, spot: Vec2, radius: f32) -> bool {
        let middle = self.relief.sample(spot).height;
        let is_level = |out: Vec3| {
            let sample = self.relief.sample(spot + out.xz() * radius);
            sample.depth < -0.1 && sample.unseen < 0.5 && (sample.height - middle).abs() < 0.06 + 0.35 * radius
        };
        self.is_free(spot, radius * 0.8) && circle(4).all(is_level)
    }

    /// The first spot with room, from `wanted` outward.
    pub fn find_room(&self, wanted: Vec2, radius: f32) -> Option<Vec2> {
        let near = [0.25, 0.5].into_iter().flat_map(|reach| circle(6).map(move |out| wanted + out.xz() * reach));
        let is_inside = |spot: &Vec2| spot.distance(self.centre()) + radius < 1.1;
        [wanted].into_iter().chain(near.filter(is_inside)).find(|&spot| self.has_room(spot, radius))
    }

    /// Lays a band on the ground, through pairs of points on its two sides. Higher layers cover lower ones.
    pub fn drape(&mut self, rungs: impl IntoIterator<Item = [Vec2; 2]>, layer: u8, paint: Paint, coat: Coat) {
        let lift = Vec3::Y * 0.006 * f32::from(layer);
        let vertex = |spot| coat.vertex(self.relief.on_ground(spot) + lift, Vec3::Y, paint);
        self.dressing.scenery.strip(rungs.into_iter().map(|rung| rung.map(vertex)));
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
                ..default()
            }
        });
    }

    /// A blended disc. `vertex` is given zero for its middle, and a unit vector for each point of its rim.
    pub fn blot(&mut self, vertex: impl Fn(Vec3) -> Vertex) {
        let shadows = &mut self.dressing.shadows;
        let middle = shadows.push(vertex(Vec3::ZERO));
        let sides = if self.quality == Quality::High { 9 } else { 6 };
        let rim: Vec<_> = circle(sides).map(|out| shadows.push(vertex(out))).collect();
        (0..rim.len()).for_each(|at| shadows.join([middle, rim[at], rim[(at + 1) % rim.len()]]));
    }
}

/// Each kind of dressing has its own luck, so that a change to one leaves the others as they were.
#[derive(Clone, Copy)]
pub enum LandUse {
    Trees = 1,
    Undergrowth,
    Farms,
    Walls,
    Lamps,
    Margins,
    Wildlife,
    Ways,
    Tufts,
}
