//! The land: one continuous landscape, built from the player's chart.

mod caves;
mod cells;
mod chunks;
mod courses;
mod ground;
mod layout;
mod mesh;
mod plot;
mod relief;
mod scenery;
mod shaping;
#[cfg(test)]
mod tests;
mod veins;

use bevy::prelude::*;

use super::{Stage, busy::BusyFrames};

pub use self::{cells::size_of_place, courses::Courses};
pub(super) use self::{
    layout::{centre, corner, facing, hex_at, ramp},
    relief::{CAVERN_FLOOR, Relief},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Relief>()
        .add_plugins(chunks::plugin)
        .add_systems(PreStartup, spawn_root)
        .add_systems(Update, show_the_land.run_if(resource_changed::<Stage>));
}

/// The parent of everything that shows only on the land stage.
#[derive(Component)]
pub(super) struct LandRoot;

fn spawn_root(mut commands: Commands) {
    commands.spawn((LandRoot, Transform::IDENTITY, Visibility::Inherited));
}

fn show_the_land(
    stage: Res<Stage>,
    mut root: Single<&mut Visibility, With<LandRoot>>,
    mut busy_frames: ResMut<BusyFrames>,
) {
    if root.set_if_neq(if *stage == Stage::Land { Visibility::Inherited } else { Visibility::Hidden }) {
        busy_frames.stir();
    }
}
