//! Asking before a game is ended.

use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;

use crate::{
    rules::game::Action,
    ui::{
        input::Hotkey,
        state::{Play, UiContext},
        widgets::{Choice, confirm},
    },
};

fn end_if(context: &mut UiContext, answer: Option<bool>, action: Action) {
    if answer == Some(true) {
        context.act(action);
    }
    if answer.is_some() {
        context.state.dialogs.close();
    }
}

pub fn draw_retirement(ui: &Ui, context: &mut UiContext) {
    let yes = Choice::new(icon::ARMCHAIR, "Retire for good").key(Hotkey::Pick1);
    let words = "This ends the game, tells its story and hangs it in the hall. To stop for now, use the menu instead.";
    end_if(context, confirm(ui, "Hang up the boots?", words, yes, "Play on"), Action::Retire);
}

pub fn draw_claim(ui: &Ui, context: &mut UiContext, play: &Play) {
    let yes = Choice::new(icon::CROWN, "End the quest").key(Hotkey::Confirm).primary(true);
    let words =
        format!("The quest ends now, with a score of {:+}. You may instead play on for more.", play.view.score());
    end_if(context, confirm(ui, "Claim victory?", &words, yes, "Play on"), Action::ClaimVictory);
}
