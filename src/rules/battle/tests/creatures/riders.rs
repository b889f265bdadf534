//! Mounts and charges.

use super::*;
use crate::{
    content::{ItemId, Terrain},
    rules::{
        battle::{footing::grapple_test, interpreter::battle_mut},
        engine::Alter,
        model::{
            battle::{Order, Plan},
            common::Refusal,
            figure::Gear,
        },
    },
};

/// The damage dice of a charge that hits, and of the next round's plain attack.
fn charge_then_skirmish(rider: &str, charge: &str, dice: [&[u8]; 2]) -> [Vec<u8>; 2] {
    let (mut fight, [hero, other, rider]) = Skirmish::new("berserker:2", rider).foes_in(MIDDLE).begin();
    fight.round(&[(rider, power(charge, hero))], dice[0]);
    let charged = fight.damage_dice();
    assert_eq!(fight.allows(rider, power(charge, hero)), Err(Refusal::OutOfRange));
    fight.round(&[(rider, attack(other))], dice[1]);
    [charged, fight.damage_dice()]
}

#[test]
fn a_bashkar_moves_and_attacks_in_one_action() {
    assert_eq!(charge_then_skirmish("bashkar-1", "charger", [&[5, 5, 1]; 2]), [[4], [4]]);
}

#[test]
fn a_lancer_charges_for_very_heavy_and_medium_damage_and_skirmishes_for_medium() {
    assert_eq!(charge_then_skirmish("lancer-1", "lance-charge", [&[5, 5, 1, 2], &[5, 5, 1]]), [vec![6, 4], vec![4]]);
}

#[test]
fn a_knight_charges_for_very_heavy_and_heavy_damage_and_then_tramples_for_medium() {
    assert_eq!(charge_then_skirmish("order-1", "knightly-charge", [&[5, 5, 1, 2]; 2]), [[6, 5], [6, 4]]);
}

#[test]
fn a_charge_that_is_met_is_a_plain_attack() {
    let (mut fight, [hero, lancer]) = Skirmish::new("berserker", "lancer-1").foes_in(MIDDLE).begin();
    fight.round(&[(hero, Order::Move(MIDDLE)), (lancer, power("lance-charge", hero))], &[5, 5, 1]);
    assert_eq!(fight.damage_dice(), [4]);
}

#[test]
fn an_impeded_charge_strikes_nothing() {
    let (mut fight, [target, hero, lancer]) = Skirmish::new("berserker:2", "lancer-1").foes_in(MIDDLE).begin();
    fight.put(hero, MIDDLE);
    fight.round(&[(hero, Order::Impede(lancer)), (lancer, power("lance-charge", target))], &[7]);
    assert_eq!((fight.at(lancer), fight.strikers()), (MIDDLE, vec![]));
}

#[test]
fn a_rider_is_two_harder_to_impede() {
    let (fight, [hero, rider, walker]) = Skirmish::new("berserker", "patrol-1 guard-1").begin();
    let needs = |foe| grapple_test(&fight, &Plan::new(&[hero], Order::Impede(foe))).unwrap().needs.total();
    assert_eq!([rider, walker].map(needs), [9, 7]);
}

#[test]
fn a_heros_pony_lends_its_charge_only_above_ground() {
    let (mut fight, [sage, ogre]) = Skirmish::new("sage", "ogre").foes_in(MIDDLE).begin();
    fight.component_mut::<Gear>(sage).0.push(id::<ItemId>("pony").into());
    assert_eq!(fight.allows(sage, power("charger", ogre)), Ok(()));
    battle_mut(&mut fight).terrain = Terrain::Cavern;
    assert_eq!(fight.allows(sage, power("charger", ogre)), Err(Refusal::NoSuchPower));
}
