//! A builder of flat-shaded, vertex-coloured triangles. Y is up, and a facet's front is counter-clockwise.

use std::{
    collections::BTreeMap,
    f32::consts::{PI, TAU},
};

use bevy::{
    asset::RenderAssetUsages,
    mesh::{Indices, PrimitiveTopology},
    prelude::*,
};

use super::{Paint, rigging::Hinge};

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Facet {
    pub corners: [Vec3; 3],
    pub paint: Paint,
    pub hinge: Hinge,
}

impl Facet {
    pub fn normal(&self) -> Vec3 {
        let [a, b, c] = self.corners;
        (b - a).cross(c - a).normalize_or(Vec3::Y)
    }

    pub fn centre(&self) -> Vec3 {
        self.corners.iter().sum::<Vec3>() / 3.0
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Shape {
    pub facets: Vec<Facet>,
}

impl Shape {
    /// One-sided. A triangle with no area is dropped, so cones and poles need no special case.
    pub fn triangle(&mut self, corners: [Vec3; 3], paint: Paint) -> &mut Self {
        let [a, b, c] = corners;
        if (b - a).cross(c - a).length_squared() > 1e-14 {
            self.facets.push(Facet { corners, paint, hinge: default() });
        }
        self
    }

    /// One-sided, as a fan from the first corner.
    pub fn polygon(&mut self, corners: &[Vec3], paint: Paint) -> &mut Self {
        for pair in corners.windows(2).skip(1) {
            self.triangle([corners[0], pair[0], pair[1]], paint);
        }
        self
    }

    /// A polygon that shows from both sides: a wing, a flag, a blade of grass.
    pub fn sheet(&mut self, corners: &[Vec3], paint: Paint) -> &mut Self {
        for pair in corners.windows(2).skip(1) {
            self.triangle([corners[0], pair[0], pair[1]], paint).triangle([corners[0], pair[1], pair[0]], paint);
        }
        self
    }

    /// A capped skin over rings of equal length, each counter-clockwise as seen from the next.
    pub fn loft(&mut self, rings: &[Vec<Vec3>], paint: Paint) -> &mut Self {
        let (Some(first), Some(last)) = (rings.first(), rings.last()) else { return self };
        for pair in rings.windows(2) {
            for at in 0..first.len() {
                let next = (at + 1) % first.len();
                self.polygon(&[pair[0][at], pair[0][next], pair[1][next], pair[1][at]], paint);
            }
        }
        let underside: Vec<_> = first.iter().rev().copied().collect();
        self.polygon(&underside, paint).polygon(last, paint)
    }

    pub fn cuboid(&mut self, centre: Vec3, size: Vec3, paint: Paint) -> &mut Self {
        let corners = [(-0.5, 0.5), (0.5, 0.5), (0.5, -0.5), (-0.5, -0.5)];
        let ring = |y| corners.map(|(x, z)| centre + size * Vec3::new(x, y, z)).to_vec();
        self.loft(&[ring(-0.5), ring(0.5)], paint)
    }

    /// A pitched roof on the rectangle around `base`, its ridge along X.
    pub fn gable(&mut self, base: Vec3, size: Vec3, paint: Paint) -> &mut Self {
        let corners = [(0.0, 0.5), (0.0, -0.5), (1.0, 0.0)];
        let ring = |x| corners.map(|(y, z)| base + size * Vec3::new(x, y, z)).to_vec();
        self.loft(&[ring(-0.5), ring(0.5)], paint)
    }

    /// Turns a profile of (radius, height) pairs, lowest first, about the upright through `base`. One side faces +Z.
    pub fn lathe(&mut self, base: Vec3, profile: &[(f32, f32)], sides: usize, paint: Paint) -> &mut Self {
        let ring = |&(radius, y): &(f32, f32)| circle(sides).map(|out| base + out * radius + Vec3::Y * y).collect();
        self.loft(&profile.iter().map(ring).collect::<Vec<_>>(), paint)
    }

    pub fn cone(&mut self, base: Vec3, radius: f32, height: f32, sides: usize, paint: Paint) -> &mut Self {
        self.lathe(base, &[(radius, 0.0), (0.0, height)], sides, paint)
    }

    /// An ellipsoid: 4 sides make an octahedron, 6 take 24 triangles and 8 take 48.
    pub fn ball(&mut self, centre: Vec3, radii: Vec3, sides: usize, paint: Paint) -> &mut Self {
        let bands = (sides / 2).max(2);
        let ring = |band| {
            let (across, down) = (PI * band as f32 / bands as f32).sin_cos();
            circle(sides).map(|out| centre + (out * across.max(0.0) - Vec3::Y * down) * radii).collect()
        };
        self.loft(&(0..=bands).map(ring).collect::<Vec<_>>(), paint)
    }

    /// A lumpy, flat-topped boulder; each `seed` gives another.
    pub fn rock(&mut self, centre: Vec3, radii: Vec3, seed: u32, paint: Paint) -> &mut Self {
        let turn = Quat::from_rotation_y(scatter(seed, 99) * TAU);
        let ring = |(tier, (width, y)): (u32, (f32, f32))| {
            let corner = |(at, out): (u32, Vec3)| {
                let lump = |salt| scatter(seed, salt + tier * 8 + at) - 0.5;
                centre + (turn * out * width * (1.0 + 0.4 * lump(0)) + Vec3::Y * (y + 0.3 * lump(40))) * radii
            };
            (0..).zip(circle(5)).map(corner).collect()
        };
        self.loft(&(0..).zip([(0.85, -0.8), (1.05, 0.15), (0.55, 0.9)]).map(ring).collect::<Vec<_>>(), paint)
    }

    /// A tapered rod between two (point, radius) ends.
    pub fn limb(&mut self, from: (Vec3, f32), to: (Vec3, f32), sides: usize, paint: Paint) -> &mut Self {
        self.tube(&[from, to], sides, paint)
    }

    /// A bent rod through (point, radius) joints.
    pub fn tube(&mut self, joints: &[(Vec3, f32)], sides: usize, paint: Paint) -> &mut Self {
        let mut frame = Quat::IDENTITY;
        let mut rings = Vec::new();
        for (at, &(point, radius)) in joints.iter().enumerate() {
            let before = (point - joints[at.saturating_sub(1)].0).normalize_or_zero();
            let after = (joints[(at + 1).min(joints.len() - 1)].0 - point).normalize_or_zero();
            // Carrying the frame along keeps the rod from twisting at a bend.
            frame =
                (Quat::from_rotation_arc(frame * Vec3::Y, (before + after).normalize_or(Vec3::Y)) * frame).normalize();
            rings.push(circle(sides).map(|out| point + frame * out * radius).collect());
        }
        self.loft(&rings, paint)
    }

    /// Adds a copy of `other`. A mirroring scale keeps its facets facing outwards.
    pub fn append(&mut self, other: &Shape, placed: Transform) -> &mut Self {
        let mirrored = placed.scale.element_product() < 0.0;
        self.facets.extend(other.facets.iter().map(|facet| {
            let [a, b, c] = facet.corners.map(|corner| placed.transform_point(corner));
            let hinge = facet.hinge.limb.about(placed.transform_point(facet.hinge.pivot));
            Facet { corners: if mirrored { [a, c, b] } else { [a, b, c] }, paint: facet.paint, hinge }
        }));
        self
    }

    /// Adds a copy of `other` that swings as one limb.
    pub fn attach(&mut self, other: &Shape, placed: Transform, hinge: Hinge) -> &mut Self {
        let first = self.facets.len();
        self.append(other, placed);
        for facet in &mut self.facets[first..] {
            facet.hinge = hinge;
        }
        self
    }

    pub fn repaint(&mut self, paint: impl Fn(&Facet) -> Paint) -> &mut Self {
        for facet in &mut self.facets {
            facet.paint = paint(facet);
        }
        self
    }

    /// Shades what glows by the way it faces, as no light will show its form.
    pub fn glint(&mut self) -> &mut Self {
        let facing = |facet: &Facet| facet.normal().dot(Vec3::new(-0.5, 0.5, 0.7));
        self.repaint(|facet| facet.paint.shaded(1.0 + facet.paint.glow * 0.5 * (facing(facet) - 0.65).max(-0.7)))
    }

    pub fn corners(&self) -> impl Iterator<Item = Vec3> {
        self.facets.iter().flat_map(|facet| facet.corners)
    }

    /// The lowest and highest corners of the box around the shape.
    pub fn bounds(&self) -> (Vec3, Vec3) {
        (self.corners().reduce(Vec3::min).unwrap_or_default(), self.corners().reduce(Vec3::max).unwrap_or_default())
    }

    pub fn mesh(&self) -> Mesh {
        self.meshed().0
    }

    /// With each corner's hinge.
    pub fn rigged_mesh(&self) -> Mesh {
        let (mesh, hinges) = self.meshed();
        mesh.with_inserted_attribute(Mesh::ATTRIBUTE_TANGENT, hinges)
    }

    /// The two halves of a flat quad share two vertices, and vertices are what a software renderer pays for.
    fn meshed(&self) -> (Mesh, Vec<Vec4>) {
        let (mut vertices, mut indices) = (Vec::<(Vec3, Vec3, &Facet)>::new(), Vec::new());
        for facet in &self.facets {
            let normal = facet.normal();
            for corner in facet.corners {
                let is_same = |(spot, way, other): &(Vec3, Vec3, &Facet)| {
                    (*spot, other.paint, other.hinge) == (corner, facet.paint, facet.hinge)
                        && way.abs_diff_eq(normal, 0.12)
                };
                let back = vertices.iter().rev().take(6).position(is_same);
                vertices.extend(back.is_none().then_some((corner, normal, facet)));
                indices.push((vertices.len() - 1 - back.unwrap_or(0)) as u32);
            }
        }
        let colours = Vec::from_iter(vertices.iter().map(|(.., facet)| facet.paint.vertex_colour()));
        let mesh = Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
            .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, Vec::from_iter(vertices.iter().map(|own| own.0)))
            .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, Vec::from_iter(vertices.iter().map(|own| own.1)))
            .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, colours)
            .with_inserted_indices(Indices::U32(indices));
        let hinge = |facet: &Facet| facet.hinge.pivot.extend(f32::from(facet.hinge.limb as u8));
        (mesh, vertices.into_iter().map(|(.., facet)| hinge(facet)).collect())
    }

    /// Cut into squares of ground, so that those out of view are not drawn.
    pub fn in_patches(self, side: f32) -> impl Iterator<Item = Self> {
        let mut patches = BTreeMap::<_, Self>::new();
        for facet in self.facets {
            patches.entry((facet.centre().xz() / side).floor().as_ivec2().to_array()).or_default().facets.push(facet);
        }
        patches.into_values()
    }
}

