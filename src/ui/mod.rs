//! The panels. They read the view and the previews, and ask for things through requests; they decide no rule.
//!
//! A topic imports only those to its right: `menus > tools > play > shared > state > widgets > input`.

#[cfg(test)]
pub mod harness;
mod input;
mod menus;
mod play;
mod shared;
mod state;
#[cfg(test)]
mod tests;
mod tools;
mod widgets;

pub use self::{
    input::{ClipboardUse, InputQueue, KeyStroke, KeyboardLayout, Rebinding},
    shared::{
        dice::TUMBLE,
        units::{Unit, units},
    },
    state::{
        CameraMove, Caption, CodexTopic, Design, Dialog, Errand, Flow, ForgeState, Hint, ModChoice, ModShelf, Moment,
        Page, Percent, PictureSize, Play, Pointing, Request, SMALLEST_SCREEN, ScenarioRequest, ScenarioShow,
        SceneProjection, Screen, Settings, Show, Speed, Studied, UiContext, UiState, WindowSize,
    },
    tools::{
        ToolState,
        atlas::{Atlas, random_seed},
        lab::Lab,
    },
    widgets::{INK, install_theme},
};
use bevy_egui::egui::Ui;

use self::{
    menus::{game_menu, hall, lessons, mods, notice, replays, saves, settings, setup, title},
    shared::codex_links::forget_references,
    tools::{atlas, codex, lab},
};
use crate::ui::widgets::{keep_dialogs_below, set_refereeing};

/// Draws the screen that is up, and the top dialog, into the root `ui`.
pub fn draw(ui: &mut Ui, context: &mut UiContext, tools: &mut ToolState, play: Option<&Play>) {
    input::begin_frame(ui, &context.state.keymap);
    context.state.pointing = Pointing::default();
    forget_references(ui);
    // The lab is there to show the rules.
    let is_staged_so = play.and_then(Play::scenario).is_some_and(|own| own.run.scenario.referee);
    set_refereeing(ui, context.settings.referee || context.state.is_within(Screen::Lab) || is_staged_so);
    keep_dialogs_below(ui, 0.0);
    settings::take_new_key(ui, context);
    settings::shortcuts(ui, context);
    notice::draw_trouble(ui, context);
    notice::draw_faults(ui, context);
    // The codex is drawn first, so that it takes the keys. What it covers is there again a frame after it closes.
    let reading = context.state.dialogs.has_codex();
    if reading {
        codex::draw(ui, context, &mut tools.codex);
    }
    draw_screen(ui, context, tools, play, reading);
    if !reading {
        draw_menu_dialog(ui, context, play);
    }
    notice::draw_news(ui, context);
    codex::look_up(ui, context, &mut tools.codex);
    tools.drop_unused(context.state);
}

fn draw_screen(ui: &mut Ui, context: &mut UiContext, tools: &mut ToolState, play: Option<&Play>, reading: bool) {
    match context.state.screen() {
        Screen::Title if !reading => title::draw(ui, context, tools),
        Screen::Setup if !reading => setup::draw(ui, context),
        Screen::Lab if !reading => {
            if let Some(lab) = &mut tools.lab {
                lab::draw(ui, context, lab);
            }
        }
        Screen::Title | Screen::Lab => {}
        // Under the codex, set-up gives way to the Atlas that it was opened from.
        Screen::Atlas | Screen::Setup => {
            if let Some(atlas) = &mut tools.atlas {
                atlas::draw(ui, context, atlas);
            }
        }
        Screen::Play => {
            if let Some(play) = play {
                play::draw(ui, context, play, reading);
            }
        }
    }
}

/// The dialogs of a game are drawn by `play`.
fn draw_menu_dialog(ui: &mut Ui, context: &mut UiContext, play: Option<&Play>) {
    match context.state.dialogs.current() {
        Some(Dialog::Menu) => game_menu::draw(ui, context, play.is_some_and(|play| play.show.is_some())),
        Some(Dialog::Settings) => settings::draw(ui, context),
        Some(Dialog::Hall) => hall::draw(ui, context),
        Some(Dialog::Lessons) => lessons::draw(ui, context),
        Some(Dialog::Mods) => mods::draw(ui, context),
        Some(Dialog::Saves) => saves::draw(ui, context, play.is_some()),
        Some(Dialog::Delete(game)) => saves::draw_deletion(ui, context, game),
        Some(Dialog::Replays) => replays::draw_choice(ui, context),
        Some(Dialog::Story) => replays::draw_story(ui, context),
        _ => {}
    }
}
