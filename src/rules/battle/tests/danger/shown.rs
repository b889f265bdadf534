//! What is shown counts the orders given, the moves shown, and harm at the round's end.

use super::*;
use crate::{
    content::{Chance, Feature},
    rules::{
        battle::{
            foresight::{Danger, Threat},
            tactics::Purpose,
        },
        engine::Alter,
        model::{
            battle::{BattleFact, Fighter, Order},
            common::{Refusal, Uid},
            fact::Fact,
            figure::Target,
            magic::Caster,
        },
    },
};

fn danger(fight: &Fight, who: Uid) -> Danger {
    fight.game.view().battle.unwrap().danger_to(who).unwrap().clone()
}

#[test]
fn a_hero_who_moves_out_of_the_breath_is_shown_in_no_danger_and_is_in_none() {
    let (mut fight, [hero, dragon]) = Skirmish::new("berserker", "tremendous-dragon").begin();
    let breath = (dragon, Order::Use(id("deep-breath"), Target::Arena(NEAR)));
    fight.plan(&[breath.clone(), (hero, attack(dragon))]);
    assert!(danger(&fight, hero).hurt > Chance::of(1, 2));
    assert!(matches!(fight.game.purpose(hero, Order::Move(MIDDLE)), Purpose::Dodges(_)));
    let dodge = [breath, (hero, Order::Move(MIDDLE))];
    fight.plan(&dodge);
    assert_eq!((danger(&fight, hero).hurt, danger(&fight, hero).threats), (Chance::NEVER, vec![]));
    fight.round(&dodge, &[]);
}

#[test]
fn drowning_counts_toward_the_chance_of_going_down() {
    let (mut fight, [hero]) = Skirmish::new("mage", "ogre").begin();
    fight.wound(hero, &[1, 2, 3, 4]);
    assert_eq!(danger(&fight, hero).out, Chance::NEVER);
    fight.afflict(hero, "drowning");
    assert!(danger(&fight, hero).out > Chance::NEVER);
    assert_eq!(danger(&fight, hero).threats, [Threat::RoundEnd("Drowning".into())]);
}

#[test]
fn a_spell_at_a_foe_who_will_have_moved_out_of_range_is_shown_to_fail() {
    let (mut fight, [mage, bats]) = Skirmish::new("mage", "bats").foes_in(MIDDLE).begin();
    let training = &mut fight.component_mut::<Caster>(mage).into_inner().training;
    training.styles.values_mut().chain(training.runes.values_mut()).for_each(|level| *level = 1);
    fight.component_mut::<Fighter>(bats).initiative = 6;
    fight.plan(&[(bats, Order::Move(FAR)), (mage, dust_devil(bats))]);
    let shown = fight.game.view().battle.unwrap();
    assert_eq!(shown.prospect_of(mage).unwrap().thwarted, Some(Refusal::OutOfRange));
}

#[test]
fn a_foe_whose_target_gets_away_does_not_turn_on_another() {
    let (mut fight, [runner, _, ogre]) = Skirmish::new("berserker dwarf", "ogre").begin();
    fight.afflict(ogre, "blind");
    fight.round(&[(runner, Order::Move(MIDDLE)), (ogre, attack(runner))], &[]);
    assert_eq!(fight.strikers(), []);
}

#[test]
fn an_order_that_answers_an_intent_or_uses_the_ground_is_pointed_out() {
    let scene = Skirmish::new("berserker mage", "tremendous-dragon ogre").feature(MIDDLE, Feature::Fire);
    let (mut fight, [hero, mage, dragon, ogre]) = scene.begin();
    fight.wound(mage, &[1, 2, 3]);
    fight.plan(&[(dragon, Order::Use(id("deep-breath"), Target::Arena(NEAR))), (ogre, attack(mage))]);
    let purpose = |order| fight.game.purpose(hero, order);
    assert!(!purpose(Order::Move(MIDDLE)).is_an_opening(), "out of the breath, and into the fire");
    assert!(matches!(purpose(Order::Impede(dragon)), Purpose::Spoils(_)));
    assert!(matches!(purpose(Order::Push(ogre, MIDDLE)), Purpose::Hurls(_)));
    assert!(matches!(purpose(Order::Protect(mage)), Purpose::Shields(_)));
    assert!(!purpose(attack(dragon)).is_an_opening());
}

#[test]
fn impeding_a_foe_spoils_its_focused_action() {
    let (mut fight, [hero, dragon]) = Skirmish::new("berserker", "tremendous-dragon").begin();
    fight.round(&[(hero, Order::Impede(dragon)), (dragon, Order::Use(id("deep-breath"), Target::Arena(NEAR)))], &[12]);
    assert_eq!(fight.strikers(), []);
    assert!(!fight.facts().any(|fact| matches!(fact, Fact::Battle(BattleFact::Prepared { .. }))));
}

#[test]
fn a_ward_is_shown_the_risk_that_its_protector_falls() {
    let (mut fight, [guard, mage, first, second]) = Skirmish::new("berserker mage", "ogre:2").begin();
    fight.plan(&[(guard, Order::Protect(mage)), (first, attack(mage))]);
    assert_eq!(danger(&fight, mage).hurt, Chance::NEVER);
    fight.wound(guard, &[1, 2, 3, 4]);
    fight.plan(&[(guard, Order::Protect(mage)), (first, attack(mage)), (second, attack(mage))]);
    assert!(danger(&fight, mage).hurt > Chance::NEVER && danger(&fight, mage).hurt < danger(&fight, guard).out);
}
