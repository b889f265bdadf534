//! What threatens a hero in this round, and how an order would change that.

use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;

use super::{BattleContext, prospect};
use crate::{
    content::{Chance, Content},
    rules::{
        battle::{Danger, Threat},
        model::{
            battle::Order,
            common::{listed, stacked},
        },
        view::FigureView,
    },
    ui::widgets::{BODY, Face, Hue, SMALL, Writing, with_icon},
};

fn odds(danger: &Danger) -> String {
    format!("wounded {}, out {}", danger.hurt, danger.out)
}

pub fn line(ui: &mut Ui, content: &Content, battle: &BattleContext, hero: &FigureView) {
    let Some(danger) = battle.field.danger_to(hero.uid).filter(|danger| !danger.threats.is_empty()) else { return };
    let name = |threat: &'_ Threat| match threat {
        Threat::RoundEnd(name) => name.clone(),
        Threat::Plan(nth) => {
            let plan = &battle.field.prospects[*nth].plan;
            match &plan.order {
                Order::Use(ability, _) => content.abilities[*ability].name.clone(),
                Order::Cast(casting) => casting.spell.name(content),
                _ => battle.name(plan.lead()).to_owned(),
            }
        }
    };
    let names = Vec::from_iter(danger.threats.iter().map(name));
    let names = stacked(&Vec::from_iter(names.iter()));
    let names = if names.len() > 2 {
        format!("{} threats", danger.threats.len())
    } else {
        listed(names.into_iter().map(|(name, times)| if times > 1 { format!("{name} ×{times}") } else { name.clone() }))
    };
    let words = if danger.hurt > Chance::NEVER { format!("{names}: {}", odds(danger)) } else { names };
    ui.label(with_icon(icon::WARNING, &words, SMALL, Hue::Bad.on(ui))).on_hover_ui(|ui| {
        for threat in &danger.threats {
            match threat {
                Threat::RoundEnd(name) => {
                    _ = ui.write(format!("{name}, at the end of the round"), Face::Strong, BODY, Hue::Bad)
                }
                Threat::Plan(nth) => {
                    let plan = &battle.field.prospects[*nth];
                    ui.write(
                        format!("{}: {}, at count {}", prospect::actors(battle, plan), plan.label, plan.counts.1.0),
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
pub fn changes(ui: &mut Ui, battle: &BattleContext, hero: &FigureView, order: Order) {
    for after in battle.play.game.dangers_with(hero.uid, order) {
        let Some(before) = battle.field.danger_to(after.who).filter(|before| odds(before) != odds(&after)) else {
            continue;
        };
        let hue = if (after.out, after.hurt) < (before.out, before.hurt) { Hue::Good } else { Hue::Bad };
        ui.say(
            format!("{}: {}, in place of {} and {}.", battle.name(after.who), odds(&after), before.hurt, before.out),
            hue,
        );
    }
}
