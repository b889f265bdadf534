//! From the screen to the land and back, in logical pixels.

use bevy::{ecs::system::SystemParam, prelude::*};
use hexx::Hex;

use super::{
    camera::SceneCamera,
    land::{Relief, centre, hex_at},
};

#[derive(SystemParam)]
pub struct Picker<'w, 's> {
    camera: Query<'w, 's, (&'static Camera, &'static Transform), With<SceneCamera>>,
    relief: Res<'w, Relief>,
}

impl Picker<'_, '_> {
    /// The hex of the map under a point, seen or not.
    pub fn hex_at(&self, screen: Vec2) -> Option<Hex> {
        let (camera, eye) = self.eye()?;
        let ray = camera.viewport_to_world(&eye, screen).ok()?;
        Some(hex_at(self.relief.strike(ray)?.xz())).filter(|&hex| self.relief.is_on_the_map(hex))
    }

    /// Where the ground at the middle of a hex shows. It may lie outside the window.
    pub fn screen_of(&self, hex: Hex) -> Option<Vec2> {
        self.project(self.relief.on_ground(centre(hex)))
    }

    pub fn project(&self, point: Vec3) -> Option<Vec2> {
        let (camera, eye) = self.eye()?;
        camera.world_to_viewport(&eye, point).ok()
    }

    /// The camera's `GlobalTransform` lags by a frame, which would make labels swim.
    fn eye(&self) -> Option<(&Camera, GlobalTransform)> {
        self.camera.single().ok().map(|(camera, &transform)| (camera, transform.into()))
    }
}
