//! Each group's habits, enmities and memory.

use Attitude::*;
use hexx::Hex;

use super::*;
use crate::{
    content::{Attitude, Content, Gold, Notoriety, Rations, Terrain, listed},
    rules::{
        engine::{Alter, Lookup},
        figure::side_of,
        game::Action,
        model::{
            battle::{BeginBattle, FirstOfKindSlain, Side},
            common::Refusal,
            figure::Template,
            party::{Purse, Renown},
            realm::WeekBegan,
            social::{Approach, Due, Retort},
            step::Prompt,
        },
        social::{
            parley::standoff_battle,
            whereabouts::{drive_out, present, resides},
        },
    },
};

/// Four heroes toward whom every native group but the Order is Neutral, with 40 gold and 40 rations.
fn road() -> Scene {
    Scene::of(Terrain::Valley, &["sage"; 4])
}

fn retort(scene: &mut Scene, retort: Retort, dice: &[u8]) {
    scene.act(Action::Retort(retort), dice);
}

#[test]
fn the_enmities_are_those_of_the_source() {
    let content = Content::built_in();
    let enemies = |group| listed(content.groups.ids().filter(|other| content.are_enemies(id(group), *other)));
    for lawful in ["guard", "patrol", "soldiers"] {
        assert_eq!(enemies(lawful), "bashkars, lancers, rogues and woodsfolk");
    }
    assert_eq!([enemies("bashkars"), enemies("order"), enemies("company")], ["guard, patrol and soldiers", "", ""]);
}

#[test]
fn the_guard_takes_a_coin_a_head_once_a_week_and_fights_those_who_refuse() {
    let at_the_post = || {
        let mut scene = road().place("guard-post", east(1));
        scene.act(Action::Step(east(1)), &[]);
        scene
    };
    let mut scene = at_the_post();
    assert_eq!(scene.due(), Some(Due::Gold(Gold(4))));
    retort(&mut scene, Retort::Pay, &[CLEAR_ROAD]);
    assert_eq!((scene.own::<Purse>().gold, scene.stall("guard").purse), (Gold(36), Gold(74)));
    assert_eq!(scene.act(Action::Camp, &[CALM]).due(), None);
    assert_eq!(scene.day(7).act(Action::Camp, &[CALM]).due(), Some(Due::Gold(Gold(4))));
    assert!(at_the_post().act(Action::Retort(Retort::Refuse), &[]).in_battle());
}

#[test]
fn friends_pay_no_toll() {
    assert_eq!(Scene::of(Terrain::Valley, &["captain"]).meeting("guard").due(), None);
}

#[test]
fn one_levy_is_enough_for_a_day() {
    let mut scene = road().meeting("lancers");
    retort(&mut scene, Retort::Pay, &[]);
    let scene = scene.meeting("guard");
    assert_eq!(scene.due(), None);
    assert_eq!(scene.day(2).meeting("guard").due(), Some(Due::Gold(Gold(4))));
}

#[test]
fn the_lancers_tax_a_tenth_and_can_be_talked_round_at_one_try() {
    let talk = Retort::Talk(Approach::Persuade);
    let mut scene = road().meeting("lancers");
    assert_eq!(scene.due(), Some(Due::Gold(Gold(4))));
    retort(&mut scene, talk, &[8]);
    assert_eq!(scene.refusal(Action::Retort(talk)), Some(Refusal::AlreadySpoken));
    let mut scene = road().meeting("lancers");
    retort(&mut scene, talk, &[9]);
    assert_eq!((scene.due(), scene.own::<Purse>().gold), (None, Gold(40)));
}

#[test]
fn the_company_must_be_paid_to_leave_a_camp_or_nobody_heals() {
    let wounds_after = |answer| {
        let mut scene = road().wounded(&[1]);
        assert_eq!(scene.act(Action::Camp, &[1]).due(), Some(Due::Gold(Gold(4))));
        scene.act(Action::Retort(answer), &[]).wounds()
    };
    assert_eq!([Retort::Pay, Retort::Refuse].map(wounds_after), [vec![], vec![1]]);
    assert_eq!(road().meeting("company").due(), None);
}

