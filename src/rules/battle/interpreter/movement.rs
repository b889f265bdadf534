//! Moving between arenas, willingly or not: parting blows, holds, Push and Throw.

use bevy::prelude::{App, In, World};

use super::{battle_mut, lift_conditions};
use crate::{
    content::{AbilityId, Limit, Moment, Trait},
    rules::{
        battle::footing::{escape_test, hazard_test, strikes_first, tumble},
        engine::{AddRule, Alter, Lookup},
        figure::{battle, fighter, gap, has, is_charge, is_fighting, limbs_of, members, plans_of, triggers_at},
        model::{
            battle::{
                ArenaIx, BrokeFree, DraggedClear, EnteredArena, Escaped, Fighter, FighterState, Fled, Freed, GroundBit,
                HeldBack, LeftField, Moved, Order, Shift, Shoved, TakeTurn, Thrown,
            },
            common::{Judged, RollTest, Uid},
            figure::{Abilities, Conditions, Deed, DeedDone, Target},
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(shift).on(shove);
}

/// A willing move. Melee attacks that were declared on the movers strike first.
pub fn depart(world: &mut World, mut movers: Vec<Uid>, to: Option<ArenaIx>) {
    for stopped in movers.extract_if(.., |who| fighter(world, *who).impeded).collect::<Vec<_>>() {
        world.record(HeldBack { who: stopped });
    }
    let countdown = std::mem::take(&mut battle_mut(world).countdown);
    let (parting, later): (Vec<_>, _) =
        countdown.into_iter().partition(|turn| movers.iter().any(|who| strikes_first(world, &turn.plan, *who)));
    battle_mut(world).countdown = later;
    parting.into_iter().rev().for_each(|turn| world.then(TakeTurn(turn)));
    for &who in &movers {
        if let Some(test) = escape_test(world, who) {
            world.then(RollTest { test, sequel: BrokeFree(who).into() });
        }
        if let Some(test) = hazard_test(world, who) {
            world.then(RollTest { test, sequel: Escaped(who).into() });
        }
    }
    world.then(Shift { who: movers, to });
}

/// Frees everyone whom `holder` holds.
pub fn release_holds(world: &mut World, holder: Uid) {
    for victim in battle(world).figures.clone() {
        let before = world.component::<Conditions>(victim).0.len();
        if before == 0 {
            continue;
        }
        lift_conditions(world, victim, |each, own| each.source == holder && own.traits.contains(&Trait::Held));
        if world.component::<Conditions>(victim).0.len() < before && is_fighting(world, victim) {
            world.record(Freed { who: victim });
        }
    }
}

fn shift(In(Shift { mut who, to }): In<Shift>, world: &mut World) {
    who.retain(|who| is_fighting(world, *who) && !has(world, *who, Trait::Held) && !fighter(world, *who).impeded);
    if who.is_empty() {
        return;
    }
    let actors = who.clone();
    match to {
        Some(to) => world.record(Moved { actors, to }),
        None => world.record(Fled { actors }),
    }
    for who in who {
        match to {
            Some(to) => place(world, who, to),
            None => {
                carry_off_a_friend(world, who);
                leave_field(world, who);
            }
        }
    }
}

pub fn place(world: &mut World, who: Uid, to: ArenaIx) {
    for part in limbs_of(world, who).chain([who]).collect::<Vec<_>>() {
        world.component_mut::<Fighter>(part).arena = to;
        world.record(EnteredArena { who: part, to });
    }
    release_holds(world, who);
    let content = world.tables();
    // A charge does not renew itself by its own move.
    let charging = plans_of(world, who).find_map(|plan| match plan.order {
        Order::Use(ability, _) if is_charge(world, ability) => Some(ability),
        _ => None,
    });
    let per_arena = |id: &AbilityId| {
        Some(*id) != charging && content.abilities[*id].power.as_ref().is_some_and(|power| power.limit == Limit::Arena)
    };
    world.component_mut::<Abilities>(who).spent.retain(|id| !per_arena(id));
    world.record_all(triggers_at(world, Moment::Entering, who, who));
}

/// An unwilling move, with whatever the ground makes of it.
pub fn hurl(world: &mut World, who: Uid, to: ArenaIx) {
    let falls =
        Vec::from_iter(tumble(world, who, to).map(|(feature, origin, effects)| (feature, origin, effects.to_vec())));
    place(world, who, to);
    for (feature, origin, effects) in falls {
        world.record(GroundBit { who, feature });
        world.then_all(origin.applying(Target::Figure(who), &effects));
    }
}

pub fn leave_field(world: &mut World, who: Uid) {
    for part in limbs_of(world, who).chain([who]).collect::<Vec<_>>() {
        world.component_mut::<Fighter>(part).state = FighterState::Fled;
        world.record(LeftField { who: part });
    }
    release_holds(world, who);
}

fn carry_off_a_friend(world: &mut World, bearer: Uid) {
    let fallen =
        |hero: &&Uid| matches!(fighter(world, **hero).state, FighterState::Out(_)) && gap(world, **hero, bearer) <= 1;
    if let Some(&friend) = members(world).iter().find(fallen).filter(|_| members(world).contains(&bearer)) {
        world.record(DraggedClear { by: bearer, who: friend });
        leave_field(world, friend);
    }
}

fn shove(In(Judged(verdict, Shoved(plan))): In<Judged<Shoved>>, world: &mut World) {
    let (Order::Push(target, to) | Order::Throw(target, to)) = plan.order else { return };
    if !verdict.passed() {
        return;
    }
    lift_conditions(world, target, |_, own| own.traits.contains(&Trait::Held));
    world.record(Thrown { who: target, to });
    hurl(world, target, to);
    match plan.order {
        Order::Push(..) => {
            for who in plan.actors {
                if !has(world, who, Trait::Held) {
                    place(world, who, to);
                }
            }
        }
        _ => world.record(DeedDone { who: plan.lead(), deed: Deed::Throw }),
    }
}
