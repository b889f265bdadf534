//! The odds of a fight that is on offer, from trial fights.

use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;

use crate::{
    content::GroupId,
    rules::{analysis::BattleForecast, model::battle::Outcome},
    ui::{
        state::{FightOdds, Play, UiContext},
        widgets::{Hue, Writing},
    },
};

/// The sampled odds of the battle that is on offer.
pub fn fight_odds(ui: &mut Ui, context: &mut UiContext, play: &Play) {
    draw_fight_odds(ui, context, None, || play.game.forecast());
}

/// `friend` is whose side the party would take, in a feud.
pub fn draw_fight_odds(
    ui: &mut Ui,
    context: &mut UiContext,
    friend: Option<GroupId>,
    forecast: impl FnOnce() -> Option<BattleForecast>,
) {
    let fight_odds = &mut context.state.play.fight_odds;
    if !fight_odds.contains_key(&friend) {
        fight_odds.extend(forecast().map(|forecast| (friend, FightOdds::start(forecast))));
    }
    let Some(fights) = fight_odds.get(&friend).and_then(FightOdds::result) else {
        ui.ctx().request_repaint();
        ui.stat(icon::HOURGLASS, "Weighing the odds of a fight…", Hue::Faint);
        return;
    };
    let fights = match fights {
        Ok(fights) => fights,
        Err(why) => return drop(ui.stat(icon::WARNING, why.to_string(), Hue::Bad)),
    };
    let won = fights.iter().filter(|fight| fight.outcome == Outcome::Victory).count();
    let out = fights.iter().filter(|fight| fight.out > 0).count();
    let hue = match won {
        85.. => Hue::Good,
        60..85 => Hue::Accent,
        _ => Hue::Bad,
    };
    ui.stat(
        icon::SWORD,
        format!(
            "Won {won} of {} trial fights; a hero went down in {} of them.",
            fights.len(),
            if out == 0 { "none".into() } else { out.to_string() }
        ),
        hue,
    )
    .on_hover_text(
        "Fought to the end on default orders, with the party as it stands now, and with other dice than the real ones.",
    );
}
