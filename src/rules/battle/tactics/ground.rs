//! Where to stand: closing, holding good ground, keeping distance, wheeling to charge, seeking shadow, and running.

use super::worth::Judge;
use crate::{
    content::{AbilityId, Aim, ArenaKind, Attack, Effect, Feature, Heft, Kind, Trait},
    rules::{
        battle::{
            blow::favours,
            footing::{check_move, escape_test, is_hazardous, strikes_first},
            legality::{Tense, check_order},
            odds::KNOCKOUT,
            orders::destination,
        },
        engine::Lookup,
        figure::{
            TraitCache, abilities_of, adjacent, arena, arenas, battle, combatants, distance, enemies_of, fighter,
            fighting, find_trait, gap, has, kind_of, plans_of, power_of, stat_block, weapons_of,
        },
        model::{
            battle::{ArenaIx, BattleRole, Order, Plan, Round, Side},
            common::{Uid, Wounds},
            figure::Origin,
        },
    },
};

const CLOSING: i32 = 12;

const RUNNING: i32 = 600;

const LAIR_PATIENCE: Round = Round(3);

/// How much better an arena suits one side's weapons than the other's.
fn advantage(world: &impl Lookup, side: Side, at: ArenaIx) -> i32 {
    let kind = arena(world, at).kind;
    let helped = |who: &Uid| {
        kind_of(world, *who) != Kind::Minion
            && weapons_of(world, *who).iter().any(|own| !own.range.is_shot() && favours(kind, own.heft, false))
    };
    let exposed = |who: &Uid| kind == ArenaKind::Open && weapons_of(world, *who).iter().any(|own| own.range.is_shot());
    let count = |side, counts: &dyn Fn(&Uid) -> bool| combatants(world, side).filter(counts).count() as i32;
    count(side, &helped) - 2 * count(side.other(), &helped) - count(side.other(), &exposed)
}

fn open_moves(world: &impl Lookup, who: Uid) -> impl Iterator<Item = ArenaIx> {
    adjacent(world, fighter(world, who).arena).filter(move |to| check_move(world, who, *to).is_ok())
}

fn nearest_enemy(world: &impl Lookup, who: Uid, from: ArenaIx) -> u8 {
    enemies_of(world, who).map(|foe| distance(world, from, fighter(world, foe).arena)).min().unwrap_or_default()
}

pub fn step_toward_enemy(world: &impl Lookup, who: Uid) -> Option<ArenaIx> {
    let own = fighter(world, who);
    let sought = find_trait!(world, who, Trait::Seeks(feature) => feature);
    let nearer =
        open_moves(world, who).filter(|to| nearest_enemy(world, who, *to) < nearest_enemy(world, who, own.arena));
    nearer.max_by_key(|to| {
        (sought.is_some_and(|feature| arena(world, *to).features.contains(&feature)), advantage(world, own.side, *to))
    })
}

/// The moves worth thinking of, each with its worth. `best_blow` is the worth of the best thing to do without moving.
pub fn manoeuvres(world: &TraitCache, actors: &[Uid], running: bool, best_blow: i32) -> Vec<(i32, Plan)> {
    let who = actors[0];
    let go = |worth: i32, to: ArenaIx| (worth, Plan::new(actors, Order::Move(to)));
    if running {
        return Vec::from_iter(run(world, who).map(|order| (RUNNING, Plan::new(actors, order))));
    }
    let own = fighter(world, who);
    let near = nearest_enemy(world, who, own.arena);
    let clear = || {
        open_moves(world, who)
            .filter(|to| nearest_enemy(world, who, *to) == 1)
            .max_by_key(|to| advantage(world, own.side, *to))
    };
    let mut plans = Vec::new();
    if near > 0 {
        plans.extend(approach(world, actors));
    } else if let Some(worth) = reason_to_step_away(world, actors, best_blow) {
        plans.extend(clear().map(|to| go(worth, to)));
    }
    if let Some(feature) = find_trait!(world, who, Trait::Seeks(feature) => feature)
        .filter(|feature| !arena(world, own.arena).features.contains(feature))
    {
        let mendable = world.component::<Wounds>(who).marked().filter(|at| at.0 <= 5).count() as i32;
        let shade = open_moves(world, who)
            .filter(|to| arena(world, *to).features.contains(&feature))
            .min_by_key(|to| nearest_enemy(world, who, *to));
        plans.extend(shade.filter(|_| mendable >= 2).map(|to| go(best_blow * mendable / 2 + CLOSING + 1, to)));
    }
    if let Some(feature) = find_trait!(world, who, Trait::Dwells(feature) => feature)
        .filter(|feature| !arena(world, own.arena).features.contains(feature))
    {
        plans.extend(
            open_moves(world, who).find(|to| arena(world, *to).features.contains(&feature)).map(|to| go(RUNNING, to)),
        );
    }
    if is_hazardous(world, own.arena) {
        plans.extend(
            open_moves(world, who)
                .filter(|to| !is_hazardous(world, *to))
                .min_by_key(|to| nearest_enemy(world, who, *to))
                .map(|to| go(KNOCKOUT / 4, to)),
        );
    }
    if let Some(test) = escape_test(world, who) {
        plans.extend(open_moves(world, who).next().map(|to| go(test.chance().weigh(KNOCKOUT / 2), to)));
    }
    plans
}

