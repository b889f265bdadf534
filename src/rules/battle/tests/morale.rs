//! Morale. The natives left here have Commitment 1, so a 6 holds them.

use super::*;
use crate::rules::{
    battle::interpreter::put_out,
    figure::{battle, combatants, fighter},
    model::battle::{FighterState, Order, Outcome, Side},
};

#[test]
fn natives_hold_run_or_yield_when_their_leader_falls() {
    for (test, state, running) in
        [(6, FighterState::Fighting, false), (4, FighterState::Fighting, true), (3, FighterState::Yielded, false)]
    {
        let (mut fight, [_, leader, guard]) = Skirmish::new("dwarf", "guard-hq guard-1 guard-2").begin();
        put_out(&mut fight, leader, 0);
        fight.round(&[], &[test]);
        assert_eq!((fight.state(guard), fighter(&fight, guard).fleeing), (state, running));
    }
}

#[test]
fn natives_test_once_when_half_have_fallen() {
    let (mut fight, [_, a, b]) = Skirmish::new("dwarf", "guard-1:4").begin();
    put_out(&mut fight, a, 0);
    fight.round(&[], &[]);
    put_out(&mut fight, b, 0);
    fight.round(&[], &[6]);
    fight.round(&[], &[]);
    assert_eq!(combatants(&fight, Side::Foes).count(), 2);
}

#[test]
fn morale_is_still_rolled_when_poison_fells_the_steadiest() {
    let (mut fight, [_, leader, guard, steadiest]) = Skirmish::new("dwarf", "guard-hq guard-1 guard-2").begin();
    put_out(&mut fight, leader, 0);
    fight.wound(steadiest, &[1, 2, 3, 4]);
    fight.afflict(steadiest, "poisoned");
    fight.round(&[], &[1]);
    assert_eq!(fight.state(guard), FighterState::Yielded);
}

#[test]
fn monsters_take_no_test() {
    let (mut fight, [hero, fallen, ogre]) = Skirmish::new("dwarf", "ogre:2").begin();
    put_out(&mut fight, fallen, 0);
    fight.round(&[], &[]);
    assert_eq!(fight.intent(ogre), attack(hero));
}

#[test]
fn a_last_minion_runs() {
    let (mut fight, [_, fallen, last]) = Skirmish::new("dwarf", "goblin:2").begin();
    put_out(&mut fight, fallen, 0);
    fight.round(&[], &[]);
    assert_eq!(fight.intent(last), Order::Flee);
    fight.round(&[(last, Order::Flee)], &[]);
    assert_eq!(fight.outcome(), Some(Outcome::Victory));
}

#[test]
fn the_order_never_yields() {
    let (mut fight, [_, leader, knight]) = Skirmish::new("dwarf", "order-hq order-1").begin();
    put_out(&mut fight, leader, 0);
    fight.round(&[], &[]);
    assert!(battle(&fight).shaken.is_empty());
    assert_eq!((fight.state(knight), fighter(&fight, knight).fleeing), (FighterState::Fighting, false));
}

#[test]
fn a_swarm_that_can_reach_nobody_drifts_off() {
    for (at, outcome) in [(MIDDLE, None), (FAR, Some(Outcome::Victory))] {
        let (mut fight, [hero, bats]) = Skirmish::new("elf", "bats").begin();
        fight.put(hero, at);
        fight.round(&[(bats, Order::Defend)], &[]);
        assert_eq!(fight.outcome(), outcome);
    }
}
