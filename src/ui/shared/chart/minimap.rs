//! The minimap: the party's chart, with its places and the part that is in view.

use std::sync::Arc;

use bevy_egui::egui::{
    self, Align2, Color32, ColorImage, Pos2, Rect, Sense, Shape, Stroke, StrokeKind, Ui, Vec2, pos2, vec2,
};
use hexx::Hex;

use super::{flat, focus, movers::living_pins, tint};
use crate::{
    content::Role,
    rules::view::View,
    ui::{
        state::{CameraMove, Request, UiContext},
        widgets::{BLOOD, GOLD, INK, SKY, float, ink_card},
    },
};

/// Of the chart's width. The rest is open sea, and is cropped.
const LAND_SHARE: f32 = 0.76;
const PAPER: Color32 = Color32::from_rgb(232, 216, 178);

/// A hex is two pixels wide, so that each row can lie half a hex aside.
fn picture(view: &View) -> ColorImage {
    let radius = i32::from(view.chart.radius());
    let colour = |x: i32, y: i32| {
        let hex = Hex::new((x - y).div_euclid(2), y);
        let blank = if view.chart.contains(hex) { PAPER } else { Color32::TRANSPARENT };
        view.chart.tile(hex).map_or(blank, |tile| tint(view, tile))
    };
    let pixels = (-radius..=radius).flat_map(|y| (-2 * radius..2 * radius + 2).map(move |x| colour(x, y)));
    ColorImage::new([4 * radius as usize + 2, 2 * radius as usize + 1], pixels.collect())
}

pub fn minimap(ui: &Ui, context: &mut UiContext, view: &View, scene: Rect) {
    let held = view.chaos.regions.len();
    let cache = &mut context.state.play.minimap.0;
    cache.take_if(|(_, chart, then)| !Arc::ptr_eq(chart, &view.chart) || *then != held);
    let make =
        || (ui.ctx().load_texture("minimap", picture(view), egui::TextureOptions::LINEAR), view.chart.clone(), held);
    let texture = cache.get_or_insert_with(make).0.id();
    let span = vec2(flat(Hex::X).x, flat(Hex::Y).y) * (2.0 * f32::from(view.chart.radius()) + 1.0);
    let size = vec2(1.0, 0.92) * (scene.width() * 0.115).clamp(90.0, 200.0);
    let scale = size.x / span.x / LAND_SHARE;
    float(ui, "minimap", scene, Align2::RIGHT_TOP, ink_card().inner_margin(3), |ui| {
        let (rect, response) = ui.allocate_exact_size(size, Sense::CLICK | Sense::DRAG);
        let (painter, spot) = (ui.painter_at(rect), |hex| rect.center() + flat(hex) * scale);
        painter.rect_filled(rect, 3, super::SEA);
        painter.image(
            texture,
            Rect::from_center_size(rect.center(), span * scale),
            Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)),
            Color32::WHITE,
        );
        for place in &view.places {
            let mark = Rect::from_center_size(spot(place.hex), Vec2::splat(5.0));
            match context.content.places[place.id].role {
                Role::Dwelling { .. } => {
                    painter.rect(mark, 0, Color32::WHITE, Stroke::new(1.0, INK), StrokeKind::Middle)
                }
                Role::Site { .. } => painter.circle(mark.center(), 2.5, BLOOD, Stroke::new(1.0, INK)),
                _ => continue,
            };
        }
        for pin in living_pins(context.content, view).iter().filter(|pin| !pin.label.is_empty() && pin.color != SKY) {
            painter.circle(spot(pin.hex), 2.5, pin.color, Stroke::new(1.0, INK));
        }
        if let Some((hex, width)) = focus(context, scene) {
            let seen =
                Rect::from_center_size(spot(hex), scene.size() * vec2(1.0, 1.3) / width * flat(Hex::X).x * scale);
            painter.rect_stroke(seen, 1, Stroke::new(1.0, INK.gamma_multiply(0.7)), StrokeKind::Middle);
        }
        let diamond = [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT].map(|way| spot(view.party.hex) + way * 5.5);
        painter.add(Shape::convex_polygon(diamond.to_vec(), GOLD, Stroke::new(1.2, INK)));
        if let Some(pointer) = response.interact_pointer_pos() {
            let at = (pointer - rect.center()) / scale;
            let row = at.y / flat(Hex::Y).y;
            context.ask(Request::Camera(CameraMove::LookAt(Hex::round([at.x / flat(Hex::X).x - row / 2.0, row]))));
        }
        response.on_hover_text(
            "The party is the diamond; squares are dwellings, and dots are sites, leads and rivals. Click to look.",
        );
    });
}
