//! The abilities of beasts. The berserker has armour class 10 and Commitment 2.

use super::*;
use crate::{
    content::{Feature, Limit, Pace},
    rules::{
        battle::interpreter::put_out,
        engine::Lookup,
        figure::{limbs_of, plans_of},
        model::{
            battle::{FighterState, Order},
            common::{Refusal, Uid},
            figure::{Conditions, Target, Until},
        },
    },
};

#[test]
fn fliers_reach_cliffs_and_cannot_be_gripped() {
    for flier in ["bats", "bees", "eagle"] {
        let (fight, [hero, flier]) = Skirmish::new("berserker", flier).feature(MIDDLE, Feature::Cliff).begin();
        assert_eq!([hero, flier].map(|who| fight.allows(who, Order::Move(MIDDLE))), [Err(Refusal::Cliff), Ok(())]);
        assert_eq!(fight.allows(hero, Order::Impede(flier)), Err(Refusal::NoGrip));
    }
}

#[test]
fn bees_and_spiders_incapacitate_until_rested_on_a_failed_test_at_two() {
    for (swarm, test, out) in [("bees", 3, false), ("bees", 2, true), ("spiders", 3, false), ("spiders", 2, true)] {
        let (mut fight, [hero, _, swarm]) = Skirmish::new("berserker dwarf", swarm).begin();
        fight.round(&[(swarm, attack(hero))], &[5, 5, 1, 1, test]);
        assert_eq!(fight.is_out(hero), out);
        assert_eq!(fight.component::<Conditions>(hero).0.first().map(|each| each.until), out.then_some(Until::Rested));
    }
}

#[test]
fn serpents_incapacitate_on_a_failed_test() {
    for (test, out) in [(5, false), (4, true)] {
        let (mut fight, [hero, a, b]) = Skirmish::new("berserker", "serpent:2").begin();
        fight.round(&[(a, attack(hero)), (b, attack(hero))], &[5, 5, 1, test]);
        assert_eq!(fight.is_out(hero), out);
    }
}

#[test]
fn the_tremendous_spiders_venom_wounds_in_each_later_round() {
    let (mut fight, [hero, spider]) = Skirmish::new("berserker", "tremendous-spider").begin();
    fight.round(&[(spider, attack(hero))], &[5, 5, 2, 4]);
    assert_eq!(fight.marked(hero), [2]);
    fight.round(&[], &[]);
    fight.round(&[], &[]);
    assert_eq!(fight.marked(hero), [1, 2, 3]);
}

#[test]
fn only_the_tremendous_spiders_first_bite_calls_for_a_test() {
    let (mut fight, [hero, spider]) = Skirmish::new("berserker", "tremendous-spider").begin();
    fight.round(&[(spider, attack(hero))], &[5, 5, 2, 5]);
    fight.round(&[(spider, attack(hero))], &[5, 5, 3]);
    assert_eq!(fight.marked(hero), [2, 3]);
}

#[test]
fn the_cat_evades_every_attack_once_in_an_arena() {
    let (mut fight, [a, b, cat]) = Skirmish::new("berserker dwarf", "cat").begin();
    fight.round(&[(cat, power("evade", cat)), (a, attack(cat)), (b, attack(cat))], &[]);
    assert_eq!(fight.allows(cat, power("evade", cat)), Err(Refusal::Spent(Limit::Arena)));
    assert!(!fight.is(cat, "evading"));
    fight.round(&[(cat, Order::Move(MIDDLE))], &[]);
    assert_eq!(fight.allows(cat, power("evade", cat)), Ok(()));
}

#[test]
fn the_cat_vanishes_after_the_attacks() {
    let (mut fight, [hero, cat]) = Skirmish::new("berserker", "cat").begin();
    fight.round(&[(cat, power("vanish", cat)), (hero, attack(cat))], &[1, 1]);
    assert_eq!(fight.state(cat), FighterState::Fled);
}

#[test]
fn the_eagle_peers_once_between_rests() {
    let (mut fight, [_, eagle]) = Skirmish::new("swordsman", "eagle").begin();
    fight.round(&[(eagle, power("peer", eagle))], &[]);
    fight.round(&[(eagle, Order::Move(MIDDLE))], &[]);
    assert_eq!(fight.allows(eagle, power("peer", eagle)), Err(Refusal::Spent(Limit::Rested)));
    assert_eq!(power("peer", eagle).pace(fight.content()), Pace::Focused);
}

#[test]
fn the_frog_is_harmless_and_has_grace() {
    let (fight, [sage, frog]) = Skirmish::new("sage", "frog").begin();
    assert_eq!((fight.allows(frog, attack(sage)), fight.armor_class(frog)), (Err(Refusal::Cowed), 10));
}

#[test]
fn goats_climb_where_they_cannot_walk() {
    let (mut fight, [_, goat]) = Skirmish::new("sage", "wild-goat").feature(MIDDLE, Feature::Cliff).begin();
    assert_eq!(fight.allows(goat, Order::Move(MIDDLE)), Err(Refusal::Cliff));
    fight.round(&[(goat, Order::Use(id("climb"), Target::Arena(MIDDLE)))], &[]);
    assert_eq!(fight.at(goat), MIDDLE);
}

