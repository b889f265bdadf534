//! Moving, parting blows, Impede, Push, Throw and flight.

use super::*;
use crate::rules::{
    figure::plans_of,
    game::Action,
    model::{
        battle::{BattleFact, Command, Order, Outcome},
        common::Refusal,
        fact::Fact,
    },
};

#[test]
fn a_move_goes_one_arena() {
    let (mut fight, [hero]) = Skirmish::new("berserker", "ogre").begin();
    assert_eq!(fight.allows(hero, Order::Move(FAR)), Err(Refusal::NotAdjacent));
    fight.round(&[(hero, Order::Move(MIDDLE))], &[]);
    assert_eq!(fight.at(hero), MIDDLE);
}

#[test]
fn an_attack_declared_on_a_mover_strikes_first_and_only_once() {
    let (mut fight, [hero, ogre]) = Skirmish::new("berserker", "ogre").begin();
    fight.round(&[(hero, Order::Move(MIDDLE)), (ogre, attack(hero))], &[5, 5, 2]);
    assert_eq!((fight.at(hero), fight.marked(hero)), (MIDDLE, vec![2]));
}

#[test]
fn the_blind_the_prone_and_the_impeded_strike_no_parting_blow() {
    for hindrance in [Some("blind"), Some("prone"), None] {
        let (mut fight, [hero, friend, ogre]) = Skirmish::new("berserker dwarf", "ogre").begin();
        let mut orders = vec![(hero, Order::Move(MIDDLE)), (ogre, attack(friend))];
        match hindrance {
            Some(condition) => fight.afflict(ogre, condition),
            None => orders.push((friend, Order::Impede(ogre))),
        }
        fight.round(&orders, if hindrance.is_some() { &[1, 1] } else { &[12, 1, 1] });
        let struck = fight.facts().filter_map(|fact| match fact {
            Fact::Battle(BattleFact::Struck { at, .. }) => Some(*at),
            _ => None,
        });
        assert_eq!(Vec::from_iter(struck), [friend], "{hindrance:?}");
    }
}

#[test]
fn impede_is_daring_against_cunning() {
    // Daring 2 against 7 and the demon's Cunning of 3.
    for (test, ends_in) in [(8, NEAR), (7, MIDDLE)] {
        let (mut fight, [hero, demon]) = Skirmish::new("berserker", "demon").begin();
        fight.round(&[(hero, Order::Impede(demon)), (demon, Order::Move(MIDDLE))], &[test]);
        assert_eq!(fight.at(demon), ends_in);
    }
}

#[test]
fn push_is_cunning_against_commitment_and_moves_both() {
    // Cunning 3 against 7 and a Commitment of 1.
    for (test, ends_in) in [(5, MIDDLE), (4, NEAR)] {
        let (mut fight, [hero, rogue]) = Skirmish::new("swordsman", "rogue-1").begin();
        fight.round(&[(hero, Order::Push(rogue, MIDDLE))], &[test]);
        assert_eq!([fight.at(hero), fight.at(rogue)], [ends_in; 2]);
    }
}

#[test]
fn throw_is_brawn_against_awareness_and_moves_only_the_foe() {
    // Brawn 3 against 7 and an Awareness of 1.
    for (test, ends_in) in [(5, MIDDLE), (4, NEAR)] {
        let (mut fight, [hero, guard]) = Skirmish::new("berserker", "guard-1").begin();
        fight.round(&[(hero, Order::Throw(guard, MIDDLE))], &[test]);
        assert_eq!([fight.at(hero), fight.at(guard)], [NEAR, ends_in]);
    }
}

#[test]
fn the_prone_spend_a_move_standing() {
    let (mut fight, [hero, ogre]) = Skirmish::new("berserker", "ogre").begin();
    fight.afflict(hero, "prone");
    for order in [Order::Move(MIDDLE), Order::Flee, Order::Push(ogre, MIDDLE)] {
        assert_eq!(fight.allows(hero, order), Err(Refusal::Prone));
    }
    fight.round(&[(hero, Order::Stand)], &[]);
    assert_eq!(fight.allows(hero, Order::Move(MIDDLE)), Ok(()));
}

#[test]
fn an_attack_may_count_on_a_foes_move_but_a_shot_may_not() {
    let (mut fight, [elf, hero, ogre]) = Skirmish::new("elf berserker", "ogre").foes_in(FAR).begin();
    fight.put(hero, MIDDLE);
    fight.plan(&[(ogre, Order::Move(MIDDLE))]);
    assert_eq!(fight.allows(hero, attack(ogre)), Ok(()));
    assert_eq!(fight.allows(elf, shoot(ogre)), Err(Refusal::OutOfRange));
}

#[test]
fn the_party_flees_only_by_an_exit() {
    let (mut fight, [hero]) = Skirmish::new("berserker", "ogre").begin();
    fight.put(hero, MIDDLE);
    assert_eq!(fight.allows(hero, Order::Flee), Err(Refusal::NoExit));
    fight.put(hero, FAR);
    fight.round(&[(hero, Order::Flee)], &[]);
    assert_eq!(fight.outcome(), Some(Outcome::Fled));
}

#[test]
fn a_retreat_makes_for_the_exit_and_foes_pursue() {
    let (mut fight, [hero, ogre]) = Skirmish::new("berserker", "ogre").begin();
    fight.put(hero, MIDDLE);
    fight.act(Action::Command(Command::Retreat(true)), &[]);
    assert_eq!((fight.intent(hero), fight.intent(ogre)), (Order::Move(FAR), attack(hero)));
    assert_eq!(plans_of(&fight, ogre).next().unwrap().rush, Some(MIDDLE));
}
