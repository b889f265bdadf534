//! Words in the theme's faces: plain, summed, on a plate or on a meter.

use bevy_egui::egui::{
    self, Align2, Color32, Painter, Pos2, Rect, Response, RichText, Sense, Stroke, StrokeKind, Ui, Vec2, vec2,
};

use super::{BODY, BRASS, Face, HUGE, Hue, INK, PARCHMENT, SMALL, with_icon};
use crate::rules::{
    model::common::{AttributeTest, Modifiers},
    view::View,
};

pub trait Writing {
    fn write(&mut self, words: impl Into<String>, face: Face, size: f32, hue: Hue) -> Response;
    /// On one line, cut short where the room ends.
    fn line(&mut self, words: impl Into<String>, face: Face, size: f32, hue: Hue) -> Response;
    fn stat(&mut self, glyph: &str, words: impl AsRef<str>, hue: Hue) -> Response;

    fn title(&mut self, words: impl Into<String>) -> Response {
        self.write(words, Face::Strong, HUGE, Hue::Text)
    }

    fn caption(&mut self, words: impl Into<String>) -> Response {
        self.write(words, Face::Strong, BODY, Hue::Accent)
    }

    fn note(&mut self, words: impl Into<String>) -> Response {
        self.write(words, Face::Regular, SMALL, Hue::Faint)
    }

    fn flavour(&mut self, words: impl Into<String>) -> Response {
        self.write(words, Face::Italic, BODY, Hue::Faint)
    }

    fn say(&mut self, words: impl Into<String>, hue: Hue) -> Response {
        self.write(words, Face::Regular, BODY, hue)
    }
}

impl Writing for Ui {
    fn write(&mut self, words: impl Into<String>, face: Face, size: f32, hue: Hue) -> Response {
        self.label(RichText::new(words).font(face.at(size)).color(hue.on(self)))
    }

    fn line(&mut self, words: impl Into<String>, face: Face, size: f32, hue: Hue) -> Response {
        self.add(egui::Label::new(RichText::new(words).font(face.at(size)).color(hue.on(self))).truncate())
    }

    fn stat(&mut self, glyph: &str, words: impl AsRef<str>, hue: Hue) -> Response {
        self.label(with_icon(glyph, words.as_ref(), BODY, hue.on(self)))
    }
}

/// Each part of a sum on a line, and the total.
pub fn sum(ui: &mut Ui, title: &str, parts: &Modifiers) {
    ui.caption(format!("{title}: {}", parts.total()));
    for (label, value) in &parts.0 {
        ui.write(format!("   {value:+}  {label}"), Face::Regular, SMALL, Hue::Text);
    }
}

pub fn explain_test(ui: &mut Ui, view: &View, test: &AttributeTest) {
    let figures = view.heroes.iter().chain(view.battle.iter().flat_map(|battle| &battle.figures));
    let name = figures.into_iter().find(|figure| figure.uid == test.who).map_or("", |figure| &figure.name);
    let dice = test.mob.map_or("a d12".to_owned(), |count| format!("the best two of {count}d10"));
    ui.label(format!("{name} rolls {dice} to {}: {}.", test.aim, test.chance()));
    sum(ui, "Adds", &test.bonuses);
    sum(ui, "Must reach", &test.needs);
}

/// For rows of text, which need no room for buttons.
pub fn compact(ui: &mut Ui) {
    ui.spacing_mut().item_spacing.y = 2.0;
    ui.spacing_mut().interact_size.y = 14.0;
}

/// Words on a dark plate, painted over the scene.
pub fn plate(painter: &Painter, at: Pos2, pivot: Align2, words: egui::text::LayoutJob) -> Rect {
    let galley = painter.layout_job(words);
    let rect = pivot.anchor_size(at, galley.size() + vec2(10.0, 3.0));
    let bounds = painter.clip_rect().shrink(3.0);
    let rect =
        rect.translate(vec2((bounds.left() - rect.left()).max(0.0) + (bounds.right() - rect.right()).min(0.0), 0.0));
    painter.rect_filled(rect, 4, INK.gamma_multiply(0.82));
    painter.galley(rect.center() - galley.size() / 2.0, galley, PARCHMENT);
    rect
}

/// A bar that is `share` full, with words on it.
pub fn meter(ui: &mut Ui, size: Vec2, share: f32, color: Color32, words: egui::text::LayoutJob) -> Response {
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    let painter = ui.painter();
    painter.rect(rect, 3, Hue::Well.on(ui), Stroke::new(1.0, BRASS.gamma_multiply(0.7)), StrokeKind::Inside);
    painter.rect_filled(
        Rect::from_min_size(rect.min, vec2(size.x * share.clamp(0.0, 1.0), size.y)),
        3,
        color.gamma_multiply(0.4),
    );
    response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::ProgressIndicator, true, &words.text));
    let galley = painter.layout_job(words);
    painter.galley(rect.center() - galley.size() / 2.0, galley, color);
    response
}
