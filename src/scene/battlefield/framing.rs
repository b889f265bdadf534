//! What the camera must keep in view: all of each arena that is fought in, and the middle of the others.

use bevy::prelude::*;

use super::{
    Battlefield, PiecePose,
    actors::Actor,
    field::{ArenaLayout, PITCH, RADIUS, rim},
};
use crate::scene::{CameraRig, lifted};

pub fn frame_battle(
    battlefield: Res<Battlefield>,
    field: Res<ArenaLayout>,
    actors: Query<&Actor>,
    mut rig: ResMut<CameraRig>,
) {
    let mut sights = Vec::new();
    for (arena, &centre) in field.centres.iter().enumerate() {
        let share = if battlefield.is_occupied(arena) { 1.05 } else { 0.36 };
        sights.extend((0..6).map(|corner| lifted(centre + rim(corner as f32) * share, 0.0)));
    }
    sights.extend(actors.iter().filter(|actor| actor.piece.pose != PiecePose::Gone).map(Actor::headroom));
    rig.frame_battle(sights, PITCH, field.is_changed());
}

/// An occupied arena is named at its front corner, which the formation keeps free, and an empty one nearer its middle.
pub fn label_spot(battlefield: &Battlefield, field: &ArenaLayout, arena: usize) -> Option<Vec2> {
    let forward = if battlefield.is_occupied(arena) { 0.86 } else { -0.1 };
    Some(*field.centres.get(arena)? + Vec2::Y * RADIUS * forward)
}
