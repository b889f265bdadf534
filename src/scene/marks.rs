//! Flat, blended marks that follow the ground: rings, outlines and dots.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{Paint, Shape, land::Relief};

/// On a blended material the vertex alpha that `Paint` gives to glow is opacity instead.
pub fn wash(srgb: u32, opacity: f32) -> Paint {
    Paint::hex(srgb).glowing(1.0 - opacity)
}

pub struct Marks<'a> {
    relief: &'a Relief,
    pub shape: Shape,
}

impl<'a> Marks<'a> {
    pub fn on(relief: &'a Relief) -> Self {
        Self { relief, shape: Shape::default() }
    }

    /// The band between two scaled copies of an outline around `middle`.
    pub fn band(&mut self, middle: Vec2, outline: &[Vec2], [inner, outer]: [f32; 2], paint: Paint) {
        let rung = |&out: &Vec2| [inner, outer].map(|scale| self.relief.on_ground(middle + out * scale));
        let rungs: Vec<_> = outline.iter().chain(outline.first()).map(rung).collect();
        for pair in rungs.windows(2) {
            self.shape.polygon(&[pair[0][0], pair[1][0], pair[1][1], pair[0][1]], paint);
        }
    }

    /// A level disc at the height of the ground under its middle.
    pub fn dot(&mut self, middle: Vec2, radius: f32, paint: Paint) {
        let middle = self.relief.on_ground(middle);
        let rim: Vec<_> = round(14).into_iter().map(|out| middle + (out * radius).extend(0.0).xzy()).collect();
        self.shape.polygon(&rim, paint);
    }

    /// A polygon whose corners, given around `middle`, lie on the ground.
    pub fn cover(&mut self, middle: Vec2, corners: &[Vec2], paint: Paint) {
        let corners: Vec<_> = corners.iter().map(|&corner| self.relief.on_ground(middle + corner)).collect();
        self.shape.polygon(&corners, paint);
    }

    /// A level polygon, given around `middle`.
    pub fn sign(&mut self, middle: Vec2, corners: &[Vec2], paint: Paint) {
        let middle = self.relief.on_ground(middle);
        let corners: Vec<_> = corners.iter().map(|corner| middle + corner.extend(0.0).xzy()).collect();
        self.shape.polygon(&corners, paint);
    }
}

pub fn round(sides: u8) -> Vec<Vec2> {
    (0..sides).map(|side| Vec2::from_angle(TAU * f32::from(side) / f32::from(sides))).collect()
}

/// Shows `shape` on an entity, or nothing if it is empty.
pub fn redraw(mut entity: EntityCommands, meshes: &mut Assets<Mesh>, shape: &Shape) {
    if shape.facets.is_empty() {
        entity.insert(Visibility::Hidden);
    } else {
        entity.insert((Mesh3d(meshes.add(shape.mesh())), Visibility::Inherited));
    }
}
