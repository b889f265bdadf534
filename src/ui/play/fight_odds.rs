//! The odds of a fight that is on offer, from trial fights.

use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;

use crate::{
    content::{Chance, Content, CreatureId, GroupId, Notoriety, listed},
    rules::{analysis::BattleForecast, model::figure::Template, view::FigureView},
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
    let [plain, careful] = fights;
    let differs = careful.won > plain.won + 2 || plain.hero_down > careful.hero_down + 2;
    let lines =
        if differs { vec![("Without orders", plain), ("Played well", careful)] } else { vec![("A fight", plain)] };
    for (how, &Trials { won, hero_down }) in lines {
        let (verdict, hue) = match (won, hero_down) {
            (95.., ..10) => ("safe", Hue::Good),
            (80.., ..50) => ("risky", Hue::Accent),
            (50.., _) => ("dangerous", Hue::Bad),
            _ => ("desperate", Hue::Bad),
        };
        let share = |count: usize| Chance::of(count as u64, TRIAL_FIGHTS as u64);
        let down = if hero_down > 0 { format!(", {} that someone goes down", share(hero_down)) } else { String::new() };
        ui.stat(icon::SWORD, format!("{how}: {verdict}. {} to win{down}.", share(won)), hue).on_hover_text(format!(
            "From {TRIAL_FIGHTS} trial fights, with the party as it stands now, and other dice than the real ones."
        ));
    }
}

/// What fighting these natives would cost, besides wounds.
pub fn ill_fame(ui: &mut Ui, content: &Content, play: &Play, group: Option<GroupId>, members: &[CreatureId]) {
    let Some(group) = group.map(|id| &content.groups[id]) else { return };
    let notoriety: Notoriety = members.iter().map(|id| content.creatures[*id].notoriety).sum();
    let is_theirs = |who: &&FigureView| matches!(who.template, Template::Creature(id) if group.has_member(id));
    let leavers = listed(play.view.hirelings.iter().filter(is_theirs).map(|who| &who.name));
    let leave = if leavers.is_empty() { leavers } else { format!(" {leavers} would leave the party.") };
    ui.stat(icon::SKULL, format!("Killing them brings up to {notoriety}, and a grudge.{leave}"), Hue::Bad);
}
