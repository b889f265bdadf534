//! The land: one continuous landscape, built from the player's chart.

mod caves;
mod cells;
mod chunks;
mod ground;
mod layout;
mod margins;
mod mesh;
mod plot;
mod relief;
mod scenery;
mod smoke;
mod ways;

use bevy::prelude::*;

use super::{Stage, busy::BusyFrames};

pub(super) use layout::{centre, corner, facing, hex_at};
pub(super) use relief::Relief;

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
