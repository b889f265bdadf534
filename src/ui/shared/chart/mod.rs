//! What the travel screen, the Atlas and the ending share: names on the land, pointing at it, and small maps of it.

mod labels;
mod minimap;
pub mod movers;
mod pointer;

pub use labels::Labels;
pub use minimap::minimap;
pub use pointer::{describe_hex, pointed_hex};

use bevy_egui::egui::{Color32, Rect, Vec2, vec2};
use hexx::Hex;

use crate::{
    content::Terrain,
    rules::{
        model::realm::{Ground, Tile},
        view::View,
    },
    ui::state::UiContext,
};

const SEA: Color32 = Color32::from_rgb(140, 176, 192);

/// Where a hex lies on a flat map on which its corners are 1 from its centre.
pub fn flat(hex: Hex) -> Vec2 {
    vec2(3f32.sqrt() * (hex.x as f32 + hex.y as f32 / 2.0), 1.5 * hex.y as f32)
}

pub fn tint(view: &View, tile: &Tile) -> Color32 {
    let [red, green, blue] = match tile.ground {
        _ if tile.region.is_some_and(|id| view.chaos.regions.contains(&id)) => [150, 112, 160],
        Ground::Land(Terrain::Valley) => [160, 186, 104],
        Ground::Land(Terrain::Woods) => [84, 130, 84],
        Ground::Land(Terrain::Mountain) => [176, 164, 146],
        Ground::Land(Terrain::Cavern) => [120, 108, 116],
        Ground::Crag => [146, 138, 130],
        Ground::Lake | Ground::Sea => return SEA,
    };
    Color32::from_rgb(red, green, blue)
}

/// The hex in the middle of `scene`, and how many points wide a hex is there.
pub fn focus(context: &UiContext, scene: Rect) -> Option<(Hex, f32)> {
    let hex = context.projection.hex_at(scene.center())?;
    Some((hex, width_of(context, hex)?))
}

fn width_of(context: &UiContext, hex: Hex) -> Option<f32> {
    let middle = context.projection.screen_of(hex)?;
    let widths =
        [Hex::X, Hex::Y, Hex::X - Hex::Y].into_iter().filter_map(|step| context.projection.screen_of(hex + step));
    Some(widths.map(|spot| (spot.x - middle.x).abs()).fold(0.0, f32::max))
}