#[test]
fn the_tremendous_serpent_crushes_only_after_a_hit_in_the_round_before() {
    let (mut fight, [hero, serpent]) = Skirmish::new("berserker", "tremendous-serpent").begin();
    assert_eq!(fight.allows(serpent, power("crush", hero)), Err(Refusal::NotYet));
    fight.round(&[(serpent, attack(hero))], &[5, 5, 1, 1]);
    fight.round(&[(serpent, power("crush", hero))], &[4]);
    assert_eq!((fight.damage_dice(), fight.marked(hero)), (vec![6], vec![1, 4]));
    assert_eq!(fight.allows(serpent, power("crush", hero)), Err(Refusal::NotYet));
}

#[test]
fn the_boar_charges_for_very_heavy_damage_once_in_an_arena() {
    let (mut fight, [hero, boar]) = Skirmish::new("berserker", "wild-boar").foes_in(MIDDLE).begin();
    fight.round(&[(boar, power("trampling-charge", hero))], &[5, 5, 1]);
    assert_eq!((fight.at(boar), fight.damage_dice()), (NEAR, vec![6]));
    fight.round(&[(hero, Order::Move(MIDDLE))], &[]);
    assert_eq!(fight.allows(boar, power("trampling-charge", hero)), Err(Refusal::Spent(Limit::Arena)));
}

#[test]
fn wolves_knock_down_and_then_deal_very_heavy_damage_with_no_roll() {
    let (mut fight, [hero, a, b]) = Skirmish::new("berserker", "wolf:2").begin();
    assert_eq!(fight.allows(a, power("savage", hero)), Err(Refusal::NotYet));
    fight.round(&[a, b].map(|wolf| (wolf, power("knock-down", hero))), &[5, 5]);
    assert!(fight.is(hero, "prone") && fight.marked(hero).is_empty());
    fight.round(&[a, b].map(|wolf| (wolf, power("savage", hero))), &[4]);
    assert_eq!(fight.damage_dice(), [6]);
    assert_eq!(fight.allows(a, power("savage", hero)), Err(Refusal::NotYet));
}

fn at_the_pool() -> (Fight, [Uid; 4]) {
    Skirmish::new("berserker elf", "lurker").foes_in(MIDDLE).feature(MIDDLE, Feature::Water).begin()
}

#[test]
fn the_lurker_has_eight_tentacles_and_attacks_twice_while_two_are_left() {
    let (mut fight, [_, _, lurker, _]) = at_the_pool();
    let tentacles: Vec<_> = limbs_of(&fight, lurker).collect();
    assert_eq!(tentacles.len(), 8);
    for (lost, attacks) in [(0..6, 2), (6..7, 1)] {
        tentacles[lost].iter().for_each(|tentacle| put_out(&mut fight, *tentacle, 0));
        fight.intent(lurker);
        assert_eq!(plans_of(&fight, lurker).count(), attacks);
    }
}

#[test]
fn the_lurkers_body_hides_under_water() {
    let (fight, [_, elf, lurker, tentacle]) = at_the_pool();
    assert_eq!([lurker, tentacle].map(|who| fight.allows(elf, shoot(who))), [Err(Refusal::Concealed), Ok(())]);
    assert_eq!([lurker, tentacle].map(|who| fight.armor_class(who)), [14, 10]);
}

#[test]
fn the_lurker_drowns_whom_it_hit_until_a_tentacle_is_cut() {
    let (mut fight, [hero, elf, lurker, tentacle]) = at_the_pool();
    assert_eq!(fight.allows(lurker, power("drown", hero)), Err(Refusal::NotYet));
    fight.round(&[(lurker, attack(hero))], &[5, 5, 3]);
    fight.round(&[(lurker, power("drown", hero))], &[]);
    fight.round(&[], &[]);
    assert_eq!(fight.marked(hero), [1, 3]);
    fight.round(&[(elf, shoot(tentacle))], &[5, 5, 4]);
    assert_eq!((fight.marked(hero), fight.is(hero, "drowning")), (vec![1, 3], false));
}

#[test]
fn the_drowning_break_free_by_brawn() {
    // Brawn 3 against 7 and the Lurker's 3.
    for (test, free) in [(7, true), (6, false)] {
        let (mut fight, [hero, _, lurker, _]) = at_the_pool();
        fight.put(hero, MIDDLE);
        fight.round(&[(lurker, attack(hero))], &[5, 5, 3]);
        fight.round(&[(lurker, power("drown", hero))], &[]);
        fight.round(&[(hero, Order::Move(NEAR))], &[test]);
        assert_eq!((fight.at(hero) == NEAR, !fight.is(hero, "drowning")), (free, free));
    }
}

#[test]
fn the_lurker_marks_its_lowest_box_each_round_out_of_water() {
    let (mut fight, [_, _, lurker, _]) = at_the_pool();
    fight.wound(lurker, &[1]);
    fight.round(&[], &[]);
    fight.put(lurker, NEAR);
    fight.round(&[], &[]);
    assert_eq!(fight.marked(lurker), [1, 2]);
}
