//! A game in play: the travel and battle screens, and the dialogs over them.

mod battle;
mod calls;
mod confirm;
mod encounter;
pub mod ending;
mod fight_odds;
pub mod forge;
pub mod goals;
mod hints;
mod journal;
mod ledger;
mod living;
mod moments;
mod offer;
mod pastimes;
mod recruit;
mod sheet;
mod show;
mod site_action;
mod story;
mod top_bar;
pub mod trade;
pub mod travel;

use bevy_egui::egui::Ui;

use crate::{
    rules::{model::step::Prompt, view::Situation},
    ui::{
        input::{Hotkey, key_pressed},
        state::{Dialog, Play, Request, UiContext},
    },
};

/// `reading` is whether the codex covers it.
pub fn draw(ui: &mut Ui, context: &mut UiContext, play: &Play, reading: bool) {
    context.state.follow(play);
    if let Some(show) = &play.show {
        show::draw_bar(ui, context, play, show);
    }
    if !context.state.dialogs.has_menu() {
        if key_pressed(ui, Hotkey::Save) {
            context.ask(Request::Save);
        } else if play.busy && (key_pressed(ui, Hotkey::Skip) || key_pressed(ui, Hotkey::Confirm)) {
            context.ask(Request::Skip);
        }
    }
    match &play.view.battle {
        Some(field) => battle::draw(ui, context, play, field),
        None => travel::draw(ui, context, play),
    }
    if !reading && !context.state.dialogs.has_menu() {
        draw_dialog(ui, context, play);
        // Back leads out of every state: a dialog that can be closed has taken it by now.
        if key_pressed(ui, Hotkey::Back) {
            context.state.dialogs.switch_to(Dialog::Menu);
        }
    }
}

/// What the rules are asking, or else what the player has opened.
fn draw_dialog(ui: &mut Ui, context: &mut UiContext, play: &Play) {
    if play.busy {
        if let Some(talk) = play.view.talk.filter(|_| play.view.battle.is_none()) {
            trade::draw_rolling(ui, context, play, talk);
        }
        return;
    }
    if play.can_take_back && key_pressed(ui, Hotkey::TakeBack) {
        context.ask(Request::TakeBack);
    }
    if context.state.dialogs.current() == Some(Dialog::Journal) {
        return journal::draw(ui, context, play);
    }
    if let Some(moment) = moments::holding_the_screen(context, play) {
        return moments::draw(ui, context, play, &moment);
    }
    match (&play.view.situation, play.view.prompt(), context.state.dialogs.current()) {
        (Situation::Ended(how), ..) => ending::draw(ui, context, play, *how),
        (_, None | Some(Prompt::Orders), Some(Dialog::Forge)) => forge::draw(ui, context, play),
        (_, Some(Prompt::Encounter(met)), _) => encounter::draw(ui, context, play, met),
        (_, Some(Prompt::Story(telling)), _) => story::page::draw(ui, context, play, *telling),
        (_, Some(Prompt::Offer(bids)), _) => offer::draw(ui, context, play, bids),
        (_, Some(Prompt::Plea(talk, reaction)), _) => trade::draw_plea(ui, context, play, *talk, *reaction),
        (_, Some(Prompt::Standoff(talk)), _) => trade::draw_standoff(ui, context, play, *talk),
        (_, Some(Prompt::Demand(demand)), _) => trade::draw_demand(ui, context, play, demand),
        (_, Some(Prompt::Feud(feud)), _) => trade::draw_feud(ui, context, play, feud),
        (_, Some(Prompt::Proposal(proposal)), _) => living::rival::draw_proposal(ui, context, play, *proposal),
        (_, None, Some(Dialog::Rival(party))) => living::rival::draw(ui, context, play, party),
        (_, None, Some(Dialog::Race)) => living::race::draw(ui, context, play),
        (_, None, Some(Dialog::Contracts)) => living::contracts::draw(ui, context, play),
        (_, None, Some(Dialog::Ledger)) => ledger::draw(ui, context, play),
        (_, None, Some(Dialog::Trade(group))) => trade::draw(ui, context, play, group),
        (_, None, Some(Dialog::Sheet(hero))) => sheet::draw(ui, context, play, hero),
        (_, None, Some(Dialog::SiteAction(what))) => calls::draw_site_action(ui, context, play, what),
        (_, None, Some(Dialog::Mission(id))) => calls::draw_mission(ui, context, play, id),
        (_, None, Some(Dialog::Pastimes)) => pastimes::draw(ui, context, play),
        (_, None, Some(Dialog::Retire)) => confirm::draw_retirement(ui, context),
        (_, None, Some(Dialog::ClaimVictory)) => confirm::draw_claim(ui, context, play),
        (_, None, Some(Dialog::Recruit)) => recruit::draw(ui, context, play),
        (_, None, Some(Dialog::Guardian)) => moments::draw_guardian(ui, context, play),
        (_, None, Some(Dialog::Level(hero))) => moments::draw_level(ui, context, play, hero),
        _ => {}
    }
}
