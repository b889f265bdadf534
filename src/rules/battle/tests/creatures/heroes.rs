//! The heroes' inherent abilities.

use super::*;
use crate::{
    content::{ItemId, Stat, Terrain, Trait},
    rules::{
        battle::interpreter::battle_mut,
        engine::Alter,
        figure::{battle, bonuses, has},
        model::{battle::Order, figure::Gear},
    },
};

#[test]
fn the_fighter_charges() {
    let (mut fight, [hero, ogre]) = Skirmish::new("fighter", "ogre").foes_in(MIDDLE).begin();
    fight.round(&[(hero, power("charger", ogre))], &[5, 5, 2]);
    assert_eq!((fight.at(hero), fight.marked(ogre)), (MIDDLE, vec![2]));
}

#[test]
fn rage_adds_damage_and_costs_armour_for_three_more_rounds() {
    let (mut fight, [hero, giant]) = Skirmish::new("berserker", "giant").begin();
    fight.round(&[(hero, power("rage", giant))], &[5, 5, 1]);
    for face in [2, 3, 4] {
        assert_eq!(fight.armor_class(hero), 9);
        fight.round(&[(hero, attack(giant))], &[5, 5, face]);
    }
    assert_eq!((fight.marked(giant), fight.armor_class(hero)), (vec![1, 3, 4, 5], 10));
}

#[test]
fn the_elfs_grace_is_armour_while_unarmoured_and_keeps_her_on_her_feet() {
    let (mut fight, [elf, giant]) = Skirmish::new("elf", "giant").begin();
    fight.round(&[(giant, power("stomp", elf))], &[5, 4]);
    assert!(fight.marked(elf).is_empty() && !fight.is(elf, "prone"));
    fight.component_mut::<Gear>(elf).0.push(id::<ItemId>("medium-armor").into());
    assert_eq!(fight.armor_class(elf), 12);
}

#[test]
fn the_dwarf_hits_better_underground() {
    let (mut fight, [dwarf, ogre]) = Skirmish::new("dwarf", "ogre").begin();
    assert_eq!(fight.preview(dwarf, attack(ogre)).bonuses.total(), 0);
    battle_mut(&mut fight).terrain = Terrain::Cavern;
    assert_eq!(fight.preview(dwarf, attack(ogre)).bonuses.total(), 1);
}

#[test]
fn the_pit_has_no_hold_on_the_pilgrim() {
    let (mut fight, [pilgrim, friend, demon]) = Skirmish::new("pilgrim dwarf", "demon:2").begin();
    let other = battle(&fight).figures[3];
    fight.round(&[(demon, power("power-of-the-pit", pilgrim)), (other, power("power-of-the-pit", friend))], &[1, 2, 1]);
    assert_eq!((fight.marked(pilgrim), fight.marked(friend)), (vec![], vec![2]));
}

#[test]
fn the_white_knight_protects_at_a_further_two() {
    let (mut fight, [knight, mage]) = Skirmish::new("white-knight mage", "ogre").begin();
    for (order, class) in [(Order::Defend, 16), (Order::Protect(mage), 18)] {
        fight.plan(&[(knight, order)]);
        assert_eq!(fight.armor_class(knight), class);
    }
}

#[test]
fn the_amazon_the_swordsman_and_the_druid_have_their_gifts_off_the_field() {
    let (fight, [amazon, swordsman, druid]) = Skirmish::new("amazon swordsman druid", "ogre").begin();
    assert_eq!(bonuses(&fight, amazon, Stat::Social).total(), 2);
    assert_eq!(bonuses(&fight, swordsman, Stat::Trade).total(), 3);
    assert!(has(&fight, druid, Trait::CalmsBeasts));
}
