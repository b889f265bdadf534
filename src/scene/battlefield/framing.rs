//! What the camera must keep in view: each arena that is fought in or threatened. The others show at the edges.

use bevy::prelude::*;

use super::{
    Battlefield, PiecePose, ShownAs,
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
    let is_a_delve = battlefield.shown_as == ShownAs::Delve;
    // What stands at the back of a room.
    let mut sights =
        Vec::from_iter(field.centres.iter().filter(|_| is_a_delve).map(|centre| lifted(centre - Vec2::Y * 1.5, 2.0)));
    for (arena, &centre) in field.centres.iter().enumerate() {
        if is_a_delve || battlefield.is_occupied(arena) || battlefield.threatened.contains(&arena) {
            sights.extend((0..6).map(|corner| lifted(centre + rim(corner as f32) * 1.04, 0.0)));
        }
    }
    sights.extend(
        actors
            .iter()
            .filter(|actor| matches!(actor.piece.pose, PiecePose::Standing | PiecePose::Prone))
            .map(Actor::headroom),
    );
    rig.frame_battle(sights, PITCH, field.is_changed());
}

/// An occupied arena is named at its front corner, which the formation keeps free, and an empty one nearer its middle.
pub fn label_spot(battlefield: &Battlefield, field: &ArenaLayout, arena: usize) -> Option<Vec2> {
    let forward = if battlefield.is_occupied(arena) { 0.86 } else { -0.1 };
    Some(*field.centres.get(arena)? + Vec2::Y * RADIUS * forward)
}
