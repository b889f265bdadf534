//! The order bar: a verb, its target, any adjustments, and playing the round.

use bevy_egui::egui::{ScrollArea, Ui, vec2};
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
        input::{Hotkey, key_name, key_pressed},
        play::forge::growth_steppers,
        shared::{action_choice::action_choice, dice::dice_tray},
        state::{Dialog, Flow, UiContext},
        widgets::{BODY, Choice, Face, Hue, SMALL, Writing, is_refereeing, stepper},
    },
};

pub fn draw(ui: &mut Ui, context: &mut UiContext, battle: &BattleContext) {
    if battle.is_ordering() && battle.field.surprised == Some(Side::Party) {
        return drop(
            ui.say(format!("{} Play the round to see what the foes make of it.", Refusal::Surprised), Hue::Bad),
        );
    }
    let (Some(hero), Some(order)) = (battle.hero, battle.order()) else {
        if battle.play.busy {
            dice_tray(ui, context, battle.play);
            ui.note(match &battle.play.show {
                Some(show) if show.flow != Flow::Running => "The round is paused. Step plays the next count.".into(),
                _ => format!("Click the field or press {} to skip ahead.", key_name(ui, Hotkey::Skip)),
            });
        }
        return;
    };
    let options = battle.play.game.orders_for(hero.uid);
    let mut chosen = None;
    ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
        ui.spacing_mut().button_padding.x = 6.0;
        ui.spacing_mut().item_spacing = vec2(4.0, 2.0);
        ui.horizontal_wrapped(|ui| chosen = verbs(ui, context, battle, hero, &options, order));
        ui.horizontal_wrapped(|ui| {
            let picked =
                [next_target(ui, battle, &options, order), adjustments(ui, context.content, battle, hero, order)];
            chosen = picked.into_iter().flatten().next().or(chosen.take());
            refreshments(ui, context, battle, hero);
            outcome(ui, context, battle, hero);
        });
    });
    if let Some(order) = chosen {
        context.act(command(hero, order));
    }
}

fn outcome(ui: &mut Ui, context: &UiContext, battle: &BattleContext, hero: &FigureView) {
    let Some(plan) = battle.field.prospect_of(hero.uid) else { return };
    let purpose = battle.play.game.purpose(hero.uid, plan.plan.order.clone());
    let why = if plan.plan.chosen_by == Chooser::Advice || purpose.is_an_opening() {
        format!(" {purpose}")
    } else {
        String::new()
    };
    let words = format!("{}. {}{why}", battle.label(context, plan), prospect::summary(context.content, battle, plan));
    let risky = plan.thwarted.is_some() || plan.spell.as_ref().is_some_and(|spell| !spell.friends.is_empty());
    if ui.available_size_before_wrap().x < 260.0 {
        ui.end_row();
    }
    ui.vertical(|ui| {
        ui.write(words, Face::Regular, SMALL + 0.5, if risky { Hue::Bad } else { Hue::Accent })
            .on_hover_ui(|ui| prospect::explain(ui, context.content, battle, plan));
    });
}

pub fn command(hero: &FigureView, order: Order) -> Action {
    Action::Command(Command::Order(hero.uid, order))
}

pub fn round_buttons(ui: &mut Ui, context: &mut UiContext, battle: &BattleContext) {
    let (play, width, retreating) = (battle.play, ui.available_width(), battle.field.retreating);
    let advice_cost = play.game.content().num(Num::AdviceScore);
    let advice = match advice_cost {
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
            "Auto",
            Hotkey::AutoResolve,
            "Attacks the nearest foes, spending no SP, until the battle ends or a hero is down or in danger.",
        ),
        (
            Action::Command(Command::Retreat(!retreating)),
            icon::PERSON_SIMPLE_RUN,
            "Retreat",
            Hotkey::Retreat,
            "Makes everyone's default order to run for an exit.",
        ),
    ];
    let [(play_round, glyph, label, key, what), others @ ..] = buttons;
    if action_choice(play, &play_round, glyph, label, what).key(key).wide(width).primary(true).show(ui) {
        context.act(play_round);
    }
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        ui.spacing_mut().button_padding.x = 2.0;
        for (action, _, label, key, what) in others {
            let is_lit = retreating && matches!(action, Action::Command(Command::Retreat(_)));
            if action_choice(play, &action, "", label, what).key(key).lit(is_lit).show(ui) {
                let is_first_advice =
                    action == Action::Command(Command::Advise) && !play.game.chronicle().actions.contains(&action);
                if is_first_advice && advice_cost > 0 && play.show.is_none() {
                    context.state.notify(format!("Each round of advice costs {advice_cost} from the score."));
                }
                context.act(action);
            }
        }
    });
}

type Options = [(Order, Result<(), Refusal>)];

fn is_plain(order: &Order) -> bool {
    !matches!(order, Order::Attack(_, 1..) | Order::Shoot(_, 1..))
}

