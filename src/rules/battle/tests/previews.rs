//! Previews, held against many real rolls.

use std::collections::BTreeSet;

use super::*;
use crate::{
    content::{ArenaKind, Awesome, Chance, Num},
    rules::{
        battle::interpreter::battle_mut,
        engine::{Alter, Lookup},
        figure::heroes,
        game::Action,
        model::{
            battle::{BattleFact, Order, Round},
            common::{RandomStreams, Uid, WoundBox, Wounds},
            fact::Fact,
            figure::AwesomePoints,
        },
    },
};

const TRIALS: u64 = 1500;
const STANDARD_ERRORS: f64 = 4.0;

#[track_caller]
fn assert_near(times: u32, shown: Chance, what: &str) {
    let (seen, shown) = (f64::from(times) / TRIALS as f64, shown.fraction());
    let error = (shown * (1.0 - shown) / TRIALS as f64).sqrt();
    assert!((seen - shown).abs() <= STANDARD_ERRORS * error + 1e-6, "{what}: {shown} was shown, and {seen} seen");
}

/// Plays the planned round over and over, and holds what befalls `target` against the preview of the last plan.
#[track_caller]
fn holds(mut fight: Fight, orders: &[(Uid, Order)], target: Uid) {
    fight.plan(orders);
    let prospect = fight.game.view().battle.unwrap().prospects.pop().unwrap();
    let (hit, harm) = match (prospect.blows.iter().find(|blow| blow.target == target), &prospect.spell) {
        (Some(blow), _) => (blow.hit, blow.harm.clone()),
        (None, spell) => (Chance::NEVER, spell.as_ref().unwrap().harm.clone()),
    };
    // A point earned on the way would bring an offer, and planning the next round is most of the work.
    let hero = heroes(&fight)[0];
    fight.by_uid(hero).remove::<AwesomePoints>();
    battle_mut(&mut fight).round = Round(fight.num(Num::MostRounds) as u16);
    let (start, top) = (fight.game.snapshot(), fight.component::<Wounds>(target).top);
    let (mut hits, mut outs, mut boxes) = (0, 0, BTreeSet::new());
    for seed in 0..TRIALS {
        start.clone().restore(&mut fight);
        *fight.dice() = RandomStreams::new(seed);

        let before = fight.marked(target);
        fight.events = fight.game.apply(Action::PlayRound).unwrap();
        hits += u32::from(
            fight
                .facts()
                .any(|fact| matches!(fact, Fact::Battle(BattleFact::Struck { at, hit: true, .. }) if *at == target)),
        );
        outs += u32::from(fight.is_out(target));
        boxes.extend(fight.marked(target).into_iter().filter(|at| !before.contains(at)).map(WoundBox));
    }
    assert_near(hits, hit, "to hit");
    assert_near(outs, harm.out, "to put out");
    assert_eq!(boxes, harm.boxes.into_iter().filter(|at| *at <= top).collect());
}

#[test]
fn a_heavy_blow_at_a_wounded_monster_with_a_point_to_spend() {
    let (mut fight, [hero, ogre]) = Skirmish::new("berserker", "ogre").ground(NEAR, ArenaKind::Dense).begin();
    fight.wound(ogre, &[2, 4, 5]);
    battle_mut(&mut fight).foes_awesome = Awesome(1);
    holds(fight, &[(hero, attack(ogre))], ogre);
}

#[test]
fn a_light_blow_at_a_foe_who_is_coming_onto_other_ground() {
    let (fight, [sage, bear]) = Skirmish::new("sage", "bear").foes_in(MIDDLE).ground(NEAR, ArenaKind::Tight).begin();
    holds(fight, &[(bear, Order::Move(NEAR)), (sage, attack(bear))], bear);
}

#[test]
fn a_charge_of_two_dice_at_a_protector() {
    let (fight, [guard, mage, knight]) = Skirmish::new("berserker mage", "order-1").foes_in(MIDDLE).begin();
    holds(fight, &[(guard, Order::Protect(mage)), (knight, power("knightly-charge", mage))], guard);
}

#[test]
fn a_venomous_mob() {
    let (fight, [sage, a, b, c]) = Skirmish::new("sage", "serpent:3").begin();
    holds(fight, &[a, b, c].map(|serpent| (serpent, attack(sage))), sage);
}

#[test]
fn a_blow_at_a_swarm() {
    let (mut fight, [hero, bees]) = Skirmish::new("berserker", "bees").begin();
    fight.by_uid(bees).insert(Wounds::new(WoundBox::FIRST, WoundBox(2)));
    holds(fight, &[(hero, power("rage", bees))], bees);
}

#[test]
fn a_spell() {
    let (fight, [mage, bear]) = Skirmish::new("mage", "bear").begin();
    holds(fight, &[(mage, dust_devil(bear))], bear);
}

#[test]
fn plain_odds_are_those_of_two_d10() {
    let (fight, [amazon, ogre]) = Skirmish::new("amazon", "ogre").begin();
    assert_eq!(fight.preview(amazon, attack(ogre)).hit, Chance::of(64, 100));
    assert_eq!(fight.preview(ogre, attack(amazon)).hit, Chance::of(45, 100));
}
