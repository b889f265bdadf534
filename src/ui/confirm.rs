//! Asking before what cannot be undone: ending a game, or deleting one.

use super::prelude::*;
use crate::storage::home::GameId;

/// `Some` once it is answered. What destroys something is never the default.
fn ask(ui: &Ui, title: &str, words: &str, yes: Choice, no: &str) -> Option<bool> {
    let mut answer = None;
    dialog(ui, "confirm", 440.0, |ui| {
        ui.title(title);
        ui.label(words);
        ui.add_space(8.0);
        ui.horizontal(|ui| {
            let (agreed, refused) = (yes.show(ui), Choice::new("", no).key(Hotkey::Back).show(ui));
            answer = (agreed || refused).then_some(agreed);
        });
    });
    answer
}

fn end_if(desk: &mut Desk, answer: Option<bool>, action: Action) {
    if answer == Some(true) {
        desk.act(action);
    }
    desk.memo.overlay.take_if(|_| answer.is_some());
}

pub fn draw_retirement(ui: &Ui, desk: &mut Desk) {
    let yes = Choice::new(icon::ARMCHAIR, "Retire for good").key(Hotkey::Pick1);
    let words = "This ends the game, tells its story and hangs it in the hall. To stop for now, use the menu instead.";
    end_if(desk, ask(ui, "Hang up the boots?", words, yes, "Play on"), Action::Retire);
}

pub fn draw_claim(ui: &Ui, desk: &mut Desk, play: &Play) {
    let yes = Choice::new(icon::CROWN, "End the quest").key(Hotkey::Confirm).primary(true);
    let words =
        format!("The quest ends now, with a score of {:+}. You may instead play on for more.", play.view.score());
    end_if(desk, ask(ui, "Claim victory?", &words, yes, "Play on"), Action::ClaimVictory);
}

pub fn draw_deletion(ui: &Ui, desk: &mut Desk, id: GameId) {
    let Some(game) = desk.memo.library.game(id) else { return desk.memo.overlay = Some(Overlay::Saves) };
    let saves =
        if game.saves.len() == 1 { "Its save goes".into() } else { format!("All {} saves go", game.saves.len()) };
    let words = format!("{}.\n{saves} for good. This cannot be undone.", super::saves::summary(game));
    let yes = Choice::new(icon::TRASH, "Delete for good").key(Hotkey::Pick1);
    let Some(agreed) = ask(ui, "Delete this game?", &words, yes, "Keep it") else { return };
    if agreed {
        desk.ask(Request::Delete(id));
    }
    desk.memo.overlay = Some(Overlay::Saves);
}
