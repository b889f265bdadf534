//! Where the camera is: what it looks at, from how far, and from which side.

use std::f32::consts::TAU;

use bevy::prelude::*;

use crate::scene::land::ramp;

pub const TRAVEL_DISTANCE: f32 = 22.0;
/// A battle is framed from no nearer than this. Nearer still, the eye begins to come down to the ground.
const NEAREST: f32 = 8.0;
/// From here it is at a walker's height.
pub const CLOSEST: f32 = 1.5;
/// Radians from top to bottom, and downward, for a map and for a walker.
const FIELD_OF_VIEW: [f32; 2] = [0.52, 0.8];
const WALKERS_PITCH: f32 = 0.13;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct CameraPose {
    pub focus: Vec3,
    pub distance: f32,
    pub yaw: f32,
    /// From 0, looking down as the distance suggests, to 1, looking at the horizon.
    pub tilt: f32,
    pub held_pitch: Option<f32>,
}

impl Default for CameraPose {
    fn default() -> Self {
        Self { focus: Vec3::ZERO, distance: TRAVEL_DISTANCE, yaw: 0.0, tilt: 0.0, held_pitch: None }
    }
}

impl CameraPose {
    /// From 0, over a map, to 1, level with the land.
    pub fn lowness(self) -> f32 {
        let nearness = ramp(NEAREST.ln(), CLOSEST.ln(), self.distance.ln());
        if self.held_pitch.is_some() { 0.0 } else { self.tilt.lerp(1.0, nearness) }
    }

    /// Low over the miniatures when close, and more like a map from afar.
    pub fn pitch(self) -> f32 {
        let from_above = 0.92 - 0.3 * (-(self.distance - NEAREST).max(0.0) / 22.0).exp();
        self.held_pitch.unwrap_or(from_above.lerp(WALKERS_PITCH, self.lowness()))
    }

    pub fn field_of_view(self) -> f32 {
        FIELD_OF_VIEW[0].lerp(FIELD_OF_VIEW[1], self.lowness())
    }

    pub fn window_height_at(self, depth: f32) -> f32 {
        2.0 * depth * (self.field_of_view() / 2.0).tan()
    }

    /// Perspective allows no closed form, so this measures what it sees and corrects itself a few times.
    pub fn fitted(mut self, sights: &[Vec3], free: Vec2, shift: Vec2) -> Self {
        for _ in 0..8 {
            let to_view = self.transform(shift).compute_affine().inverse();
            let views = sights.iter().map(|&sight| to_view.transform_point3(sight));
            let on_screen = views.map(|view| Vec2::new(view.x, -view.y) / self.window_height_at(-view.z) - shift);
            let seen = on_screen.fold(Rect::EMPTY, |seen, point| seen.union_point(point));
            let astray = seen.center() * self.window_height_at(self.distance);
            self.focus += Vec3::new(astray.x, 0.0, astray.y / self.pitch().sin());
            self.distance = (self.distance * (seen.size() / free.max(Vec2::splat(0.1))).max_element()).max(NEAREST);
        }
        self
    }

    pub fn eased(self, goal: Self, share: f32) -> Self {
        let gap = (self.focus.distance(goal.focus) + (self.distance - goal.distance).abs()) / goal.distance;
        if gap + (self.yaw - goal.yaw).abs() + (self.tilt - goal.tilt).abs() < 4e-4 || share >= 1.0 {
            return goal;
        }
        Self {
            focus: self.focus.lerp(goal.focus, share),
            distance: self.distance.lerp(goal.distance, share),
            yaw: self.yaw.lerp(goal.yaw, share),
            tilt: self.tilt.lerp(goal.tilt, share),
            ..goal
        }
    }

    /// `yaw`, by the shorter way round from here.
    pub fn nearest_yaw(self, yaw: f32) -> f32 {
        yaw + ((self.yaw - yaw) / TAU).round() * TAU
    }

    /// `shift` is where on the screen the focus shows, in window heights from the middle.
    pub fn transform(self, shift: Vec2) -> Transform {
        let rotation = Quat::from_euler(EulerRot::YXZ, self.yaw, -self.pitch(), 0.0);
        let aside = shift * Vec2::new(-1.0, 1.0) * self.window_height_at(self.distance);
        Transform::from_translation(self.focus + rotation * aside.extend(self.distance)).with_rotation(rotation)
    }

    /// What shows at a point of the screen, measured as `shift` is, if it is level with the focus and not far beyond.
    pub fn ground_under(self, point: Vec2, shift: Vec2) -> Option<Vec3> {
        let eye = self.transform(shift);
        let sight = eye.rotation * (point * Vec2::new(1.0, -1.0) * self.window_height_at(1.0)).extend(-1.0);
        let depth = (self.focus.y - eye.translation.y) / sight.y;
        (0.0..3.0 * self.distance).contains(&depth).then(|| eye.translation + sight * depth)
    }
}