/// The usual ones, or on request the others.
fn verbs(
    ui: &mut Ui,
    context: &mut UiContext,
    battle: &BattleContext,
    hero: &FigureView,
    options: &Options,
    current: &Order,
) -> Option<Order> {
    let mut verbs: Vec<_> = options.iter().map(|(order, _)| Verb::of(order)).collect();
    verbs.sort();
    verbs.dedup();
    let (mut chosen, mut hides_an_opening, more) = (None, false, context.state.play.more_orders);
    ui.write(&hero.name, Face::Strong, BODY, Hue::Accent);
    for verb in verbs {
        let of_verb = || options.iter().filter(|(order, _)| Verb::of(order) == verb && is_plain(order));
        let allowed = of_verb().filter(|(_, check)| check.is_ok()).map(|(order, _)| order);
        let refusal = || of_verb().filter_map(|(_, check)| check.clone().err()).next().map_or(Ok(()), Err);
        let check = if allowed.clone().next().is_some() { Ok(()) } else { refusal() };
        if check.is_ok() || verb.is_staple() {
            let opens = |order: &&Order| battle.play.game.purpose(hero.uid, (*order).clone()).is_an_opening();
            let opening = allowed.clone().find(opens).filter(|_| verb != Verb::Attack);
            let comes_first = (verb.is_usual() && check.is_ok()) || verb == Verb::of(current);
            if comes_first == more {
                hides_an_opening |= opening.is_some() && !more;
                continue;
            }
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
                        for (words, hue) in danger::changes(battle, hero, order) {
                            ui.say(words, hue);
                        }
                    }
                });
            if choice.show(ui) && verb != Verb::of(current) {
                chosen = pick();
            }
        }
    }
    let (glyph, label) = if more {
        (icon::CARET_LEFT, "Back")
    } else {
        (icon::DOTS_THREE, if hides_an_opening { "More !" } else { "More" })
    };
    let toggle = Choice::new(glyph, label)
        .key(Hotkey::MoreOrders)
        .tip("Protect, impede, push, throw and flee. A ! marks an opening.");
    context.state.play.more_orders ^= toggle.show(ui);
    let knows_spells =
        hero.caster.as_ref().is_some_and(|own| !own.training.spells.is_empty()) || hero.blue_magic.is_some();
    let forge = Choice::new("", "Magic").key(Hotkey::Magic).tip("Opens the forge, for any spell with its growths.");
    if if knows_spells { forge.show(ui) } else { key_pressed(ui, Hotkey::Magic) } {
        context.state.dialogs.switch_to(Dialog::Forge);
    }
    chosen
}

/// A mob is one target.
fn next_target(ui: &mut Ui, battle: &BattleContext, options: &Options, current: &Order) -> Option<Order> {
    let shown = |target| match target {
        Target::Figure(who) => {
            battle.unit_of(who).and_then(|unit| unit.face(battle.field)).map_or(target, |face| Target::Figure(face.uid))
        }
        arena => arena,
    };
    let alike = options.iter().filter(|(order, check)| check.is_ok() && Verb::of(order) == Verb::of(current));
    let targets = stacked(&Vec::from_iter(alike.filter_map(|(order, _)| order.target()).map(shown)));
    let at = targets.iter().position(|(target, _)| Some(*target) == current.target().map(shown)).unwrap_or_default();
    let next = Choice::new(icon::CROSSHAIR_SIMPLE, "Next target")
        .key(Hotkey::NextTarget)
        .tip("You can also click one on the field.");
    (targets.len() > 1 && next.show(ui)).then(|| match (targets[(at + 1) % targets.len()].0, current) {
        (Target::Figure(who), Order::Protect(_)) => Order::Protect(who),
        (Target::Figure(who), _) => current.turned_on(who),
        (arena, Order::Use(ability, _)) => Order::Use(*ability, arena),
        (Target::Arena(to), _) => Order::Move(to),
    })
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
    match *current {
        Order::Attack(foe, plough) | Order::Shoot(foe, plough)
            if battle.field.figure(foe).is_some_and(|foe| foe.kind == Kind::Minion)
                && (plough > 0 || check(Order::Attack(foe, 1)).or(check(Order::Shoot(foe, 1))).is_ok()) =>
        {
            let with = |plough| {
                if matches!(current, Order::Shoot(..)) { Order::Shoot(foe, plough) } else { Order::Attack(foe, plough) }
            };
            let (penalty, cost) = (content.num(Num::PloughPenalty), Awesome(content.num(Num::PloughCost)));
            let tip = format!("Each further minion is −{penalty} to hit, and costs {cost} if the blow lands.");
            stepper(ui, "Extra kills", &tip, plough, |plough| check(with(plough))).map(with)
        }
        Order::Cast(ref casting) if is_refereeing(ui) => {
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
        if battle.play.game.check(&action) == Err(Refusal::NothingToRefresh) {
            continue;
        }
        let (label, cost) = (
            format!("Refresh {}", context.content.abilities[ability].name),
            Awesome(context.content.num(Num::RefreshCost)),
        );
        if action_choice(battle.play, &action, icon::STAR, &label, format!("Costs {cost}.")).show(ui) {
            context.act(action);
        }
    }
}
