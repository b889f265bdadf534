//! Walking through the countdown without dice, to see where everyone stands when each order takes effect.

use bevy::prelude::World;

use crate::{
    content::{Chance, ConditionId, Effect, Trait},
    rules::{
        battle::{
            footing::{escape_test, strikes_first},
            orders::{as_carried_out, destination, rush_to, spell_target, turn_order, turns_of, victim_of_delirium},
        },
        figure::{TraitCache, arena_of, fighter, has, is_charge, is_fighting, power_of},
        magic::{card_of, caught_by, resist_chance},
        model::{
            battle::{ArenaIx, Count, Order, Phase, Plan, Turn},
            common::{Refusal, Uid},
            figure::{Origin, Target},
        },
    },
};

/// Each names a plan by its place among the round's plans.
pub enum Foreseen<'a> {
    /// With the order that it has come to.
    Acts(usize, &'a Plan),
    Fails(usize, Refusal),
    RoundEnds,
}

/// Shows `watch` each plan as it takes effect, with the field as it is then.
pub fn foresee(world: &World, plans: Vec<Plan>, mut watch: impl FnMut(&TraitCache, Foreseen)) {
    let mut field = TraitCache::of(world);
    field.plans = plans.into();
    let numbered = field
        .plans
        .iter()
        .enumerate()
        .flat_map(|(nth, plan)| turns_of(&field, plan).into_iter().map(move |turn| (nth, turn)));
    let mut turns = Vec::from_iter(numbered);
    turns.sort_by_key(|(_, turn)| turn_order(&field, turn));
    turns.reverse();
    while let Some(turn) = turns.pop() {
        take_turn(&mut field, turn, &mut turns, &mut watch);
    }
    watch(&field, Foreseen::RoundEnds);
}

type Turns = Vec<(usize, Turn)>;

fn take_turn(
    field: &mut TraitCache,
    (nth, Turn { count, plan, phase }): (usize, Turn),
    later: &mut Turns,
    watch: &mut dyn FnMut(&TraitCache, Foreseen),
) {
    let lead = plan.lead();
    if !is_fighting(field, lead) {
        return;
    }
    if has(field, lead, Trait::Delirious) && count >= Count(0) {
        if phase != Phase::Begin || plan.rush.is_none() {
            later.retain(|(other, _)| *other != nth);
            match victim_of_delirium(field, lead) {
                Some(friend) => watch(field, Foreseen::Acts(nth, &Plan::new(&[lead], Order::Attack(friend, 0)))),
                None => watch(field, Foreseen::Fails(nth, Refusal::Delirious)),
            }
        }
        return;
    }
    if phase == Phase::Begin {
        if let Some(to) = rush_to(field, &plan) {
            depart(field, &plan.actors, Some(to), later, watch);
        }
        return;
    }
    let order = match &plan.order {
        _ if count < Count(0) => Err(Refusal::TooSlow),
        Order::Cast(casting) => card_of(field, lead, casting).and_then(|card| {
            Ok(plan.order.turned_on(spell_target(field, lead, &card, casting.target).ok_or(Refusal::OutOfRange)?))
        }),
        _ => as_carried_out(field, &plan),
    };
    let plan = match order {
        Ok(order) => Plan { order, ..plan },
        Err(refusal) => return watch(field, Foreseen::Fails(nth, refusal)),
    };
    match plan.order {
        Order::Use(ability, target) if is_charge(field, ability) => {
            let to = arena_of(field, target);
            depart(field, &plan.actors, Some(to), later, watch);
            let has_arrived = fighter(field, lead).arena == to;
            watch(
                field,
                if has_arrived { Foreseen::Acts(nth, &plan) } else { Foreseen::Fails(nth, Refusal::OutOfRange) },
            );
        }
        Order::Move(_) | Order::Flee => {
            watch(field, Foreseen::Acts(nth, &plan));
            depart(field, &plan.actors, destination(field, &plan), later, watch);
        }
        _ => {
            watch(field, Foreseen::Acts(nth, &plan));
            for (who, condition) in sure_conditions(field, &plan) {
                field.suppose_afflicted(who, condition);
            }
        }
    }
}

fn depart(
    field: &mut TraitCache,
    movers: &[Uid],
    to: Option<ArenaIx>,
    later: &mut Turns,
    watch: &mut dyn FnMut(&TraitCache, Foreseen),
) {
    let parting = Vec::from_iter(
        later.extract_if(.., |(_, turn)| movers.iter().any(|who| strikes_first(field, &turn.plan, *who))),
    );
    for turn in parting.into_iter().rev() {
        take_turn(field, turn, later, watch);
    }
    for &who in movers {
        match to {
            _ if escape_test(field, who).is_some() => {}
            Some(to) => field.suppose_in(who, to),
            None => field.suppose_gone(who),
        }
    }
}

/// Those that a power or a spell puts on anyone with no roll in the way.
fn sure_conditions(field: &TraitCache, plan: &Plan) -> Vec<(Uid, ConditionId)> {
    let mut sure = Vec::new();
    match &plan.order {
        Order::Use(ability, target) => {
            let effects = power_of(field, *ability).map_or(&[][..], |power| &power.effects);
            gather(field, &Origin::of_power(&plan.actors, *ability), *target, effects, &mut sure);
        }
        Order::Cast(casting) => {
            let Ok(card) = card_of(field, plan.lead(), casting) else { return sure };
            let caught = caught_by(field, plan.lead(), &card, casting.target);
            for who in
                caught.into_iter().filter(|who| resist_chance(field, &card, casting.spell, *who) == Chance::NEVER)
            {
                gather(field, &Origin::of(plan.lead()), Target::Figure(who), &card.works.battle, &mut sure);
            }
        }
        _ => {}
    }
    sure
}

fn gather(field: &TraitCache, origin: &Origin, target: Target, effects: &[Effect], sure: &mut Vec<(Uid, ConditionId)>) {
    for effect in effects {
        match (effect, target) {
            (Effect::Inflict(condition, _), Target::Figure(who))
                if !has(field, who, Trait::Immune(*condition)) && !origin.spares(field, who) =>
            {
                sure.push((who, *condition))
            }
            (Effect::On(crowd, inner), _) => {
                for who in origin.over(field, *crowd, target).1 {
                    gather(field, origin, Target::Figure(who), inner, sure);
                }
            }
            _ => {}
        }
    }
}
