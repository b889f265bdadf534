//! The small language in which the looks files describe a model.

mod dyes;
mod kits;
mod own_kits;

use std::f32::consts::TAU;

use bevy::prelude::*;
use serde::Deserialize;

use super::{Paint, Shape, circle, scatter};

pub use dyes::{Dye, Dyes};
pub use kits::{Kit, PALETTE, read, read_tables};
pub use own_kits::OwnKits;

pub type Point = [f32; 3];
/// A point and the radius there.
pub type Joint = [f32; 4];

#[derive(Debug, Clone, Deserialize)]
pub enum ModelPart {
    /// Centre, size.
    Box(Point, Point, Dye),
    /// Middle of the eaves, size; the ridge runs along X.
    Gable(Point, Point, Dye),
    /// Sides, centre, radii.
    Ball(usize, Point, Point, Dye),
    /// Centre, radii.
    Rock(Point, Point, Dye),
    /// Sides, joints.
    Tube(usize, Vec<Joint>, Dye),
    /// Sides, foot, and (radius, height) from the bottom up.
    Lathe(usize, Point, Vec<(f32, f32)>, Dye),
    /// Sides, and (height, half width, half depth, forward shift) from the bottom up.
    Hull(usize, Vec<[f32; 4]>, Dye),
    /// A two-sided fan.
    Sheet(Vec<Point>, Dye),
    /// Centre, size: a rectangle that shows only from +Z.
    Patch(Point, (f32, f32), Dye),
    /// An (x, y) outline, counter-clockwise, that swells to this half thickness in the middle.
    Blade(Vec<(f32, f32)>, f32, Dye),
    /// Kit, position, degrees about Y, scale.
    Put(Kit, Point, f32, f32),
    /// A kit as it is.
    Use(Kit),
    /// Position, degrees about X, Y and Z, scale.
    At(Point, Point, f32, Vec<ModelPart>),
    /// The parts and their reflection across X.
    Pair(Vec<ModelPart>),
    /// Copies turned evenly about Y.
    Ring(u32, Vec<ModelPart>),
    /// Copies a step apart.
    Row(u32, Point, Vec<ModelPart>),
    /// Copies of varied size, tumbled by up to so many degrees, within (centre, radii).
    Strew(u32, f32, Point, Point, Vec<ModelPart>),
    Dyed(Dyes, Vec<ModelPart>),
}

pub fn carve(parts: &[ModelPart], dyes: &Dyes) -> Shape {
    let mut shape = Shape::default();
    for part in parts {
        part.add_to(&mut shape, dyes);
    }
    shape
}

pub fn joint([x, y, z, radius]: Joint) -> (Vec3, f32) {
    (Vec3::new(x, y, z), radius)
}

/// Roll about Z, then pitch about X, then yaw about Y.
pub fn turned(degrees: Point) -> Quat {
    let [x, y, z] = degrees.map(f32::to_radians);
    Quat::from_euler(EulerRot::YXZ, y, x, z)
}

pub fn placed(at: impl Into<Vec3>, degrees: Point, scale: f32) -> Transform {
    Transform { translation: at.into(), rotation: turned(degrees), scale: Vec3::splat(scale) }
}

/// The reflection of `spot` across X.
pub fn mirrored(spot: Transform) -> Transform {
    let flip = Vec3::new(-1.0, 1.0, 1.0);
    let [x, y, z, w] = spot.rotation.to_array();
    Transform {
        translation: spot.translation * flip,
        rotation: Quat::from_xyzw(x, -y, -z, w),
        scale: spot.scale * flip,
    }
}

