//! The steps of a round, Defend and Protect, ambushes and stalls.

use super::*;
use crate::rules::{
    battle::orders::{check_command, turns_of},
    engine::{Alter, Lookup},
    figure::{battle, heroes, plans_of},
    game::Action,
    model::{
        battle::{Command, Fighter, Order, Outcome, Plan, Side},
        common::Refusal,
        step::Prompt,
    },
};

#[test]
fn each_step_comes_at_its_base_and_the_initiative() {
    let (fight, [elf, friend, ogre]) = Skirmish::new("elf amazon", "ogre").begin();
    let counts =
        |order| turns_of(&fight, &Plan::new(&[elf], order)).iter().map(|turn| turn.count.0).collect::<Vec<_>>();
    let steps = [
        (Order::Defend, 33),
        (Order::Protect(friend), 33),
        (shoot(ogre), 28),
        (Order::Impede(ogre), 23),
        (Order::Move(MIDDLE), 18),
        (attack(ogre), 13),
        (Order::Push(ogre, MIDDLE), 8),
        (Order::Throw(ogre, MIDDLE), 8),
    ];
    steps.into_iter().for_each(|(order, count)| assert_eq!(counts(order), [count]));
    assert_eq!(counts(power("stomp", ogre)), [23, 3]);
}

#[test]
fn heroes_win_a_tie_and_lose_to_a_higher_initiative() {
    let (mut fight, [hero, ogre]) = Skirmish::new("berserker", "ogre").begin();
    let orders = [(ogre, attack(hero)), (hero, attack(ogre))];
    fight.round(&orders, &[1; 4]);
    assert_eq!(fight.strikers(), [hero, ogre]);
    fight.component_mut::<Fighter>(ogre).initiative = 4;
    fight.round(&orders, &[1; 4]);
    assert_eq!(fight.strikers(), [ogre, hero]);
}

#[test]
fn an_attack_whose_target_has_fallen_turns_to_the_next() {
    let (mut fight, [first, second, goblin, ogre]) = Skirmish::new("berserker dwarf", "goblin ogre").begin();
    fight.round(&[(first, attack(goblin)), (second, attack(goblin))], &[5, 5, 1, 5, 5, 2]);
    assert_eq!(fight.marked(ogre), [2]);
}

#[test]
fn a_defender_has_two_more_armour_and_counters_one_miss_a_round() {
    let (mut fight, [hero, one, two]) = Skirmish::new("berserker", "ogre:2").begin();
    fight.round(&[(hero, Order::Defend), (one, attack(hero)), (two, attack(hero))], &[5, 5, 5, 5, 3, 5, 5]);
    assert_eq!((fight.strikers(), fight.marked(one)), (vec![one, hero, two], vec![3]));
    fight.round(&[(hero, Order::Defend), (two, attack(hero))], &[1, 1, 1, 1]);
    assert_eq!(fight.strikers(), [two, hero]);
}

#[test]
fn neither_a_hit_nor_a_shot_is_countered() {
    let (mut fight, [hero, ogre, archer]) = Skirmish::new("berserker", "ogre rogue-4").begin();
    fight.round(&[(hero, Order::Defend), (ogre, attack(hero)), (archer, shoot(hero))], &[1, 1, 6, 6, 1]);
    assert_eq!(fight.strikers(), [archer, ogre]);
}

#[test]
fn a_protector_takes_an_allys_attacks() {
    let (mut fight, [guard, mage, ogre]) = Skirmish::new("berserker mage", "ogre").begin();
    let orders = [(guard, Order::Protect(mage)), (ogre, attack(mage))];
    fight.round(&orders, &[6, 5, 1, 1]);
    assert_eq!(fight.strikers(), [ogre, guard]);
    fight.round(&orders, &[6, 6, 2]);
    assert_eq!((fight.marked(guard), fight.marked(mage)), (vec![2], vec![]));
}

#[test]
fn the_ambushed_lose_the_first_round() {
    let mut fight = Skirmish::new("dwarf", "ogre").mustered(|it| it.surprised = Some(Side::Foes)).dealt();
    let ogre = battle(&fight).figures[1];
    assert_eq!(plans_of(&fight, ogre).count(), 0);
    fight.round(&[], &[]);
    assert_eq!(plans_of(&fight, ogre).count(), 1);

    let mut fight = Skirmish::new("white-knight", "ogre").mustered(|it| it.surprised = Some(Side::Party)).dealt();
    let [knight, ogre] = battle(&fight).figures[..] else { panic!("two figures") };
    let order = Command::Order(knight, attack(ogre));
    assert_eq!(check_command(&fight, &order), Err(Refusal::Surprised));
    fight.act(Action::PlayRound, &[1, 1]);
    assert_eq!(fight.strikers(), [ogre]);
    assert_eq!(check_command(&fight, &order), Ok(()));
}

#[test]
fn a_guardian_acts_three_times_for_four_opponents_rounded_down() {
    for (party, actions) in [("dwarf", 1), ("dwarf:2", 1), ("dwarf:3", 2), ("dwarf:4", 3)] {
        let fight = Skirmish::new(party, "ogre").mustered(|it| it.guarded = true).dealt();
        assert_eq!(plans_of(&fight, *battle(&fight).figures.last().unwrap()).count(), actions, "{party}");
    }
}

#[test]
fn five_rounds_of_blows_that_do_nothing_part_the_sides() {
    let (mut fight, [hero, ghost]) = Skirmish::new("berserker", "ghost").begin();
    for _ in 0..5 {
        assert_eq!(fight.outcome(), None);
        fight.round(&[(hero, attack(ghost))], &[5, 5, 5]);
    }
    assert_eq!(fight.outcome(), Some(Outcome::Parted));
}

#[test]
fn an_order_can_be_changed_until_the_round_is_played() {
    let mut fight = Skirmish::new("dwarf", "ogre").dealt();
    let hero = heroes(&fight)[0];
    for order in [Order::Move(MIDDLE), Order::Defend] {
        fight.act(Action::Command(Command::Order(hero, order.clone())), &[]);
        assert_eq!(plans_of(&fight, hero).map(|plan| &plan.order).collect::<Vec<_>>(), [&order]);
    }
}

#[test]
fn auto_resolve_stops_for_a_hero_in_danger() {
    let (mut fight, [sage, ..]) = Skirmish::new("sage", "giant:3").begin::<2>();
    fight.wound(sage, &[2, 3, 4, 5]);
    fight.act(Action::AutoResolve, &[]);
    assert!(matches!(fight.prompt(), Some(Prompt::Orders)));
}
