//! How an actor carries itself: walking, striking, flinching and lying where it fell.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::{mesh::MeshTag, prelude::*};

use super::{
    Cue, PiecePose,
    actors::{Actor, MiniatureMeshes, TILT},
    cues::{IMPACT, Playing},
};
use crate::scene::{lifted, miniatures::BASE_HEIGHT, rigging::Posture, scatter};

/// How the cues move an actor off its mark.
#[derive(Default)]
struct Gesture {
    shift: Vec3,
    /// Radians forward.
    lean: f32,
    stung: bool,
    posture: Posture,
}

fn gesture(actor: &Actor, playing: &Playing, actors: &Query<(&Actor, &mut Transform)>) -> Gesture {
    let id = actor.piece.id;
    let backwards = -Vec3::new(actor.heading.sin(), 0.0, 0.0);
    let mut gesture = Gesture::default();
    let stride = (actor.spot.distance(actor.goal) * 3.0).sin();
    gesture.shift.y = stride.abs() * 0.12;
    gesture.posture = Posture { stride, slack: actor.topple, phase: scatter(id, 0), ..default() };
    for (cue, progress) in playing.now() {
        let swell = (progress * PI).sin();
        let thrust = if progress < IMPACT { (progress / IMPACT).powi(2) } else { (1.0 - progress) / (1.0 - IMPACT) };
        match *cue {
            Cue::Strike { by, at } if by == id => {
                if let Some((target, _)) = actors.iter().find(|(other, _)| other.piece.id == at) {
                    let way = target.spot - actor.spot;
                    let gap = (way.length() - actor.radius() - target.radius()).max(0.2);
                    gesture.shift += lifted(way.normalize_or_zero() * gap * thrust, (thrust * PI).sin() * 0.25);
                }
                gesture.lean += thrust * 0.45 - swell * 0.2;
                gesture.posture.strike = swing(progress);
            }
            Cue::WindUp(by) if by == id => {
                gesture.shift += backwards * swell * 0.3;
                gesture.lean -= swell * 0.3;
                gesture.posture.strike = -swell;
            }
            Cue::Shoot { by, .. } if by == id => {
                gesture.lean -= (1.0 - progress) * swell * 0.4;
                gesture.posture.strike = -0.4 * swell;
            }
            Cue::Spell { by, .. } | Cue::Blast { by, .. } if by == id => {
                gesture.shift.y += swell * 0.18;
                gesture.posture.strike = -0.8 * swell;
                gesture.lean += thrust * 0.4 - swell * 0.25;
            }
            Cue::Hurt(hurt) if hurt == id => {
                let jolt = (progress.sqrt() * PI).sin();
                gesture.shift += backwards * jolt * 0.25;
                gesture.lean -= jolt * 0.4;
                gesture.stung |= progress < 0.45;
            }
            Cue::Miss(missed) if missed == id => gesture.shift += (backwards * 0.4 + Vec3::new(0.0, 0.2, -0.2)) * swell,
            _ => {}
        }
    }
    gesture
}

/// The weapon goes up, comes down as the blow lands, and is brought back.
fn swing(progress: f32) -> f32 {
    let top = IMPACT * 0.7;
    if progress < top {
        -progress / top
    } else if progress < IMPACT {
        f32::remap(progress, top, IMPACT, -1.0, 0.8)
    } else {
        f32::remap(progress, IMPACT, 1.0, 0.8, 0.0)
    }
}

pub fn pose_actors(
    mut actors: Query<(&Actor, &mut Transform)>,
    mut parts: Query<(&mut Transform, &mut Mesh3d, &mut MeshTag), Without<Actor>>,
    playing: Res<Playing>,
) {
    let gestures: Vec<_> = actors.iter().map(|(actor, _)| gesture(actor, &playing, &actors)).collect();
    for ((actor, mut root), gesture) in actors.iter_mut().zip(gestures) {
        let Actor { cast, .. } = actor;
        let size = Vec3::splat(actor.scale * actor.presence);
        root.set_if_neq(Transform::from_translation(lifted(actor.spot, 0.0) + gesture.shift).with_scale(size));

        let fallen = actor.topple.powi(2);
        let out = actor.piece.pose != PiecePose::Prone && actor.topple > 0.7;
        if let Ok((mut transform, mut mesh, mut tag)) = parts.get_mut(actor.body) {
            tag.set_if_neq(gesture.posture.into());
            transform.set_if_neq(body_pose(actor, fallen, gesture.lean));
            let wanted = if gesture.stung {
                &cast.stung
            } else if out {
                &cast.drained
            } else {
                &cast.painted
            };
            mesh.set_if_neq(Mesh3d(wanted.clone()));
        }
        // The fallen lose their bases, so that a glance counts who is still in the fight.
        if let Ok((mut transform, ..)) = parts.get_mut(actor.base) {
            let kept = if actor.piece.pose == PiecePose::Prone { 1.0 } else { (1.0 - fallen).max(0.01) };
            transform.set_if_neq(Transform::from_scale(Vec3::splat(kept)));
        }
    }
}

/// A fallen body is a little smaller and lies across the middle of its slot, to keep off its neighbours.
fn body_pose(actor: &Actor, fallen: f32, lean: f32) -> Transform {
    let MiniatureMeshes { height, long, radius, .. } = actor.cast;
    let fall = if long {
        Quat::from_rotation_z(FRAC_PI_2 * actor.heading.signum())
    } else {
        Quat::from_rotation_x(-FRAC_PI_2)
    };
    let tilt = Quat::from_rotation_x(-TILT * (1.0 - fallen) * if long { 0.4 } else { 1.0 });
    let rotation = tilt * Quat::from_rotation_y(actor.heading) * Quat::from_rotation_x(lean).slerp(fall, fallen);
    let scale = 1.0 - 0.22 * fallen;
    let middle = (rotation * Vec3::Y * height * 0.45 * scale).with_y(0.0);
    let translation = Vec3::Y * BASE_HEIGHT + (Vec3::Y * radius * 0.25 - middle) * fallen;
    Transform { translation, rotation, scale: Vec3::splat(scale) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_weapon_is_raised_before_the_blow_down_as_it_lands_and_at_rest_after() {
        assert!(swing(IMPACT * 0.69) < -0.9 && swing(IMPACT) > 0.7);
        assert_eq!([swing(0.0), swing(1.0)], [0.0, 0.0]);
    }
}
