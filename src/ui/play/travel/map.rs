//! Pointing at the map, with the mouse or the arrow keys: the route to a hex, its days and its risk.

use bevy_egui::egui::{Response, Ui};
use egui_phosphor::regular as icon;

use crate::{
    content::{Chance, Days, Leagues, Num, counted, listed},
    rules::{model::common::Refusal, travel::Route},
    ui::{
        input::{Hotkey, key_name, key_pressed},
        play::moments::BANNER_OVERLAP,
        shared::{
            chart::{describe_hex, movers::living_pins, pointed_hex},
            omens::omens,
            viewport::is_an_order,
        },
        state::{Play, Request, UiContext},
        widgets::{Hue, SKY, SMALL, Writing, is_refereeing, pointer_card, with_icon},
    },
};

pub fn point(ui: &mut Ui, context: &mut UiContext, play: &Play, scene: &Response) {
    if play.busy {
        return;
    }
    let Some(hex) = pointed_hex(ui, context, play.view, scene) else { return };
    let cached = context.state.play.route.take().filter(|(to, _)| *to == hex);
    let (_, route) =
        context.state.play.route.insert(cached.unwrap_or_else(|| (hex, play.game.route(|other| other == hex)))).clone();
    let by_key = context.state.play.cursor.is_some();
    if route.as_ref().is_ok_and(|route| !route.steps.is_empty())
        && (is_an_order(context, scene) || (by_key && key_pressed(ui, Hotkey::Confirm)))
    {
        context.state.play.cursor = None;
        context.ask(Request::Travel(hex));
    }
    // Beneath any banner.
    let room = context
        .state
        .pointing
        .free
        .filter(|free| free.top() > scene.rect.top())
        .map_or(scene.rect, |free| free.with_min_y(free.top() + BANNER_OVERLAP));
    pointer_card(ui, room, context.projection.screen_of(hex).unwrap_or(scene.rect.center()), 250.0, |ui| {
        describe_hex(ui, context, play.view, hex);
        if play.view.region_at(hex).map(|region| region.id)
            != play.view.region_at(play.view.party.hex).map(|region| region.id)
        {
            omens(ui, context.content, play, hex);
        }
        for rumour in play.view.rumours.iter().filter(|rumour| rumour.hex == Some(hex)) {
            ui.label(with_icon(icon::MAP_PIN, &rumour.text, SMALL + 1.0, SKY));
        }
        for pin in living_pins(context.content, play.view).iter().filter(|pin| pin.hex == hex) {
            ui.label(with_icon(pin.glyph, &pin.words, SMALL + 1.0, pin.color));
        }
        if play.view.is_overloaded() {
            let more = Leagues(context.content.num(Num::OverloadLeagues));
            ui.stat(icon::BARBELL, format!("Overloaded: each hex takes {more} more"), Hue::Bad);
        }
        describe_route(ui, &route, by_key);
    });
    context.state.pointing.hex = Some(hex);
    context.state.pointing.route = route.ok();
}

fn describe_route(ui: &mut Ui, route: &Result<Route, Refusal>, by_key: bool) {
    let route = match route {
        Ok(route) if route.steps.is_empty() => return drop(ui.note("The party is here.")),
        Ok(route) => route,
        Err(refusal) => return drop(ui.stat(icon::X, refusal.to_string(), Hue::Bad)),
    };
    ui.separator();
    let arrival = match route.camps.len() {
        0 => "today".to_owned(),
        1 => "tomorrow".to_owned(),
        nights => format!("in {nights} days"),
    };
    ui.stat(icon::BOOT, format!("{}, arriving {arrival}", route.leagues), Hue::Text);
    let hue = if route.danger > Chance::of(1, 2) { Hue::Bad } else { Hue::Text };
    ui.stat(
        icon::DICE_FIVE,
        if is_refereeing(ui) {
            format!("{} risk of danger, in {}", route.danger, counted(route.rolls, "roll"))
        } else {
            format!("{} risk of danger", route.danger)
        },
        hue,
    );
    if route.exposed_nights > 0 {
        ui.stat(icon::WARNING, format!("{} in wounding weather", Days(route.exposed_nights as i32)), Hue::Bad);
    }
    let guesses = [
        (route.crosses_unseen_land, "unseen land is taken as woods"),
        (route.outlasts_the_forecast, "next week's weather is not yet rolled"),
    ];
    let guesses = listed(guesses.into_iter().filter(|guess| guess.0).map(|guess| guess.1));
    ui.note(format!(
        "{} to go.{}",
        if by_key { key_name(ui, Hotkey::Confirm) } else { "Click".into() },
        if guesses.is_empty() { guesses } else { format!(" An estimate: {guesses}.") }
    ));
}
