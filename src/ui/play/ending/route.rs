//! A small map of what the party charted, with the way that it went.

use bevy_egui::egui::{Align2, Rect, Sense, Shape, Stroke, StrokeKind, Ui, Vec2};
use egui_phosphor::regular as icon;
use hexx::Hex;

use crate::{
    content::{Content, Role},
    rules::{model::realm::SiteView, view::View},
    ui::{
        shared::chart::{flat, tint},
        widgets::{BLOOD, BRASS, Face, GOLD, Hue, INK, PARCHMENT},
    },
};

/// Hexes shown around the route.
const MARGIN: f32 = 7.0;

pub fn draw(ui: &mut Ui, content: &Content, view: &View, route: &[Hex], size: Vec2) {
    let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
    let walked =
        Rect::from_points(&route.iter().chain([&view.party.hex]).map(|hex| flat(*hex).to_pos2()).collect::<Vec<_>>())
            .expand(MARGIN);
    let scale = (size / walked.size()).min_elem();
    let spot = |hex: Hex| rect.center() + (flat(hex) - walked.center().to_vec2()) * scale;
    let painter = ui.painter_at(rect);
    painter.rect_filled(rect, 0, Hue::Well.on(ui));
    for (hex, tile) in view.chart.tiles().filter(|(hex, _)| rect.expand(scale).contains(spot(*hex))) {
        let corner =
            |nth: u8| spot(hex) + Vec2::angled((f32::from(nth) + 0.5) * std::f32::consts::FRAC_PI_3) * (scale + 0.3);
        painter.add(Shape::convex_polygon((0..6).map(corner).collect(), tint(view, tile), Stroke::NONE));
    }
    for leg in route.windows(2) {
        painter.line_segment([spot(leg[0]), spot(leg[1])], Stroke::new(2.5, BLOOD));
        painter.circle_filled(spot(leg[1]), 1.25, BLOOD);
    }
    let places = view.places.iter().filter_map(|place| match (&content.places[place.id].role, place.site) {
        (Role::Dwelling { .. }, _) => Some((place.hex, icon::HOUSE, PARCHMENT)),
        (Role::Razed, _) => Some((place.hex, icon::FIRE, PARCHMENT)),
        (_, Some(SiteView { guardian: None, .. })) => Some((place.hex, icon::TREASURE_CHEST, GOLD)),
        _ => None,
    });
    let graves = view.party.fallen.iter().map(|dead| (dead.hex, icon::SKULL, PARCHMENT));
    for (hex, glyph, fill) in places.chain([(view.party.hex, icon::FLAG, GOLD)]).chain(graves) {
        painter.circle(spot(hex), 8.5, fill, Stroke::new(1.0, INK));
        painter.text(spot(hex), Align2::CENTER_CENTER, glyph, Face::Icons.at(12.0), INK);
    }
    painter.rect_stroke(rect, 0, Stroke::new(1.5, BRASS), StrokeKind::Inside);
}
