//! The odds of a fight that is on offer, from trial fights.

use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;

use crate::{
    content::GroupId,
    rules::analysis::BattleForecast,
    ui::{
        state::{FightOdds, Play, TRIAL_FIGHTS, Trials, UiContext},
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
    for (how, &Trials { won, hero_down }) in ["On default orders", "Played well"].into_iter().zip(fights) {
        let hue = match (won, hero_down) {
            (90.., ..30) => Hue::Good,
            (60.., _) => Hue::Accent,
            _ => Hue::Bad,
        };
        ui.stat(icon::SWORD, format!("{how}: won {won} of {TRIAL_FIGHTS}, and someone went down in {hero_down}."), hue)
.on_hover_text("Trial fights, fought to the end with the party as it stands now, and with other dice than the real ones.");
    }
}
