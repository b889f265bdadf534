//! How foes and default orders choose.

use super::*;
use crate::{
    content::Feature,
    rules::{
        figure::{battle, fighter, plans_of},
        model::battle::{Order, Side},
    },
};

#[test]
fn archers_shoot_from_afar_and_step_out_of_a_melee_that_friends_can_hold() {
    let (mut fight, [hero, archer, _]) = Skirmish::new("dwarf", "rogue-4 rogue-1").begin();
    assert_eq!(fight.intent(archer), Order::Move(MIDDLE));
    fight.put(archer, MIDDLE);
    assert_eq!(fight.intent(archer), shoot(hero));
}

#[test]
fn a_troll_seeks_shadow_once_it_is_hurt() {
    let (mut fight, [hero, troll]) = Skirmish::new("dwarf", "troll").feature(MIDDLE, Feature::Shadowed).begin();
    assert_eq!(fight.intent(troll), attack(hero));
    fight.wound(troll, &[2, 3, 4]);
    assert_eq!(fight.intent(troll), Order::Move(MIDDLE));
}

#[test]
fn wolves_gang_up_where_goblins_spread_out() {
    let victims = |foes| {
        let fight = Skirmish::new("dwarf:4", foes).dealt();
        let plans = battle(&fight).plans.iter().filter(|plan| fighter(&fight, plan.lead()).side == Side::Foes);
        let mut victims: Vec<_> = plans.map(|plan| plan.order.target()).collect();
        victims.dedup();
        victims.len()
    };
    assert_eq!(victims("wolf:10"), 1);
    assert!(victims("goblin:10") > 1);
}

#[test]
fn lancers_wheel_to_charge_again() {
    let (mut fight, [hero, lancer]) = Skirmish::new("dwarf", "lancer-1").begin();
    assert_eq!(fight.intent(lancer), Order::Move(MIDDLE));
    fight.put(lancer, MIDDLE);
    assert_eq!(fight.intent(lancer), power("lance-charge", hero));
}

#[test]
fn a_stranded_lurker_makes_for_the_water() {
    let (mut fight, [_, lurker]) = Skirmish::new("dwarf", "lurker").feature(MIDDLE, Feature::Water).begin();
    assert_eq!(fight.intent(lurker), Order::Move(MIDDLE));
}

#[test]
fn a_party_that_cannot_touch_its_foe_leaves() {
    let (mut fight, [hero, ghost]) = Skirmish::new("dwarf", "ghost").begin();
    assert_eq!(fight.intent(hero), Order::Flee);
    fight.give_awesome(hero, 3);
    assert!([attack(ghost), Order::Defend].contains(&fight.intent(hero)));
}

#[test]
fn the_armoured_protect_the_frail() {
    let (mut fight, [knight, mage, giant]) = Skirmish::new("white-knight mage", "giant").begin();
    fight.wound(mage, &[3, 4]);
    fight.plan(&[(giant, attack(mage))]);
    fight.plan_side(Side::Party);
    assert_eq!(plans_of(&fight, knight).next().unwrap().order, Order::Protect(mage));
}
