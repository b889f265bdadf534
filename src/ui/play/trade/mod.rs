//! Dealing with natives: their demands and feuds, the parley that sets the day's terms, and their market.

mod market;
mod parley;
mod quarrel;
mod table;
#[cfg(test)]
mod tests;
mod wares;

pub use parley::{draw_plea, draw_rolling, odds as draw_odds, why as impression_words};
pub use quarrel::{draw_demand, draw_feud, draw_standoff};
pub use table::{draw as draw_table, meaning};
pub use wares::dealings;

use bevy_egui::egui::{Align, Layout, Ui};
use egui_phosphor::regular as icon;

use crate::{
    content::{Fame, GroupId, Num},
    rules::{game::Action, model::social::Escort, view::GroupView},
    ui::{
        input::Hotkey,
        shared::{action_choice::action_choice, figure::line_up},
        state::{Play, UiContext},
        widgets::{Choice, Writing, dialog},
    },
};

const WIDTH: f32 = 900.0;

pub fn draw(ui: &mut Ui, context: &mut UiContext, play: &Play, id: GroupId) {
    let is_open = |group: &&GroupView| group.id == id && (group.market.is_some() || !group.spoken);
    let Some(group) = play.view.groups.iter().find(is_open) else { return context.state.dialogs.close() };
    dialog(ui, "trade", WIDTH, |ui| {
        heading(ui, context, play, id, true);
        match &group.market {
            Some(market) => market::draw(ui, context, play, id, market),
            None => parley::draw(ui, context, play, id),
        }
    });
}

fn heading(ui: &mut Ui, context: &mut UiContext, play: &Play, id: GroupId, closable: bool) {
    let group = &context.content.groups[id];
    let at_hand = play.view.groups.iter().find(|other| other.id == id);
    ui.horizontal(|ui| {
        ui.title(format!("The {}", group.name));
        ui.add_space(8.0);
        line_up(ui, context, at_hand.map_or(&group.roster, |group| &group.members), 48.0);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if closable && Choice::new("", "Leave").key(Hotkey::Back).show(ui) {
                context.state.dialogs.close();
            }
            if let Some(group) = at_hand.filter(|_| closable) {
                escort_button(ui, context, play, group);
            }
        });
    });
    ui.separator();
}

/// Shown only while a traveller is asking for an escort.
pub fn escort_button(ui: &mut Ui, context: &mut UiContext, play: &Play, group: &GroupView) {
    let Some(Escort { destination, hex, reward, last_day, .. }) = &group.request else { return };
    let what = format!(
        "{} hexes as the crow flies, by {}. Pays {reward}, {} and an Awesome point each. The traveller has to be guarded in battle.",
        hex.distance_to(play.view.party.hex),
        play.view.date(*last_day, context.content),
        Fame(context.content.num(Num::EscortFame)),
    );
    let (action, label) = (Action::Escort(group.id), format!("Escort to {}: {reward}", destination.name()));
    if action_choice(play, &action, icon::SIGNPOST, &label, what).show(ui) {
        context.act(action);
    }
}
