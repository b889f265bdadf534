//! Whatever glows lights what is near it, on High. The shaders hold those lamps that are nearest to the focus.

use bevy::prelude::*;

use super::setting::{Lamplight, MOST_LAMPS};
use crate::scene::Shape;

/// A facet must glow this much to give light.
const LEAST_GLOW: f32 = 0.7;
const TORCH: Vec3 = Vec3::new(2.6, 1.45, 0.6);

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Lamp {
    pub position: Vec3,
    pub reach: f32,
    pub colour: Vec3,
    /// The share of it that shows by day.
    pub by_day: f32,
}

impl Lamp {
    pub fn torch(position: Vec3, reach: f32) -> Self {
        Self { position, reach, colour: TORCH, by_day: 0.0 }
    }

    /// As `light.wgsl` has it.
    pub fn light_on(&self, point: Vec3, normal: Vec3) -> Vec3 {
        let way = (self.position - point) / self.reach;
        let (range, facing) = (way.length_squared().min(1.0), 0.35 + 0.65 * normal.dot(way.normalize_or_zero()));
        self.colour * facing.max(0.0) * (1.0 - range).powi(2) / (1.0 + 7.0 * range)
    }

    pub fn placed(self, frame: &Transform) -> Self {
        Self { position: frame.transform_point(self.position), reach: self.reach * frame.scale.y.abs(), ..self }
    }
}

/// In the entity's own space. They shine while it is visible.
#[derive(Component, Debug, Clone, Default)]
pub struct Lamps(pub Vec<Lamp>);

/// Glowing facets that lie together, as sums weighted by area.
#[derive(Default)]
struct Glow {
    area: f32,
    position: Vec3,
    outward: Vec3,
    colour: Vec3,
}

impl Lamps {
    /// One for each cluster of glowing facets, which are taken together within `spacing`.
    pub fn of(shape: &Shape, spacing: f32) -> Self {
        let mut glows = Vec::<Glow>::new();
        for facet in shape.facets.iter().filter(|facet| facet.paint.glow >= LEAST_GLOW) {
            let ([a, b, c], centre) = (facet.corners, facet.centre());
            let area = (b - a).cross(c - a).length() / 2.0;
            let near = glows.iter().position(|glow| (glow.position / glow.area).distance(centre) < spacing);
            let at = near.unwrap_or_else(|| {
                glows.push(default());
                glows.len() - 1
            });
            let glow = &mut glows[at];
            glow.area += area;
            glow.position += centre * area;
            glow.outward += facet.normal() * area;
            glow.colour += facet.paint.rgb * area;
        }
        let lamp = |glow: Glow| {
            let size = (glow.area.sqrt() / spacing).min(1.5);
            // A window's light stands out from its wall, and a pool's above the ground.
            let position = (glow.position + glow.outward * spacing * 0.3) / glow.area + Vec3::Y * spacing * 0.1;
            Lamp {
                position,
                reach: spacing * (1.6 + 3.0 * size),
                colour: glow.colour / glow.area * (2.0 + 0.8 * size),
                by_day: 0.04,
            }
        };
        Self(glows.into_iter().filter(|glow| glow.area.sqrt() > 0.06 * spacing).map(lamp).collect())
    }

    /// Bright enough to be seen on the ground at noon.
    pub fn blazing(self) -> Self {
        Self(self.0.into_iter().map(|lamp| Lamp { colour: lamp.colour * 2.0, by_day: 0.5, ..lamp }).collect())
    }
}

/// Those at the edge of the chosen fade out, so that none is seen to go out as the camera moves.
pub fn nearest(lamps: impl Iterator<Item = Lamp>, focus: Vec3) -> Lamplight {
    let mut ranked = Vec::from_iter(lamps.map(|lamp| (lamp.position.distance(focus) / lamp.reach.sqrt(), lamp)));
    ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
    let edge = ranked.get(MOST_LAMPS).map_or(f32::INFINITY, |(rank, _)| *rank);
    let mut chosen = Lamplight::default();
    for (nth, (rank, lamp)) in ranked.into_iter().take(MOST_LAMPS).enumerate() {
        chosen.places[nth] = lamp.position.extend(lamp.reach);
        chosen.colours[nth] = (lamp.colour * (4.0 - 4.0 * rank / edge).min(1.0)).extend(lamp.by_day);
        chosen.count += 1;
    }
    chosen
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::Paint;

    #[test]
    fn each_cluster_that_glows_gives_one_lamp_of_its_colour() {
        let (red, mut shape) = (Paint::hex(0xff0000), Shape::default());
        for (x, paint) in [(0.0, red.glowing(1.0)), (0.1, red.glowing(1.0)), (5.0, red.glowing(1.0)), (9.0, red)] {
            shape.cuboid(Vec3::X * x, Vec3::splat(0.1), paint);
        }
        let Lamps(lamps) = Lamps::of(&shape, 0.4);
        assert_eq!(Vec::from_iter(lamps.iter().map(|lamp| lamp.position.x.round())), [0.0, 5.0]);
        assert!(lamps.iter().all(|lamp| lamp.colour.x > 0.0 && lamp.colour.y == 0.0));
    }

    #[test]
    fn of_too_many_lamps_the_nearest_shine_and_the_last_of_them_faintly() {
        let row = (0..200_u8).rev().map(|x| Lamp::torch(Vec3::X * f32::from(x), 1.0));
        let chosen = nearest(row, Vec3::ZERO);
        assert_eq!((chosen.count, chosen.places[0].x, chosen.places[47].x), (48, 0.0, 47.0));
        assert!(chosen.colours[47].x < 0.1 * chosen.colours[0].x);
    }
}
