//! The Atlas's overlays: a wash of colour on each hex.

use bevy::prelude::*;
use hexx::{EdgeDirection, Hex};

use super::{
    Layer, Materials, Paint, SceneSystems, Tints,
    land::{LandRoot, centre, corner},
    marks::{MarkPainter, blank_canvas, wash},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_wash).add_systems(Update, draw_wash.in_set(SceneSystems::Move));
}

#[derive(Component)]
struct Wash;

fn spawn_wash(mut commands: Commands, materials: Res<Materials>, root: Single<Entity, With<LandRoot>>) {
    commands.spawn((Wash, blank_canvas(materials.of(Layer::Wash), *root)));
}

fn draw_wash(tints: Res<Tints>, canvas: Single<Entity, With<Wash>>, mut painter: MarkPainter) {
    painter.redraw(*canvas, tints.is_changed(), |marks| {
        let corners = EdgeDirection::ALL_DIRECTIONS.map(|side| corner(Hex::ZERO, side) * 0.96);
        tints.0.iter().for_each(|&(hex, colour)| marks.cover(centre(hex), &corners, wash(colour, opacity_of(colour))));
    });
}

/// A pale wash hides more of the land than a dark one, and so is thinner.
fn opacity_of(colour: u32) -> f32 {
    0.8.lerp(0.16, Paint::hex(colour).rgb.y.sqrt())
}
