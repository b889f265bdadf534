//! Lighting a staged scene, with cast shadows, and taking its picture in software.

use bevy::prelude::*;

use super::VIGNETTE;
use crate::{
    content::Terrain,
    rules::model::story::Staging,
    scene::{
        Facet, Paint, Shape,
        air::{Air, Lamp, Lamps},
        battlefield::diorama::LAMP_SPACING,
        parts::turned,
        raster::Raster,
        scatter,
    },
};

/// Samples along each side of a pixel.
const FINENESS: u32 = 2;
const PITCH_DEGREES: f32 = 21.0;
/// Of the table, for figures of a person's height.
const WIDTH: f32 = 5.1;
const SHADOW_SAMPLES: u32 = 900;
/// How far from the middle shadows are cast.
const SHADOW_REACH: f32 = 7.5;
const LANTERN: Vec3 = Vec3::new(0.0, 1.15, 1.5);

pub struct Lighting {
    air: Air,
    to_sun: Vec3,
    sun: Vec3,
    sky: Vec3,
    /// What the party carries, by night or underground.
    lantern: Vec3,
    /// What the distance fades to.
    haze: Vec3,
    /// The colour of what falls, how much of it there is, and its length in pixels.
    downfall: (Vec3, f32, u32),
}

/// A way of looking at the table, with no perspective.
struct Viewpoint {
    turn: Quat,
    window: Rect,
    samples: UVec2,
}

impl Viewpoint {
    fn project(&self, point: Vec3) -> Vec3 {
        let (seen, zoom) = (self.turn * point, self.samples.x as f32 / self.window.width());
        Vec3::new((seen.x - self.window.min.x) * zoom, (self.window.max.y - seen.y) * zoom, seen.z)
    }

    fn point_at(&self, x: u32, y: u32, nearness: f32) -> Vec3 {
        let step = self.window.width() / self.samples.x as f32;
        self.turn.inverse()
            * Vec3::new(self.window.min.x + x as f32 * step, self.window.max.y - y as f32 * step, nearness)
    }

    /// Each sample has the place of its facet in the shape.
    fn look_at(&self, shape: &Shape) -> Raster<u32> {
        let mut raster = Raster::new(self.samples);
        for (nth, facet) in (0..).zip(&shape.facets).filter(|(_, facet)| (self.turn * facet.normal()).z > 0.0) {
            raster.fill(facet.corners.map(|corner| self.project(corner)), nth);
        }
        raster
    }
}

impl Lighting {
    pub fn of(staging: &Staging, air: &Air) -> Self {
        let (to_sun, is_inside) =
            (Vec3::new(-0.55, 0.72, 0.5).normalize(), staging.terrain == Terrain::Cavern || staging.ground.is_some());
        let downfall = (
            air.downfall_colour.truncate(),
            if is_inside { 0.0 } else { air.downfall.x },
            (air.downfall.w * 360.0) as u32,
        );
        let warm = Vec3::new(2.3, 1.5, 0.75);
        match (is_inside, staging.night) {
            (true, _) => Self {
                air: air.clone(),
                to_sun,
                sun: Vec3::new(0.2, 0.22, 0.3),
                sky: Vec3::new(0.2, 0.2, 0.29),
                lantern: warm,
                haze: Vec3::new(0.008, 0.008, 0.018),
                downfall,
            },
            (_, true) => Self {
                air: air.clone(),
                to_sun,
                sun: Vec3::new(0.16, 0.23, 0.45),
                sky: Vec3::new(0.1, 0.13, 0.28),
                lantern: warm,
                haze: Vec3::new(0.01, 0.018, 0.06),
                downfall,
            },
            _ => Self {
                air: air.clone(),
                to_sun,
                sun: air.sunlight.lerp(Vec3::new(1.0, 0.9, 0.7), 0.4),
                sky: air.skylight.lerp(Vec3::new(0.42, 0.46, 0.56), 0.6),
                lantern: Vec3::ZERO,
                haze: Vec3::new(0.5, 0.6, 0.68),
                downfall,
            },
        }
    }

