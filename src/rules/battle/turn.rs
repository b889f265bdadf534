//! One turn of the countdown: an order is checked again, turned to a new target if need be, and carried out.

use crate::rules::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.on(take_turn);
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct TakeTurn(pub Turn);

fn take_turn(In(TakeTurn(Turn { count, mut plan, phase })): In<TakeTurn>, world: &mut World) {
    plan.actors.retain(|who| is_fighting(world, *who));
    let Some(&lead) = plan.actors.first() else { return };
    plan.actors.retain(|who| gap(world, *who, lead) == 0);
    world.tell(Fact::Count(count));
    if count < Count(0) || has(world, lead, Trait::Idle) {
        abandon_focus(world, lead);
        let why = if count < Count(0) { "runs out of time" } else { "cannot act" };
        return world.tell(say!(Plain, "{} {why}.", world.name(lead)));
    }
    if has(world, lead, Trait::Delirious) {
        return lash_out(world, lead);
    }
    match (&plan.order, phase) {
        (Order::Cast(casting), Phase::Begin) => begin_casting(world, lead, casting),
        (Order::Cast(casting), _) => world.then(LandSpell(lead, casting.clone())),
        (order, Phase::Begin) => {
            world.tell(say!(Plain, "{} prepares. {}.", mob_name(world, &plan.actors), order.describe(world)))
        }
        _ if plan.closing => close_in(world, plan),
        _ => match still_possible(world, &plan) {
            Ok(order) => {
                let order = without_run_up(world, lead, order);
                carry_out(world, Plan { order, ..plan })
            }
            Err(refusal) => world.tell(say!(Detail, "{} does nothing. {refusal}", mob_name(world, &plan.actors))),
        },
    }
}

/// The delirious attack whoever of their own side is beside them.
fn lash_out(world: &mut World, who: Uid) {
    abandon_focus(world, who);
    let friend =
        fighting(world, fighter(world, who).side).find(|friend| *friend != who && gap(world, who, *friend) == 0);
    match friend {
        Some(friend) => world.then(Strike(Blow::new(world, Origin::of(who), friend, &Attack::default(), false))),
        None => world.tell(say!(Plain, "{} flails at nothing.", world.name(who))),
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
    let still = &Tableau::of(world);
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

fn carry_out(world: &mut World, plan: Plan) {
    let (lead, name) = (plan.lead(), mob_name(world, &plan.actors));
    match plan.order {
        Order::Defend => world.tell(say!(Detail, "{name} defends.")),
        Order::Protect(ally) => world.tell(say!(Plain, "{name} protects {}.", world.name(ally))),
        Order::Attack(..) | Order::Shoot(..) => {
            blows_of(world, &plan).into_iter().for_each(|blow| world.then(Strike(blow)))
        }
        Order::Move(to) => depart(world, plan.actors, Some(to)),
        Order::Flee => depart(world, plan.actors, None),
        Order::Stand => {
            plan.actors
                .iter()
                .for_each(|who| lift_conditions(world, *who, |_, own| own.traits.contains(&Trait::Floored)));
            world.tell(say!(Plain, "{name} stands up."));
        }
        Order::Impede(_) | Order::Push(..) | Order::Throw(..) => grapple(world, plan),
        Order::Use(ability, target) => use_power(world, &plan.actors, ability, target),
        Order::Cast(casting) => world.then(LandSpell(lead, casting)),
        Order::Snatch => {
            battle_mut(world).objective = Objective::Rout;
            world.tell(say!(Good, "{name} snatches from the pile."));
            if let Cause::Guardian(site) = battle(world).cause {
                world.part_mut::<Hoard>(site).snatched = true;
                take_prizes(world, site, 1);
            }
        }
    }
}

fn use_power(world: &mut World, actors: &[Uid], ability: AbilityId, target: Target) {
    let content = world.tables();
    let Some(power) = &content.abilities[ability].power else { return };
    let event = say!(Plain, "{}: {}.", mob_name(world, actors), content.abilities[ability].name);
    world.tell(event.about(Fact::Used { by: actors[0], ability, at: target }));
    for &who in actors.iter().filter(|_| power.limit != Limit::Constant) {
        world.part_mut::<Abilities>(who).spent.push(ability);
    }
    let origin = Origin { actors: actors.to_vec(), ability: Some(ability), area: false, essence: None };
    match power.aim {
        Aim::User => actors.iter().for_each(|who| apply_all(world, &origin, Target::Figure(*who), &power.effects)),
        Aim::Foe(..) | Aim::Arena(_) => apply_all(world, &origin, target, &power.effects),
    }
    show_power(world, actors[0], ability, target);
}
