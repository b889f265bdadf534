//! One turn of the countdown: an order is checked again, and carried out.

use bevy::prelude::{App, In, World};

use super::{battle_mut, lift_conditions, movement::depart};
use crate::{
    content::{AbilityId, Aim, Attack, Limit, Trait},
    rules::{
        battle::{
            blow::blows_of,
            footing::grapple_test,
            orders::{as_carried_out, rush_to, victim_of_delirium},
        },
        engine::{AddRule, Alter, Lookup},
        figure::{gap, has, is_fighting},
        magic::{check_casting, check_training, landing_count},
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
        if phase != Phase::Begin || plan.rush.is_none() {
            lash_out(world, lead);
        }
        return;
    }
    match (&plan.order, phase) {
        (Order::Cast(casting), Phase::Begin) => begin_casting(world, lead, casting),
        (Order::Cast(casting), _) => world.then(LandSpell(lead, casting.clone())),
        (_, Phase::Begin) if plan.rush.is_some() => {
            if let Some(to) = rush_to(world, &plan) {
                depart(world, plan.actors, Some(to));
            }
        }
        (order, Phase::Begin) => world.record(Prepared { actors: plan.actors.clone(), order: order.clone() }),
        _ => match as_carried_out(world, &plan) {
            Ok(order) => carry_out(world, Plan { order, ..plan }),
            Err(refusal) => world.record(OrderFailed { actors: plan.actors, why: refusal }),
        },
    }
}

fn lash_out(world: &mut World, who: Uid) {
    battle_mut(world).abandon_focus(who);
    let friend = victim_of_delirium(world, who);
    match friend {
        Some(friend) => world.then(Strike(Blow::new(world, Origin::of(who), friend, &Attack::default(), false))),
        None => world.record(TurnLost { who, why: LostTurn::Delirious }),
    }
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
    let origin = Origin::of_power(actors, ability);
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
