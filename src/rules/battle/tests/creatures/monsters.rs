//! The abilities of monsters. The berserker has armour class 10 and Commitment 2.

use super::*;
use crate::{
    content::{ArenaKind, Awesome, Feature, Limit, Pace, Sp},
    rules::{
        engine::Lookup,
        figure::battle,
        model::{battle::Order, common::Refusal, figure::AwesomePoints, magic::Caster},
    },
};

#[test]
fn a_demon_rends_on_its_second_hit_in_a_row() {
    let (mut fight, [hero, demon]) = Skirmish::new("berserker", "demon").begin();
    for (dice, damage) in [(&[5, 5, 1][..], &[5][..]), (&[5, 5, 2], &[6]), (&[1, 1], &[]), (&[5, 5, 3], &[5])] {
        fight.round(&[(demon, attack(hero))], dice);
        assert_eq!(fight.damage_dice(), damage);
    }
}

#[test]
fn the_power_of_the_pit_has_six_outcomes() {
    let pit = |dice: &[u8]| {
        let (mut fight, [mage, friend, demon]) = Skirmish::new("mage dwarf", "demon").begin();
        fight.round(&[(demon, power("power-of-the-pit", mage))], dice);
        (fight, mage, friend)
    };
    let (chasm, mage, friend) = pit(&[1, 2, 3]);
    assert_eq!([chasm.marked(mage), chasm.marked(friend)], [[2], [3]]);
    assert!(pit(&[2, 4]).0.is_out(mage) && !pit(&[2, 5]).0.is_out(mage));
    let terror = pit(&[3, 1]).0;
    assert_eq!(terror.allows(mage, attack(battle(&terror).figures[2])), Err(Refusal::Cowed));
    let mut blight = pit(&[4]).0;
    blight.round(&[], &[]);
    assert_eq!(blight.marked(mage), [1]);
    assert_eq!(pit(&[5]).0.component::<Caster>(mage).sp, Sp(0));

    let (mut rust, [amazon, demon]) = Skirmish::new("amazon", "demon").begin();
    rust.round(&[(demon, power("power-of-the-pit", amazon))], &[6]);
    assert_eq!(rust.armor_class(amazon), 10);
}

#[test]
fn both_dragons_breathe_as_a_light_weapon_for_heavy_damage_into_two_arenas() {
    for (dragon, breath, pace, again) in [
        ("heavy-dragon", "quick-breath", Pace::Shoot, Err(Refusal::Spent(Limit::Arena))),
        ("tremendous-dragon", "deep-breath", Pace::Focused, Ok(())),
    ] {
        let scene = Skirmish::new("berserker:3", dragon).foes_in(MIDDLE).ground(NEAR, ArenaKind::Tight);
        let (mut fight, [target, beside, behind, dragon]) = scene.begin();
        fight.put(beside, MIDDLE);
        fight.put(behind, FAR);
        fight.round(&[(dragon, power(breath, target))], &[1, 4, 4, 1, 1, 5, 5, 2]);
        assert_eq!([target, beside, behind].map(|who| fight.marked(who)), [vec![1], vec![2], vec![]]);
        assert_eq!((fight.damage_dice(), power(breath, target).pace(fight.content())), (vec![5, 5], pace));
        assert_eq!(fight.allows(dragon, power(breath, target)), again);
    }
}

#[test]
fn a_wound_can_break_a_focused_action() {
    // The tremendous dragon has Commitment 0.
    for (dice, breathes) in [(&[9, 9, 1, 7, 1, 1, 1][..], true), (&[9, 9, 1, 6], false)] {
        let (mut fight, [hero, dragon]) = Skirmish::new("berserker", "tremendous-dragon").begin();
        fight.round(&[(dragon, power("deep-breath", hero)), (hero, attack(dragon))], dice);
        assert_eq!(fight.strikers().contains(&dragon), breathes);
    }
}

