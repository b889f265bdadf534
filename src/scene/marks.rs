//! Flat, blended marks that follow the ground: rings, outlines and dots.

use std::f32::consts::TAU;

use bevy::{ecs::system::SystemParam, light::NotShadowCaster, prelude::*};

use super::{Diorama, Paint, Shape, busy::BusyFrames, land::Relief, lifted};

/// On a blended material the vertex alpha that `Paint` gives to glow is opacity instead.
pub fn wash(srgb: u32, opacity: f32) -> Paint {
    Paint::hex(srgb).glowing(1.0 - opacity)
}

pub struct Marks<'a> {
    relief: &'a Relief,
    shape: Shape,
}

impl Marks<'_> {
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
        let rim: Vec<_> = round(14).into_iter().map(|out| middle + lifted(out * radius, 0.0)).collect();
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
        let corners: Vec<_> = corners.iter().map(|&corner| middle + lifted(corner, 0.0)).collect();
        self.shape.polygon(&corners, paint);
    }
}

pub fn round(sides: u8) -> Vec<Vec2> {
    (0..sides).map(|side| Vec2::from_angle(TAU * f32::from(side) / f32::from(sides))).collect()
}

/// An entity under `root` for an `MarkPainter` to draw on.
pub fn blank_canvas(material: MeshMaterial3d<Diorama>, root: Entity) -> impl Bundle {
    (material, NotShadowCaster, Transform::IDENTITY, Visibility::Hidden, ChildOf(root))
}

/// All that a system needs to draw marks.
#[derive(SystemParam)]
pub(super) struct MarkPainter<'w, 's> {
    commands: Commands<'w, 's>,
    relief: Res<'w, Relief>,
    meshes: ResMut<'w, Assets<Mesh>>,
    busy_frames: ResMut<'w, BusyFrames>,
}

impl MarkPainter<'_, '_> {
    /// Draws `canvas` afresh if what it shows has `changed`, or the ground under it has.
    pub fn redraw(&mut self, canvas: Entity, changed: bool, draw: impl FnOnce(&mut Marks)) {
        if !changed && !self.relief.is_changed() {
            return;
        }
        let mut marks = Marks { relief: &self.relief, shape: Shape::default() };
        draw(&mut marks);
        let mut canvas = self.commands.entity(canvas);
        if marks.shape.facets.is_empty() {
            canvas.insert(Visibility::Hidden);
        } else {
            canvas.insert((Mesh3d(self.meshes.add(marks.shape.mesh())), Visibility::Inherited));
        }
        self.busy_frames.stir();
    }
}
