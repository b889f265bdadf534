//! How a fight is told.

use super::*;
use crate::{
    content::{Attribute, Effect, Span},
    rules::{
        battle::interpreter::{battle_mut, put_out},
        engine::Alter,
        game::Action,
        model::{
            battle::{BattleEnded, Cause, OrderFailed, Outcome, Round},
            common::{Event, Refusal, Tone, Uid},
            fact::Fact,
            figure::{Apply, LevelReached, Origin, Target},
            social::{Memory, Remembered},
        },
        narration::narrate,
    },
};

fn told(fight: &Fight, fact: impl Into<Fact>) -> String {
    narrate(fight, &fact.into()).unwrap().text
}

fn lines(events: &[Event]) -> Vec<&str> {
    events.iter().map(Event::text).filter(|text| !text.is_empty()).collect()
}

fn suffer(fight: &mut Fight, who: Uid, effect: Effect) -> Vec<Event> {
    fight.then(Apply { origin: Origin::of(who), target: Target::Figure(who), effect });
    fight.game.run().unwrap()
}

#[test]
fn a_mob_is_counted_and_a_power_is_not_a_weapon() {
    let (mut fight, [hero, one, other]) = Skirmish::new("mage", "wolf:2").begin();
    fight.round(&[one, other].map(|wolf| (wolf, power("knock-down", hero))), &[5, 5]);
    assert!(lines(&fight.events).contains(&"Two wolves attack Emiel, and hit."), "{:?}", lines(&fight.events));
}

#[test]
fn an_order_that_comes_to_nothing_says_why_in_its_own_words() {
    let (fight, [hero]) = Skirmish::new("amazon", "ogre").begin();
    assert_eq!(
        told(&fight, OrderFailed { actors: vec![hero], why: Refusal::NotAFoe }),
        "Thessaly does nothing: the foe is already down or gone."
    );
}

#[test]
fn a_test_names_what_it_is_against() {
    let (mut fight, [hero]) = Skirmish::new("amazon", "ogre").begin();
    let venom = Effect::Unless(Attribute::Commitment, 0, vec![Effect::Inflict(id("poisoned"), Span::Battle)]);
    assert!(lines(&suffer(&mut fight, hero, venom))[0].starts_with("Thessaly tries to avoid being poisoned, and"));
}

#[test]
fn a_shorter_dose_tells_the_time_that_holds() {
    let (mut fight, [hero]) = Skirmish::new("amazon", "ogre").begin();
    for rounds in ["4", "1"] {
        let events = suffer(&mut fight, hero, Effect::Inflict(id("blind"), Span::Rounds(id(rounds))));
        assert_eq!(lines(&events), ["Thessaly is blind through round 5."]);
    }
}

#[test]
fn the_formula_of_damage_is_a_detail() {
    let (mut fight, [hero]) = Skirmish::new("amazon", "ogre").begin();
    let events = suffer(&mut fight, hero, Effect::Points(id("1"), 6));
    assert_eq!((events[0].tone, events[0].text()), (Tone::Detail, "1 × 6 is 6 points, for box 1."));
}

#[test]
fn a_slain_traveller_leaves_the_grudge_to_others_and_it_is_told_once() {
    let (mut fight, [_, cleric]) = Skirmish::new("amazon", "cleric").begin();
    put_out(&mut fight, cleric, 0);
    for memory in [Memory::Forsook, Memory::Fought] {
        fight.record(Remembered { group: id("cleric"), memory });
    }
    let events = fight.game.run().unwrap();
    let grudges = Vec::from_iter(lines(&events).into_iter().filter(|line| line.contains("count this")));
    assert_eq!(grudges, ["The friends of the Cleric will count this against the party."]);
}

#[test]
fn the_last_line_tells_the_whole_fight() {
    let ended = |outcome, rounds| BattleEnded { outcome, rounds: Round(rounds), on_the_map: false };
    let (mut fight, [_, sage]) = Skirmish::new("amazon sage", "troll bats").begin();
    put_out(&mut fight, sage, 0);
    battle_mut(&mut fight).party_wounds = 9;
    assert_eq!(
        told(&fight, ended(Outcome::Victory, 12)),
        "The party beats a troll and a bat swarm in 12 rounds, at the cost of 9 wounds; Oriel went down."
    );
    let (mut fight, []) = Skirmish::new("amazon", "rogue-1 rogue-2").begin();
    battle_mut(&mut fight).cause = Cause::Quarrel(id("rogues"));
    assert_eq!(
        told(&fight, ended(Outcome::Fled, 1)),
        "The party gets away from the Rogues after one round, without a wound."
    );
}

#[test]
fn all_before_the_last_line_is_blow_by_blow_but_for_what_lasts() {
    let (mut fight, [hero, ogre]) = Skirmish::new("amazon", "ogre").begin();
    let is_told = |event: &&Event| !event.text.is_empty();
    assert!(fight.events.iter().filter(is_told).all(|event| event.without_fact().blow_by_blow));
    assert!(!narrate(&fight, &LevelReached { who: hero, level: 2 }.into()).unwrap().blow_by_blow);

    put_out(&mut fight, ogre, 0);
    fight.act(Action::PlayRound, &[]);
    let end = fight.events.iter().position(|event| event.text.starts_with("The party beats an ogre")).unwrap();
    let (during, after) = fight.events.split_at(end);
    assert!(during.iter().filter(is_told).all(|event| event.blow_by_blow));
    assert!(after.iter().all(|event| !event.blow_by_blow));
}
