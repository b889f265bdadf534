//! Portraits of figures and places.

use bevy_egui::egui::{Color32, Painter, Pos2, Rect, Response, Sense, Stroke, StrokeKind, TextureId, Ui, Vec2, pos2};

use super::codex_links::refer;
use crate::{
    content::PlaceId,
    rules::model::{figure::Template, story::Staging},
    scene::{VIGNETTE, figure_of},
    ui::{
        state::{PictureSubject, UiContext},
        widgets::BRASS,
    },
};

impl UiContext<'_> {
    pub fn portrait_texture(&mut self, ui: &Ui, template: Template) -> TextureId {
        self.state.portraits.picture(ui, self.content, PictureSubject::Figure(figure_of(self.content, template)))
    }

    pub fn picture_of(&mut self, ui: &mut Ui, place: PlaceId, size: f32) {
        ui.image((self.state.portraits.picture(ui, self.content, PictureSubject::Place(place)), Vec2::splat(size)));
    }

    pub fn miniature(&mut self, ui: &mut Ui, template: Template, size: f32) {
        let (rect, _) = ui.allocate_exact_size(Vec2::splat(size), Sense::hover());
        let whole =
            self.state.portraits.picture(ui, self.content, PictureSubject::Whole(figure_of(self.content, template)));
        paint_portrait(ui.painter(), whole, rect, BRASS);
    }

    pub fn picture(&mut self, ui: &mut Ui, subject: PictureSubject, size: f32) -> Response {
        ui.image((self.state.portraits.picture(ui, self.content, subject), Vec2::splat(size)))
    }

    /// It is made only once it comes into view.
    pub fn story_picture(&mut self, ui: &mut Ui, staging: &Staging, width: f32) {
        let (rect, _) =
            ui.allocate_exact_size(Vec2::new(width, width * VIGNETTE.y as f32 / VIGNETTE.x as f32), Sense::hover());
        if ui.clip_rect().intersects(rect) {
            let picture =
                self.state.portraits.picture(ui, self.content, PictureSubject::Story(Box::new(staging.clone())));
            paint_portrait(ui.painter(), picture, rect, BRASS);
        }
    }

    pub fn portrait(&mut self, ui: &mut Ui, template: Template, size: f32) -> Response {
        let (rect, response) = ui.allocate_exact_size(Vec2::splat(size), Sense::hover());
        paint_portrait(ui.painter(), self.portrait_texture(ui, template), rect, BRASS);
        refer(ui, rect, template.into());
        response
    }
}

pub fn paint_portrait(painter: &Painter, portrait_texture: TextureId, rect: Rect, rim: Color32) {
    painter.rect_filled(rect, 4, Color32::from_rgb(96, 104, 112));
    painter.image(portrait_texture, rect, Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)), Color32::WHITE);
    painter.rect_stroke(rect, 4, Stroke::new(1.5, rim), StrokeKind::Inside);
}
