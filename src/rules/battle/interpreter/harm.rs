//! Marking a wound, and what follows from it: critical tests, lost focus, and falling.

use bevy::prelude::{App, In, World};

use super::{
    battle_mut,
    movement::{leave_field, release_holds},
};
use crate::{
    content::{Attribute, Kind, Moment},
    rules::{
        battle::{damage::turned_aside, odds::critical_test},
        engine::{AddRule, Alter, Lookup, StepStack},
        figure::{battle, fighter, foes_awesome_for, is_fighting, kind_of, limbs_of, triggers_at, wounding},
        model::{
            battle::{
                BattleRole, BlowPassedThrough, Endured, Fell, Fighter, FighterState, KeptFocus, Phase, Side, Wound,
                WoundTurnedAside,
            },
            common::{AttributeTest, Judged, RollTest, Stream, Uid, Wounds},
            figure::WoundCause,
            step::Step,
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(mark_wound).on(stay_up_or_fall);
}

fn mark_wound(In(Wound { by, target, named, roll }): In<Wound>, world: &mut World) {
    if !is_fighting(world, target) {
        return;
    }
    let wounds = *world.component::<Wounds>(target);
    let Some(mut landing) = wounds.landing(named) else {
        return world.record_roll(BlowPassedThrough { who: target }, roll);
    };
    if let Some((to, cost)) = turned_aside(world, target, wounds, landing, foes_awesome_for(world, target)) {
        world.record(WoundTurnedAside { who: target, cost, to });
        battle_mut(world).foes_awesome -= cost;
        landing = to;
    }
    battle_mut(world).party_wounds += u16::from(fighter(world, target).side == Side::Party);

    world.component_mut::<Fighter>(target).last_wound = Some(landing).filter(|at| *at <= wounds.top);
    battle_mut(world).last_blood = battle(world).round;
    let minion = kind_of(world, target) == Kind::Minion;

    world.record_roll(wounding(world, target, landing, WoundCause::Battle(named)), roll);
    match critical_test(world, target) {
        _ if minion || landing > wounds.top => return fell(world, by, target, landing.0.saturating_sub(wounds.top.0)),
        None if landing == wounds.top => return fell(world, by, target, 0),
        Some(test) if landing == wounds.top => world.then(RollTest { test, sequel: Endured(target).into() }),
        _ => {}
    }
    if let Some(by) = by {
        world.record_all(triggers_at(world, Moment::Wounding, by, target));
    }
    if is_focusing(world, target) {
        let test = AttributeTest::new(world, target, Attribute::Commitment, "keep focus", Stream::Battle);
        world.then(RollTest { test, sequel: KeptFocus(target).into() });
    }
}

fn fell(world: &mut World, by: Option<Uid>, target: Uid, over: u8) {
    put_out(world, target, over);
    if let Some(by) = by.filter(|by| is_fighting(world, *by)) {
        world.record_all(triggers_at(world, Moment::Felling, by, by));
    }
}

fn is_focusing(world: &World, who: Uid) -> bool {
    let pending =
        |phase| battle(world).countdown.iter().any(|turn| turn.phase == phase && turn.plan.actors.contains(&who));
    pending(Phase::Finish) && !pending(Phase::Begin)
}

fn stay_up_or_fall(In(Judged(verdict, Endured(who))): In<Judged<Endured>>, world: &mut World) {
    if !verdict.passed() {
        let has_just_hit = |other: &Uid| fighter(world, *other).hits.last() == Some(&(who, battle(world).round));
        let by = battle(world).figures.iter().copied().rfind(has_just_hit);
        fell(world, by, who, 0);
    }
}

/// `over` is how far above the top box the blow landed.
pub fn put_out(world: &mut World, who: Uid, over: u8) {
    if !is_fighting(world, who) {
        return;
    }
    world.component_mut::<Fighter>(who).state = FighterState::Out(over);
    // Tests that the same wound had queued no longer matter. A morale test stays: it decides for the others.
    let (party, role) = (world.acting(), fighter(world, who).role);
    let is_moot =
        |step: &Step| matches!(step, Step::RollTest(RollTest { test, .. }) if test.weighty && test.who == who);
    world.resource_mut::<StepStack>().cancel(party, is_moot);
    world.record(Fell { who });
    release_holds(world, who);
    limbs_of(world, who).collect::<Vec<_>>().into_iter().for_each(|limb| leave_field(world, limb));
    if let BattleRole::Limb(body) = role {
        release_holds(world, body);
        if limbs_of(world, body).next().is_none() {
            put_out(world, body, 0);
        }
    }
}