impl ModelPart {
    fn add_to<'a>(&self, shape: &'a mut Shape, dyes: &Dyes) -> &'a mut Shape {
        let v = |point: &Point| Vec3::from(*point);
        let seed = shape.facets.len() as u32;
        match self {
            Self::Box(at, size, dye) => shape.cuboid(v(at), v(size), dyes.paint(dye)),
            Self::Gable(at, size, dye) => shape.gable(v(at), v(size), dyes.paint(dye)),
            Self::Ball(sides, at, radii, dye) => shape.ball(v(at), v(radii), *sides, dyes.paint(dye)),
            Self::Rock(at, radii, dye) => shape.rock(v(at), v(radii), seed, dyes.paint(dye)),
            Self::Tube(sides, joints, dye) => {
                shape.tube(&joints.iter().copied().map(joint).collect::<Vec<_>>(), *sides, dyes.paint(dye))
            }
            Self::Lathe(sides, at, profile, dye) => shape.lathe(v(at), profile, *sides, dyes.paint(dye)),
            Self::Hull(sides, tiers, dye) => {
                let ring = |&[y, wide, deep, z]: &[f32; 4]| {
                    circle(*sides).map(|out| Vec3::new(out.x * wide, y, out.z * deep + z)).collect()
                };
                shape.loft(&tiers.iter().map(ring).collect::<Vec<_>>(), dyes.paint(dye))
            }
            Self::Sheet(corners, dye) => shape.sheet(&corners.iter().map(v).collect::<Vec<_>>(), dyes.paint(dye)),
            Self::Patch(at, (wide, high), dye) => {
                let corners = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)];
                shape.polygon(&corners.map(|(x, y)| v(at) + Vec3::new(x * wide, y * high, 0.0)), dyes.paint(dye))
            }
            Self::Blade(outline, swell, dye) => blade(shape, outline, *swell, dyes.paint(dye)),
            Self::Put(kit, at, yaw, scale) => shape.append(&kit.carve(dyes), placed(*at, [0.0, *yaw, 0.0], *scale)),
            Self::Use(kit) => shape.append(&kit.carve(dyes), Transform::IDENTITY),
            Self::At(at, degrees, scale, parts) => shape.append(&carve(parts, dyes), placed(*at, *degrees, *scale)),
            Self::Pair(parts) => copy(shape, &carve(parts, dyes), [Transform::IDENTITY, mirrored(Transform::IDENTITY)]),
            Self::Ring(count, parts) => {
                let turn = |n| Transform::from_rotation(Quat::from_rotation_y(TAU * n as f32 / *count as f32));
                copy(shape, &carve(parts, dyes), (0..*count).map(turn))
            }
            Self::Row(count, step, parts) => {
                copy(shape, &carve(parts, dyes), (0..*count).map(|n| Transform::from_translation(v(step) * n as f32)))
            }
            Self::Strew(count, tumble, centre, radii, parts) => {
                let spots = (0..*count).map(|n| strewn(seed, n, *count, *tumble, v(centre), v(radii)));
                copy(shape, &carve(parts, dyes), spots)
            }
            Self::Dyed(over, parts) => shape.append(&carve(parts, &dyes.with(over)), Transform::IDENTITY),
        }
    }
}

fn copy<'a>(shape: &'a mut Shape, original: &Shape, spots: impl IntoIterator<Item = Transform>) -> &'a mut Shape {
    spots.into_iter().fold(shape, |shape, spot| shape.append(original, spot))
}

fn blade<'a>(shape: &'a mut Shape, outline: &[(f32, f32)], swell: f32, paint: Paint) -> &'a mut Shape {
    let edge: Vec<_> = outline.iter().map(|&(x, y)| Vec3::new(x, y, 0.0)).collect();
    let middle = edge.iter().sum::<Vec3>() / edge.len() as f32;
    for (&from, &to) in edge.iter().zip(edge.iter().cycle().skip(1)) {
        shape.triangle([middle + Vec3::Z * swell, from, to], paint);
        shape.triangle([middle - Vec3::Z * swell, to, from], paint);
    }
    shape
}

/// The `n`th of `count` spots on a sunflower spiral, which spreads them without clumps.
pub fn strewn(seed: u32, n: u32, count: u32, tumble: f32, centre: Vec3, radii: Vec3) -> Transform {
    const GOLDEN_ANGLE: f32 = 2.4;
    let chance = |salt| scatter(seed + n, salt) * 2.0 - 1.0;
    let out = Vec2::from_angle(GOLDEN_ANGLE * (seed % 7 + n) as f32) * ((n as f32 + 0.5) / count as f32).sqrt();
    let offset = Vec3::new(out.x, chance(0), out.y) * radii;
    placed(centre + offset, [chance(1) * tumble, chance(2) * 180.0, chance(3) * tumble], 1.0 + 0.3 * chance(4))
}