fn run(world: &impl Lookup, who: Uid) -> Option<Order> {
    let from = fighter(world, who).arena;
    let to_exit =
        |at: ArenaIx| arenas(world).filter(|exit| arena(world, *exit).exit).map(|exit| distance(world, at, exit)).min();
    match check_order(world, &[who], &Order::Flee, Tense::Ahead) {
        Ok(()) => Some(Order::Flee),
        Err(_) if arena(world, from).features.contains(&Feature::Cliff) && !has(world, who, Trait::Flies) => None,
        Err(_) => open_moves(world, who)
            .min_by_key(|to| (to_exit(*to), u8::MAX - nearest_enemy(world, who, *to)))
            .map(Order::Move),
    }
}

/// With an enemy on its way it is better to pick the ground and wait; otherwise someone has to close.
fn approach(world: &impl Lookup, actors: &[Uid]) -> Option<(i32, Plan)> {
    let (who, side) = (actors[0], fighter(world, actors[0]).side);
    let from = fighter(world, who).arena;
    let bound_for = |foe| plans_of(world, foe).filter(|plan| plan.closing).find_map(|plan| destination(world, plan));
    let engaged = combatants(world, side).any(|ally| nearest_enemy(world, ally, fighter(world, ally).arena) == 0);
    let coming: Vec<_> = enemies_of(world, who).filter_map(bound_for).collect();
    if !engaged
        && !coming.is_empty()
        && coming.iter().all(|to| fighting(world, side).all(|ally| fighter(world, ally).arena != *to))
    {
        let best = open_moves(world, who)
            .filter(|to| nearest_enemy(world, who, *to) > 0)
            .max_by_key(|to| advantage(world, side, *to))?;
        let gain = advantage(world, side, best) - advantage(world, side, from);
        return (gain > 0).then(|| (CLOSING + 40 * gain, Plan::new(actors, Order::Move(best))));
    }
    let armed = |who| weapons_of(world, who).iter().any(|weapon| weapon.heft > Heft::Bare);
    // A guardian makes intruders come to it, unless they hurt it from where they are.
    let holds_lair = fighter(world, who).role == BattleRole::Guardian
        && world.component::<Wounds>(who).count() == 0
        && battle(world).round < LAIR_PATIENCE;
    let hangs_back = holds_lair
        || fighter(world, who).role == BattleRole::Ward
        || (!armed(who) && combatants(world, side).any(armed));
    let to = step_toward_enemy(world, who).filter(|to| !hangs_back && !is_hazardous(world, *to))?;
    Some((CLOSING, Plan { closing: true, ..Plan::new(actors, Order::Move(to)) }))
}

/// Archers step out of a melee that friends can hold, and riders wheel when a charge is worth two plain blows.
fn reason_to_step_away(world: &TraitCache, actors: &[Uid], best_blow: i32) -> Option<i32> {
    let who = actors[0];
    let foe = enemies_of(world, who).find(|foe| gap(world, who, *foe) == 0)?;
    let shoots = |who| weapons_of(world, who).iter().any(|weapon| weapon.range.is_shot());
    let covered = combatants(world, fighter(world, who).side).any(|ally| gap(world, who, ally) == 0 && !shoots(ally));
    let under_attack = world.plans().iter().any(|plan| strikes_first(world, plan, who));
    if shoots(who) && covered && !under_attack && stat_block(world, who).is_some() {
        return Some(best_blow + 1);
    }
    let judge = Judge::new(world, actors, false);
    let charge = |ability: AbilityId| {
        let power = power_of(world, ability)
            .filter(|power| power.effects.contains(&Effect::Approach) && matches!(power.aim, Aim::Foe(1, _)))?;
        Some(judge.effects(&Origin { ability: Some(ability), ..Origin::of(who) }, foe, &power.effects))
    };
    let charge = abilities_of(world, who).iter().copied().filter_map(charge).max()?;
    let plain = judge.effects(&Origin::of(who), foe, &[Effect::Attack(Attack::default())]);
    (charge > 2 * plain && !under_attack).then_some(best_blow + 1)
}