#[test]
fn the_bashkars_raid_only_in_lean_seasons() {
    let demanded = |season| road().season(season).meeting("bashkars").due();
    assert_eq!(["snow", "midsummer"].map(demanded), [Some(Due::Food(Rations(20))), None]);
}

#[test]
fn the_woodsfolk_rob_only_the_rich() {
    assert_eq!(
        [59, 60].map(|gold| road().with_gold(gold).meeting("woodsfolk").due()),
        [None, Some(Due::Gold(Gold(15)))]
    );
}

#[test]
fn the_rogues_threaten_on_the_road_and_steal_from_sleepers() {
    assert_eq!(road().meeting("rogues").due(), Some(Due::Gold(Gold(8))));
    let after_a_night = |d12| road().place("inn", Hex::ZERO).act(Action::Camp, &[CALM, d12]).own::<Purse>().gold;
    assert_eq!([1, 12].map(after_a_night), [Gold(36), Gold(40)]);
}

#[test]
fn the_order_tends_the_blameless_honours_demon_slayers_and_shuns_the_notorious() {
    let pilgrims = |notoriety| {
        let mut scene = Scene::of(Terrain::Valley, &["fighter"]).wounded(&[5]);
        scene.own::<Renown>().notoriety = Notoriety(notoriety);
        scene.meeting("order")
    };
    assert_eq!([19, 20].map(|notoriety| pilgrims(notoriety).wounds()), [vec![], vec![5]]);
    let mut scene = pilgrims(0);
    ["demon", "wolf", "ghost"].into_iter().for_each(|slain| scene.world().record(FirstOfKindSlain { kind: id(slain) }));
    assert_eq!(scene.attitude("order"), Friendly);
}

#[test]
fn fighting_a_group_lowers_it_and_pleases_its_enemies() {
    let mut scene = road();
    for _ in 0..2 {
        let quarrel = BeginBattle {
            foes: vec![Template::Creature(id("rogue-1"))],
            ..standoff_battle(scene.world(), id("rogues"))
        };
        scene.game.stage_battle(quarrel).unwrap();
        scene.win_the_battle();
    }
    assert_eq!(["rogues", "guard", "company"].map(|group| scene.attitude(group)), [Hostile, Friendly, Neutral]);
}

/// The Lancers ride into the Soldiers' valley.
fn feud(d6: u8) -> Scene {
    let mut scene = Scene::of(Terrain::Valley, &["pilgrim", "white-knight", "dwarf", "dwarf"]).place("house", east(3));
    scene.act(Action::Camp, &[4, d6]);
    scene
}

#[test]
fn enemies_come_to_blows_half_the_time_and_the_party_may_take_a_side() {
    assert!(!matches!(feud(4).game.world.prompt(), Some(Prompt::Feud(_))));
    let mut scene = feud(3);
    assert_eq!(scene.refusal(Action::Side(Some(id("order")))), Some(Refusal::ChoicePending));
    scene.act(Action::Side(Some(id("soldiers"))), &[]);
    assert_eq!(side_of(scene.world(), Side::Party).count(), 4 + 3);
    scene.fight_it_out();
    assert_eq!([scene.attitude("soldiers"), scene.attitude("lancers")], [Friendly, Unfriendly]);
}

#[test]
fn left_to_themselves_the_weaker_side_loses_a_member() {
    let mut scene = feud(3);
    scene.act(Action::Side(None), &[6, 1]);
    // The Soldiers' shift is of three, and rests on the next day.
    let mut scene = scene.day(1);
    assert_eq!(["lancers", "soldiers"].map(|group| present(scene.world(), id(group), true).len()), [4, 2]);
}

#[test]
fn wanderers_lodge_with_no_enemy_and_beaten_rogues_move_on() {
    let mut scene = road().place("inn", Hex::ZERO).place("house", east(2)).place("small-camp", east(4));
    scene.world().record(WeekBegan);
    assert!(resides(scene.world(), id("patrol"), east(2)));
    assert!(!resides(scene.world(), id("lancers"), east(2)));
    perform(scene.world(), |world, dice, journal, _| drive_out(world, dice, journal, id("rogues")));
    assert_eq!([0, 4].map(|hex| resides(scene.world(), id("rogues"), east(hex))), [false, true]);
}