/// The point at `height` over a spot on the ground, which is given as (X, Z).
pub fn lifted(spot: Vec2, height: f32) -> Vec3 {
    Vec3::new(spot.x, height, spot.y)
}

/// Level unit vectors, counter-clockwise from above, with +Z midway between the first and the last.
pub fn circle(sides: usize) -> impl Iterator<Item = Vec3> {
    (0..sides).map(move |side| {
        let (x, z) = (TAU * (side as f32 + 0.5) / sides as f32).sin_cos();
        Vec3::new(x, 0.0, z)
    })
}

/// A seed for `scatter` that depends on both halves of a game's.
pub fn folded(seed: u64) -> u32 {
    (seed ^ (seed >> 32)) as u32
}

/// A repeatable number in 0..1 for each pair.
pub fn scatter(seed: u32, salt: u32) -> f32 {
    let mut bits = seed.wrapping_mul(0x9e37_79b9) ^ salt.wrapping_add(1).wrapping_mul(0x85eb_ca6b);
    bits = (bits ^ (bits >> 16)).wrapping_mul(0x7feb_352d);
    bits = (bits ^ (bits >> 15)).wrapping_mul(0x846c_a68b);
    ((bits ^ (bits >> 16)) >> 8) as f32 / (1 << 24) as f32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn solids_face_outwards_even_when_mirrored() {
        let paint = Paint::hex(0x808080);
        let solids = [
            Shape::default().cuboid(Vec3::ZERO, Vec3::ONE, paint).clone(),
            Shape::default().gable(Vec3::NEG_Y * 0.3, Vec3::ONE, paint).clone(),
            Shape::default().cone(Vec3::NEG_Y * 0.3, 1.0, 1.0, 5, paint).clone(),
            Shape::default().ball(Vec3::ZERO, Vec3::ONE, 8, paint).clone(),
            Shape::default().rock(Vec3::ZERO, Vec3::ONE, 7, paint).clone(),
            Shape::default().limb((Vec3::ONE, 0.3), (Vec3::NEG_ONE, 0.1), 5, paint).clone(),
        ];
        for mut solid in solids {
            solid.append(&solid.clone(), Transform::from_scale(Vec3::new(-1.0, 1.0, 1.0)));
            assert!(!solid.facets.is_empty());
            assert!(solid.facets.iter().all(|facet| facet.normal().dot(facet.centre()) > 0.0));
        }
    }
}
