//! From the screen to the land and back, in logical pixels.

use bevy::{ecs::system::SystemParam, prelude::*};
use hexx::Hex;

use super::{
    camera::SceneCamera,
    land::{Relief, centre, hex_at},
};

/// The scene's camera, as a way between the screen and the world.
#[derive(SystemParam)]
pub(super) struct CameraView<'w, 's> {
    camera: Query<'w, 's, (&'static Camera, &'static Transform), With<SceneCamera>>,
}

impl CameraView<'_, '_> {
    pub fn ray_through(&self, screen: Vec2) -> Option<Ray3d> {
        let (camera, pose) = self.posed()?;
        camera.viewport_to_world(&pose, screen).ok()
    }

    pub fn project(&self, point: Vec3) -> Option<Vec2> {
        let (camera, pose) = self.posed()?;
        camera.world_to_viewport(&pose, point).ok()
    }

    pub fn right(&self) -> Option<Dir3> {
        self.posed().map(|(_, pose)| pose.right())
    }

    /// The camera's own `GlobalTransform` lags by a frame, which would make labels swim.
    fn posed(&self) -> Option<(&Camera, GlobalTransform)> {
        self.camera.single().ok().map(|(camera, &transform)| (camera, transform.into()))
    }
}

#[derive(SystemParam)]
pub struct Picker<'w, 's> {
    eye: CameraView<'w, 's>,
    relief: Res<'w, Relief>,
}

impl Picker<'_, '_> {
    /// The hex of the map under a point, seen or not.
    pub fn hex_at(&self, screen: Vec2) -> Option<Hex> {
        let ground = self.relief.strike(self.eye.ray_through(screen)?)?;
        Some(hex_at(ground.xz())).filter(|&hex| self.relief.is_on_the_map(hex))
    }

    /// Where the ground at the middle of a hex shows. It may lie outside the window.
    pub fn screen_of(&self, hex: Hex) -> Option<Vec2> {
        self.eye.project(self.relief.on_ground(centre(hex)))
    }
}
