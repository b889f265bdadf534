//! Spells meet the weather, the ground, and what has already been done to their targets.

use super::*;
use crate::{
    content::{ArenaKind, Feature, Heft, Quirk},
    rules::{
        figure::{arena, weapons_of},
        model::{
            battle::{FighterState, Order},
            common::Uid,
        },
    },
};

/// The box that a 3 on the spell's die marks on a giant.
fn box_of_a_three(spell: &str, wet: bool, water: bool, soaked: bool) -> u8 {
    let skirmish = Skirmish::new("mage", "giant").mustered(|it| it.quirks.extend(wet.then_some(Quirk::Wet)));
    let (mut fight, [mage, giant]) = if water { skirmish.feature(NEAR, Feature::Water) } else { skirmish }.begin();
    soaked.then(|| fight.afflict(giant, "soaked"));
    fight.cast(mage, spell, giant, &[TAKES, 3]);
    fight.marked(giant)[0]
}

#[test]
fn rain_water_and_a_soaking_feed_lightning_and_damp_fire() {
    let cases =
        [(false, false, false), (true, false, false), (false, true, false), (false, false, true), (true, true, true)];
    // 3 × 6, 8, 8, 9 and 13 points; then 4 × 6, 4, 4, 3, and never less than 1.
    assert_eq!(cases.map(|(wet, water, soaked)| box_of_a_three("arc", wet, water, soaked)), [3, 4, 4, 5, 7]);
    assert_eq!(cases.map(|(wet, water, soaked)| box_of_a_three("fire-bolt", wet, water, soaked)), [4, 3, 3, 2, 1]);
}

#[test]
fn the_soaked_do_not_catch_fire_and_a_soaking_puts_one_out() {
    let (mut fight, [mage, giant]) = Skirmish::new("mage", "giant").begin();
    fight.afflict(giant, "burning");
    fight.cast(mage, "deluge", giant, &[TAKES, 1]);
    assert!(fight.is(giant, "soaked") && !fight.is(giant, "burning"));
    fight.cast(mage, "dust-devil+ignis", giant, &[TAKES, 1, 1]);
    assert!(!fight.is(giant, "burning"));
}

#[test]
fn fire_clears_a_dense_arena_and_no_other() {
    for (was, is) in [(ArenaKind::Dense, ArenaKind::Open), (ArenaKind::Tight, ArenaKind::Tight)] {
        let (mut fight, [mage, ogre]) = Skirmish::new("mage", "ogre").ground(NEAR, was).begin();
        fight.cast(mage, "fire-bolt", ogre, &[TAKES, 1]);
        assert_eq!(arena(&fight, NEAR).kind, is);
    }
}

fn troll_beside_shadow() -> (Fight, [Uid; 2]) {
    Skirmish::new("mage", "troll").feature(MIDDLE, Feature::Shadowed).begin()
}

#[test]
fn a_troll_regenerates_any_wound_but_a_burn() {
    for (spell, left) in [("fire-bolt", vec![4]), ("arc", vec![])] {
        let (mut fight, [mage, troll]) = troll_beside_shadow();
        fight.cast(mage, spell, troll, &[TAKES, 3]);
        fight.round(&[(troll, Order::Move(MIDDLE))], &[5]);
        assert_eq!(fight.marked(troll), left);
    }
}

#[test]
fn what_the_burning_rider_marks_is_a_burn_too() {
    let (mut fight, [mage, troll]) = troll_beside_shadow();
    fight.cast(mage, "dust-devil+ignis", troll, &[TAKES, 6, 1]);
    (0..2).for_each(|_| fight.round(&[], &[]));
    assert_eq!(fight.marked(troll), [1, 2, 6]);
    fight.round(&[(troll, Order::Move(MIDDLE))], &[5]);
    assert_eq!(fight.marked(troll), [1, 2], "only the wind's own wound closes");
}

#[test]
fn a_spell_touches_a_ghost_and_banishing_is_sure_of_its_box() {
    let (mut fight, [mage, ghost]) = Skirmish::new("mage", "ghost").begin();
    fight.cast(mage, "dust-devil+aqua", ghost, &[TAKES, 5]);
    assert!(!fight.is_out(ghost));
    fight.cast(mage, "banish", ghost, &[TAKES, 1]);
    assert!(fight.is_out(ghost));
}

#[test]
fn calm_sends_off_a_beast_unless_it_is_a_guardian() {
    for (foe, guarded, state) in [
        ("bear", false, FighterState::Fled),
        ("bear", true, FighterState::Fighting),
        ("ogre", false, FighterState::Fighting),
    ] {
        let (mut fight, [mage, foe]) = Skirmish::new("mage", foe).mustered(|it| it.guarded = guarded).begin();
        fight.cast(mage, "calm", foe, &[TAKES]);
        assert_eq!(fight.state(foe), state);
    }
}

#[test]
fn magnetism_takes_a_sword_and_leaves_claws() {
    for (foe, heft) in [("guard-1", Heft::Bare), ("bear", Heft::Heavy)] {
        let (mut fight, [mage, foe]) = Skirmish::new("mage", foe).begin();
        fight.cast(mage, "magnetise", foe, &[TAKES]);
        assert_eq!(weapons_of(&fight, foe)[0].heft, heft);
    }
}

#[test]
fn the_stunned_lose_their_blow_and_the_delirious_strike_their_own() {
    let (mut fight, [mage, ogre, troll]) = Skirmish::new("mage", "ogre troll").begin();
    ["stun", "delirium"].iter().for_each(|spell| teach(&mut fight, mage, spell));
    fight.round(&[(mage, cast("stun", ogre)), (ogre, attack(mage))], &[TAKES]);
    assert!(fight.strikers().is_empty());
    fight.round(&[(mage, cast("delirium", troll)), (troll, attack(mage))], &[TAKES, 9, 9, 2]);
    assert_eq!((fight.marked(ogre), fight.marked(mage)), (vec![2], vec![]));
}

#[test]
fn gills_save_one_who_is_drowning() {
    let (mut fight, [mage, fighter, _]) = Skirmish::new("mage fighter", "ogre").begin();
    fight.afflict(fighter, "drowning");
    fight.cast(mage, "gills", fighter, &[]);
    assert!(!fight.is(fighter, "drowning") && fight.marked(fighter).is_empty());
}
