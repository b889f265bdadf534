//! The tale of the game, with a picture of each turning point and an epilogue for each hero.

use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;

use crate::{
    rules::{model::figure::Template, story::Retelling},
    ui::{
        input::{Hotkey, key_pressed},
        state::{Play, UiContext},
        widgets::{Face, Hue, SMALL, Writing},
    },
};

pub fn draw(ui: &mut Ui, context: &mut UiContext, play: &Play) {
    let Retelling { title, opening, points, closing, epilogues } = play.game.retelling();
    // So that it can be read by keyboard alone.
    let steps = f32::from(key_pressed(ui, Hotkey::PointUp)) - f32::from(key_pressed(ui, Hotkey::PointDown));
    if steps != 0.0 {
        ui.scroll_with_delta(bevy_egui::egui::vec2(0.0, steps * 140.0));
    }
    ui.title(title);
    ui.flavour(opening);
    let width = (ui.available_width() * 0.38).min(260.0);
    for (date, point) in &points {
        ui.separator();
        ui.horizontal_top(|ui| {
            context.story_picture(ui, &point.staging, width);
            ui.vertical(|ui| {
                ui.horizontal_wrapped(|ui| {
                    ui.caption(&point.heading);
                    ui.note(date);
                });
                ui.write(&point.text, Face::Regular, SMALL + 1.0, Hue::Text);
            });
        });
    }
    ui.separator();
    ui.flavour(closing);
    ui.stat(icon::FEATHER, "Afterwards", Hue::Accent);
    for epilogue in epilogues {
        ui.horizontal_top(|ui| {
            context.portrait(ui, Template::Hero(epilogue.hero), 60.0);
            ui.vertical(|ui| {
                ui.caption(epilogue.name);
                ui.label(epilogue.text);
            });
        });
    }
}
