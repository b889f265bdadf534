//! The diorama's camera, which eases towards the pose that it has been asked for.

mod lens;
mod picture;
mod pose;
mod rig;
#[cfg(test)]
mod tests;

use bevy::{
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    light::cluster::ClusterConfig,
    prelude::*,
};

use self::lens::Lens;
use super::{
    Motion, SceneSystems, Stage,
    busy::BusyFrames,
    land::{Relief, ramp},
};

pub use self::{
    picture::PictureCamera,
    rig::{CameraRig, Vantage},
};

/// The eye keeps this far above the ground, and looks at a point this far above it.
const HEADROOM: f32 = 0.24;
const CHEST: f32 = 0.2;
/// And this much higher at a showpiece, so that all of it is in the picture.
const TOWERING: f32 = 0.9;

pub(super) fn plugin(app: &mut App) {
    let frame = (measure_land, move_camera, picture::follow_the_scene).chain();
    app.add_plugins(lens::plugin)
        .init_resource::<CameraRig>()
        .add_systems(PreStartup, spawn_camera)
        .add_systems(Update, frame.in_set(CameraSystems).in_set(SceneSystems::Frame));
}

#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct CameraSystems;

#[derive(Component)]
pub(super) struct SceneCamera;

pub(super) fn plain_camera() -> impl Bundle {
    (Camera3d::default(), Tonemapping::None, DebandDither::Disabled, ClusterConfig::Single, Msaa::Off)
}

fn spawn_camera(mut commands: Commands) {
    commands.spawn((SceneCamera, Lens, plain_camera()));
}

/// From afar it follows the lie of the land, and from near the ground itself.
fn measure_land(relief: Res<Relief>, mut rig: ResMut<CameraRig>) {
    let (land, bounds) = (&mut rig.land, relief.bounds());
    let spot = land.goal.focus.xz();
    land.middle = bounds.center().extend(0.0).xzy();
    land.reach = bounds.half_size();
    let headroom = TOWERING * relief.greatness_around(spot) * ramp(2.0, 8.0, land.goal.distance);
    let near = relief.on_ground(spot).y + CHEST + headroom;
    land.goal.focus.y = relief.level_around(spot).lerp(near, ramp(20.0, 9.0, land.goal.distance));
}

fn move_camera(
    (time, motion): (Res<Time<Real>>, Res<Motion>),
    (stage, relief): (Res<Stage>, Res<Relief>),
    mut rig: ResMut<CameraRig>,
    mut busy_frames: ResMut<BusyFrames>,
    camera: Single<(&Camera, &mut Transform, &mut Projection), With<SceneCamera>>,
) {
    let (camera, mut transform, mut projection) = camera.into_inner();
    let Some(window) = camera.logical_target_size().filter(|size| size.min_element() > 0.0) else { return };
    // After a sleep the first frame's time is long, and would skip the easing.
    let mut eye = rig.advance(*stage, window, time.delta_secs().min(0.1), motion.ambient);
    if *stage == Stage::Land {
        let focus = rig.focus();
        // It rises over whatever would come between it and the focus.
        let clearance = |share: f32| {
            let point = focus.lerp(eye.translation, share);
            (relief.on_ground(point.xz()).y + HEADROOM * share - point.y) / share
        };
        let lift = (3..=10_u8).map(|step| clearance(f32::from(step) / 10.0)).fold(0.0, f32::max);
        let dip = (lift / rig.focal_distance()).atan() * 0.8;
        eye.translation.y += lift;
        eye.rotate_local_x(-dip);
    }
    let (fov, near) = (rig.field_of_view(), (rig.focal_distance() * 0.04).min(1.0));
    if !matches!(&*projection, Projection::Perspective(lens) if (lens.fov, lens.near) == (fov, near)) {
        let near_clip_plane = Vec4::new(0.0, 0.0, -1.0, -near);
        *projection =
            Projection::Perspective(PerspectiveProjection { fov, near, near_clip_plane, far: 1500.0, ..default() });
    }
    if transform.set_if_neq(eye) {
        busy_frames.stir();
    }
}
