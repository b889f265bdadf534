//! Choosing a game to watch, and reading one that can no longer be re-run.

use super::{
    prelude::*,
    saves::{ago, date},
};
use crate::storage::home::ReplayEntry;

pub fn draw_choice(ui: &mut Ui, desk: &mut Desk) {
    dialog(ui, "watch", 620.0, |ui| {
        if heading(ui, "Watch a game", "Back") {
            desk.memo.overlay = None;
        }
        ui.horizontal(|ui| {
            if Choice::new(icon::PLAY, "Watch the bot").key(Hotkey::Confirm).primary(true).show(ui) {
                desk.ask(Request::WatchBot);
            }
            ui.note("It plays a quest and gives its reasons. You can take over at any time.");
        });
        ui.add_space(8.0);
        ui.caption("Replays");
        if desk.memo.replays.is_empty() {
            ui.flavour("Every game that you finish leaves one.");
        }
        for replay in pages_of(&desk.memo.replays, desk.memo).to_vec() {
            ui.add_space(6.0);
            ui.horizontal(|ui| row(ui, desk, replay));
        }
        offer_more(ui, desk.memo.replays.len(), desk.memo);
    });
}

fn row(ui: &mut Ui, desk: &mut Desk, ReplayEntry { path, name, header }: ReplayEntry) {
    if Choice::new(icon::PLAY, "Watch").allowed(header.as_ref().map(drop)).show(ui) {
        desk.ask(Request::WatchReplay(path));
    }
    ui.vertical(|ui| {
        match &header {
            Ok(header) => ui.label(format!("{}: {}", listed(&header.party), date(header))),
            Err(fault) => ui.say(format!("Cannot be opened: {}", fault.cause), Hue::Bad),
        };
        let when = header.ok().and_then(|header| header.written).map(|stamp| format!(", {}", ago(stamp)));
        ui.note(format!("{}{}", capitalised(&name), when.unwrap_or_default()));
    });
}

pub fn draw_story(ui: &mut Ui, desk: &mut Desk) {
    dialog(ui, "story", 640.0, |ui| {
        if heading(ui, "An old story", "Back") {
            desk.memo.overlay = None;
        }
        ui.note("This replay was recorded under other rules or data, so it can be read but not re-run.");
        compact(ui);
        let story = &desk.memo.story;
        ScrollArea::vertical().max_height(340.0).min_scrolled_height(340.0).show_rows(
            ui,
            19.0,
            story.len(),
            |ui, rows| {
                for event in &story[rows] {
                    ui.line(&event.text, Face::Regular, BODY, hue_of(event.tone));
                }
            },
        );
    });
}
