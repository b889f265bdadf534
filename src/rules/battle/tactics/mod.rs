//! One tactics policy, for foes, default orders and auto-resolve: each figure takes the order worth most.

mod ground;
mod worth;

pub use self::ground::step_toward_enemy;
use super::{
    blow::{blows_of, extra_die_cost},
    legality::{Tense, check_able_to_harm, check_aim, check_order},
    might::guardian_actions,
    odds::odds,
    orders::conceivable_orders,
};
use crate::{
    content::{Awesome, Formula, Kind, Num, Toward, Trait},
    rules::{
        engine::Lookup,
        figure::{
            TraitCache, armor_of, awesome_of, battle, combatants, enemies_of, fighter, fighting, find_trait, gap, has,
            kind_of, limbs_of, side_of,
        },
        magic::{Card, check_casting, forms_of},
        model::{
            battle::{BattleRole, Order, Plan, Side},
            common::Uid,
            figure::{Conditions, Template},
            magic::{Caster, Casting},
        },
    },
};

/// Replaces a side's plans.
pub fn plan_side(still: &mut TraitCache, side: Side) {
    let mut others = std::mem::take(&mut still.plans).into_owned();
    others.retain(|plan| fighter(still, plan.lead()).side != side);
    still.plans = others.into();
    if battle(still).surprised == Some(side) {
        return;
    }
    for actors in units(still, side) {
        for action in 0..actions_of(still, actors[0]) {
            let plan = best_plan(still, &actors, action);
            still.plans.to_mut().extend(plan);
        }
    }
}

/// Those who act as one: each mob of like minions in an arena, and everyone else alone.
/// The best armoured come first, so that the frail know whether they are protected.
fn units(world: &TraitCache, side: Side) -> Vec<Vec<Uid>> {
    let actors = fighting(world, side).filter(|who| !matches!(fighter(world, *who).role, BattleRole::Limb(_)));
    let (mut minions, mut others): (Vec<_>, Vec<_>) = actors.partition(|who| kind_of(world, *who) == Kind::Minion);
    others.sort_by_cached_key(|who| std::cmp::Reverse(armor_of(world, *who)));
    let mut units: Vec<_> = others.into_iter().map(|who| vec![who]).collect();
    let likeness = |who: Uid| {
        let conditions: Vec<_> = world.component::<Conditions>(who).0.iter().map(|each| each.condition).collect();
        (*world.component::<Template>(who), fighter(world, who).arena, conditions)
    };
    while let Some(&first) = minions.first() {
        let kin: Vec<_> = minions.extract_if(.., |who| likeness(*who) == likeness(first)).collect();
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
    let as_guardian = (own.role == BattleRole::Guardian)
        .then(|| guardian_actions(world.content(), side_of(world, own.side.other()).count()));
    let actions = find_trait!(world, who, Trait::Attacks(count) => count.into()).or(as_guardian).unwrap_or(1);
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

/// After its first action of a round, a figure only attacks or closes.
fn best_plan(world: &TraitCache, actors: &[Uid], action: usize) -> Option<Plan> {
    let who = actors[0];
    let own = fighter(world, who);
    let running = own.fleeing || (own.side == Side::Party && (battle(world).retreating || is_powerless(world)));
    let judge = worth::Judge::new(world, actors, running);
    let orders =
        conceivable_orders(world, who).into_iter().filter(|order| action == 0 || matches!(order, Order::Attack(..)));
    let (mut plans, mut forms) = (Vec::new(), None);
    for order in orders.filter(|order| judge.would_consider(order)) {
        if let Order::Cast(plain) = &order {
            // A spell comes once for each of its targets, and has the same forms for them all.
            forms.take_if(|(spell, _)| *spell != plain.spell);
            let (_, forms) = forms.get_or_insert_with(|| (plain.spell, forms_of(world, who, plain)));
            plans.extend(best_form(world, &judge, actors, forms, plain.target));
        } else if check_order(world, actors, &order, Tense::Ahead).is_ok() {
            let plan = Plan::new(actors, order);
            plans.push((judge.worth(&plan), plan));
        }
    }
    let best_blow =
        plans.iter().filter(|(_, plan)| plan.order != Order::Defend).map(|(worth, _)| *worth).max().unwrap_or_default();
    if action == 0 {
        plans.extend(ground::manoeuvres(world, actors, running, best_blow));
    } else if plans.is_empty() {
        // It has moved by then, or the enemy has come.
        return enemies_of(world, who)
            .min_by_key(|foe| gap(world, who, *foe))
            .filter(|foe| gap(world, who, *foe) <= 1)
            .map(|foe| Plan::new(actors, Order::Attack(foe, 0)));
    }
    plans.into_iter().rev().max_by_key(|(worth, _)| *worth).map(|(_, plan)| plan)
}

fn best_form(
    world: &TraitCache,
    judge: &worth::Judge,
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
    let affordable = |plan: &Plan| {
        let keep = Awesome(i32::from(kind_of(world, plan.lead()) != Kind::Minion));
        matches!(plan.order, Order::Attack(..) | Order::Shoot(..)) && extra_die_cost(world, plan.lead()) + keep <= pool
    };
    let promise = |plan: &Plan| blows_of(world, plan).iter().map(|blow| odds(world, blow).worth).sum::<i32>();
    let plans = world.plans().iter().enumerate().filter(|(_, plan)| affordable(plan));
    let best = plans.map(|(at, plan)| (promise(plan), at, extra_die_cost(world, plan.lead()))).max();
    best.filter(|best| best.0 > 0).map(|(_, at, cost)| (at, cost))
}
