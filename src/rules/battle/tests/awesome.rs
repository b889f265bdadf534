//! Awesome points, earned and spent on both sides.

use super::*;
use crate::{
    content::{Awesome, Content, Limit, Num, ron_options},
    rules::{
        battle::{
            interpreter::{battle_mut, put_out},
            tactics::plan_to_back,
        },
        engine::{Alter, Lookup},
        figure::{TraitCache, battle, combatants},
        game::{Action, Game},
        model::{
            battle::{BattleFact, BattleRole, Command, Fighter, Order, Side},
            common::Refusal,
            fact::Fact,
            figure::AwesomePoints,
        },
    },
};

#[test]
fn each_deed_pays_once_a_battle() {
    let (mut fight, [hero, mage, guard]) = Skirmish::new("berserker mage", "order-1").begin();
    for _ in 0..2 {
        fight.round(&[(hero, attack(guard))], &[10, 1]);
        assert_eq!(fight.awesome(hero), 1);
    }
    fight.round(&[(hero, Order::Protect(mage)), (guard, attack(mage))], &[6, 6, 1, 2]);
    assert_eq!(fight.awesome(hero), 2);
    fight.round(&[(hero, Order::Throw(guard, MIDDLE))], &[12]);
    assert_eq!(fight.awesome(hero), 3);
}

#[test]
fn winning_unarmoured_and_against_the_odds_each_pay() {
    let (mut fight, [sage, dwarf, foe]) = Skirmish::new("sage dwarf", "chaos-knight").begin();
    put_out(&mut fight, foe, 0);
    fight.round(&[], &[]);
    fight.aftermath(&[]);
    assert_eq!([sage, dwarf].map(|who| fight.awesome(who)), [2, 1]);
}

#[test]
fn a_lone_minion_or_harmless_game_earns_nothing() {
    for (foes, evasive) in [("goblin", false), ("deer:2", true)] {
        let (mut fight, [sage, foe]) = Skirmish::new("sage", foes).mustered(|it| it.evasive = evasive).begin();
        fight.round(&[(sage, Order::Throw(foe, MIDDLE))], &[12]);
        combatants(&fight, Side::Foes).collect::<Vec<_>>().into_iter().for_each(|foe| put_out(&mut fight, foe, 0));
        fight.round(&[], &[]);
        fight.aftermath(&[]);
        assert_eq!(fight.awesome(sage), 0, "{foes}");
    }
}

#[test]
fn two_points_move_a_wound_down_a_box() {
    let (mut fight, [hero, giant]) = Skirmish::new("berserker", "giant").begin();
    fight.give_awesome(hero, 4);
    fight.round(&[(giant, attack(hero))], &[5, 5, 6]);
    assert_eq!(fight.bids(), [4, 2]);
    fight.act(Action::Answer(Some(0)), &[]);
    assert_eq!((fight.marked(hero), fight.awesome(hero)), (vec![4], 0));
}

#[test]
fn two_points_move_a_wound_up_a_box_or_buy_a_die_against_a_bloodied_guardian() {
    for (bid, dice, marked) in [(0, &[12][..], &[1, 2, 6][..]), (1, &[3], &[1, 2, 3, 5])] {
        let (mut fight, [hero, ogre]) = Skirmish::new("berserker", "ogre").begin();
        fight.component_mut::<Fighter>(ogre).role = BattleRole::Guardian;
        fight.wound(ogre, &[1, 2]);
        fight.give_awesome(hero, 2);
        fight.round(&[(hero, attack(ogre))], &[5, 5, 5]);
        assert_eq!(fight.bids(), [2, 2]);
        fight.act(Action::Answer(Some(bid)), dice);
        assert_eq!(fight.marked(ogre), marked);
    }
}

#[test]
fn a_point_adds_two_to_a_test_and_is_offered_only_when_it_would_do() {
    // One point that keeps a hero up is no choice, and is spent unasked.
    for (test, spent, out) in [(5, 0, false), (3, 1, false), (2, 0, true)] {
        let (mut fight, [hero, ogre]) = Skirmish::new("berserker", "ogre").begin();
        fight.give_awesome(hero, 1);
        fight.round(&[(ogre, attack(hero))], &[5, 5, 5, test]);
        assert_eq!((fight.component::<AwesomePoints>(hero).spent, fight.is_out(hero)), (Awesome(spent), out));
    }
}

