//! Tactics: the orders of those who are given none. Foes, and the advice, take the order that is worth most.

mod ground;
mod peril;
mod plain;
mod purpose;
mod worth;

use self::worth::Judge;
pub use self::{
    ground::best_ground,
    peril::ground_struck,
    purpose::{Purpose, name_of_plan},
};
use super::{
    blow::{blows_of, extra_die_cost},
    legality::{Tense, check_able_to_harm, check_aim, check_order, plan_for},
    might::{actions_against, heroes_on_the_field},
    odds::odds,
    orders::{conceivable_orders, destination},
};
use crate::{
    content::{Awesome, Formula, Kind, Num, Toward, Trait},
    rules::{
        engine::Lookup,
        figure::{
            TraitCache, abilities_of, armor_of, awesome_of, battle, combatants, enemies_of, fighter, fighting,
            find_trait, gap, has, kind_of, limbs_of, plans_of, stat_block, weapons_of,
        },
        magic::{Card, casting_time, check_casting, count_of, forms_of},
        model::{
            battle::{BattleRole, Order, Plan, Side, Tactics},
            common::Uid,
            figure::Conditions,
            magic::{Caster, Casting},
        },
    },
};

/// Replaces a side's plans. `tactics` are those of the party's own members; all others are careful.
pub fn plan_side(still: &mut TraitCache, side: Side, tactics: Tactics) {
    let mut others = std::mem::take(&mut still.plans).into_owned();
    others.retain(|plan| fighter(still, plan.lead()).side != side);
    still.plans = others.into();
    if battle(still).surprised == Some(side) {
        return;
    }
    let units = units(still, side);
    // The party thinks twice, as the first to choose did not know what the others would do.
    let passes = if side == Side::Party && tactics == Tactics::Careful && units.len() > 1 { 2 } else { 1 };
    for actors in units.iter().cycle().take(passes * units.len()) {
        still.plans.to_mut().retain(|plan| plan.actors != *actors);
        let (lead, home) = (actors[0], fighter(still, actors[0]).arena);
        let is_plain =
            tactics == Tactics::Plain && still.members().all().any(|member| member == lead) && !is_running(still, lead);
        let actions = actions_of(still, lead);
        for action in 0..actions {
            let plan =
                if is_plain { plain::plan(still, actors, action) } else { best_plan(still, actors, action, actions) };
            let Some(plan) = plan else { break };
            // Its further actions are taken where the first leaves it.
            if let Some(to) = destination(still, &plan).filter(|_| actions > 1) {
                still.suppose_in(lead, to);
            }
            still.plans.to_mut().push(plan);
        }
        if fighter(still, lead).arena != home {
            still.suppose_in(lead, home);
        }
    }
}

/// Those who act as one: each mob of minions with like weapons in an arena, and everyone else alone.
/// The best armoured come first, so that the frail know whether they are protected.
fn units(world: &TraitCache, side: Side) -> Vec<Vec<Uid>> {
    let actors = fighting(world, side).filter(|who| !matches!(fighter(world, *who).role, BattleRole::Limb(_)));
    let (mut minions, mut others): (Vec<_>, Vec<_>) = actors.partition(|who| kind_of(world, *who) == Kind::Minion);
    others.sort_by_cached_key(|who| std::cmp::Reverse(armor_of(world, *who)));
    let mut units: Vec<_> = others.into_iter().map(|who| vec![who]).collect();
    let likeness = |who: Uid| {
        let conditions: Vec<_> = world.component::<Conditions>(who).0.iter().map(|each| each.condition).collect();
        let arms = Vec::from_iter(weapons_of(world, who).iter().map(|own| (own.heft, own.range)));
        let is_hired = world.members().hirelings.contains(&who);
        (arms, abilities_of(world, who), fighter(world, who).arena, conditions, fighter(world, who).role, is_hired)
    };
    while let Some(&first) = minions.first() {
        let kind = likeness(first);
        let kin: Vec<_> = minions.extract_if(.., |who| likeness(*who) == kind).collect();
        let mobs = kin.len().div_ceil(world.num(Num::MobSize) as usize);
        units.extend((0..mobs).map(|mob| kin[mob * kin.len() / mobs..(mob + 1) * kin.len() / mobs].to_vec()));
    }
    units
}

fn actions_of(world: &TraitCache, who: Uid) -> usize {
    if has(world, who, Trait::Idle) {
        return 0;
    }
    let own = fighter(world, who);
    let as_a_foe = stat_block(world, who).filter(|_| own.side == Side::Foes).map(|creature| {
        actions_against(world.content(), creature, own.role == BattleRole::Guardian, heroes_on_the_field(world))
    });
    let actions = find_trait!(world, who, Trait::Attacks(count) => count.into()).or(as_a_foe).unwrap_or(1);
    find_trait!(world, who, Trait::Limbs(..) => ()).map_or(actions, |()| actions.min(limbs_of(world, who).count()))
}

/// Whether every foe is intangible, and the party has neither the Awesome points nor a spell to touch one.
fn is_powerless(world: &TraitCache) -> bool {
    let can_touch = |who: Uid, foe: Uid| {
        let spells = world.maybe::<Caster>(who).into_iter().flat_map(|caster| &caster.training.spells);
        let at_foes = |spell: &&Formula| {
            let root = &world.content().spells[spell.root];
            root.toward == Toward::Foe && !root.battle.is_empty()
        };
        awesome_of(world, who) > Awesome(0)
            || has(world, who, Trait::MagicBlows)
            || spells.filter(at_foes).any(|spell| check_casting(world, who, &Casting::plain(*spell, foe)).is_ok())
    };
    combatants(world, Side::Foes).all(|foe| {
        find_trait!(world, foe, Trait::Intangible(_) => ()).is_some()
            && !combatants(world, Side::Party).any(|who| can_touch(who, foe))
    })
}

