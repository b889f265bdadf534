//! The round: intents are shown, orders are given, and the countdown runs.

use bevy::prelude::{App, In, IntoSystem, Query, Res, ResMut, With, World};

use super::{
    footing::{ground_effects, is_caught},
    foresight::dangers,
    legality::plan_for,
    orders::timeline,
    tactics::{plan_side, plan_to_back},
};
use crate::{
    content::{Awesome, Chance, Moment, Num},
    rules::{
        engine::{AddRule, Agenda, ByUid, Journal, Lookup, Tables},
        figure::{TraitCache, battle, fighter, heroes, is_fighting, members, triggers_at},
        model::{
            battle::{
                AdviceGiven, Auto, AutoStopped, Battle, BattleEnded, BattleRole, CaughtInHazard, Chooser, CloseRound,
                Command, EnteredArena, Fighter, FighterState, GroundBit, Lingering, NextTurn, OpenRound, Order,
                Outcome, Plan, PlanRound, PlayRound, Reckon, Round, RoundBegan, Side, Tactics, TakeTurn, Turn,
                Withstand,
            },
            common::{Uid, Wounds},
            figure::{Abilities, Conditions, PointsSpent, Target, Until},
            step::Prompt,
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(clear_the_slate)
        .on(call_for_plans)
        .on(plan_the_round.pipe(adopt_the_plans))
        .on(plan_the_party.pipe(adopt_the_plans));
    app.on(is_in_danger.pipe(wait_for_orders)).on(take_command).on(change_the_plans.pipe(adopt_the_plans));
    app.on(order_the_turns.pipe(start_the_countdown)).on(next_turn).on(reckon);
    app.on(fire_each_round).on(end_conditions).on(spring_hazards).on(suffer_the_ground).on(end_hazards);
}

fn call_for_plans(_: In<OpenRound>, mut agenda: Agenda) {
    agenda.then(PlanRound);
}

fn clear_the_slate(
    _: In<OpenRound>,
    mut battle: ResMut<Battle>,
    mut fighters: Query<&mut Fighter>,
    mut journal: Journal,
) {
    let ended = battle.round;
    battle.round = ended.next();
    battle.last_plans = std::mem::take(&mut battle.plans);
    let unspent = std::mem::take(&mut battle.reserved);
    battle.foes_awesome += unspent;
    battle.surprised.take_if(|_| ended != Round(0));
    for mut fighter in &mut fighters {
        fighter.impeded = false;
        fighter.countered = false;
        fighter.hits.retain(|(_, round)| *round == ended);
    }
    journal.record(RoundBegan { round: battle.round });
}

/// Plans, and what the foes set aside to back one of them.
type Planned = Option<(Vec<Plan>, Awesome)>;

/// The foes plan first, so only the party plans against known intents.
fn plan_the_round(_: In<PlanRound>, world: &World) -> Planned {
    let mut cache = TraitCache::of(world);
    plan_side(&mut cache, Side::Foes, Tactics::Careful);
    let backed = plan_to_back(&cache);
    if let Some((at, _)) = backed {
        cache.plans.to_mut()[at].extra_die = true;
    }
    Some((cache.plans.into_owned(), backed.map_or(Awesome(0), |(_, cost)| cost)))
}

fn plan_the_party(_: In<PlanRound>, world: &World) -> Planned {
    Some((planned_by(world, battle(world).tactics), Awesome(0)))
}

fn change_the_plans(In(command): In<Command>, world: &World, mut journal: Journal) -> Planned {
    let plans = match command {
        Command::Order(hero, order) => with_orders(world, [(hero, order)]),
        Command::Orders(orders) => with_orders(world, orders),
        Command::Advise => {
            journal.record(AdviceGiven);
            let advised = |plan: Plan| Plan {
                chosen_by: if members(world).contains(&plan.lead()) { Chooser::Advice } else { plan.chosen_by },
                ..plan
            };
            planned_by(world, Tactics::Careful).into_iter().map(advised).collect()
        }
        Command::Retreat(_) | Command::Deploy(..) => planned_by(world, battle(world).tactics),
        Command::Refresh(..) => return None,
    };
    Some((plans, Awesome(0)))
}

/// Everyone's plans, with the party's made anew.
pub fn planned_by(world: &World, tactics: Tactics) -> Vec<Plan> {
    let mut cache = TraitCache::of(world);
    plan_side(&mut cache, Side::Party, tactics);
    cache.plans.into_owned()
}

/// Everyone's plans, once these orders are given.
pub fn with_orders(world: &World, orders: impl IntoIterator<Item = (Uid, Order)>) -> Vec<Plan> {
    let mut plans = world.plans().to_vec();
    for (who, order) in orders {
        if !plans.iter().any(|plan| plan.actors.contains(&who)) {
            plans.push(Plan::new(&[who], Order::Defend));
        }
        // A second action is always a blow, and follows the first if that is one too.
        let changed = if matches!(order, Order::Attack(..) | Order::Shoot(..)) { usize::MAX } else { 1 };
        for plan in plans.iter_mut().filter(|plan| plan.actors.contains(&who)).take(changed) {
            *plan = Plan { chosen_by: Chooser::Player, ..plan_for(world, &plan.actors, order.clone()) };
        }
    }
    plans
}

fn adopt_the_plans(In(planned): In<Planned>, mut battle: ResMut<Battle>) {
    if let Some((plans, set_aside)) = planned {
        battle.plans = plans;
        battle.foes_awesome -= set_aside;
        battle.reserved += set_aside;
    }
}

/// The hero for whom auto-resolve would stop.
fn is_in_danger(_: In<PlanRound>, world: &World) -> Option<Uid> {
    if !matches!(battle(world).auto, Auto::UntilDanger | Auto::OnTheMap) {
        return None;
    }
    let fallen = heroes(world).iter().find(|hero| matches!(fighter(world, **hero).state, FighterState::Out(_)));
    // A fresh hero facing a heavy blow is not news; a hurt one is.
    let is_hurt = |hero: &Uid| heroes(world).contains(hero) && world.component::<Wounds>(*hero).count() > 0;
    let limit = Chance::of(world.num(Num::DangerPercent) as u64, 100);
    let endangered = || {
        dangers(world, world.plans().to_vec()).into_iter().find(|danger| is_hurt(&danger.who) && danger.out >= limit)
    };
    fallen.copied().or_else(|| Some(heroes(world).iter().any(is_hurt).then(endangered)??.who))
}

fn wait_for_orders(
    In(endangered): In<Option<Uid>>,
    mut battle: ResMut<Battle>,
    fighters: ByUid<&Fighter>,
    mut journal: Journal,
    mut agenda: Agenda,
) {
    if outcome(&battle, &fighters).is_some() || (battle.auto != Auto::Off && endangered.is_none()) {
        return agenda.then(PlayRound(battle.auto));
    }
    journal.record_all(endangered.map(|endangered| AutoStopped { endangered }));
    battle.auto = Auto::Off;
    agenda.then(Prompt::Orders);
}

fn take_command(
    In(command): In<Command>,
    mut battle: ResMut<Battle>,
    mut heroes: ByUid<(&mut Abilities, &mut Fighter)>,
    content: Res<Tables>,
    mut journal: Journal,
) {
    match command {
        Command::Order(..) | Command::Orders(_) | Command::Advise => {}
        Command::Deploy(who, to) => {
            heroes.get_mut(who).1.arena = to;
            journal.record(EnteredArena { who, to });
        }
        Command::Refresh(who, ability) => {
            heroes.get_mut(who).0.spent.retain(|spent| *spent != ability);
            journal.record(PointsSpent { who, cost: Awesome(content.num(Num::RefreshCost)) });
        }
        Command::Retreat(retreating) => battle.retreating = retreating,
    }
}

fn order_the_turns(In(PlayRound(auto)): In<PlayRound>, world: &World) -> (Vec<Turn>, Auto) {
    (timeline(&TraitCache::of(world)), auto)
}

fn start_the_countdown(In((turns, auto)): In<(Vec<Turn>, Auto)>, mut battle: ResMut<Battle>, mut agenda: Agenda) {
    battle.countdown = turns.into_iter().rev().collect();
    battle.auto = auto;
    agenda.then(NextTurn);
}

fn next_turn(_: In<NextTurn>, mut battle: ResMut<Battle>, fighters: ByUid<&Fighter>, mut agenda: Agenda) {
    if outcome(&battle, &fighters).is_some() {
        return agenda.then(Reckon);
    }
    let Some(turn) = battle.countdown.pop() else { return agenda.then(CloseRound) };
    agenda.then(TakeTurn(turn));
    agenda.then(NextTurn);
}

fn fire_each_round(_: In<CloseRound>, world: &World, mut journal: Journal) {
    for &who in battle(world).figures.iter().filter(|who| is_fighting(world, **who)) {
        journal.record_all(triggers_at(world, Moment::EachRound, who, who));
    }
}

fn end_conditions(_: In<CloseRound>, battle: Res<Battle>, mut figures: Query<&mut Conditions, With<Fighter>>) {
    for mut conditions in &mut figures {
        conditions.0.retain(|each| each.until > Until::EndOf(battle.round));
    }
}

fn spring_hazards(_: In<CloseRound>, world: &World, mut journal: Journal, mut agenda: Agenda) {
    for lingering @ Lingering { hazard, origin, .. } in &battle(world).field.hazards {
        for &who in battle(world).figures.iter().filter(|who| is_caught(world, lingering, **who)) {
            journal.record(CaughtInHazard { who, hazard: hazard.name.clone() });
            agenda.then(Withstand(origin.clone(), who, hazard.effects.clone()));
        }
    }
}

fn suffer_the_ground(_: In<CloseRound>, world: &World, mut journal: Journal, mut agenda: Agenda) {
    for &who in battle(world).figures.iter().filter(|who| is_fighting(world, **who)) {
        for (feature, origin, effects) in ground_effects(world, who, fighter(world, who).arena, |rule| &rule.each_round)
        {
            journal.record(GroundBit { who, feature });
            agenda.then_all(origin.applying(Target::Figure(who), effects));
        }
    }
}

fn end_hazards(_: In<CloseRound>, battle: ResMut<Battle>) {
    let Battle { field, round, .. } = battle.into_inner();
    field.hazards.retain(|each| each.until > *round);
    field.walls.retain(|wall| wall.until > *round);
}

fn outcome(battle: &Battle, fighters: &ByUid<&Fighter>) -> Option<Outcome> {
    let on = |side| battle.figures.iter().map(|who| fighters.get(*who)).filter(move |own| own.side == side);
    let stands = |side| {
        on(side).any(|own| {
            own.state == FighterState::Fighting && matches!(own.role, BattleRole::Combatant | BattleRole::Guardian)
        })
    };
    if !stands(Side::Party) {
        let escaped = on(Side::Party).any(|own| own.state == FighterState::Fled && own.role == BattleRole::Combatant);
        return Some(if escaped { Outcome::Fled } else { Outcome::Beaten });
    }
    (!stands(Side::Foes)).then_some(Outcome::Victory)
}

fn reckon(
    _: In<Reckon>,
    mut battle: ResMut<Battle>,
    fighters: ByUid<&Fighter>,
    content: Res<Tables>,
    mut journal: Journal,
    mut agenda: Agenda,
) {
    let Battle { round, last_blood, .. } = *battle;
    let stalled = i32::from(round.0 - last_blood.0) >= content.num(Num::StalledRounds)
        || i32::from(round.0) >= content.num(Num::MostRounds);
    let Some(outcome) = outcome(&battle, &fighters).or(stalled.then_some(Outcome::Parted)) else {
        return agenda.then(OpenRound);
    };
    battle.outcome = Some(outcome);
    let on_the_map = battle.auto == Auto::OnTheMap;
    if battle.auto != Auto::ToTheEnd {
        battle.auto = Auto::Off;
    }
    battle.countdown.clear();
    journal.record(BattleEnded { outcome, rounds: round, on_the_map });
}
