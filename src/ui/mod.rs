//! The panels. They read the view and the previews, and ask for things through requests; they decide no rule.

mod atlas;
mod battle;
mod chart;
mod codex;
mod confirm;
mod desk;
mod dice;
mod encounter;
mod ending;
mod figure;
mod forecast;
mod forge;
mod gallery;
mod goals;
mod hall;
#[cfg(test)]
pub mod harness;
mod hints;
mod input;
mod item;
mod journal;
mod lab;
mod ledger;
mod memo;
mod menu;
mod moon;
mod notice;
mod offer;
mod party_choice;
mod recruit;
mod replays;
mod request;
mod saves;
mod settings;
mod sheet;
mod show;
#[cfg(test)]
mod tests;
mod theme;
mod title;
mod trade;
mod travel;
mod venture;
mod viewport;
mod widgets;

pub use atlas::{Atlas, random_seed};
pub use codex::{Page, Topic};
pub use desk::*;
pub use forge::{Bench, Design};
pub use gallery::figure_of;
pub use hints::Hint;
pub use input::{ClipboardUse, InputQueue, KeyStroke, KeyboardLayout, Rebinding};
pub use lab::Lab;
pub use memo::*;
pub use request::*;
pub use settings::{Percent, SMALLEST_SCREEN, Settings, Speed, WindowSize};
pub use show::{Caption, Flow, Show};
pub use theme::{INK, install_theme};

use self::prelude::*;

/// What nearly every panel needs.
mod prelude {
    pub use bevy_egui::egui::{
        self, Align, Align2, Color32, Frame, Layout, Margin, Painter, Panel, Pos2, Rect, Response, RichText,
        ScrollArea, Sense, Shape, Stroke, StrokeKind, Ui, Vec2, pos2, vec2,
    };
    pub use egui_phosphor::regular as icon;
    pub use hexx::Hex;
    pub use strum::VariantArray;

    pub use super::{
        codex::{Page, Topic, refer},
        desk::*,
        dice::*,
        figure::*,
        input::{Hotkey, NUMBER_KEYS, key_held, key_name, key_pressed, key_presses, submitted, swallow_keys},
        item::*,
        memo::*,
        request::*,
        settings::Settings,
        show::Flow,
        theme::*,
        widgets::*,
    };
    pub use crate::{
        content::*,
        rules::{Response as Reply, *},
    };
}

/// Draws whichever screen is up into the root `ui`.
pub fn draw(ui: &mut Ui, desk: &mut Desk, play: Option<&Play>) {
    input::begin_frame(ui, &desk.memo.keymap);
    if desk.memo.posing {
        desk.memo.pointing.uncovered = None;
        return atlas::draw_names(ui, desk, ui.max_rect());
    }
    desk.memo.pointing = Pointing::default();
    codex::forget_references(ui);
    settings::take_new_key(ui, desk);
    settings::shortcuts(ui, desk);
    notice::draw_trouble(ui, desk);
    notice::draw_faults(ui, desk);
    // The codex takes the place of any other dialog, which is there again when it closes.
    let reading = desk.memo.codex.is_open();
    if reading {
        codex::draw(ui, desk);
    }
    match (play, desk.memo.overlay) {
        (Some(play), _) => draw_game(ui, desk, play, reading),
        (None, _) if reading && desk.memo.atlas.is_none() => {}
        (None, Some(Overlay::PartyChoice)) if !reading => party_choice::draw(ui, desk),
        (None, _) if desk.memo.atlas.is_some() => atlas::draw(ui, desk),
        (None, _) if desk.memo.lab.is_some() => lab::draw(ui, desk),
        (None, _) => title::draw(ui, desk),
    }
    match desk.memo.overlay.filter(|_| !reading) {
        Some(Overlay::Menu) => menu::draw(ui, desk, play.is_some_and(|play| play.show.is_some())),
        Some(Overlay::Settings) => settings::draw(ui, desk),
        Some(Overlay::Hall) => hall::draw(ui, desk),
        Some(Overlay::Saves) => saves::draw(ui, desk, play.is_some()),
        Some(Overlay::Delete(game)) => confirm::draw_deletion(ui, desk, game),
        Some(Overlay::Replays) => replays::draw_choice(ui, desk),
        Some(Overlay::Story) => replays::draw_story(ui, desk),
        _ => {}
    }
    notice::draw_news(ui, desk);
    codex::look_up(ui, desk);
}

fn draw_game(ui: &mut Ui, desk: &mut Desk, play: &Play, reading: bool) {
    desk.memo.follow(play);
    play.show.iter().for_each(|show| show::draw_bar(ui, desk, play, show));
    if !desk.memo.is_in_a_menu() {
        if key_pressed(ui, Hotkey::Save) {
            desk.ask(Request::Save);
        } else if play.busy && (key_pressed(ui, Hotkey::Skip) || key_pressed(ui, Hotkey::Confirm)) {
            desk.ask(Request::Skip);
        }
    }
    match &play.view.battle {
        Some(field) => battle::draw(ui, desk, play, field),
        None => travel::draw(ui, desk, play),
    }
    if !reading && !desk.memo.is_in_a_menu() {
        draw_dialog(ui, desk, play);
        // Back leads out of every state: a dialog that can be closed has taken it by now.
        if key_pressed(ui, Hotkey::Back) {
            desk.memo.overlay = Some(Overlay::Menu);
        }
    }
}

/// What the rules are asking, or else what the player has opened.
fn draw_dialog(ui: &mut Ui, desk: &mut Desk, play: &Play) {
    if play.busy {
        if let Some(talk) = play.view.talk.filter(|_| play.view.battle.is_none()) {
            trade::draw_rolling(ui, desk, play, talk);
        }
        return;
    }
    match (&play.view.situation, play.view.prompt(), desk.memo.overlay) {
        (Situation::Ended(how), ..) => ending::draw(ui, desk, play, *how),
        (_, None | Some(Prompt::Orders), Some(Overlay::Forge)) => forge::draw(ui, desk, play),
        (_, Some(Prompt::Encounter(met)), _) => encounter::draw(ui, desk, play, met),
        (_, Some(Prompt::Offer(bids)), _) => offer::draw(ui, desk, play, bids),
        (_, Some(Prompt::Plea(talk, reaction)), _) => trade::draw_plea(ui, desk, play, *talk, *reaction),
        (_, Some(Prompt::Standoff(talk)), _) => trade::draw_standoff(ui, desk, play, *talk),
        (_, Some(Prompt::Demand(demand)), _) => trade::draw_demand(ui, desk, play, demand),
        (_, Some(Prompt::Feud(feud)), _) => trade::draw_feud(ui, desk, play, feud),
        (_, None, Some(Overlay::Ledger)) => ledger::draw(ui, desk, play),
        (_, None, Some(Overlay::Trade(group))) => trade::draw(ui, desk, play, group),
        (_, None, Some(Overlay::Sheet(hero))) => sheet::draw(ui, desk, play, hero),
        (_, None, Some(Overlay::Venture(what))) => venture::draw(ui, desk, play, what),
        (_, None, Some(Overlay::Finding(chapter))) => venture::draw_finding(ui, desk, play.view, chapter),
        (_, None, Some(Overlay::Retire)) => confirm::draw_retirement(ui, desk),
        (_, None, Some(Overlay::ClaimVictory)) => confirm::draw_claim(ui, desk, play),
        (_, None, Some(Overlay::Recruit)) => recruit::draw(ui, desk, play),
        (_, None, Some(Overlay::Guardian)) => encounter::draw_guardian(ui, desk, play),
        _ => {}
    }
}
