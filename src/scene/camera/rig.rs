//! What the camera can be asked to do.

use bevy::prelude::*;
use hexx::Hex;

use super::pose::{CLOSEST, CameraPose, TRAVEL_DISTANCE};
use crate::scene::{Stage, land::centre};

const BATTLE_REACH: Vec2 = Vec2::new(9.0, 6.0);
const FAR_OFF: f32 = 100.0;
const CLOSEST_IN_BATTLE: f32 = 4.5;
/// The share of the way that is left after a second is `exp(-EASING)`.
const EASING: f32 = 9.0;
const GLIDING: f32 = 2.2;
const FLYING: f32 = 0.9;
/// Radians a second that a flight circles what it has come to.
const CIRCLING: f32 = 0.07;

/// A way of looking at the land.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Vantage {
    /// In X and Z.
    pub spot: Vec2,
    pub distance: f32,
    /// Radians from looking north, toward the west.
    pub yaw: f32,
    /// From 0, looking down, to 1, looking at the horizon.
    pub tilt: f32,
}

impl Vantage {
    pub fn of(hex: Hex, distance: f32) -> Self {
        Self { spot: centre(hex), distance, yaw: 0.0, tilt: 0.0 }
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
enum Easing {
    #[default]
    Steered,
    /// It is on its way to a sight, and takes its time.
    Gliding,
    /// It climbs on the way, and circles when it is there.
    Flying,
}

#[derive(Resource, Debug, Default)]
pub struct CameraRig {
    /// The part of the window, in logical pixels, that panels leave free. The focus is centred in it.
    pub free_area: Option<Rect>,
    pub(super) land: CameraMount,
    battle: CameraMount,
    stage: Stage,
    /// The free area's offset from the middle of the window, in window heights.
    shift: Vec2,
    window: Vec2,
    snapping: bool,
    pace: Easing,
}

impl CameraRig {
    /// Drags the scene along with a pointer that moved by this many logical pixels.
    pub fn pan(&mut self, screen_delta: Vec2) {
        let (pose, height) = (self.pose(), self.window.y.max(1.0));
        let dragged = Vec3::new(screen_delta.x, 0.0, screen_delta.y / pose.pitch().sin().max(0.4));
        self.steer().goal.focus -=
            Quat::from_rotation_y(pose.yaw) * dragged * pose.window_height_at(pose.distance) / height;
    }

    /// Above 1 moves closer.
    pub fn zoom(&mut self, factor: f32) {
        let mount = self.steer();
        mount.goal.distance = mount.bounded(mount.goal.distance / factor.max(0.01));
    }

    /// What shows at `point`, in shares of the window from its top left, stays there.
    pub fn zoom_toward(&mut self, factor: f32, point: Vec2) {
        let (point, shift) = ((point - 0.5) * self.window / self.window.y.max(1.0), self.shift);
        let before = self.steer().goal;
        self.zoom(factor);
        let goal = &mut self.steer().goal;
        if let Some((was, is)) = before.ground_under(point, shift).zip(goal.ground_under(point, shift)) {
            // Near the ground the eye also tilts, and holding the point would drag it backward.
            let straight = (was - goal.focus) * (1.0 - goal.distance / before.distance);
            goal.focus += (was - is).lerp(straight, (goal.lowness() * 4.0).min(1.0));
        }
    }

    pub fn turn(&mut self, radians: f32) {
        self.steer().goal.yaw += radians;
    }

    /// Above 0 lifts the eye toward the horizon.
    pub fn tilt(&mut self, share: f32) {
        let goal = &mut self.steer().goal;
        goal.tilt = (goal.tilt + share).clamp(0.0, 1.0);
    }

    /// Centres the land on `hex`. After `frame_realm` it also comes back down to travelling height.
    pub fn look_at(&mut self, hex: Hex) {
        if std::mem::take(&mut self.land.framing) {
            self.land.goal = CameraPose { yaw: self.land.now.nearest_yaw(0.0), ..default() };
        }
        self.land.goal.focus = centre(hex).extend(self.land.goal.focus.y).xzy();
        self.pace = Easing::Steered;
    }

    /// Goes slowly to it.
    pub fn visit(&mut self, Vantage { spot, distance, yaw, tilt }: Vantage) {
        let (focus, yaw) = (spot.extend(self.land.goal.focus.y).xzy(), self.land.now.nearest_yaw(yaw));
        self.land.goal = CameraPose { focus, distance, yaw, tilt, held_pitch: None };
        self.land.framing = false;
        self.pace = Easing::Gliding;
    }

    /// Climbs, comes down to it, and circles it.
    pub fn fly_to(&mut self, vantage: Vantage) {
        self.visit(vantage);
        self.pace = Easing::Flying;
    }

    /// Ends a flight's circling.
    pub fn hover(&mut self) {
        self.pace = Easing::Gliding;
    }

    /// Keeps all of the land in view until the camera is next panned, zoomed or sent to a hex.
    pub fn frame_realm(&mut self) {
        self.land.framing = true;
        self.pace = Easing::Steered;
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

    fn pose(&self) -> CameraPose {
        match self.stage {
            Stage::Land => self.land.now,
            Stage::Battle => self.battle.now,
        }
    }

    fn mount(&mut self) -> &mut CameraMount {
        match self.stage {
            Stage::Land => &mut self.land,
            Stage::Battle => &mut self.battle,
        }
    }

    fn steer(&mut self) -> &mut CameraMount {
        self.pace = Easing::Steered;
        self.mount().framing = false;
        self.mount()
    }
}

/// For the scene's own use.
impl CameraRig {
    pub(in crate::scene) fn focus(&self) -> Vec3 {
        self.pose().focus
    }

    /// On whichever stage is shown.
    pub(in crate::scene) fn focal_distance(&self) -> f32 {
        self.pose().distance
    }

    pub(in crate::scene) fn field_of_view(&self) -> f32 {
        self.pose().field_of_view()
    }

    pub(in crate::scene) fn lowness(&self) -> f32 {
        self.pose().lowness()
    }

    pub(in crate::scene) fn toward_the_eye(&self) -> Vec2 {
        self.pose().yaw.sin_cos().into()
    }

    pub(in crate::scene) fn sees_the_horizon(&self) -> bool {
        self.pose().pitch() < self.field_of_view() / 2.0 + 0.15
    }

    /// The nearest and the furthest land that is worth a shadow.
    pub(in crate::scene) fn depths_in_view(&self) -> [f32; 2] {
        let (distance, low) = (self.focal_distance(), (self.lowness() * 2.0).min(1.0));
        [distance * 0.55.lerp(0.05, low), (distance * 1.8 + 3.0).lerp(distance * 2.5 + 45.0, low)]
    }

    /// Keeps these points in the free area, until the camera is next steered. A `fresh` battle takes it back.
    pub(in crate::scene) fn frame_battle(&mut self, sights: Vec<Vec3>, pitch: f32, fresh: bool) {
        if fresh {
            self.battle = CameraMount { reach: BATTLE_REACH, framing: true, fresh, ..default() };
        }
        self.battle.sights = sights;
        self.battle.goal.held_pitch = Some(pitch);
    }

    /// Moves on by `seconds`, and gives where the eye is.
    pub(super) fn advance(&mut self, stage: Stage, window: Vec2, seconds: f32, may_drift: bool) -> Transform {
        let free = self.free_area.filter(|area| area.size().is_finite());
        let free = free.unwrap_or(Rect::from_corners(Vec2::ZERO, window));
        let cut = std::mem::take(&mut self.snapping) || self.stage != stage;
        self.window = window;
        self.stage = stage;
        let (cut, pace) = (std::mem::take(&mut self.mount().fresh) || cut, self.pace);
        let easing = match pace {
            Easing::Steered => EASING,
            Easing::Gliding => GLIDING,
            Easing::Flying => FLYING,
        };
        let share = if cut { 1.0 } else { 1.0 - (-easing * seconds).exp() };
        let shift = (free.center() - window / 2.0) / window.y;
        self.shift = if self.shift.distance(shift) < 1e-3 { shift } else { self.shift.lerp(shift, share) };

        let mount = self.mount();
        mount.aim(free.size() / window.y, shift);
        let mut goal = mount.goal;
        if pace == Easing::Flying && !cut {
            mount.goal.yaw += CIRCLING * seconds * f32::from(may_drift);
            goal.distance += 0.9 * mount.now.focus.xz().distance(goal.focus.xz());
        }
        mount.now = mount.now.eased(goal, share);
        self.pose().transform(self.shift)
    }
}

/// The camera's place on one stage.
#[derive(Debug, Default)]
pub(super) struct CameraMount {
    now: CameraPose,
    pub goal: CameraPose,
    pub middle: Vec3,
    /// Half the width and depth of what there is to see.
    pub reach: Vec2,
    /// The distance from which all of it is in view.
    whole: f32,
    /// Points to fit exactly while framing, in place of the whole reach.
    sights: Vec<Vec3>,
    framing: bool,
    /// It has not been shown yet, so there is nothing to ease from.
    fresh: bool,
}

impl CameraMount {
    /// `free` is the size of the free area in window heights.
    fn aim(&mut self, free: Vec2, shift: Vec2) {
        let above = CameraPose { held_pitch: self.goal.held_pitch, distance: FAR_OFF, ..default() };
        let needed = 2.0 * self.reach * Vec2::new(1.04, above.pitch().sin() * 1.16) / free.max(Vec2::splat(0.1));
        self.whole = needed.max_element() / above.window_height_at(1.0);
        if self.framing && !self.sights.is_empty() {
            self.goal = CameraPose { distance: TRAVEL_DISTANCE, ..above }.fitted(&self.sights, free, shift);
            return;
        }
        if self.framing {
            let nearer_edge_looms = Vec3::Z * self.reach.y * 0.1;
            let (focus, yaw) = (self.middle + nearer_edge_looms, self.now.nearest_yaw(0.0));
            self.goal = CameraPose { focus, distance: self.whole, yaw, ..above };
        }
        let reach = self.reach.extend(f32::INFINITY).xzy();
        self.goal.focus = self.goal.focus.clamp(self.middle - reach, self.middle + reach);
        self.goal.distance = self.bounded(self.goal.distance);
    }

    fn bounded(&self, distance: f32) -> f32 {
        let closest = if self.goal.held_pitch.is_some() { CLOSEST_IN_BATTLE } else { CLOSEST };
        distance.clamp(closest, (self.whole * 1.2).max(TRAVEL_DISTANCE))
    }
}
