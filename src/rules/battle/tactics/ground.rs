//! Where to stand: closing, dodging, keeping distance, wheeling to charge, seeking shadow, and running.

use super::worth::Judge;
use crate::{
    content::{AbilityId, Aim, ArenaKind, Attack, Effect, Feature, Heft, Kind, Trait},
    rules::{
        battle::{
            blow::favours,
            footing::{check_ground, check_move, escape_test, strikes_first},
            legality::{Tense, check_order},
            odds::KNOCKOUT,
            orders::destination,
        },
        engine::Lookup,
        figure::{
            TraitCache, abilities_of, adjacent, arena, arenas, battle, combatants, distance, enemies_of, fighter,
            find_trait, gap, has, kind_of, power_of, stat_block, weapons_of,
        },
        model::{
            battle::{ArenaIx, BattleRole, Order, Plan, Side},
            common::{Uid, Wounds},
            figure::Origin,
        },
    },
};

const CLOSING: i32 = 12;

/// A move that gains less than this is not worth a round.
const DODGING: i32 = 80;
const WORTH_MENDING: i32 = 3;
const RUNNING: i32 = 600;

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
pub fn manoeuvres(
    world: &TraitCache,
    judge: &Judge,
    actors: &[Uid],
    running: bool,
    best_blow: i32,
) -> Vec<(i32, Plan)> {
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
    // Nobody gives ground twice running, or the fight would become a chase.
    let has_just_moved =
        battle(world).last_plans.iter().any(|plan| plan.actors.contains(&who) && destination(world, plan).is_some());
    let mut plans = Vec::from_iter(
        open_moves(world, who)
            .map(|to| (judge.relocating(to), to))
            .filter(|(worth, _)| *worth > DODGING)
            .map(|(worth, to)| go(worth, to)),
    );
    if near > 0 {
        plans.extend(approach(world, who).map(|to| go(CLOSING + judge.relocating(to).min(0), to)));
    } else if let Some(worth) = reason_to_step_away(world, judge, who, best_blow).filter(|_| !has_just_moved) {
        plans.extend(clear().map(|to| go(worth, to)));
    }
    if let Some(feature) = find_trait!(world, who, Trait::Seeks(feature) => feature)
        .filter(|feature| !arena(world, own.arena).features.contains(feature))
    {
        let mendable = world.component::<Wounds>(who).marked().filter(|at| !own.burns.contains(at)).count() as i32;
        let shade = open_moves(world, who)
            .filter(|to| arena(world, *to).features.contains(&feature))
            .min_by_key(|to| nearest_enemy(world, who, *to));
        plans.extend(
            shade
                .filter(|_| mendable >= WORTH_MENDING && !has_just_moved)
                .map(|to| go(best_blow * mendable / 2 + CLOSING + 1, to)),
        );
    }
    if let Some(feature) = find_trait!(world, who, Trait::Dwells(feature) => feature)
        .filter(|feature| !arena(world, own.arena).features.contains(feature))
    {
        plans.extend(
            open_moves(world, who).find(|to| arena(world, *to).features.contains(&feature)).map(|to| go(RUNNING, to)),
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

/// For those who have nobody within a rush. The unarmed leave it to others.
fn approach(world: &impl Lookup, who: Uid) -> Option<ArenaIx> {
    let armed = |who| weapons_of(world, who).iter().any(|weapon| weapon.heft > Heft::Bare);
    let hangs_back = fighter(world, who).role == BattleRole::Ward
        || (!armed(who) && combatants(world, fighter(world, who).side).any(armed));
    step_toward_enemy(world, who).filter(|_| !hangs_back && nearest_enemy(world, who, fighter(world, who).arena) > 1)
}

/// Where each of the party would best stand, with the foes surprised.
pub fn best_ground(world: &TraitCache, who: Uid) -> Option<ArenaIx> {
    let (actors, side) = ([who], fighter(world, who).side);
    let judge = Judge::new(world, &actors, false);
    let keeps_away = weapons_of(world, who).iter().any(|own| own.range.is_shot())
        || weapons_of(world, who).iter().all(|own| own.heft == Heft::Bare);
    let fits =
        |at: &ArenaIx| check_ground(world, who, *at).is_ok() && nearest_enemy(world, who, *at) == u8::from(keeps_away);
    arenas(world).filter(fits).max_by_key(|at| judge.standing_in(who, *at) + CLOSING * advantage(world, side, *at))
}

/// Archers step out of a melee that friends can hold, and riders wheel when a charge is worth two plain blows.
fn reason_to_step_away(world: &TraitCache, judge: &Judge, who: Uid, best_blow: i32) -> Option<i32> {
    let foe = enemies_of(world, who).find(|foe| gap(world, who, *foe) == 0)?;
    let shoots = |who| weapons_of(world, who).iter().any(|weapon| weapon.range.is_shot());
    let covered = combatants(world, fighter(world, who).side).any(|ally| gap(world, who, ally) == 0 && !shoots(ally));
    let under_attack = world.plans().iter().any(|plan| strikes_first(world, plan, who));
    if shoots(who) && covered && !under_attack && stat_block(world, who).is_some() {
        return Some(best_blow + 1);
    }
    let charge = |ability: AbilityId| {
        let power = power_of(world, ability)
            .filter(|power| power.effects.contains(&Effect::Approach) && matches!(power.aim, Aim::Foe(1, _)))?;
        Some(judge.effects(&Origin { ability: Some(ability), ..Origin::of(who) }, foe, &power.effects))
    };
    let charge = abilities_of(world, who).iter().copied().filter_map(charge).max()?;
    let plain = judge.effects(&Origin::of(who), foe, &[Effect::Attack(Attack::default())]);
    (charge > 2 * plain && !under_attack).then_some(best_blow + 1)
}
