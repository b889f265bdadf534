//! Pointing at a figure or an arena: its card, and the order that a click gives.

use bevy_egui::egui::{Align2, Pos2, Rect, Response, Ui, pos2, vec2};

use super::{BattleContext, badge::Badge, orders::command, prospect, verb::Verb};
use crate::{
    content::{ArenaKind, Num, effects_words},
    rules::{
        game::Action,
        model::{
            battle::{ArenaIx, Command, Objective, Order, Side},
            figure::Target,
        },
        view::FigureView,
    },
    ui::{
        shared::{stat_block::figure_block, viewport::is_an_order},
        state::UiContext,
        widgets::{BODY, Hue, Writing, is_refereeing, plate, pointer_card, with_icon},
    },
};

const CARD_WIDTH: f32 = 250.0;

/// What a click would do, written where it would do it.
fn preview(ui: &Ui, scene: Rect, at: Pos2, lines: Vec<(String, Hue)>) {
    let painter = ui.painter_at(scene);
    let mut top = pos2(at.x, at.y.min(scene.bottom() - 22.0 * lines.len() as f32));
    for (words, hue) in lines {
        top.y = plate(&painter, top, Align2::CENTER_TOP, with_icon("", &words, BODY, hue.on_ink())).bottom();
    }
}

pub fn point_at_figure(
    ui: &Ui,
    context: &mut UiContext,
    battle: &BattleContext,
    scene: &Response,
    figure: &FigureView,
    feet: Pos2,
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
    if figure.is_on(Side::Foes) {
        pointer_card(ui, scene.rect, scene.hover_pos().unwrap_or_default(), CARD_WIDTH, |ui| {
            figure_block(ui, content, figure);
            let is_shown = is_refereeing(ui);
            for plan in battle.field.prospects.iter().filter(|plan| is_shown && plan.plan.actors.contains(&figure.uid))
            {
                ui.separator();
                prospect::explain(ui, content, battle, plan);
            }
        });
    }
    if let Some((hero, order)) = &order {
        let line = match order.clone().and_then(|order| battle.play.game.prospect(hero.uid, order)) {
            Some(plan) => {
                (format!("Click: {} → {}", hero.name, Badge::of(context, battle, &plan).words()), Hue::Accent)
            }
            None => (format!("Out of {}'s reach this round", hero.name), Hue::Faint),
        };
        preview(ui, scene.rect, feet, vec![line]);
    }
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
        if let Some(weapons) = favoured(arena.kind) {
            ui.label(format!(
                "{} ground: +{} to hit a target here with {weapons}.",
                arena.kind,
                context.content.num(Num::ArenaBonus)
            ));
        }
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
        if battle.field.objective == Objective::Snatch(at) {
            ui.note("The pile lies here: one prize can be snatched and run with.");
        }
    });
    if let Some((hero, action)) = action {
        let label = battle.play.game.prospect(hero.uid, order.clone()).map(|plan| battle.label(context, &plan));
        let lines = match label.filter(|_| !deploys) {
            Some(label) => [(format!("Click: {}, {label}", hero.name), Hue::Accent)]
                .into_iter()
                .chain(super::danger::changes(battle, hero, order))
                .collect(),
            None => vec![(format!("Click: put {} here, for free", hero.name), Hue::Accent)],
        };
        preview(ui, scene.rect, scene.hover_pos().unwrap_or_default() + vec2(0.0, 22.0), lines);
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