#[test]
fn a_point_refreshes_an_arena_ability() {
    let (mut fight, [hero, ogre]) = Skirmish::new("berserker", "ogre").begin();
    fight.round(&[(hero, power("rage", ogre))], &[1, 1]);
    assert_eq!(fight.allows(hero, power("rage", ogre)), Err(Refusal::Spent(Limit::Arena)));
    fight.give_awesome(hero, 1);
    fight.act(Action::Command(Command::Refresh(hero, id("rage"))), &[]);
    assert_eq!((fight.allows(hero, power("rage", ogre)), fight.awesome(hero)), (Ok(()), 0));
}

#[test]
fn the_foes_pool_grows_with_the_party_and_the_outmatched_have_none() {
    let pool = |foes, guarded| {
        let fight = Skirmish::new("dwarf:4", foes).mustered(|it| it.guarded = guarded).dealt();
        (battle(&fight).foes_awesome + battle(&fight).reserved).0
    };
    let each = |number| 4 * Content::built_in().num(number);
    assert_eq!(pool("giant:2", false), each(Num::FoesAwesome));
    assert_eq!(pool("demon", true), each(Num::GuardianAwesome));
    assert_eq!(pool("goblin:2", false), 0);
}

#[test]
fn a_further_damage_die_costs_a_mob_one_point_and_others_two_which_go_to_the_heroes() {
    for (foes, cost) in [("goblin:2", 1), ("ogre", 2)] {
        let (mut fight, [hero]) = Skirmish::new("berserker", foes).begin();
        fight.plan(&combatants(&fight, Side::Foes).map(|foe| (foe, attack(hero))).collect::<Vec<_>>());
        battle_mut(&mut fight).foes_awesome = Awesome(3);
        let (backed, set_aside) = plan_to_back(&TraitCache::of(&fight)).unwrap();
        let planned = battle_mut(&mut fight);
        planned.plans[backed].extra_die = true;
        planned.foes_awesome -= set_aside;
        planned.reserved += set_aside;
        fight.act(Action::PlayRound, &[5, 5, 1, 3]);
        assert_eq!((fight.marked(hero), fight.awesome(hero)), (vec![1, 3], cost), "{foes}");
        assert_eq!(battle(&fight).foes_awesome + battle(&fight).reserved, Awesome(3 - cost));
    }
}

#[test]
fn the_foes_spend_a_point_to_pass_a_critical_test() {
    let (mut fight, [knight, ogre]) = Skirmish::new("white-knight", "ogre").begin();
    battle_mut(&mut fight).foes_awesome = Awesome(1);
    fight.round(&[(knight, attack(ogre))], &[5, 5, 6, 3]);
    assert_eq!((fight.is_out(ogre), fight.awesome(knight)), (false, 1));
}

#[test]
fn an_offer_inside_a_counter_attack_survives_a_save_and_continues_the_same() {
    let (mut fight, [hero, friend, ogre, other]) = Skirmish::new("berserker dwarf", "ogre:2").begin();
    fight.give_awesome(hero, 2);
    fight.round(&[(hero, Order::Defend), (ogre, attack(hero)), (other, attack(friend))], &[1, 1, 5, 5, 5]);
    assert_eq!(fight.bids(), [2]);

    let saved = ron_options().to_string(&fight.game.snapshot()).unwrap();
    let snapshot = ron_options().from_str(&saved).unwrap();
    let mut loaded = Game::resume(Content::built_in(), snapshot, fight.game.chronicle().clone());
    let events = loaded.apply(Action::Answer(None)).unwrap();
    assert!(
        events
            .iter()
            .any(|event| matches!(event.fact, Some(Fact::Battle(BattleFact::Struck { by, .. })) if by == other))
    );
    assert_eq!(events, fight.game.apply(Action::Answer(None)).unwrap());
    assert_eq!(loaded.hash(), fight.game.hash());
}

#[test]
fn points_cannot_buy_an_unhurt_guardian() {
    let (mut fight, [hero, demon]) = Skirmish::new("berserker", "demon").begin();
    fight.component_mut::<Fighter>(demon).role = BattleRole::Guardian;
    fight.give_awesome(hero, 8);
    fight.round(&[(hero, attack(demon))], &[9, 9, 5]);
    assert_eq!((fight.bids(), fight.marked(demon)), (vec![], vec![5]));
}

#[test]
fn a_guardian_spends_its_points_to_turn_a_critical_wound_aside() {
    let (mut fight, [hero, ogre]) = Skirmish::new("berserker", "ogre").begin();
    fight.component_mut::<Fighter>(ogre).role = BattleRole::Guardian;
    battle_mut(&mut fight).foes_awesome = Awesome(4);
    fight.wound(ogre, &[5]);
    fight.round(&[(hero, attack(ogre))], &[9, 8, 5]);
    assert_eq!((fight.marked(ogre), battle(&fight).foes_awesome), (vec![4, 5], Awesome(0)));
}
