//! The hall of past games.

use bevy_egui::egui::{self, Align, Layout, RichText, Ui, vec2};
use egui_phosphor::regular as icon;

use crate::{
    content::{Days, listed},
    rules::model::campaign::Ending,
    ui::{
        play::ending::title_of,
        shared::pages::{offer_more, pages_of},
        state::{Screen, UiContext},
        widgets::{Choice, Face, HUGE, Hue, Writing, compact, dialog, heading},
    },
};

pub fn draw(ui: &mut Ui, context: &mut UiContext) {
    dialog(ui, "hall", 720.0, |ui| {
        if heading(ui, "The hall of past games", "Back") {
            context.state.dialogs.close();
        }
        let hall = std::mem::take(&mut context.state.hall);
        if hall.games.is_empty() {
            ui.flavour("The walls are bare. Every finished game is hung here, best first.");
        }
        for entry in pages_of(&hall.games, context.state) {
            ui.add_space(6.0);
            ui.horizontal(|ui| {
                let hue = if entry.ending == Ending::Won { Hue::Accent } else { Hue::Faint };
                ui.add_sized(
                    vec2(70.0, 50.0),
                    egui::Label::new(
                        RichText::new(format!("{:+}", entry.score)).font(Face::Strong.at(HUGE)).color(hue.on(ui)),
                    ),
                );
                ui.allocate_ui_with_layout(
                    vec2(ui.available_width() - 130.0, 0.0),
                    Layout::top_down(Align::Min),
                    |ui| {
                        compact(ui);
                        ui.set_min_width(ui.available_width());
                        ui.caption(format!(
                            "{}: {}",
                            title_of(entry.mode, entry.ending),
                            context.content.rank_of(entry.score)
                        ));
                        ui.label(listed(
                            entry
                                .heroes
                                .iter()
                                .cloned()
                                .chain(entry.fallen.iter().map(|name| format!("the late {name}"))),
                        ));
                        let moon =
                            if entry.moon.is_none() { String::new() } else { format!(", moon {}", entry.moon.0) };
                        let life = if entry.one_life { ", one life" } else { "" };
                        ui.note(format!(
                            "{}, {}{moon}{life}; {}; seed {}",
                            entry.mode,
                            entry.difficulty,
                            Days(entry.days.0.into()),
                            entry.seed
                        ));
                    },
                );
                if Choice::new(icon::MAP_TRIFOLD, "This realm").tip("Sets up a new game with the same seed.").show(ui) {
                    context.state.draft.seed = entry.seed.to_string();
                    context.state.go_to(Screen::Setup);
                }
            });
        }
        offer_more(ui, hall.games.len(), context.state);
        context.state.hall = hall;
    });
}
