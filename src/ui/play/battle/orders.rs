//! The order bar: a verb, its target, any adjustments, and playing the round.

use bevy_egui::egui::{Frame, Panel, ScrollArea, Ui};
use egui_phosphor::regular as icon;

use super::{BattleContext, danger, likeliest, prospect, verb::Verb};
use crate::{
    content::{Awesome, Content, Kind, Num},
    rules::{
        game::Action,
        model::{
            battle::{ArenaIx, Chooser, Command, Order, Side},
            common::{Refusal, stacked},
            figure::Target,
        },
        view::FigureView,
    },
    ui::{
        input::{Hotkey, key_name},
        play::forge::growth_steppers,
        shared::action_choice::action_choice,
        state::{Flow, UiContext},
        widgets::{BODY, Choice, Face, Hue, Writing, barred, stepper},
    },
};

pub fn draw(ui: &mut Ui, context: &mut UiContext, battle: &BattleContext) {
    Panel::right("play").exact_size(166.0).resizable(false).show_separator_line(false).frame(Frame::NONE).show(
        ui,
        |ui| {
            barred(ui, context.state.check_uncovered(), |ui| round_buttons(ui, context, battle));
        },
    );
    if battle.is_ordering() && battle.field.surprised == Some(Side::Party) {
        return drop(
            ui.say(format!("{} Play the round to see what the foes make of it.", Refusal::Surprised), Hue::Bad),
        );
    }
    let (Some(hero), Some(order)) = (battle.hero, battle.order()) else {
        let skip = key_name(ui, Hotkey::Skip);
        return drop(ui.flavour(match &battle.play.show {
            _ if !battle.play.busy => String::new(),
            Some(show) if show.flow != Flow::Running => "The round is paused. Step plays the next count.".into(),
            _ => format!("The round is being played. Click the field or press {skip} to skip ahead."),
        }));
    };
    let options = battle.play.game.orders_for(hero.uid);
    let mut chosen = None;
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().button_padding.x = 6.0;
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.horizontal_wrapped(|ui| chosen = verbs(ui, context, battle, hero, &options, order));
        ui.horizontal_wrapped(|ui| {
            ui.set_min_height(28.0);
            let picked = [
                targets(ui, context.content, battle, hero, &options, order),
                adjustments(ui, context.content, battle, hero, order),
            ];
            chosen = picked.into_iter().flatten().next().or(chosen.take());
            refreshments(ui, context, battle, hero);
        });
        if let Some(plan) = battle.field.prospect_of(hero.uid) {
            let (purpose, is_advice) =
                (battle.play.game.purpose(hero.uid, order.clone()), plan.plan.chosen_by == Chooser::Advice);
            let why = if is_advice {
                format!(" Advised: {purpose}")
            } else if purpose.is_an_opening() {
                format!(" {purpose}")
            } else {
                String::new()
            };
            let words =
                format!("{}: {}. {}{why}", hero.name, plan.label, prospect::summary(context.content, battle, plan));
            let risky = plan.thwarted.is_some() || plan.spell.as_ref().is_some_and(|spell| !spell.friends.is_empty());
            ui.write(words, Face::Regular, BODY - 1.0, if risky { Hue::Bad } else { Hue::Accent })
                .on_hover_ui(|ui| prospect::explain(ui, context.content, battle, plan));
        }
    });
    if let Some(order) = chosen {
        context.act(command(hero, order));
    }
}

pub fn command(hero: &FigureView, order: Order) -> Action {
    Action::Command(Command::Order(hero.uid, order))
}