#[test]
fn a_ghasts_first_wound_paralyses_or_leaves_its_victim_immune() {
    let (mut fight, [lucky, unlucky, ghast, other]) = Skirmish::new("berserker:2", "ghast:2").begin();
    fight.round(&[(ghast, attack(lucky)), (other, attack(unlucky))], &[5, 5, 1, 5, 5, 5, 1, 4]);
    fight.round(&[(other, attack(lucky))], &[5, 5, 2]);
    assert_eq!([lucky, unlucky].map(|who| fight.is_out(who)), [false, true]);
}

#[test]
fn even_a_six_passes_through_a_ghost_without_awesome_points() {
    let (mut fight, [knight, ghost]) = Skirmish::new("white-knight", "ghost").begin();
    fight.round(&[(knight, attack(ghost))], &[5, 5, 6]);
    assert!(fight.marked(ghost).is_empty());
}

#[test]
fn each_awesome_point_adds_two_against_a_ghost_which_takes_no_test() {
    for (face, cost) in [(5, 1), (4, 1), (3, 2), (2, 2), (1, 3)] {
        let (mut fight, [hero, ghost]) = Skirmish::new("berserker", "ghost").begin();
        fight.give_awesome(hero, 3);
        fight.round(&[(hero, attack(ghost))], &[5, 5, face]);
        assert_eq!((fight.is_out(ghost), fight.component::<AwesomePoints>(hero).spent), (true, Awesome(cost)));
    }
}

#[test]
fn magic_touches_a_ghost_only_on_box_six() {
    for (dice, out) in [(&[1, 5][..], false), (&[1, 6], true)] {
        let (mut fight, [mage, ghost]) = Skirmish::new("mage", "ghost").begin();
        fight.round(&[(mage, dust_devil(ghost))], dice);
        assert_eq!((fight.is_out(ghost), fight.marked(ghost).is_empty()), (out, !out));
    }
}

#[test]
fn a_ghost_never_pursues() {
    let (fight, [_, ghost]) = Skirmish::new("sage", "ghost").begin();
    assert_eq!(fight.allows(ghost, Order::Move(MIDDLE)), Err(Refusal::KeepsToItsGround));
}

#[test]
fn only_an_awesome_point_or_magic_hurts_an_imp() {
    let (mut fight, [hero, mage, imp, other]) = Skirmish::new("berserker mage", "imp:2").begin();
    fight.round(&[(hero, attack(imp))], &[5, 5, 5]);
    assert!(!fight.is_out(imp));
    fight.give_awesome(hero, 1);
    fight.round(&[(hero, attack(imp))], &[5, 5, 1]);
    fight.round(&[(mage, dust_devil(other))], &[1, 1]);
    assert!(fight.is_out(imp) && fight.is_out(other));
}

#[test]
fn a_giants_club_reaches_the_next_arena_and_its_stomp_does_not() {
    let (mut fight, [hero, giant]) = Skirmish::new("berserker", "giant").foes_in(MIDDLE).begin();
    assert_eq!(fight.allows(giant, power("stomp", hero)), Err(Refusal::OutOfRange));
    fight.round(&[(giant, attack(hero))], &[5, 5, 1]);
    assert_eq!(fight.damage_dice(), [6]);
}

#[test]
fn a_stomp_strikes_one_and_floors_all_smaller_in_the_arena() {
    let (mut fight, [target, beside, away, giant, peer]) = Skirmish::new("berserker:3", "giant:2").begin();
    fight.put(away, MIDDLE);
    fight.round(&[(giant, power("stomp", target))], &[5, 5, 1]);
    assert_eq!(fight.damage_dice(), [6]);
    assert_eq!([target, beside, away, peer].map(|who| fight.is(who, "prone")), [true, true, false, false]);
}

#[test]
fn a_troll_that_steps_into_shadow_clears_d5_boxes() {
    for troll in ["troll", "tremendous-troll"] {
        let (mut fight, [_, troll]) = Skirmish::new("swordsman", troll).feature(MIDDLE, Feature::Shadowed).begin();
        fight.wound(troll, &[1, 3, 5]);
        fight.round(&[(troll, Order::Move(MIDDLE))], &[2]);
        fight.round(&[], &[]);
        fight.round(&[(troll, Order::Move(FAR))], &[]);
        assert_eq!(fight.marked(troll), [1]);
    }
}
