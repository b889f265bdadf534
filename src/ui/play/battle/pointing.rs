//! Pointing at a figure or an arena: its card, and the order that a click gives.

use bevy_egui::egui::{Response, Ui};

use super::{BattleContext, danger, orders::command, prospect, verb::Verb};
use crate::{
    content::{ArenaKind, Num, effects_words},
    rules::{
        game::Action,
        model::{
            battle::{ArenaIx, Command, Order, Side},
            figure::Target,
        },
        view::FigureView,
    },
    ui::{
        shared::{figure::figure_block, viewport::is_an_order},
        state::UiContext,
        widgets::{Hue, Writing, pointer_card},
    },
};

const CARD_WIDTH: f32 = 290.0;

pub fn point_at_figure(
    ui: &Ui,
    context: &mut UiContext,
    battle: &BattleContext,
    scene: &Response,
    figure: &FigureView,
) {
    let content = context.content;
    let order = battle.hero.zip(battle.order()).filter(|_| figure.is_on(Side::Foes)).map(|(hero, current)| {
        let aimed = |order: &Order| order.target() == Some(Target::Figure(figure.uid));
        let mut others: Vec<_> =
            battle.play.game.orders_for(hero.uid).into_iter().map(|(order, _)| order).filter(aimed).collect();
        others.sort_by_key(Verb::of);
        let mut orders = [current.turned_on(figure.uid)].into_iter().filter(aimed).chain(others);
        (hero, orders.find(|order| battle.play.game.check(&command(hero, order.clone())).is_ok()))
    });
    pointer_card(ui, scene.rect, scene.hover_pos().unwrap_or_default(), CARD_WIDTH, |ui| {
        figure_block(ui, content, figure);
        for plan in battle
            .field
            .prospects
            .iter()
            .filter(|plan| plan.side == Side::Foes && plan.plan.actors.contains(&figure.uid))
        {
            ui.separator();
            prospect::explain(ui, content, battle, plan);
        }
        if let Some((hero, order)) = &order {
            ui.separator();
            match order.clone().and_then(|order| battle.play.game.prospect(hero.uid, order)) {
                Some(plan) => {
                    ui.say(format!("Click: {}. {}", plan.label, prospect::summary(content, battle, &plan)), Hue::Good)
                }
                None => ui.note(format!("Out of {}'s reach this round.", hero.name)),
            };
        }
    });
    match order {
        Some((hero, Some(order))) if is_an_order(context, scene) => context.act(command(hero, order)),
        None if is_an_order(context, scene) => context.state.play.hero = Some(figure.uid),
        _ => {}
    }
}

pub fn point_at_arena(ui: &Ui, context: &mut UiContext, battle: &BattleContext, scene: &Response, at: ArenaIx) {
    let arena = &battle.field.arenas[at.index()];
    let order = match battle.order() {
        Some(Order::Push(foe, _)) => Order::Push(*foe, at),
        Some(Order::Throw(foe, _)) => Order::Throw(*foe, at),
        _ => Order::Move(at),
    };
    let deploys = battle.field.surprised == Some(Side::Foes) && matches!(order, Order::Move(_));
    let action = battle
        .hero
        .map(|hero| {
            (hero, if deploys { Action::Command(Command::Deploy(hero.uid, at)) } else { command(hero, order.clone()) })
        })
        .filter(|(_, action)| battle.play.game.check(action).is_ok());
    pointer_card(ui, scene.rect, scene.hover_pos().unwrap_or_default(), CARD_WIDTH, |ui| {
        ui.caption(&arena.name);
        ui.label(match favoured(arena.kind) {
            Some(weapons) => format!(
                "{}: +{} to hit a target here with {weapons}, except for minions.",
                arena.kind,
                context.content.num(Num::ArenaBonus)
            ),
            None => "Neutral: it favours no weapon.".to_owned(),
        });
        for rule in arena.features.iter().map(|feature| &context.content.features[*feature]) {
            ui.label(format!("{}. {}", rule.name, rule.text));
        }
        for each in battle.field.hazards.iter().filter(|each| each.at == at) {
            ui.say(
                format!(
                    "{}, as the round ends: {}.",
                    each.hazard.name,
                    effects_words(context.content, &each.hazard.effects)
                ),
                Hue::Bad,
            );
        }
        if arena.exit {
            ui.note("An exit: either side can flee from here.");
        }
        match &action {
            Some((hero, _)) if deploys => _ = ui.say(format!("Click: put {} here, for free.", hero.name), Hue::Good),
            Some((hero, _)) => {
                if let Some(plan) = battle.play.game.prospect(hero.uid, order.clone()) {
                    ui.say(format!("Click: {}.", plan.label), Hue::Good);
                }
                danger::changes(ui, battle, hero, order);
            }
            None => {}
        }
    });
    if let Some((_, action)) = action {
        context.state.pointing.arenas.push(at);
        if is_an_order(context, scene) {
            context.act(action);
        }
    }
}

fn favoured(kind: ArenaKind) -> Option<&'static str> {
    match kind {
        ArenaKind::Tight => Some("light weapons"),
        ArenaKind::Hazardous => Some("reach weapons"),
        ArenaKind::Open => Some("shots"),
        ArenaKind::Dense => Some("heavy weapons"),
        ArenaKind::Neutral => None,
    }
}