fn round_buttons(ui: &mut Ui, context: &mut UiContext, battle: &BattleContext) {
    let (play, width, retreating) = (battle.play, ui.available_width(), battle.field.retreating);
    let advice = match play.game.content().num(Num::AdviceScore) {
        0 => "It is free.".to_owned(),
        cost => format!("Each round of it costs {cost} from the score."),
    };
    let advice = format!("Gives everyone a careful order, and says why. {advice}");
    let buttons = [
        (Action::PlayRound, icon::PLAY, "Play round", Hotkey::Confirm, "Plays the orders as they stand."),
        (Action::Command(Command::Advise), icon::LIGHTBULB, "Advice", Hotkey::Advice, &advice),
        (
            Action::AutoResolve,
            icon::FAST_FORWARD,
            "Auto-resolve",
            Hotkey::AutoResolve,
            "Attacks the nearest foes, spending no SP, until the battle ends or a hero is in danger.",
        ),
        (
            Action::Command(Command::Retreat(!retreating)),
            icon::PERSON_SIMPLE_RUN,
            "Retreat",
            Hotkey::Retreat,
            "Makes everyone's default order to run for an exit.",
        ),
    ];
    ui.spacing_mut().item_spacing.y = 4.0;
    for (action, glyph, label, key, what) in buttons {
        let choice = action_choice(play, &action, glyph, label, what).key(key).wide(width);
        if choice
            .primary(action == Action::PlayRound)
            .lit(retreating && matches!(action, Action::Command(Command::Retreat(_))))
            .show(ui)
        {
            context.act(action);
        }
    }
}

type Options = [(Order, Result<(), Refusal>)];

fn is_plain(order: &Order) -> bool {
    !matches!(order, Order::Attack(_, 1..) | Order::Shoot(_, 1..))
}

fn verbs(
    ui: &mut Ui,
    context: &UiContext,
    battle: &BattleContext,
    hero: &FigureView,
    options: &Options,
    current: &Order,
) -> Option<Order> {
    let mut verbs: Vec<_> = options.iter().map(|(order, _)| Verb::of(order)).collect();
    verbs.sort();
    verbs.dedup();
    let mut chosen = None;
    for verb in verbs {
        let of_verb = || options.iter().filter(|(order, _)| Verb::of(order) == verb && is_plain(order));
        let allowed = of_verb().filter(|(_, check)| check.is_ok()).map(|(order, _)| order);
        let refusal = || of_verb().filter_map(|(_, check)| check.clone().err()).next().map_or(Ok(()), Err);
        let check = if allowed.clone().next().is_some() { Ok(()) } else { refusal() };
        if check.is_ok() || verb.is_staple() {
            let opens = |order: &&Order| battle.play.game.purpose(hero.uid, (*order).clone()).is_an_opening();
            let opening = allowed.clone().find(opens).filter(|_| verb != Verb::Attack);
            let pick = || {
                opening
                    .cloned()
                    .or_else(|| likeliest(battle.play.game, battle.field, hero.uid, allowed.clone().cloned()))
            };
            let label = format!("{}{}", verb.label(context), if opening.is_some() { " !" } else { "" });
            let choice =
                Choice::new(verb.glyph(), label).lit(verb == Verb::of(current)).allowed(check).explained(|ui| {
                    ui.label(verb.meaning(context.content));
                    if let Some(order) = opening {
                        ui.say(battle.play.game.purpose(hero.uid, order.clone()).to_string(), Hue::Good);
                    }
                    if let Some(order) = pick() {
                        danger::changes(ui, battle, hero, order);
                    }
                });
            if choice.show(ui) && verb != Verb::of(current) {
                chosen = pick();
            }
        }
    }
    chosen
}

