//! The hex under the mouse or the arrow keys, and what is known of it.

use bevy_egui::egui::{Rect, Response, Ui, Vec2, vec2};
use egui_phosphor::regular as icon;
use hexx::Hex;

use crate::{
    content::{Role, the},
    rules::{
        model::realm::{Ground, Signs, SiteView},
        view::View,
    },
    ui::{
        input::{Hotkey, key_presses},
        state::{CameraMove, Request, UiContext},
        widgets::{Face, Hue, LARGE, SMALL, Writing},
    },
};

pub fn pointed_hex(ui: &Ui, context: &mut UiContext, view: &View, scene: &Response) -> Option<Hex> {
    move_cursor(ui, context, view, scene.rect);
    let by_mouse = || {
        let mouse = scene.hover_pos().filter(|_| !scene.dragged())?;
        context.state.pointing.labelled.or_else(|| context.projection.hex_at(mouse))
    };
    context.state.play.cursor.or_else(by_mouse).filter(|hex| view.chart.contains(*hex))
}

fn move_cursor(ui: &Ui, context: &mut UiContext, view: &View, scene: Rect) {
    if ui.input(|input| input.pointer.delta() != Vec2::ZERO || input.pointer.any_pressed()) {
        context.state.play.cursor = None;
    }
    if ui.ctx().memory(|memory| memory.focused().is_some()) {
        return;
    }
    let arrows = [
        (Hotkey::PointLeft, Vec2::LEFT),
        (Hotkey::PointRight, Vec2::RIGHT),
        (Hotkey::PointUp, Vec2::UP),
        (Hotkey::PointDown, Vec2::DOWN),
    ];
    for way in arrows.into_iter().flat_map(|(key, way)| vec![way; key_presses(ui, key)]) {
        let from = context.state.play.cursor.unwrap_or(view.party.hex);
        // Up and down fall between two neighbours, so they lean left and right by turns.
        let way = way + vec2(if from.y % 2 == 0 { 0.2 } else { -0.2 }, 0.0);
        let heading = |hex: &Hex| {
            Some((context.projection.screen_of(*hex)? - context.projection.screen_of(from)?).normalized().dot(way))
        };
        let neighbours = from.all_neighbors().into_iter().filter(|hex| view.chart.contains(*hex));
        let Some(next) = neighbours.max_by(|a, b| heading(a).unwrap_or(-1.0).total_cmp(&heading(b).unwrap_or(-1.0)))
        else {
            continue;
        };
        context.state.play.cursor = Some(next);
        if context.projection.screen_of(next).is_none_or(|spot| !scene.shrink(90.0).contains(spot)) {
            context.ask(Request::Camera(CameraMove::LookAt(next)));
        }
    }
}

pub fn describe_hex(ui: &mut Ui, context: &mut UiContext, view: &View, hex: Hex) {
    let content = context.content;
    let ground = match view.chart.tile(hex).map(|tile| tile.ground) {
        None => "Unseen land".to_owned(),
        Some(Ground::Land(terrain)) => terrain.to_string(),
        Some(Ground::Crag) => "A sheer crag".to_owned(),
        Some(Ground::Lake) => "A lake".to_owned(),
        Some(Ground::Sea) => "The sea".to_owned(),
    };
    let (region, place) = (view.region_at(hex), view.place_at(hex));
    ui.write(
        place.map(|place| &content.places[place.id].name).or(region.map(|region| &region.name)).unwrap_or(&ground),
        Face::Strong,
        LARGE,
        Hue::Accent,
    );
    if let Some(region) = region {
        let signs = region.signs.as_ref().map_or("nothing is known of what lives here".to_owned(), Signs::to_string);
        ui.note(format!("{ground}; {signs}.{}", if region.combed { " Nothing more is hidden here." } else { "" }));
    }
    if region.is_some_and(|region| view.chaos.regions.contains(&region.id)) {
        ui.stat(icon::WARNING, "Held by Chaos", Hue::Magic);
    }
    let Some(place) = place else { return };
    ui.horizontal(|ui| {
        context.picture_of(ui, place.id, 64.0);
        ui.vertical(|ui| ui.write(&content.places[place.id].text, Face::Italic, SMALL + 1.0, Hue::Faint));
    });
    match (&content.places[place.id].role, place.site) {
        (Role::Dwelling { garrison, .. }, _) => {
            ui.stat(icon::HOUSE, format!("Shelter, healing, and {}", the(&content.groups[*garrison].name)), Hue::Good)
        }
        (_, Some(SiteView { guardian: Some(guardian), .. })) => {
            ui.stat(icon::SKULL, format!("Guardian: {}", content.creatures[guardian].name), Hue::Bad)
        }
        (_, Some(SiteView { emptied: false, .. })) => ui.stat(icon::TREASURE_CHEST, "Unguarded treasure", Hue::Good),
        _ => return,
    };
}
