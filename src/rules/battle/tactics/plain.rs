//! Default orders: go on with the last order, or attack the nearest foe.

use super::{ground::step_toward_enemy, is_engaged};
use crate::{
    content::{Heft, Toward},
    rules::{
        battle::{
            legality::{Tense, check_order, plan_for},
            orders::destination,
        },
        engine::Lookup,
        figure::{TraitCache, battle, enemies_of, fighter, gap, plans_of, weapons_of},
        model::{
            battle::{Auto, BattleRole, Chooser, Order, Plan},
            common::Uid,
            magic::Casting,
        },
    },
};

pub fn plan(world: &TraitCache, actors: &[Uid], action: usize) -> Option<Plan> {
    let who = actors[0];
    let tense = if action == 0 { Tense::Ahead } else { Tense::Now };
    let allowed = |order: &Order| check_order(world, actors, order, tense).is_ok();
    let mut foes = Vec::from_iter(enemies_of(world, who));
    let is_coming = |foe| plans_of(world, foe).any(|plan| destination(world, plan) == Some(fighter(world, who).arena));
    foes.sort_by_key(|foe| {
        (gap(world, who, *foe), !is_coming(*foe), matches!(fighter(world, *foe).role, BattleRole::Limb(_)))
    });
    let blows = foes.iter().flat_map(|foe| {
        let (shoot, attack) = (Order::Shoot(*foe, 0), Order::Attack(*foe, 0));
        let prefers_the_bow = gap(world, who, *foe) > 0
            || weapons_of(world, who).iter().all(|own| own.range.is_shot() || own.heft == Heft::Bare);
        if prefers_the_bow && action == 0 { [shoot, attack] } else { [attack, shoot] }
    });
    let others =
        || [Order::Stand].into_iter().chain(step_toward_enemy(world, who).map(Order::Move)).chain([Order::Defend]);
    if let Some(order) = last_order(world, who).filter(|order| action == 0 && allowed(order)) {
        return Some(Plan { chosen_by: Chooser::Repeated, ..plan_for(world, actors, order) });
    }
    let order = blows.into_iter().find(allowed).or_else(|| others().filter(|_| action == 0).find(allowed))?;
    Some(plan_for(world, actors, order))
}

/// Only an order that makes sense twice running. Auto-resolve spends no SP, and does not stand on the defensive.
fn last_order(world: &TraitCache, who: Uid) -> Option<Order> {
    let last = &battle(world).last_plans.iter().find(|plan| plan.actors.contains(&who))?;
    let by_hand = battle(world).auto == Auto::Off && last.chosen_by != Chooser::Default;
    match &last.order {
        Order::Attack(foe, _) if gap(world, who, *foe) == 0 || !is_engaged(world, who) => Some(Order::Attack(*foe, 0)),
        Order::Shoot(foe, _) => Some(Order::Shoot(*foe, 0)),
        Order::Cast(casting)
            if by_hand && !casting.reckless && world.content().spells[casting.spell.root].toward == Toward::Foe =>
        {
            Some(Order::Cast(Casting::plain(casting.spell, casting.target)))
        }
        order @ (Order::Defend | Order::Protect(_)) if by_hand => Some(order.clone()),
        _ => None,
    }
}
