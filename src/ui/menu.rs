//! The menu of a game in progress.

use super::prelude::*;

pub fn draw(ui: &mut Ui, desk: &mut Desk, on_show: bool) {
    const WIDTH: f32 = 280.0;
    dialog(ui, "menu", WIDTH, |ui| {
        ui.vertical_centered(|ui| ui.title("Thirteen Moons"));
        ui.separator();
        ui.spacing_mut().item_spacing.y = 7.0;
        let choice = |glyph, label, key| Choice::new(glyph, label).key(key).wide(WIDTH);
        if choice(icon::PLAY, "Resume", Key::Escape).primary(true).show(ui) {
            desk.memo.overlay = None;
        }
        if choice(icon::GEAR, "Settings and keys", Key::O).show(ui) {
            desk.memo.overlay = Some(Overlay::Settings);
        }
        if choice(icon::BOOK_OPEN, "Codex", Key::F1).show(ui) {
            desk.memo.codex.open();
        }
        let choices = [
            (icon::FLOPPY_DISK, "Save", Key::F5, Request::Save),
            (icon::LIST, "Load", Key::L, Request::ListSaves),
            (icon::MOON, if on_show { "Leave" } else { "Save and go to the title" }, Key::T, Request::ToTitle),
            (icon::DOOR_OPEN, if on_show { "Quit" } else { "Save and quit" }, Key::F10, Request::Quit),
        ];
        for (glyph, label, key, request) in choices.into_iter().skip(on_show.into()) {
            if choice(glyph, label, key).show(ui) {
                desk.ask(request);
            }
        }
    });
}
