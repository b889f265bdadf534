//! What threatens a hero in this round, and how an order would change that.

use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;

use super::{BattleContext, card_line, prospect};
use crate::{
    content::{Chance, Content},
    rules::{
        battle::{Danger, Threat},
        model::battle::Order,
        view::FigureView,
    },
    ui::widgets::{BODY, Face, Hue, Writing},
};

pub fn odds(danger: &Danger) -> String {
    match (danger.hurt, danger.out) {
        (Chance::NEVER, _) => "No wound is coming".to_owned(),
        (hurt, Chance::NEVER) => format!("{hurt} to be hurt"),
        (hurt, out) => format!("{hurt} hurt, {out} knocked out"),
    }
}

pub fn line(ui: &mut Ui, content: &Content, battle: &BattleContext, hero: &FigureView) {
    let danger = battle.field.danger_to(hero.uid).filter(|_| battle.is_ordering());
    let Some(danger) = danger.filter(|danger| danger.hurt > Chance::NEVER) else {
        let (glyph, words) = if danger.is_some() { (icon::CHECK, "No wound is coming") } else { ("", " ") };
        return drop(card_line(ui, glyph, words, Hue::Faint));
    };
    card_line(ui, icon::WARNING, &odds(danger), Hue::Bad).on_hover_ui(|ui| {
        for threat in &danger.threats {
            match threat {
                Threat::RoundEnd(name) => {
                    _ = ui.write(format!("{name}, at the end of the round"), Face::Strong, BODY, Hue::Bad)
                }
                Threat::Plan(nth) => {
                    let plan = &battle.field.prospects[*nth];
                    ui.write(
                        format!("{}: {}", battle.name(plan.plan.lead()), plan.label),
                        Face::Strong,
                        BODY,
                        Hue::Bad,
                    );
                    match plan.blows.iter().find(|blow| blow.target == hero.uid) {
                        Some(blow) => prospect::explain_blow(ui, blow),
                        None if plan.blows.is_empty() => _ = ui.label(prospect::summary(content, battle, plan)),
                        None => _ = ui.label("Only if the protector falls first."),
                    }
                }
            }
        }
        ui.note("With the orders as they stand, if no foe is stopped and no Awesome point is spent.");
    });
}

/// One line for each of the party whose danger `order` would change.
pub fn changes(battle: &BattleContext, hero: &FigureView, order: Order) -> Vec<(String, Hue)> {
    let change = |after: Danger| {
        let before = battle.field.danger_to(after.who).filter(|before| odds(before) != odds(&after))?;
        let hue = if (after.out, after.hurt) < (before.out, before.hurt) { Hue::Good } else { Hue::Bad };
        Some((format!("{}: {} (was {})", battle.name(after.who), odds(&after).to_lowercase(), before.hurt), hue))
    };
    battle.play.game.dangers_with(hero.uid, order).into_iter().filter_map(change).collect()
}
