//! The list of saves.

use std::time::SystemTime;

use super::prelude::*;
use crate::storage::Listing;

fn ago(written: SystemTime) -> String {
    match written.elapsed().unwrap_or_default().as_secs() / 60 {
        0 => "just now".into(),
        minutes @ 1..120 => format!("{minutes} min ago"),
        minutes @ 120..2880 => format!("{} hours ago", minutes / 60),
        minutes => format!("{} days ago", minutes / 1440),
    }
}

pub fn draw(ui: &mut Ui, desk: &mut Desk) {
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
