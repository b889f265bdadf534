//! The menu, the list of saves, and notices.

use std::time::SystemTime;

use super::prelude::*;
use crate::storage::Listing;

const NOTICE_SECONDS: f64 = 3.5;

pub fn draw_menu(ui: &mut Ui, desk: &mut Desk, on_show: bool) {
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

fn ago(written: SystemTime) -> String {
    match written.elapsed().unwrap_or_default().as_secs() / 60 {
        0 => "just now".into(),
        minutes @ 1..120 => format!("{minutes} min ago"),
        minutes @ 120..2880 => format!("{} hours ago", minutes / 60),
        minutes => format!("{} days ago", minutes / 1440),
    }
}

pub fn draw_saves(ui: &mut Ui, desk: &mut Desk) {
    dialog(ui, "saves", 620.0, |ui| {
        if heading(ui, "Saved games", "Back") {
            desk.memo.overlay = None;
        }
        if desk.memo.saves.is_empty() {
            ui.flavour("There are none yet.");
        }
        for save in desk.memo.saves.clone() {
            if listing(ui, &save, "Open") {
                desk.ask(Request::Load(save.path));
            }
        }
    });
}

/// A file with its button. Gives whether that was pressed.
pub fn listing(ui: &mut Ui, save: &Listing, verb: &str) -> bool {
    let mut pressed = false;
    ui.add_space(6.0);
    ui.horizontal(|ui| {
        pressed = Choice::new(icon::PLAY, verb).allowed(save.header.as_ref().map(drop)).show(ui);
        ui.vertical(|ui| {
            match &save.header {
                Ok(header) if header.finished => ui.label(format!("{}: finished", listed(&header.party))),
                Ok(header) => {
                    ui.label(format!("{}: day {} of {}", listed(&header.party), header.day.of_season(), header.season))
                }
                Err(fault) => ui.say(format!("Cannot be opened: {}", fault.cause), Hue::Bad),
            };
            ui.note(format!("{}, {}", capitalised(&save.name), ago(save.written)));
        });
    });
    pressed
}

pub fn draw_notice(ui: &mut Ui, desk: &mut Desk) {
    let (now, Some(notice)) = (ui.input(|input| input.time), &mut desk.memo.notice) else { return };
    let mut dismissed = false;
    if notice.fault {
        dialog(ui, "fault", 520.0, |ui| {
            ui.stat(icon::WARNING, &notice.text, Hue::Bad);
            dismissed = Choice::new("", "Close").primary(true).show(ui);
        });
    } else {
        dismissed = now - *notice.since.get_or_insert(now) > NOTICE_SECONDS;
        let painter = ui.ctx().layer_painter(egui::LayerId::new(egui::Order::Tooltip, egui::Id::new("notice")));
        plate(
            &painter,
            ui.ctx().viewport_rect().center_top() + vec2(0.0, 120.0),
            Align2::CENTER_TOP,
            with_icon("", &notice.text, LARGE, GOLD),
        );
        ui.ctx().request_repaint();
    }
    desk.memo.notice.take_if(|_| dismissed);
}
