//! Dealing with natives: their demands and feuds, the parley that sets the day's terms, and their market.

mod market;
mod parley;
mod quarrel;
mod speaker;
mod table;
#[cfg(test)]
mod tests;
mod wares;

pub use parley::{draw_plea, draw_rolling, odds as draw_odds, why as impression_words};
pub use quarrel::{draw_demand, draw_feud, draw_standoff};
pub use table::draw as draw_table;
pub use wares::dealings;

use bevy_egui::egui::{Align, Layout, Ui, vec2};
use egui_phosphor::regular as icon;

use self::speaker::SpeakerMood;
use crate::{
    content::{Chance, Fame, GroupId, Leagues, Num, Reaction},
    rules::{
        game::Action,
        model::social::{Basket, Escort, OpenParley},
        view::GroupView,
    },
    ui::{
        input::Hotkey,
        shared::action_choice::action_choice,
        state::{Dialog, Errand, Play, Request, UiContext},
        widgets::{Choice, dialog, is_refereeing},
    },
};

const WIDTH: f32 = 900.0;

pub fn draw(ui: &mut Ui, context: &mut UiContext, play: &Play, id: GroupId) {
    let is_open = |group: &&GroupView| group.id == id && (group.market.is_some() || !group.spoken);
    let Some(group) = play.view.groups.iter().find(is_open) else { return context.state.dialogs.close() };
    dialog(ui, "trade", WIDTH, |ui| {
        let mood = match &group.market {
            Some(market) => SpeakerMood::Selling(market.terms.asks),
            None => SpeakerMood::Greeting(play.game.standing(id).impression.attitude),
        };
        heading(ui, context, play, id, mood, true);
        match &group.market {
            Some(market) => market::draw(ui, context, play, id, market),
            None => parley::draw(ui, context, play, id),
        }
    });
}

/// The parley is held at once if it cannot come to a fight, as the best opening is then the only sensible one.
pub fn open_trade(ui: &Ui, context: &mut UiContext, play: &Play, group: &GroupView) {
    context.state.dialogs.switch_to(Dialog::Trade(group.id));
    // Another group's wares could not be taken out of the basket here.
    context.state.play.basket = Basket::default();
    let is_safe = |parley: &OpenParley| {
        let is_a_quarrel = |(reaction, chance): &(Reaction, Chance)| {
            matches!(reaction, Reaction::Battle | Reaction::Insult) && *chance > Chance::NEVER
        };
        !play.game.parley_odds(*parley).iter().any(is_a_quarrel)
    };
    if let Some(parley) =
        play.game.best_opening(group.id).filter(|parley| !group.spoken && !is_refereeing(ui) && is_safe(parley))
    {
        context.ask(Request::Errand(Errand::Parley(parley)));
    }
}

fn heading(ui: &mut Ui, context: &mut UiContext, play: &Play, id: GroupId, mood: SpeakerMood, closable: bool) {
    let at_hand = play.view.groups.iter().find(|other| other.id == id);
    ui.horizontal_top(|ui| {
        ui.allocate_ui(vec2(ui.available_width() - 100.0, 0.0), |ui| speaker::draw(ui, context, id, at_hand, mood));
        if closable {
            ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
                if Choice::new("", "Leave").key(Hotkey::Back).show(ui) {
                    context.state.dialogs.close();
                }
            });
        }
    });
    if let Some(group) = at_hand.filter(|_| closable) {
        escort_button(ui, context, play, group);
    }
    ui.separator();
}

/// Shown only while a traveller is asking for an escort.
pub fn escort_button(ui: &mut Ui, context: &mut UiContext, play: &Play, group: &GroupView) {
    let Some(Escort { destination, hex, reward, last_day, .. }) = &group.request else { return };
    let what = format!(
        "{} as the crow flies, by {}. Pays {reward}, {} and an Awesome point each. The traveller has to be guarded in battle.",
        Leagues(hex.distance_to(play.view.party.hex)),
        play.view.date(*last_day, context.content),
        Fame(context.content.num(Num::EscortFame)),
    );
    let (action, label) = (Action::Escort(group.id), format!("Escort to {}: {reward}", destination.name()));
    if action_choice(play, &action, icon::SIGNPOST, &label, what).show(ui) {
        context.act(action);
    }
}
