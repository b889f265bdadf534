//! The menu of a game in progress.

use super::prelude::*;

pub fn draw(ui: &mut Ui, desk: &mut Desk, on_show: bool) {
    const WIDTH: f32 = 280.0;
    dialog(ui, "menu", WIDTH, |ui| {
        ui.vertical_centered(|ui| ui.title("Thirteen Moons"));
        ui.separator();
        ui.spacing_mut().item_spacing.y = 7.0;
        let choice = |glyph, label, key| Choice::new(glyph, label).key(key).wide(WIDTH);
        if choice(icon::PLAY, "Resume", Hotkey::Back).primary(true).show(ui) {
            desk.memo.overlay = None;
        }
        if choice(icon::GEAR, "Settings and keys", Hotkey::Settings).show(ui) {
            desk.memo.overlay = Some(Overlay::Settings);
        }
        if choice(icon::BOOK_OPEN, "Codex", Hotkey::Codex).show(ui) {
            desk.memo.codex.open();
        }
        let (to_title, quit) = match (on_show, desk.memo.trouble.game.is_some()) {
            (true, _) => ("Leave", "Quit"),
            (false, true) => ("Leave without saving", "Quit without saving"),
            (false, false) => ("Save and go to the title", "Save and quit"),
        };
        let choices = [
            (icon::FLOPPY_DISK, "Save", Hotkey::Save, Request::Save),
            (icon::LIST, "Load", Hotkey::Load, Request::ListSaves),
            (icon::MOON, to_title, Hotkey::ToTitle, Request::ToTitle),
            (icon::DOOR_OPEN, quit, Hotkey::Quit, Request::Quit),
        ];
        for (glyph, label, key, request) in choices.into_iter().skip(on_show.into()) {
            if choice(glyph, label, key).show(ui) {
                desk.ask(request);
            }
        }
    });
}
