//! Walls, hazards, summons, forced moves, and spells that catch more than one.

use super::*;
use crate::{
    content::Feature,
    rules::{
        engine::Alter,
        figure::{battle, combatants, heroes},
        model::{
            battle::{Disband, Fighter, Order, Round, Side},
            common::Refusal,
        },
    },
};

#[test]
fn a_wall_stops_moves_and_shots_but_not_spells_until_it_falls() {
    let (mut fight, [mage, archer]) = Skirmish::new("mage", "rogue-4").foes_in(MIDDLE).begin();
    fight.cast(mage, "earthen-wall", archer, &[TAKES]);
    for _ in 0..2 {
        assert_eq!(fight.allows(archer, Order::Move(NEAR)), Err(Refusal::Walled));
        assert_eq!(fight.allows(archer, shoot(mage)), Err(Refusal::Walled));
        assert_eq!(fight.allows(archer, Order::Move(FAR)).and(fight.allows(mage, dust_devil(archer))), Ok(()));
        fight.round(&[], &[]);
    }
    assert_eq!(fight.allows(archer, Order::Move(NEAR)), Ok(()));
}

#[test]
fn a_cloud_harms_friend_and_foe_in_its_arena_for_its_rounds() {
    let (mut fight, [mage, fighter, ogre]) = Skirmish::new("mage fighter", "ogre").foes_in(MIDDLE).begin();
    fight.put(fighter, MIDDLE);
    fight.cast(mage, "poison-cloud", ogre, &[TAKES; 2]);
    (0..2).for_each(|_| fight.round(&[], &[]));
    assert_eq!([mage, fighter, ogre].map(|who| fight.marked(who)), [vec![], vec![1, 2], vec![1, 2]]);
}

#[test]
fn a_waterspout_lasts_for_its_level_and_holds_those_who_fail_a_brawn_test() {
    let (mut fight, [mage, giant]) = Skirmish::new("mage", "giant").foes_in(MIDDLE).begin();
    fight.cast(mage, "waterspout", giant, &[TAKES, 6, 7]);
    assert_eq!((fight.marked(giant), battle(&fight).field.hazards[0].until), (vec![3], Round(13)));
    // Brawn 5 against 7 and the grip of 2.
    fight.round(&[(giant, Order::Move(FAR))], &[3, 1, 1]);
    assert_eq!((fight.at(giant), fight.marked(giant)), (MIDDLE, vec![1, 3]));
    fight.round(&[(giant, Order::Move(FAR))], &[4]);
    assert_eq!(fight.at(giant), FAR);
}

#[test]
fn a_leaping_cloud_goes_on_to_another_arena() {
    let (mut fight, [mage, first, beside, beyond]) = Skirmish::new("mage", "giant:3").foes_in(MIDDLE).begin();
    fight.put(beyond, FAR);
    fight.cast(mage, "poison-cloud+fulgur", first, &[TAKES; 3]);
    assert_eq!([first, beside, beyond].map(|who| fight.marked(who)), [[1]; 3]);
}

#[test]
fn an_arc_leaps_once_and_each_target_rolls_to_resist() {
    let (mut fight, [mage, ogres @ ..]) = Skirmish::new("mage", "ogre:3").begin::<4>();
    fight.cast(mage, "arc", ogres[0], &[20, TAKES, 2]);
    assert_eq!(ogres.map(|who| fight.marked(who)), [vec![], vec![2], vec![]]);
}

#[test]
fn a_vast_curse_catches_friends_and_a_vast_blessing_no_foe() {
    let (mut fight, [mage, fighter, ogre]) = Skirmish::new("mage fighter", "ogre").begin();
    fight.cast(mage, "read-nerves+creo", ogre, &[TAKES; 2]);
    assert_eq!([mage, fighter, ogre].map(|who| fight.is(who, "exposed")), [false, true, true]);
    fight.cast(mage, "stone-skin+creo", fighter, &[]);
    assert_eq!([mage, fighter, ogre].map(|who| fight.is(who, "stony")), [true, true, false]);
}

#[test]
fn a_mending_spell_heals_its_caster_once_however_many_it_catches() {
    let (mut fight, [mage, ogre, _]) = Skirmish::new("mage", "ogre:2").begin();
    fight.wound(mage, &[1, 2, 3]);
    fight.cast(mage, "arc+vita", ogre, &[TAKES, 1, TAKES, 1]);
    assert_eq!(fight.marked(mage), [1, 2]);
}

#[test]
fn a_side_summons_at_most_two_creatures_in_a_battle() {
    let (mut fight, [mage, _]) = Skirmish::new("mage", "ogre").begin();
    for (dice, strength) in [(&[3][..], 2), (&[3], 3), (&[], 3)] {
        fight.cast(mage, "call-beast", mage, dice);
        assert_eq!(combatants(&fight, Side::Party).count(), strength);
    }
    fight.then(Disband);
    fight.game.run().unwrap();
    assert_eq!(heroes(&fight), [mage]);
}

#[test]
fn a_deluge_drives_back_and_a_whisper_draws_near() {
    let (mut fight, [mage, ogre]) = Skirmish::new("mage", "ogre").begin();
    fight.cast(mage, "deluge", ogre, &[TAKES, 1]);
    assert_eq!(fight.at(ogre), MIDDLE);
    fight.cast(mage, "whisper", ogre, &[TAKES]);
    assert_eq!(fight.at(ogre), NEAR);
}

#[test]
fn nothing_is_driven_up_a_cliff_and_no_ghost_from_its_haunt() {
    let cliff = Skirmish::new("mage", "ogre").feature(MIDDLE, Feature::Cliff);
    for skirmish in [cliff, Skirmish::new("mage", "ghost")] {
        let (mut fight, [mage, foe]) = skirmish.begin();
        fight.cast(mage, "deluge", foe, &[TAKES, 1]);
        assert_eq!((fight.at(foe), fight.is(foe, "soaked")), (NEAR, true));
    }
}

#[test]
fn everyone_whom_a_cloud_reaches_may_resist_it_and_only_once() {
    for (dice, marked) in [([20, TAKES], [vec![], vec![1, 2]]), ([TAKES, 20], [vec![1, 2], vec![]])] {
        let (mut fight, [mage, aimed_at, beside]) = Skirmish::new("mage", "giant:2").foes_in(MIDDLE).begin();
        fight.cast(mage, "poison-cloud", aimed_at, &dice);
        fight.round(&[], &[]);
        assert_eq!([aimed_at, beside].map(|who| fight.marked(who)), marked);
    }
}

#[test]
fn ember_skin_burns_an_attacker_in_the_round_of_its_casting() {
    let (mut fight, [mage, ogre]) = Skirmish::new("mage", "ogre").begin();
    teach(&mut fight, mage, "ember-skin");
    fight.component_mut::<Fighter>(mage).initiative = 6;
    fight.round(&[(mage, cast("ember-skin", mage)), (ogre, attack(mage))], &[9, 8, 1, 2]);
    assert_eq!(fight.marked(ogre), [2]);
}
