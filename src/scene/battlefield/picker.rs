//! From the screen to the battlefield and back, in logical pixels.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Battlefield, PiecePose, actors::Actor, field::ArenaLayout, framing::label_spot};
use crate::scene::{lifted, picker::CameraView};

#[derive(SystemParam)]
pub struct BattlePicker<'w, 's> {
    eye: CameraView<'w, 's>,
    actors: Query<'w, 's, &'static Actor>,
    battlefield: Res<'w, Battlefield>,
    field: Res<'w, ArenaLayout>,
}

impl BattlePicker<'_, '_> {
    /// The top of a piece. It follows a walk or a fall, but holds still through a lunge.
    pub fn head_of(&self, id: u32) -> Option<Vec2> {
        self.eye.project(self.actor(id)?.crown())
    }

    /// The near edge of a piece's base.
    pub fn feet_of(&self, id: u32) -> Option<Vec2> {
        self.outline(self.actor(id)?).map(|outline| Vec2::new(outline.center().x, outline.max.y))
    }

    pub fn arena_centre(&self, arena: usize) -> Option<Vec2> {
        self.eye.project(lifted(*self.field.centres.get(arena)?, 0.0))
    }

    /// The middle of a spot in the arena that is clear of figures.
    pub fn arena_label(&self, arena: usize) -> Option<Vec2> {
        self.eye.project(lifted(label_spot(&self.battlefield, &self.field, arena)?, 0.0))
    }

    /// Where outlines overlap, the piece whose middle is nearest.
    pub fn piece_at(&self, screen: Vec2) -> Option<u32> {
        let present = self.actors.iter().filter(|actor| actor.piece.pose != PiecePose::Gone);
        let outlines = present.filter_map(|actor| Some((actor.piece.id, self.outline(actor)?)));
        let off_centre = |outline: &Rect| ((screen - outline.center()) / outline.size()).length();
        let hits = outlines.filter(|(_, outline)| outline.contains(screen));
        hits.min_by(|a, b| off_centre(&a.1).total_cmp(&off_centre(&b.1))).map(|(id, _)| id)
    }

    pub fn arena_at(&self, screen: Vec2) -> Option<usize> {
        let ray = self.eye.ray_through(screen)?;
        let distance = ray.intersect_plane(Vec3::ZERO, InfinitePlane3d::new(Vec3::Y))?;
        self.field.arena_at(ray.get_point(distance).xz())
    }

    fn actor(&self, id: u32) -> Option<&Actor> {
        let playing = self.actors.iter().filter(|actor| actor.piece.id == id);
        playing.min_by_key(|actor| actor.piece.pose == PiecePose::Gone)
    }

    fn outline(&self, actor: &Actor) -> Option<Rect> {
        let right = self.eye.right()?;
        let foot = lifted(actor.spot, 0.0);
        let (aside, near) = (right * actor.radius(), right.cross(Vec3::Y) * actor.radius());
        let middle = self.eye.project(foot)?;
        let half_width = self.eye.project(foot + aside)?.x - middle.x;
        let (top, bottom) = (
            self.eye.project(actor.crown())?.y.min(self.eye.project(foot - near)?.y),
            self.eye.project(foot + near)?.y,
        );
        Some(Rect::new(middle.x - half_width, top, middle.x + half_width, bottom))
    }
}
