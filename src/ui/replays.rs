//! Choosing a game to watch, and reading one that can no longer be re-run.

use super::{prelude::*, saves::listing};

pub fn draw_choice(ui: &mut Ui, desk: &mut Desk) {
    dialog(ui, "watch", 620.0, |ui| {
        if heading(ui, "Watch a game", "Back") {
            desk.memo.overlay = None;
        }
        ui.horizontal(|ui| {
            if Choice::new(icon::PLAY, "Watch the bot").key(Key::Enter).primary(true).show(ui) {
                desk.ask(Request::WatchBot);
            }
            ui.note("It plays a quest and gives its reasons. You can take over at any time.");
        });
        ui.add_space(8.0);
        ui.caption("Replays");
        if desk.memo.replays.is_empty() {
            ui.flavour("Every game that you finish leaves one.");
        }
        for replay in desk.memo.replays.clone() {
            if listing(ui, &replay, "Watch") {
                desk.ask(Request::WatchReplay(replay.path));
            }
        }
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
