//! Portraits, drawn from the miniatures the first time that each is needed.

use std::collections::HashMap;

use egui::{ColorImage, TextureHandle, TextureId};

use super::prelude::*;
use crate::scene::{self, Figure};

const PIXELS: u32 = 128;

#[derive(Default)]
pub struct Gallery(HashMap<Subject, TextureHandle>);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Subject {
    Figure(Figure),
    Whole(Figure),
    Place(PlaceId),
}

impl Gallery {
    fn picture(&mut self, ui: &Ui, subject: Subject) -> TextureId {
        let side = if matches!(subject, Subject::Figure(_)) { PIXELS } else { 2 * PIXELS };
        let draw = || {
            let pixels = match subject {
                Subject::Figure(figure) => scene::portrait(figure, side),
                Subject::Whole(figure) => scene::picture_of_figure(figure, side),
                Subject::Place(place) => scene::picture_of_place(place, side),
            };
            let image = ColorImage::from_rgba_unmultiplied([side as usize; 2], &pixels);
            ui.ctx().load_texture("portrait", image, egui::TextureOptions::LINEAR)
        };
        self.0.entry(subject).or_insert_with(draw).id()
    }
}

pub fn figure_of(content: &Content, template: Template) -> Figure {
    match template {
        Template::Hero(id) => Figure::Hero(id),
        Template::Creature(id) => Figure::Creature(content.creatures[id].looks_like.unwrap_or(id)),
    }
}

impl Desk<'_> {
    pub(super) fn likeness(&mut self, ui: &Ui, template: Template) -> TextureId {
        self.memo.gallery.picture(ui, Subject::Figure(figure_of(self.content, template)))
    }

    pub(super) fn picture_of(&mut self, ui: &mut Ui, place: PlaceId, size: f32) {
        ui.image((self.memo.gallery.picture(ui, Subject::Place(place)), Vec2::splat(size)));
    }

    pub(super) fn miniature(&mut self, ui: &mut Ui, template: Template, size: f32) {
        let (rect, _) = ui.allocate_exact_size(Vec2::splat(size), Sense::hover());
        let whole = self.memo.gallery.picture(ui, Subject::Whole(figure_of(self.content, template)));
        paint_portrait(ui.painter(), whole, rect, BRASS);
    }

    pub(super) fn portrait(&mut self, ui: &mut Ui, template: Template, size: f32) -> Response {
        let (rect, response) = ui.allocate_exact_size(Vec2::splat(size), Sense::hover());
        paint_portrait(ui.painter(), self.likeness(ui, template), rect, BRASS);
        refer(ui, rect, template.into());
        response
    }
}

pub fn paint_portrait(painter: &Painter, likeness: TextureId, rect: Rect, rim: Color32) {
    painter.rect_filled(rect, 4, Color32::from_rgb(96, 104, 112));
    painter.image(likeness, rect, Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)), Color32::WHITE);
    painter.rect_stroke(rect, 4, Stroke::new(1.5, rim), StrokeKind::Inside);
}
