//! The menu of a game in progress.

use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;

use crate::{
    content::listed,
    ui::{
        input::Hotkey,
        state::{Dialog, Request, UiContext},
        widgets::{Choice, Writing, dialog},
    },
};

pub fn draw(ui: &mut Ui, context: &mut UiContext, on_show: bool) {
    const WIDTH: f32 = 280.0;
    dialog(ui, "menu", WIDTH, |ui| {
        ui.vertical_centered(|ui| ui.title("Thirteen Moons"));
        if !context.content.mods.is_empty() {
            ui.vertical_centered(|ui| ui.note(format!("With {}", listed(context.content.mod_names()))));
        }
        ui.separator();
        ui.spacing_mut().item_spacing.y = 7.0;
        let choice = |glyph, label, key| Choice::new(glyph, label).key(key).wide(WIDTH);
        if choice(icon::PLAY, "Resume", Hotkey::Back).primary(true).show(ui) {
            context.state.dialogs.close();
        }
        if choice(icon::GEAR, "Settings and keys", Hotkey::Settings).show(ui) {
            context.state.dialogs.switch_to(Dialog::Settings);
        }
        if choice(icon::BOOK_OPEN, "Codex", Hotkey::Codex).show(ui) {
            context.state.open_codex();
        }
        let (to_title, quit) = match (on_show, context.state.trouble.game.is_some()) {
            (true, _) => ("Leave", "Quit"),
            (false, true) => ("Leave without saving", "Quit without saving"),
            (false, false) => ("Save and go to the title", "Save and quit"),
        };
        let choices = [
            (icon::FLOPPY_DISK, "Save", Hotkey::Save, Request::Save),
            (icon::LIST, "Load", Hotkey::Load, Request::ListSaves),
            (icon::MOON, to_title, Hotkey::ToTitle, if on_show { Request::Leave } else { Request::ToTitle }),
            (icon::DOOR_OPEN, quit, Hotkey::Quit, Request::Quit),
        ];
        for (glyph, label, key, request) in choices.into_iter().skip(on_show.into()) {
            if choice(glyph, label, key).show(ui) {
                context.ask(request);
            }
        }
    });
}
