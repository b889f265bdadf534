//! From the screen to the battlefield and back, in logical pixels.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Battlefield, Pose,
    actors::Actor,
    field::{Field, raised},
    framing::label_spot,
};
use crate::scene::camera::SceneCamera;

#[derive(SystemParam)]
pub struct BattlePicker<'w, 's> {
    camera: Query<'w, 's, (&'static Camera, &'static Transform), With<SceneCamera>>,
    actors: Query<'w, 's, &'static Actor>,
    battlefield: Res<'w, Battlefield>,
    field: Res<'w, Field>,
}

impl BattlePicker<'_, '_> {
    /// The top of a piece. It follows a walk or a fall, but holds still through a lunge.
    pub fn head_of(&self, id: u32) -> Option<Vec2> {
        self.project(self.actor(id)?.crown())
    }

    /// The near edge of a piece's base.
    pub fn feet_of(&self, id: u32) -> Option<Vec2> {
        self.outline(self.actor(id)?).map(|outline| Vec2::new(outline.center().x, outline.max.y))
    }

    pub fn arena_centre(&self, arena: usize) -> Option<Vec2> {
        self.project(raised(*self.field.centres.get(arena)?, 0.0))
    }

    /// The middle of a spot in the arena that is clear of figures.
    pub fn arena_label(&self, arena: usize) -> Option<Vec2> {
        self.project(raised(label_spot(&self.battlefield, &self.field, arena)?, 0.0))
    }

    /// Where outlines overlap, the piece whose middle is nearest.
    pub fn piece_at(&self, screen: Vec2) -> Option<u32> {
        let present = self.actors.iter().filter(|actor| actor.piece.pose != Pose::Gone);
        let outlines = present.filter_map(|actor| Some((actor.piece.id, self.outline(actor)?)));
        let off_centre = |outline: &Rect| ((screen - outline.center()) / outline.size()).length();
        let hits = outlines.filter(|(_, outline)| outline.contains(screen));
        hits.min_by(|a, b| off_centre(&a.1).total_cmp(&off_centre(&b.1))).map(|(id, _)| id)
    }

    pub fn arena_at(&self, screen: Vec2) -> Option<usize> {
        let (camera, eye) = self.eye()?;
        let ray = camera.viewport_to_world(&eye, screen).ok()?;
        let distance = ray.intersect_plane(Vec3::ZERO, InfinitePlane3d::new(Vec3::Y))?;
        self.field.arena_at(ray.get_point(distance).xz())
    }

    fn actor(&self, id: u32) -> Option<&Actor> {
        let playing = self.actors.iter().filter(|actor| actor.piece.id == id);
        playing.min_by_key(|actor| actor.piece.pose == Pose::Gone)
    }

    fn outline(&self, actor: &Actor) -> Option<Rect> {
        let (_, eye) = self.eye()?;
        let foot = raised(actor.spot, 0.0);
        let (aside, near) = (eye.right() * actor.radius(), eye.right().cross(Vec3::Y) * actor.radius());
        let middle = self.project(foot)?;
        let half_width = self.project(foot + aside)?.x - middle.x;
        let (top, bottom) =
            (self.project(actor.crown())?.y.min(self.project(foot - near)?.y), self.project(foot + near)?.y);
        Some(Rect::new(middle.x - half_width, top, middle.x + half_width, bottom))
    }

    fn project(&self, point: Vec3) -> Option<Vec2> {
        let (camera, eye) = self.eye()?;
        camera.world_to_viewport(&eye, point).ok()
    }

    fn eye(&self) -> Option<(&Camera, GlobalTransform)> {
        self.camera.single().ok().map(|(camera, &transform)| (camera, transform.into()))
    }
}