/// One button for each target of the current verb. Of minions in one arena, only the first of each mob is listed.
fn targets(
    ui: &mut Ui,
    content: &Content,
    battle: &BattleContext,
    hero: &FigureView,
    options: &Options,
    current: &Order,
) -> Option<Order> {
    const MOST_LISTED: usize = 5;
    let same_verb = options
        .iter()
        .filter(|(order, check)| check.is_ok() && Verb::of(order) == Verb::of(current))
        .map(|(order, _)| order.target());
    let mut targets = stacked(&same_verb.flatten().collect::<Vec<_>>());
    let leads = |who| battle.field.prospect_of(who).is_none_or(|plan| plan.plan.lead() == who);
    targets.retain(|(target, _)| {
        !matches!(target, Target::Figure(who) if !leads(*who)) || Some(*target) == current.target()
    });
    let at = targets.iter().position(|(target, _)| Some(*target) == current.target()).unwrap_or_default();
    let aimed = |target| match target {
        Target::Figure(who) if matches!(current, Order::Protect(_)) => Order::Protect(who),
        Target::Figure(who) => current.turned_on(who),
        Target::Arena(to) => {
            if let Order::Use(ability, _) = current {
                Order::Use(*ability, target)
            } else {
                Order::Move(to)
            }
        }
    };
    let mut chosen = None;
    let crowded = matches!(current, Order::Cast(_) | Order::Push(..) | Order::Throw(..));
    let room = if crowded { 1 } else { MOST_LISTED };
    for (target, _) in targets.iter().skip(at / room * room).take(room) {
        let Some(plan) = battle.play.game.prospect(hero.uid, aimed(*target)) else { continue };
        let name = match *target {
            Target::Figure(who) => battle.name(who).to_owned(),
            Target::Arena(to) => {
                format!("{} ({})", battle.field.arenas[to.index()].name, battle.field.arenas[to.index()].kind)
            }
        };
        let choice =
            Choice::new("", format!("{name} {}", prospect::headline(&plan))).lit(Some(*target) == current.target());
        if choice.explained(|ui| prospect::explain(ui, content, battle, &plan)).show(ui) {
            chosen = Some(plan.plan.order.clone());
        }
    }
    if targets.len() > 1
        && Choice::new(icon::CARET_RIGHT, "")
            .spoken("Next target".into())
            .key(Hotkey::NextTarget)
            .tip("The next target. You can also click one on the field.")
            .show(ui)
    {
        chosen = Some(aimed(targets[(at + 1) % targets.len()].0));
    }
    chosen
}

/// Ploughing, growths, and where to push or throw.
fn adjustments(
    ui: &mut Ui,
    content: &Content,
    battle: &BattleContext,
    hero: &FigureView,
    current: &Order,
) -> Option<Order> {
    let check = |order: Order| battle.play.game.check(&command(hero, order));
    ui.add_space(10.0);
    match *current {
        Order::Attack(foe, plough) | Order::Shoot(foe, plough)
            if battle.field.figure(foe).is_some_and(|foe| foe.kind == Kind::Minion) =>
        {
            let with = |plough| {
                if matches!(current, Order::Shoot(..)) { Order::Shoot(foe, plough) } else { Order::Attack(foe, plough) }
            };
            let (penalty, cost) = (content.num(Num::PloughPenalty), Awesome(content.num(Num::PloughCost)));
            let tip = format!("Each further minion is −{penalty} to hit, and costs {cost} if the blow lands.");
            stepper(ui, "Plough", &tip, plough, |plough| check(with(plough))).map(with)
        }
        Order::Cast(ref casting) => {
            growth_steppers(ui, content, casting, |grown| check(Order::Cast(grown.clone()))).map(Order::Cast)
        }
        Order::Push(foe, chosen) | Order::Throw(foe, chosen) => {
            ui.label("to");
            let toward =
                |to| if matches!(current, Order::Push(..)) { Order::Push(foe, to) } else { Order::Throw(foe, to) };
            let arenas =
                battle.field.arenas.iter().zip((0..).map(ArenaIx)).filter(|(_, to)| check(toward(*to)).is_ok());
            arenas
                .filter(|(arena, to)| Choice::new("", &arena.name).lit(*to == chosen).show(ui))
                .last()
                .map(|(_, to)| toward(to))
        }
        _ => None,
    }
}

fn refreshments(ui: &mut Ui, context: &mut UiContext, battle: &BattleContext, hero: &FigureView) {
    for &ability in &hero.spent {
        let action = Action::Command(Command::Refresh(hero.uid, ability));
        let (label, cost) = (
            format!("Refresh {}", context.content.abilities[ability].name),
            Awesome(context.content.num(Num::RefreshCost)),
        );
        if action_choice(battle.play, &action, icon::STAR, &label, format!("Costs {cost}.")).show(ui) {
            context.act(action);
        }
    }
}
