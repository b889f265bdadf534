//! Pictures for the panels, rasterised in software from the models on the table.

use bevy::prelude::*;

use super::{Facet, MiniatureId, Shape, landmark, parts::turned};
use crate::content::PlaceId;

/// Samples along each side of a pixel.
const FINENESS: usize = 3;

/// Square, straight RGBA8 in sRGB, on a clear ground: a bust of a person, the whole of a beast.
pub fn portrait(figure: MiniatureId, size_px: u32) -> Vec<u8> {
    let sculpt = figure.sculpt_on_foot();
    let Some((head, radius)) = sculpt.face else { return whole(&sculpt.shape, turned_to_view(16.0, 38.0), size_px) };
    let view = turned_to_view(5.0, 20.0);
    let window = Rect::from_center_half_size((view * head).xy() - Vec2::Y * radius * 0.15, Vec2::splat(radius * 2.05));
    draw(&sculpt.shape, view, window, size_px)
}

/// The whole miniature, in the same format as a portrait.
pub fn picture_of_figure(figure: MiniatureId, size_px: u32) -> Vec<u8> {
    whole(&super::miniature(figure), turned_to_view(14.0, 28.0), size_px)
}

/// A place, in the same format as a portrait.
pub fn picture_of_place(place: PlaceId, size_px: u32) -> Vec<u8> {
    let mut model = landmark(place);
    // Foundations would show, as there is no land to hide them.
    for corner in model.facets.iter_mut().flat_map(|facet| &mut facet.corners) {
        corner.y = corner.y.max(0.0);
    }
    whole(&model, turned_to_view(24.0, -20.0), size_px)
}

fn turned_to_view(pitch: f32, yaw: f32) -> Quat {
    turned([pitch, 0.0, 0.0]) * turned([0.0, yaw, 0.0])
}

fn whole(shape: &Shape, view: Quat, size_px: u32) -> Vec<u8> {
    let outline = shape.corners().fold(Rect::EMPTY, |rect, corner| rect.union_point((view * corner).xy()));
    let window = Rect::from_center_half_size(outline.center(), Vec2::splat(outline.size().max_element() * 0.52));
    draw(shape, view, window, size_px)
}

#[derive(Clone, Copy)]
struct PixelSample {
    nearness: f32,
    colour: Vec3,
}

fn draw(shape: &Shape, view: Quat, window: Rect, size_px: u32) -> Vec<u8> {
    let size = size_px as usize;
    let side = size * FINENESS;
    let mut samples = vec![None; side * side];
    let zoom = side as f32 / window.width();
    for facet in &shape.facets {
        let seen = Facet { corners: facet.corners.map(|corner| view * corner), ..*facet };
        if seen.normal().z > 0.0 {
            let corners =
                seen.corners.map(|c| Vec3::new((c.x - window.min.x) * zoom, (window.max.y - c.y) * zoom, c.z));
            fill(&mut samples, side, corners, lit(&seen));
        }
    }
    (0..size * size).flat_map(|at| resolve(&samples, side, at % size, at / size)).collect()
}

/// A warm key light, a cool fill, and a rim light that lifts the figure off a dark panel. The result is sRGB.
fn lit(facet: &Facet) -> Vec3 {
    let towards = |x, y, z| facet.normal().dot(Vec3::new(x, y, z).normalize()).max(0.0);
    let light = Vec3::new(0.44, 0.39, 0.41)
        + Vec3::new(0.76, 0.72, 0.62) * towards(0.45, 0.45, 0.8)
        + Vec3::new(0.35, 0.45, 0.65) * towards(-0.9, 0.35, -0.15);
    let colour = (facet.paint.rgb * light.lerp(Vec3::ONE, facet.paint.glow)).min(Vec3::ONE);
    Srgba::from(LinearRgba::from_vec3(colour)).to_vec3()
}

fn fill(samples: &mut [Option<PixelSample>], side: usize, [a, b, c]: [Vec3; 3], colour: Vec3) {
    let area = (b - a).xy().perp_dot((c - a).xy());
    let (low, high) = (a.min(b).min(c), a.max(b).max(c));
    let span = |low: f32, high: f32| low as usize..(high.ceil() as usize).min(side);
    for y in span(low.y, high.y) {
        for x in span(low.x, high.x) {
            let point = Vec2::new(x as f32 + 0.5, y as f32 + 0.5);
            let share = |from: Vec3, to: Vec3| (from.xy() - point).perp_dot(to.xy() - point) / area;
            let shares = Vec3::new(share(b, c), share(c, a), share(a, b));
            let nearness = shares.dot(Vec3::new(a.z, b.z, c.z));
            let sample = &mut samples[y * side + x];
            if shares.min_element() >= -1e-4 && sample.is_none_or(|behind| behind.nearness < nearness) {
                *sample = Some(PixelSample { nearness, colour });
            }
        }
    }
}

fn resolve(samples: &[Option<PixelSample>], side: usize, x: usize, y: usize) -> [u8; 4] {
    let rows = (0..FINENESS).map(|row| &samples[(y * FINENESS + row) * side + x * FINENESS..][..FINENESS]);
    let sum: Vec4 = rows.flatten().flatten().map(|sample| sample.colour.extend(1.0)).sum();
    let pixel = (sum.truncate() / sum.w.max(1.0)).extend(sum.w / (FINENESS * FINENESS) as f32);
    pixel.to_array().map(|channel| (channel * 255.0).round() as u8)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_picture_is_solid_in_the_middle_clear_at_the_corner_and_soft_at_the_edge() {
        let mage = portrait(MiniatureId::Hero("mage".parse().unwrap()), 64);
        for picture in [mage, picture_of_place("inn".parse().unwrap(), 64)] {
            let alphas: Vec<_> = picture.chunks(4).map(|pixel| pixel[3]).collect();
            assert_eq!(alphas.len(), 64 * 64);
            assert_eq!((alphas[0], alphas[32 * 64 + 32]), (0, 255));
            assert!(alphas.iter().any(|alpha| (1..255).contains(alpha)));
        }
    }
}