    /// The picture is widened to hold a figure of `height`.
    pub fn photograph(&self, shape: &Shape, height: f32) -> Vec<u8> {
        let size = VIGNETTE.as_vec2() / VIGNETTE.x as f32 * WIDTH * (height / 2.1).clamp(1.0, 1.7);
        let eye = Viewpoint {
            turn: turned([PITCH_DEGREES, 0.0, 0.0]),
            window: Rect::new(-size.x / 2.0, -0.95, size.x / 2.0, size.y - 0.95),
            samples: VIGNETTE * FINENESS,
        };
        let sun = Viewpoint {
            turn: Quat::from_rotation_arc(self.to_sun, Vec3::Z),
            window: Rect::from_center_half_size(Vec2::ZERO, Vec2::splat(SHADOW_REACH)),
            samples: UVec2::splat(SHADOW_SAMPLES),
        };
        let (seen, lit) = (eye.look_at(shape), sun.look_at(shape));
        let lamps = if self.lantern == Vec3::ZERO { default() } else { Lamps::of(shape, LAMP_SPACING) };
        let lamps = Vec::from_iter(lamps.0.into_iter().filter(|lamp| lamp.position.length() < SHADOW_REACH));
        let normals = Vec::from_iter(shape.facets.iter().map(Facet::normal));
        let sample = |x: u32, y: u32| {
            let Some((nearness, nth)) = seen.at(x, y) else { return self.haze };
            let (point, normal) = (eye.point_at(x, y, nearness), normals[nth as usize]);
            // Each sample of a pixel looks at another spot, which softens the edge.
            let spot = sun.project(point + normal * 0.04)
                + Vec3::new((x % 2) as f32 * 2.0 - 1.0, (y % 2) as f32 * 2.0 - 1.0, 0.03);
            let is_shaded = lit.at(spot.x as u32, spot.y as u32).is_some_and(|(nearer, _)| nearer > spot.z);
            self.shade(shape.facets[nth as usize].paint, point, normal, is_shaded, &lamps)
        };
        let pixel = |at: u32| {
            let (x, y) = (at % VIGNETTE.x, at / VIGNETTE.x);
            let sum: Vec3 = (0..FINENESS * FINENESS)
                .map(|nth| sample(x * FINENESS + nth % FINENESS, y * FINENESS + nth / FINENESS))
                .sum();
            let off_centre = (UVec2::new(x, y).as_vec2() / VIGNETTE.as_vec2() - 0.5).length_squared();
            let colour = self.weathered(sum / (FINENESS * FINENESS) as f32, x, y) * (1.0 - 0.9 * off_centre);
            Srgba::from(LinearRgba::from_vec3(colour.min(Vec3::ONE))).to_u8_array()
        };
        (0..VIGNETTE.element_product()).flat_map(pixel).collect()
    }

    fn shade(&self, paint: Paint, point: Vec3, normal: Vec3, is_shaded: bool, lamps: &[Lamp]) -> Vec3 {
        let to_lantern = LANTERN - point;
        let glow = (0.25 + 0.75 * normal.dot(to_lantern.normalize_or_zero()).max(0.0))
            / (1.0 + 0.3 * to_lantern.length_squared());
        let lamplight: Vec3 = lamps.iter().map(|lamp| lamp.light_on(point, normal)).sum();
        let direct = if is_shaded { 0.0 } else { normal.dot(self.to_sun).max(0.0) };
        let light = self.sky * (0.85 + 0.25 * normal.y) + self.sun * direct + self.lantern * glow + lamplight;
        let distance = ((-point.z - 2.0) / 13.0).clamp(0.0, 0.6) * (1.0 - paint.glow);
        self.air.graded(paint.rgb * light.lerp(Vec3::splat(1.2), paint.glow)).lerp(self.haze, distance)
    }

    /// Rain, snow or leaves, as short slanting strokes.
    fn weathered(&self, colour: Vec3, x: u32, y: u32) -> Vec3 {
        let (paint, amount, length) = self.downfall;
        let lane = (x + y / 5) / if length < 8 { 2 } else { 1 };
        let stroke = (y + (scatter(lane, 1) * 64.0) as u32) / length.max(2);
        if scatter(lane, stroke + 2) < amount * 0.014 {
            colour.lerp(paint * (self.sky + self.sun).min(Vec3::ONE), 0.55)
        } else {
            colour
        }
    }
}
