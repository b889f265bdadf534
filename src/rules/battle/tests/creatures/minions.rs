//! Minions and swarms, with the source's own examples.

use super::*;
use crate::{
    content::{ArenaKind, Awesome, Chance},
    rules::{
        engine::Alter,
        figure::{battle, combatants, fighter},
        game::Action,
        model::{
            battle::{Order, Side},
            common::{Refusal, Uid, WoundBox, Wounds},
        },
    },
};

#[test]
fn a_mob_rolls_a_die_each_and_keeps_two() {
    let (mut fight, [hero, a, b, c]) = Skirmish::new("berserker", "goblin:3").begin();
    let mob = [a, b, c].map(|goblin| (goblin, attack(hero)));
    fight.round(&mob, &[4, 4, 5]);
    fight.round(&mob, &[5, 1, 5, 3]);
    assert_eq!((fight.marked(hero), fight.damage_dice()), (vec![3], vec![3]));
}

#[test]
fn a_lone_minion_rolls_one_die_and_has_no_arena_bonus() {
    let (fight, [sage, goblin]) = Skirmish::new("sage", "goblin").ground(NEAR, ArenaKind::Tight).begin();
    assert_eq!(fight.preview(goblin, attack(sage)).hit, Chance::of(3, 10));
}

#[test]
fn a_mob_shoots_and_pushes_with_its_best_two_dice() {
    let (mut fight, [hero, a, b, c]) = Skirmish::new("berserker", "woodsfolk-1:3").begin();
    fight.round(&[a, b, c].map(|who| (who, shoot(hero))), &[1, 5, 5, 2]);
    fight.round(&[a, b, c].map(|who| (who, Order::Push(hero, MIDDLE))), &[1, 5, 4]);
    assert_eq!((fight.marked(hero), [hero, a, b, c].map(|who| fight.at(who))), (vec![2], [MIDDLE; 4]));
}

#[test]
fn many_minions_form_several_mobs() {
    let fight = Skirmish::new("dwarf", "goblin:12").dealt();
    let mobs = battle(&fight).plans.iter().filter(|plan| fighter(&fight, plan.lead()).side == Side::Foes);
    let sizes: Vec<_> = mobs.map(|plan| plan.actors.len()).collect();
    assert!(sizes.len() > 1 && sizes.iter().all(|size| *size > 1) && sizes.iter().sum::<usize>() == 12, "{sizes:?}");
}

#[test]
fn any_wound_puts_a_minion_out() {
    let (mut fight, [mage, goblin]) = Skirmish::new("mage", "goblin").begin();
    fight.round(&[(mage, attack(goblin))], &[4, 4, 1]);
    assert!(fight.is_out(goblin));
}

#[test]
fn a_defender_counters_a_whole_mob_once() {
    let (mut fight, [hero, a, b, c]) = Skirmish::new("berserker", "goblin:3").begin();
    fight.round(&[(hero, Order::Defend), (a, attack(hero)), (b, attack(hero)), (c, attack(hero))], &[1, 1, 1, 4, 4, 1]);
    assert_eq!((fight.strikers(), combatants(&fight, Side::Foes).count()), (vec![a, hero], 2));
}

#[test]
fn each_further_minion_ploughed_costs_two_to_hit_and_two_awesome_points() {
    let (mut fight, [hero, first]) = Skirmish::new("berserker", "goblin:5").begin();
    fight.give_awesome(hero, 3);
    assert_eq!(fight.allows(hero, Order::Attack(first, 2)), Err(Refusal::NeedsAwesome(Awesome(4))));
    fight.give_awesome(hero, 4);
    fight.round(&[(hero, Order::Attack(first, 2))], &[6, 5]);
    assert_eq!(fight.awesome(hero), 4);
    fight.round(&[(hero, Order::Attack(first, 2))], &[6, 6, 1, 1, 1]);
    assert_eq!((fight.awesome(hero), combatants(&fight, Side::Foes).count()), (0, 2));
}

#[test]
fn a_shot_ploughs_only_in_a_tight_arena() {
    for (ground, allowed) in [(ArenaKind::Tight, Ok(())), (ArenaKind::Open, Err(Refusal::NotLinedUp))] {
        let (mut fight, [elf, goblin]) = Skirmish::new("elf", "goblin:2").ground(NEAR, ground).begin();
        fight.give_awesome(elf, 2);
        assert_eq!(fight.allows(elf, Order::Shoot(goblin, 1)), allowed);
    }
}

fn against_five_wounds_of_bats(hero: &str) -> (Fight, [Uid; 2]) {
    let (mut fight, [hero, bats]) = Skirmish::new(hero, "bats").begin();
    fight.by_uid(bats).insert(Wounds::new(WoundBox::FIRST, WoundBox(5)));
    (fight, [hero, bats])
}

#[test]
fn a_swarm_takes_a_d2_whatever_the_weapon_and_the_face_die() {
    let (mut fight, [knight, bats]) = against_five_wounds_of_bats("white-knight");
    fight.round(&[(knight, attack(bats))], &[10, 9, 2]);
    assert_eq!((fight.damage_dice(), fight.marked(bats)), (vec![2], vec![2]));
}

#[test]
fn six_awesome_points_lift_a_heavy_blow_on_a_swarm_to_box_five() {
    let (mut fight, [hero, bats]) = against_five_wounds_of_bats("berserker");
    fight.give_awesome(hero, 8);
    fight.round(&[(hero, attack(bats))], &[9, 8, 2]);
    assert_eq!(fight.bids(), [6, 4, 2]);
    fight.act(Action::Answer(Some(0)), &[12]);
    assert_eq!((fight.marked(bats), fight.awesome(hero)), (vec![5], 2));
}

#[test]
fn a_wound_on_a_swarm_is_lifted_no_higher_than_the_weapons_die() {
    let (mut fight, [amazon, bats]) = against_five_wounds_of_bats("amazon");
    fight.give_awesome(amazon, 8);
    fight.round(&[(amazon, attack(bats))], &[9, 8, 2]);
    assert_eq!((fight.bids(), fight.marked(bats)), (vec![4, 2], vec![]));
}

#[test]
fn a_swarm_attacks_as_a_light_weapon() {
    let (fight, [sage, bats]) = Skirmish::new("sage", "bats").ground(NEAR, ArenaKind::Tight).begin();
    let blow = fight.preview(bats, attack(sage));
    assert_eq!((blow.dice, blow.bonuses.total(), blow.damage), (Some(3), 2, vec![3]));
}

#[test]
fn a_swarm_keeps_within_an_arena_of_home_but_bees_pursue_for_two() {
    let (mut fight, [_, bats, bees]) = Skirmish::new("sage", "bats bees").begin();
    fight.round(&[(bats, Order::Move(MIDDLE)), (bees, Order::Move(MIDDLE))], &[]);
    assert_eq!([bats, bees].map(|who| fight.allows(who, Order::Move(FAR))), [Err(Refusal::KeepsToItsGround), Ok(())]);
}
