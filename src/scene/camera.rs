//! The diorama's camera, which eases towards the pose that it has been asked for.

use bevy::{
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    light::cluster::ClusterConfig,
    prelude::*,
};
use hexx::Hex;

use super::{
    SceneSystems, Stage,
    busy::BusyFrames,
    land::{Relief, centre},
};

const FIELD_OF_VIEW: f32 = 0.52;
const TRAVEL_DISTANCE: f32 = 22.0;
const NEAREST: f32 = 8.0;
/// By hand the camera goes nearer, until one hex fills the view.
const CLOSEST: f32 = 4.5;
const BATTLE_REACH: Vec2 = Vec2::new(9.0, 6.0);
/// The share of the way that is left after a second is `exp(-EASING)`.
const EASING: f32 = 9.0;
const GLIDING: f32 = 2.2;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CameraRig>()
        .add_systems(PreStartup, spawn_camera)
        .add_systems(Update, (measure_land, move_camera).chain().in_set(SceneSystems::Frame));
}

#[derive(Component)]
pub(super) struct SceneCamera;

#[derive(Resource, Debug, Default)]
pub struct CameraRig {
    /// The part of the window, in logical pixels, that panels leave free. The focus is centred in it.
    pub free_area: Option<Rect>,
    land: CameraMount,
    battle: CameraMount,
    stage: Stage,
    /// The free area's offset from the middle of the window, in window heights.
    shift: Vec2,
    window: Vec2,
    snapping: bool,
    /// It is on its way to a sight, and takes its time.
    gliding: bool,
}

impl CameraRig {
    /// Drags the scene along with a pointer that moved by this many logical pixels.
    pub fn pan(&mut self, screen_delta: Vec2) {
        let per_pixel = window_height_at(self.mount().now.distance) / self.window.y.max(1.0);
        let mount = self.steer();
        let dragged = Vec3::new(screen_delta.x, 0.0, screen_delta.y / mount.now.pitch().sin());
        mount.goal.focus -= Quat::from_rotation_y(mount.now.yaw) * dragged * per_pixel;
    }

    /// Above 1 moves closer.
    pub fn zoom(&mut self, factor: f32) {
        self.steer().goal.distance /= factor.max(0.01);
    }

    pub fn turn(&mut self, radians: f32) {
        self.steer().goal.yaw += radians;
    }

    /// Centres the land on `hex`. After `frame_realm` it also comes back down to travelling height.
    pub fn look_at(&mut self, hex: Hex) {
        if std::mem::take(&mut self.land.framing) {
            self.land.goal.distance = TRAVEL_DISTANCE;
            self.land.goal.yaw = 0.0;
        }
        self.land.goal.focus = centre(hex).extend(self.land.goal.focus.y).xzy();
        self.gliding = false;
    }

    /// Flies slowly to `hex`, and looks at it from `distance`.
    pub fn visit(&mut self, hex: Hex, distance: f32) {
        self.look_at(hex);
        self.land.goal.distance = distance;
        self.land.goal.yaw = 0.0;
        self.gliding = true;
    }

    /// Keeps all of the land in view until the camera is next panned, zoomed or sent to a hex.
    pub fn frame_realm(&mut self) {
        self.land.framing = true;
        self.gliding = false;
    }

    /// Gives the camera back to the battle after it was panned, zoomed or turned.
    pub fn follow_battle(&mut self) {
        self.battle.framing = true;
    }

    /// Arrives in the next frame, without easing.
    pub fn snap(&mut self) {
        self.snapping = true;
    }

    /// How far the camera is from the land that it looks at; a hex is about 1.7 across.
    pub fn distance(&self) -> f32 {
        self.land.now.distance
    }

    /// Keeps these points in the free area, until the camera is next steered. A `fresh` battle takes it back.
    pub(super) fn frame_battle(&mut self, sights: Vec<Vec3>, pitch: f32, fresh: bool) {
        if fresh {
            self.battle = CameraMount { reach: BATTLE_REACH, framing: true, fresh, ..default() };
        }
        self.battle.sights = sights;
        self.battle.goal.held_pitch = Some(pitch);
    }

    fn mount(&mut self) -> &mut CameraMount {
        match self.stage {
            Stage::Land => &mut self.land,
            Stage::Battle => &mut self.battle,
        }
    }

    fn steer(&mut self) -> &mut CameraMount {
        self.gliding = false;
        self.mount().framing = false;
        self.mount()
    }
}

/// The camera's place on one stage.
#[derive(Debug, Default)]
struct CameraMount {
    now: CameraPose,
    goal: CameraPose,
    middle: Vec3,
    /// Half the width and depth of what there is to see.
    reach: Vec2,
    /// Points to fit exactly while framing, in place of the whole reach.
    sights: Vec<Vec3>,
    framing: bool,
    /// It has not been shown yet, so there is nothing to ease from.
    fresh: bool,
}

