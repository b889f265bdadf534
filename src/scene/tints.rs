//! The Atlas's overlays: a wash of colour on each hex.

use bevy::prelude::*;
use hexx::{EdgeDirection, Hex};

use super::{
    Materials, Paint, SceneSystems, Tints,
    busy::Unrest,
    land::{LandRoot, Relief, centre, corner},
    marks::{Marks, redraw, wash},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_wash).add_systems(Update, draw_wash.in_set(SceneSystems::Move));
}

#[derive(Component)]
struct Wash;

fn spawn_wash(mut commands: Commands, materials: Res<Materials>, root: Single<Entity, With<LandRoot>>) {
    let material = MeshMaterial3d(materials.washes.clone());
    commands.spawn((Wash, material, Transform::IDENTITY, Visibility::Hidden, ChildOf(*root)));
}

fn draw_wash(
    mut commands: Commands,
    tints: Res<Tints>,
    relief: Res<Relief>,
    entity: Single<Entity, With<Wash>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut unrest: ResMut<Unrest>,
) {
    if tints.is_changed() || relief.is_changed() {
        let corners = EdgeDirection::ALL_DIRECTIONS.map(|side| corner(Hex::ZERO, side) * 0.96);
        let mut marks = Marks::on(&relief);
        tints.0.iter().for_each(|&(hex, colour)| marks.cover(centre(hex), &corners, wash(colour, opacity_of(colour))));
        redraw(commands.entity(*entity), &mut meshes, &marks.shape);
        unrest.stir();
    }
}

/// A pale wash hides more of the land than a dark one, and so is thinner.
fn opacity_of(colour: u32) -> f32 {
    0.8.lerp(0.16, Paint::hex(colour).rgb.y.sqrt())
}
