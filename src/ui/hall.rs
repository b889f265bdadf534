//! The hall of past games.

use super::{ending::title_of, prelude::*};

pub fn draw(ui: &mut Ui, desk: &mut Desk) {
    dialog(ui, "hall", 720.0, |ui| {
        if heading(ui, "The hall of past games", "Back") {
            desk.memo.overlay = None;
        }
        let Memo { hall, draft, overlay, .. } = desk.memo;
        if hall.games.is_empty() {
            ui.flavour("The walls are bare. Every finished game is hung here, best first.");
        }
        for plaque in &hall.games {
            ui.add_space(6.0);
            ui.horizontal(|ui| {
                let hue = if plaque.ending == Ending::Won { Hue::Accent } else { Hue::Faint };
                ui.add_sized(
                    vec2(70.0, 50.0),
                    egui::Label::new(
                        RichText::new(format!("{:+}", plaque.score)).font(Face::Strong.at(HUGE)).color(hue.on(ui)),
                    ),
                );
                ui.allocate_ui_with_layout(
                    vec2(ui.available_width() - 130.0, 0.0),
                    Layout::top_down(Align::Min),
                    |ui| {
                        compact(ui);
                        ui.set_min_width(ui.available_width());
                        ui.caption(title_of(plaque.mode, plaque.ending));
                        ui.label(listed(
                            plaque
                                .heroes
                                .iter()
                                .cloned()
                                .chain(plaque.fallen.iter().map(|name| format!("the late {name}"))),
                        ));
                        let life = if plaque.one_life { ", one life" } else { "" };
                        ui.note(format!(
                            "{}, {}{life}; {}; seed {}",
                            plaque.mode,
                            plaque.difficulty,
                            Days(plaque.days.0.into()),
                            plaque.seed
                        ));
                    },
                );
                if Choice::new(icon::MAP_TRIFOLD, "This realm").tip("Sets up a new game with the same seed.").show(ui) {
                    (draft.seed, *overlay) = (plaque.seed.to_string(), Some(Overlay::PartyChoice));
                }
            });
        }
    });
}