impl CameraMount {
    /// `free` is the size of the free area in window heights.
    fn aim(&mut self, free: Vec2, shift: Vec2) {
        if self.framing && !self.sights.is_empty() {
            self.goal = CameraPose { held_pitch: self.goal.held_pitch, ..default() }.fitted(&self.sights, free, shift);
            return;
        }
        let needed = 2.0 * self.reach * Vec2::new(1.04, self.goal.pitch().sin() * 1.16) / free.max(Vec2::splat(0.1));
        let whole = needed.max_element() / window_height_at(1.0);
        if self.framing {
            let nearer_edge_looms = Vec3::Z * self.reach.y * 0.1;
            self.goal = CameraPose { focus: self.middle + nearer_edge_looms, distance: whole, yaw: 0.0, ..self.goal };
        }
        let reach = self.reach.extend(f32::INFINITY).xzy();
        self.goal.focus = self.goal.focus.clamp(self.middle - reach, self.middle + reach);
        self.goal.distance = self.goal.distance.clamp(CLOSEST, (whole * 1.2).max(TRAVEL_DISTANCE));
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
struct CameraPose {
    focus: Vec3,
    distance: f32,
    yaw: f32,
    held_pitch: Option<f32>,
}

impl Default for CameraPose {
    fn default() -> Self {
        Self { focus: Vec3::ZERO, distance: TRAVEL_DISTANCE, yaw: 0.0, held_pitch: None }
    }
}

impl CameraPose {
    /// Low over the miniatures when close, and more like a map from afar.
    fn pitch(self) -> f32 {
        self.held_pitch.unwrap_or(0.92 - 0.3 * (-(self.distance - NEAREST) / 22.0).exp())
    }

    /// Perspective allows no closed form, so this measures what it sees and corrects itself a few times.
    fn fitted(mut self, sights: &[Vec3], free: Vec2, shift: Vec2) -> Self {
        for _ in 0..8 {
            let to_view = self.transform(shift).compute_affine().inverse();
            let views = sights.iter().map(|&sight| to_view.transform_point3(sight));
            let on_screen = views.map(|view| Vec2::new(view.x, -view.y) / window_height_at(-view.z) - shift);
            let seen = on_screen.fold(Rect::EMPTY, |seen, point| seen.union_point(point));
            let astray = seen.center() * window_height_at(self.distance);
            self.focus += Vec3::new(astray.x, 0.0, astray.y / self.pitch().sin());
            self.distance = (self.distance * (seen.size() / free.max(Vec2::splat(0.1))).max_element()).max(NEAREST);
        }
        self
    }

    fn eased(self, goal: Self, share: f32) -> Self {
        let gap = (self.focus.distance(goal.focus) + (self.distance - goal.distance).abs()) / goal.distance;
        if gap + (self.yaw - goal.yaw).abs() < 4e-4 || share >= 1.0 {
            return goal;
        }
        let (distance, yaw) = (self.distance.lerp(goal.distance, share), self.yaw.lerp(goal.yaw, share));
        Self { focus: self.focus.lerp(goal.focus, share), distance, yaw, ..goal }
    }

    fn transform(self, shift: Vec2) -> Transform {
        let rotation = Quat::from_euler(EulerRot::YXZ, self.yaw, -self.pitch(), 0.0);
        let aside = shift * Vec2::new(-1.0, 1.0) * window_height_at(self.distance);
        Transform::from_translation(self.focus + rotation * aside.extend(self.distance)).with_rotation(rotation)
    }
}

fn window_height_at(distance: f32) -> f32 {
    2.0 * distance * (FIELD_OF_VIEW / 2.0).tan()
}

pub(super) fn plain_camera() -> impl Bundle {
    (Camera3d::default(), Tonemapping::None, DebandDither::Disabled, ClusterConfig::Single, Msaa::Off)
}

fn spawn_camera(mut commands: Commands) {
    let lens = PerspectiveProjection { fov: FIELD_OF_VIEW, near: 1.0, far: 1500.0, ..default() };
    commands.spawn((SceneCamera, Projection::Perspective(lens), plain_camera()));
}

fn measure_land(relief: Res<Relief>, mut rig: ResMut<CameraRig>) {
    let (land, bounds) = (&mut rig.land, relief.bounds());
    land.middle = bounds.center().extend(0.0).xzy();
    land.reach = bounds.half_size();
    land.goal.focus.y = relief.level_around(land.goal.focus.xz());
}

fn move_camera(
    time: Res<Time<Real>>,
    stage: Res<Stage>,
    mut rig: ResMut<CameraRig>,
    mut busy_frames: ResMut<BusyFrames>,
    camera: Single<(&Camera, &mut Transform), With<SceneCamera>>,
) {
    let (camera, mut transform) = camera.into_inner();
    let Some(window) = camera.logical_target_size().filter(|size| size.min_element() > 0.0) else { return };
    let free = rig.free_area.filter(|area| area.size().is_finite()).unwrap_or(Rect::from_corners(Vec2::ZERO, window));
    let cut = std::mem::take(&mut rig.snapping) || rig.stage != *stage;
    rig.window = window;
    rig.stage = *stage;

    let cut = std::mem::take(&mut rig.mount().fresh) || cut;
    // After a sleep the first frame's time is long, and would skip the easing.
    let easing = if rig.gliding { GLIDING } else { EASING };
    let share = if cut { 1.0 } else { 1.0 - (-easing * time.delta_secs().min(0.1)).exp() };
    let shift = (free.center() - window / 2.0) / window.y;
    rig.shift = if rig.shift.distance(shift) < 1e-3 { shift } else { rig.shift.lerp(shift, share) };

    let mount = rig.mount();
    mount.aim(free.size() / window.y, shift);
    mount.now = mount.now.eased(mount.goal, share);
    let pose = mount.now;
    if transform.set_if_neq(pose.transform(rig.shift)) {
        busy_frames.stir();
    }
}