fn is_running(world: &TraitCache, who: Uid) -> bool {
    let own = fighter(world, who);
    own.fleeing || (own.side == Side::Party && (battle(world).retreating || is_powerless(world)))
}

/// The plan of its `action`, of so many `actions`. After the first, a figure only attacks those within its reach.
fn best_plan(world: &TraitCache, actors: &[Uid], action: usize, actions: usize) -> Option<Plan> {
    let (who, running) = (actors[0], is_running(world, actors[0]));
    let judge = Judge::new(world, actors, running);
    // Those who have no time to answer are dealt only plain blows.
    let only_blows = battle(world).surprised == Some(Side::Party);
    let is_open = |order: &Order| match order {
        Order::Attack(..) => true,
        Order::Shoot(..) => action == 0,
        _ => action == 0 && !only_blows,
    };
    let (mut plans, mut forms) = (Vec::new(), None);
    for order in
        conceivable_orders(world, who).into_iter().filter(|order| is_open(order) && judge.would_consider(order))
    {
        if let Order::Cast(plain) = &order {
            // A spell comes once for each of its targets, and has the same forms for them all.
            forms.take_if(|(spell, _)| *spell != plain.spell);
            let (_, forms) = forms.get_or_insert_with(|| (plain.spell, forms_of(world, who, plain)));
            plans.extend(best_form(world, &judge, actors, forms, plain.target));
        } else if check_order(world, actors, &order, if action == 0 { Tense::Ahead } else { Tense::Now }).is_ok() {
            let plan = plan_for(world, actors, order);
            // A rush brings all its actions to bear.
            let brought = if plan.rush.is_some() && !is_engaged(world, who) { actions as i32 } else { 1 };
            plans.push((judge.worth(&plan) * brought, plan));
        }
    }
    if action == 0 {
        let best_blow = plans.iter().filter(|(_, plan)| plan.order != Order::Defend).map(|(worth, _)| *worth).max();
        plans.extend(ground::manoeuvres(world, &judge, actors, running, best_blow.unwrap_or_default()));
    }
    plans.retain(|(_, plan)| matches!(plan.order, Order::Cast(_)) || can_land(world, plan));
    plans.into_iter().rev().max_by_key(|(worth, _)| *worth).map(|(_, plan)| plan)
}

/// Whether the round lasts long enough for it, after any spell that its maker has begun.
fn can_land(world: &TraitCache, plan: &Plan) -> bool {
    let (who, count) = (plan.lead(), count_of(world, plan.lead(), plan.order.pace(world.content())));
    let slip = plans_of(world, who).find_map(|own| {
        if let Order::Cast(casting) = &own.order { Some(casting_time(world, who, casting)) } else { None }
    });
    count.0 >= slip.unwrap_or_default()
}

pub fn is_engaged(world: &impl Lookup, who: Uid) -> bool {
    enemies_of(world, who).any(|foe| gap(world, who, foe) == 0)
}

fn best_form(
    world: &TraitCache,
    judge: &Judge,
    actors: &[Uid],
    forms: &[(Casting, Card)],
    target: Uid,
) -> Option<(i32, Plan)> {
    let who = actors[0];
    check_able_to_harm(world, who).ok()?;
    let aimed = forms.iter().rev().map(|(form, card)| (Order::Cast(Casting { target, ..form.clone() }), card));
    let allowed = aimed.filter(|(order, card)| check_aim(world, who, order, Tense::Ahead, card).is_ok());
    let best = allowed.map(|(order, card)| (judge.casting(&order, card), order)).max_by_key(|(worth, _)| *worth);
    best.map(|(worth, order)| (worth, Plan::new(actors, order)))
}

/// The foes back their most promising attack with a second damage die, and keep a point for a critical test.
pub fn plan_to_back(world: &TraitCache) -> Option<(usize, Awesome)> {
    let pool = battle(world).foes_awesome;
    if battle(world).surprised.is_some() {
        return None;
    }
    // A guardian keeps enough to turn a wound aside.
    let guardian = combatants(world, Side::Foes).any(|who| fighter(world, who).role == BattleRole::Guardian);
    let pool = pool - Awesome(if guardian { 2 * world.num(Num::WoundShiftCost) } else { 0 });
    let affordable = |plan: &Plan| {
        let keep = Awesome(i32::from(kind_of(world, plan.lead()) != Kind::Minion));
        matches!(plan.order, Order::Attack(..) | Order::Shoot(..)) && extra_die_cost(world, plan.lead()) + keep <= pool
    };
    let promise = |plan: &Plan| blows_of(world, plan).iter().map(|blow| odds(world, blow).worth).sum::<i32>();
    let plans = world.plans().iter().enumerate().filter(|(_, plan)| affordable(plan));
    let best = plans.map(|(at, plan)| (promise(plan), at, extra_die_cost(world, plan.lead()))).max();
    best.filter(|best| best.0 > 0).map(|(_, at, cost)| (at, cost))
}
