//! Pictures for the panels, rasterised in software from the models on the table.

mod embedding;

pub use self::embedding::data_url;
use bevy::prelude::*;

use super::{
    Facet, MiniatureId, Shape, landmark,
    miniatures::{equipped, item_model},
    parts::turned,
    raster::Raster,
};
use crate::content::{Content, HeroId, ItemId, PlaceId};

/// Samples along each side of a pixel.
const FINENESS: u32 = 3;
/// The line around an item or an equipped hero, in sRGB.
const OUTLINE: Vec3 = Vec3::new(44.0, 32.0, 30.0);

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

/// The whole miniature with `gear` in place of its usual arms and armour, in the same format as a portrait.
pub fn picture_of_hero(content: &Content, hero: HeroId, gear: &[ItemId], size_px: u32) -> Vec<u8> {
    whole_outlined(&equipped(content, hero, gear), turned_to_view(10.0, 12.0), size_px)
}

/// An item, in the same format as a portrait.
pub fn picture_of_item(content: &Content, item: ItemId, size_px: u32) -> Vec<u8> {
    whole_outlined(&item_model(content, item), Quat::IDENTITY, size_px)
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
    draw(shape, view, window_on(shape, view, 0.52), size_px)
}

/// The line lets paper and steel show on parchment.
fn whole_outlined(shape: &Shape, view: Quat, size_px: u32) -> Vec<u8> {
    outlined(&draw(shape, view, window_on(shape, view, 0.54), size_px), size_px as usize)
}

/// A square around the shape, which reaches this share of the shape's span from its centre.
fn window_on(shape: &Shape, view: Quat, reach: f32) -> Rect {
    let outline = shape.corners().fold(Rect::EMPTY, |rect, corner| rect.union_point((view * corner).xy()));
    Rect::from_center_half_size(outline.center(), Vec2::splat(outline.size().max_element() * reach))
}

/// Lays the picture over a dark and slightly wider copy of itself.
fn outlined(picture: &[u8], size: usize) -> Vec<u8> {
    let width = 0.5 + size as f32 / 150.0;
    let reach = width.ceil() as usize;
    let near = |at: usize| at.saturating_sub(reach)..(at + reach + 1).min(size);
    let alpha = |x: usize, y: usize| f32::from(picture[(y * size + x) * 4 + 3]) / 255.0;
    let pixel = |at: usize| {
        let (x, y) = (at % size, at / size);
        let spread = |(from_x, from_y): (usize, usize)| {
            let distance = (x.abs_diff(from_x) as f32).hypot(y.abs_diff(from_y) as f32);
            alpha(from_x, from_y) * (width + 1.0 - distance).clamp(0.0, 1.0)
        };
        let around = near(y).flat_map(|y| near(x).map(move |x| (x, y)));
        let cover = around.map(spread).fold(0.0, f32::max);
        let own = Vec3::from([0, 1, 2].map(|channel| f32::from(picture[at * 4 + channel])));
        let colour = OUTLINE.lerp(own, alpha(x, y) / cover.max(f32::EPSILON));
        colour.extend(cover * 255.0).to_array().map(|channel| channel.round() as u8)
    };
    (0..size * size).flat_map(pixel).collect()
}

fn draw(shape: &Shape, view: Quat, window: Rect, size_px: u32) -> Vec<u8> {
    let side = size_px * FINENESS;
    let mut samples = Raster::new(UVec2::splat(side));
    let zoom = side as f32 / window.width();
    for facet in &shape.facets {
        let seen = Facet { corners: facet.corners.map(|corner| view * corner), ..*facet };
        if seen.normal().z > 0.0 {
            let corners =
                seen.corners.map(|c| Vec3::new((c.x - window.min.x) * zoom, (window.max.y - c.y) * zoom, c.z));
            samples.fill(corners, lit(&seen));
        }
    }
    (0..size_px * size_px).flat_map(|at| resolve(&samples, at % size_px, at / size_px)).collect()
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

fn resolve(samples: &Raster<Vec3>, x: u32, y: u32) -> [u8; 4] {
    let within =
        (0..FINENESS * FINENESS).map(|nth| samples.at(x * FINENESS + nth % FINENESS, y * FINENESS + nth / FINENESS));
    let sum: Vec4 = within.flatten().map(|(_, colour)| colour.extend(1.0)).sum();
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
