use hexx::Hex;

use super::*;
use crate::{
    content::{Armor, Fame, Gold, Rations, Terrain},
    rules::{
        engine::Alter,
        game::Action,
        model::{
            battle::{BeginBattle, Command, Order},
            common::{Refusal, WoundBox},
            party::{FameWon, GoldWon, Members, Pack, Purse, Renown},
            social::Ware,
        },
        party::check_room,
        social::{parley::standoff_battle, whereabouts::members_at_hand},
    },
};

fn hires(names: &[&str]) -> Action {
    buying("soldiers", &names.iter().map(|name| Ware::Hire(id(name))).collect::<Vec<_>>())
}

fn house(party: &[&str]) -> Scene {
    Scene::of(Terrain::Valley, party).place("house", Hex::ZERO).with_gold(40).on_fair_terms("soldiers")
}

fn with_a_soldier() -> Scene {
    let mut scene = house(&["fighter"]);
    scene.act(hires(&["soldier-1"]), &[]);
    scene
}

#[test]
fn a_hireling_is_paid_once_eats_daily_and_goes_home_after_seven_days() {
    let mut scene = with_a_soldier();
    assert_eq!(
        (scene.own::<Purse>().gold, scene.refusal(hires(&["soldier-1"]))),
        (Gold(33), Some(Refusal::NotInStock))
    );
    assert_eq!(scene.act(Action::Camp, &[CALM]).own::<Pack>().rations, Rations(8));
    let mut scene = scene.day(6);
    assert_eq!(scene.act(Action::Camp, &[CALM]).own::<Members>().hirelings.len(), 1);
    assert_eq!(scene.act(Action::Camp, &[CALM]).own::<Members>().hirelings.len(), 0);
    assert_eq!(members_at_hand(scene.world(), id("soldiers")).len(), 4);
}

#[test]
fn each_hero_leads_one_each_empty_place_another_and_the_captain_more() {
    let room_for = |party: &[&str], more| check_room(&house(party).game.world, more);
    for party in [&["fighter"][..], &["fighter", "sage", "mage", "elf"]] {
        assert_eq!([4, 5].map(|more| room_for(party, more)), [Ok(()), Err(Refusal::TooManyHirelings(4))]);
    }
    assert_eq!(room_for(&["captain"], 5), Ok(()));
}

#[test]
fn a_hireling_takes_a_tenth_of_gold_and_fame() {
    let mut scene = with_a_soldier();
    scene.world().record(GoldWon { gold: Gold(30) });
    scene.world().record(FameWon { fame: Fame(10) });
    assert_eq!((scene.own::<Purse>().gold, scene.own::<Renown>().fame), (Gold(33 - 3), Fame(9)));
}

#[test]
fn a_hireling_fights_by_its_own_stat_block_takes_orders_and_stays_afterwards() {
    let mut scene = with_a_soldier();
    let (soldier, muster) = (scene.own::<Members>().hirelings[0], BeginBattle::here(scene.world(), &[id("goblin")]));
    scene.game.stage_battle(muster).unwrap();
    scene.act(Action::Command(Command::Order(soldier, Order::Defend)), &[]);
    let battle = scene.game.view().battle.unwrap();
    let figure = battle.figure(soldier).unwrap();
    assert_eq!((figure.armor, figure.wounds.top, &*figure.weapons[0].0), (Armor::Medium, WoundBox(2), "Pike"));
    assert_eq!(battle.prospect_of(soldier).unwrap().plan.order, Order::Defend);
    scene.fight_it_out();
    assert_eq!(scene.own::<Members>().hirelings, [soldier]);
}

#[test]
fn nobody_is_hired_to_fight_their_own() {
    let mut scene = with_a_soldier();
    let muster = standoff_battle(scene.world(), id("soldiers"));
    scene.game.stage_battle(muster).unwrap();
    assert_eq!(scene.own::<Members>().hirelings, []);
}
