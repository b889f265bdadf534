//! One turn of the countdown: an order is checked again, turned to a new target if need be, and carried out.

use bevy::prelude::{App, In, World};

use super::{battle_mut, lift_conditions, movement::depart};
use crate::{
    content::{AbilityId, Aim, Attack, Limit, Pace, Trait},
    rules::{
        battle::{
            blow::blows_of,
            footing::grapple_test,
            legality::{Tense, check_order},
            orders::sort_turns,
            tactics::step_toward_enemy,
        },
        engine::{AddRule, Alter, Lookup},
        figure::{TraitCache, battle, enemies_of, fighter, fighting, gap, has, is_charge, is_fighting},
        magic::{check_casting, check_training, count_of, landing_count},
        model::{
            battle::{
                Blow, CastingBegan, CastingFailed, Count, CountReached, Defended, Impeded, LandSpell, LostTurn,
                Objective, Order, OrderFailed, Phase, Plan, PowerUsed, Prepared, PrizeSnatched, Protected, Shoved,
                SpellTooSlow, StoodUp, Strike, TakeTurn, Turn, TurnLost,
            },
            common::{Refusal, RollTest, Uid},
            figure::{Abilities, Origin, Target},
            magic::{Backfire, Caster, Casting, Manner, SpellPaidFor},
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(take_turn);
}

fn take_turn(In(TakeTurn(Turn { count, mut plan, phase })): In<TakeTurn>, world: &mut World) {
    plan.actors.retain(|who| is_fighting(world, *who));
    let Some(&lead) = plan.actors.first() else { return };
    plan.actors.retain(|who| gap(world, *who, lead) == 0);
    world.record(CountReached { count });
    if count < Count(0) || has(world, lead, Trait::Idle) {
        battle_mut(world).abandon_focus(lead);
        let why = if count < Count(0) { LostTurn::OutOfTime } else { LostTurn::Idle };
        return world.record(TurnLost { who: lead, why });
    }
    if has(world, lead, Trait::Delirious) {
        return lash_out(world, lead);
    }
    match (&plan.order, phase) {
        (Order::Cast(casting), Phase::Begin) => begin_casting(world, lead, casting),
        (Order::Cast(casting), _) => world.then(LandSpell(lead, casting.clone())),
        (order, Phase::Begin) => world.record(Prepared { actors: plan.actors.clone(), order: order.clone() }),
        _ if plan.closing => close_in(world, plan),
        _ => match still_possible(world, &plan) {
            Ok(order) => {
                let order = without_run_up(world, lead, order);
                carry_out(world, Plan { order, ..plan })
            }
            Err(refusal) => world.record(OrderFailed { actors: plan.actors, why: refusal }),
        },
    }
}

/// The delirious attack whoever of their own side is beside them.
fn lash_out(world: &mut World, who: Uid) {
    battle_mut(world).abandon_focus(who);
    let friend =
        fighting(world, fighter(world, who).side).find(|friend| *friend != who && gap(world, who, *friend) == 0);
    match friend {
        Some(friend) => world.then(Strike(Blow::new(world, Origin::of(who), friend, &Attack::default(), false))),
        None => world.record(TurnLost { who, why: LostTurn::Delirious }),
    }
}

/// The order itself, or failing that the same order against the next valid target.
fn still_possible(world: &World, plan: &Plan) -> Result<Order, Refusal> {
    let check = |order: &Order| check_order(world, &plan.actors, order, Tense::Now);
    let Err(refusal) = check(&plan.order) else { return Ok(plan.order.clone()) };
    let first = plan.order.target().and_then(|target| if let Target::Figure(who) = target { Some(who) } else { None });
    let others = first.into_iter().chain(enemies_of(world, plan.lead())).map(|other| plan.order.turned_on(other));
    others.into_iter().find(|order| check(order).is_ok()).ok_or(refusal)
}

/// A charge needs its run-up: against a foe who has come to meet it, it is a plain attack.
fn without_run_up(world: &World, lead: Uid, order: Order) -> Order {
    match order {
        Order::Use(ability, Target::Figure(foe)) if is_charge(world, ability) && gap(world, lead, foe) == 0 => {
            Order::Attack(foe, 0)
        }
        order => order,
    }
}

/// Those who meant to close attack instead if the enemy has come to them, and otherwise follow.
fn close_in(world: &mut World, plan: Plan) {
    let lead = plan.lead();
    let attack = |foe| Order::Attack(foe, 0);
    let still = &TraitCache::of(world);
    let in_reach =
        enemies_of(still, lead).map(attack).find(|order| check_order(still, &plan.actors, order, Tense::Now).is_ok());
    if let Some(order) = in_reach {
        let count = count_of(still, lead, Pace::Attack);
        return slip_in(world, Turn { count, plan: Plan::new(&plan.actors, order), phase: Phase::Whole });
    }
    if let Some(to) = step_toward_enemy(still, lead) {
        depart(world, plan.actors, Some(to));
    }
}

/// Adds a turn to the round that is being played.
pub fn slip_in(world: &mut World, turn: Turn) {
    let mut turns: Vec<_> = battle(world).countdown.iter().rev().cloned().chain([turn]).collect();
    sort_turns(world, &mut turns);
    turns.reverse();
    battle_mut(world).countdown = turns;
}

fn carry_out(world: &mut World, plan: Plan) {
    let lead = plan.lead();
    match plan.order {
        Order::Defend => world.record(Defended { actors: plan.actors }),
        Order::Protect(ally) => world.record(Protected { actors: plan.actors, ally }),
        Order::Attack(..) | Order::Shoot(..) => world.then_all(blows_of(world, &plan).into_iter().map(Strike)),
        Order::Move(to) => depart(world, plan.actors, Some(to)),
        Order::Flee => depart(world, plan.actors, None),
        Order::Stand => {
            plan.actors
                .iter()
                .for_each(|who| lift_conditions(world, *who, |_, own| own.traits.contains(&Trait::Floored)));
            world.record(StoodUp { actors: plan.actors });
        }
        Order::Impede(target) | Order::Push(target, _) | Order::Throw(target, _) => {
            let test = grapple_test(world, &plan);
            let sequel =
                if matches!(plan.order, Order::Impede(_)) { Impeded(target).into() } else { Shoved(plan).into() };
            if let Some(test) = test {
                world.then(RollTest { test, sequel });
            }
        }
        Order::Use(ability, target) => use_power(world, &plan.actors, ability, target),
        Order::Cast(casting) => world.then(LandSpell(lead, casting)),
        Order::Snatch => {
            battle_mut(world).objective = Objective::Rout;
            world.record(PrizeSnatched { actors: plan.actors });
        }
    }
}

fn use_power(world: &mut World, actors: &[Uid], ability: AbilityId, target: Target) {
    let content = world.tables();
    let Some(power) = &content.abilities[ability].power else { return };

    for &who in actors.iter().filter(|_| power.limit != Limit::Constant) {
        world.component_mut::<Abilities>(who).spent.push(ability);
    }
    let origin = Origin { actors: actors.to_vec(), ability: Some(ability), area: false, essence: None };
    match power.aim {
        Aim::User => {
            actors.iter().for_each(|who| world.then_all(origin.applying(Target::Figure(*who), &power.effects)))
        }
        Aim::Foe(..) | Aim::Arena(_) => world.then_all(origin.applying(target, &power.effects)),
    }
    world.record(PowerUsed { actors: actors.to_vec(), ability, at: target });
}

pub fn begin_casting(world: &mut World, who: Uid, casting: &Casting) {
    let checked = if has(world, who, Trait::Cowed) { Err(Refusal::Cowed) } else { check_casting(world, who, casting) };
    let card = match checked {
        Ok(card) => card,
        Err(refusal) => {
            battle_mut(world).abandon_focus(who);
            return world.record(CastingFailed { who, why: refusal });
        }
    };
    world.record(SpellPaidFor { who, spell: casting.spell, sp: card.sp, spellcraft: casting.spellcraft });
    world.record(CastingBegan { who, spell: casting.spell, level: card.level.total(), sp: card.sp });
    if check_training(world, who, casting.spell).is_err() {
        battle_mut(world).abandon_focus(who);
        return world.then(Backfire { who, spell: casting.spell, level: card.level.total() });
    }
    let mut caster = world.component_mut::<Caster>(who);
    if caster.manner == Manner::OnceEach {
        caster.training.spells.retain(|spell| *spell != casting.spell);
    }
    if landing_count(world, who, casting) < Count(0) {
        battle_mut(world).abandon_focus(who);
        world.record(SpellTooSlow);
    }
}
