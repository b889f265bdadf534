//! Danger on the road: omens, ambushes, bargains, fights that are no contest, routs, scouting and advice.

use Terrain::*;
use hexx::Hex;

use super::*;
use crate::{
    content::{Content, Gold, Leagues, Rations, Terrain, Warning},
    rules::{
        battle::{battle_mut, put_out},
        engine::{Alter, Lookup},
        figure::battle,
        game::{Action, Game, Setup},
        model::{
            battle::{BattleFact, BeginBattle, Command, SettleOr, Side},
            common::Refusal,
            encounter::{EncounterResponse, Notice},
            fact::Fact,
            figure::AwesomePoints,
            party::{Pack, PartyDay, Position, Purse},
            realm::Day,
        },
    },
};

const OGRE: u8 = 4;

fn respond(response: EncounterResponse) -> Action {
    Action::Respond(response)
}

/// The party has noticed an ogre first.
fn ogre(party: &[&str]) -> Scene {
    let mut scene = Scene::of(Mountain, party);
    scene.act(Action::Camp, &[OGRE, 12]);
    assert_eq!(scene.encounter().map(|met| (met.band.meeting, met.notice)), Some((id("ogre"), Notice::Unseen)));
    scene
}

#[test]
fn deeper_terrain_and_bad_signs_are_foretold_as_worse() {
    let menace = |scene: Scene| scene.game.omens(Hex::ZERO).unwrap().menace;
    let [valley, woods, cavern] = [Valley, Woods, Cavern].map(|terrain| menace(Scene::new(terrain)));
    assert!(valley <= woods && woods < cavern, "{valley} {woods} {cavern}");
    let beware = |scene: Scene| scene.game.omens(Hex::ZERO).unwrap().beware.contains(&id("heavy-dragon"));
    assert_eq!([None, Some(Warning::Smoke)].map(|sign| beware(Scene::new(Mountain).signs(sign, None))), [false, true]);
}

#[test]
fn surprise_is_earned_by_an_ambush_and_a_spoiled_one_gives_none() {
    let surprised = |response, dice| battle(&ogre(&["amazon"]).act(respond(response), dice).game.world).surprised;
    assert_eq!(surprised(EncounterResponse::Fight, &[]), None);
    assert_eq!(surprised(EncounterResponse::Ambush, &[12]), Some(Side::Foes));
    assert_eq!(surprised(EncounterResponse::Ambush, &[1]), None);
}

#[test]
fn an_ogre_can_be_bought_with_food_if_there_is_enough() {
    let mut scene = ogre(&["amazon"]);
    scene.own::<Pack>().rations = Rations(3);
    assert_eq!(scene.refusal(respond(EncounterResponse::Parley)), Some(Refusal::TooLittleFood(Rations(4))));
    scene.own::<Pack>().rations = Rations(4);
    assert!(scene.act(respond(EncounterResponse::Parley), &[12]).said("sits down to it") && !scene.in_battle());
    assert_eq!(scene.own::<Pack>().rations, Rations(0));
}

#[test]
fn a_fight_that_is_no_contest_is_really_fought_but_told_in_a_line() {
    let settled = |party: &[&str], foes: &[&str]| {
        let mut scene = Scene::of(Valley, party);
        let muster = BeginBattle::here(&scene.game.world, &Vec::from_iter(foes.iter().map(|foe| id(foe))));
        scene.world().then(SettleOr(muster.clone(), muster.with_aftermath().into()));
        let events = scene.game.run().unwrap();
        let struck = events.iter().any(|event| matches!(event.fact, Some(Fact::Battle(BattleFact::Struck { .. }))));
        (struck, scene.game.is_in_battle())
    };
    assert_eq!(settled(&["amazon", "fighter", "white-knight", "dwarf"], &["goblin"]), (true, false));
    assert_eq!(settled(&["amazon", "fighter", "white-knight", "dwarf"], &["giant"]), (false, true));
    assert_eq!(settled(&["sage"], &["bear"]), (false, true));
}

#[test]
fn a_routed_party_loses_half_its_gold_and_days_in_bed_but_plays_on() {
    let mut scene = Scene::of(Mountain, &["amazon"]).place("inn", east(4));
    scene.own::<Purse>().gold = Gold(30);
    scene.act(Action::Camp, &[OGRE, 12]).act(respond(EncounterResponse::Fight), &[]);
    let hero = scene.hero();
    put_out(scene.world(), hero, 0);
    battle_mut(scene.world()).plans.clear();
    scene.act(Action::PlayRound, &[12]);
    let lost = scene.events.iter().find_map(|event| match event.fact {
        Some(Fact::Battle(BattleFact::Routed { gold, .. })) => Some(gold),
        _ => None,
    });
    assert_eq!((scene.ending(), lost, scene.own::<Position>().hex), (None, Some(Gold(15)), east(4)));
    assert!(scene.own::<Purse>().gold <= Gold(15));
    assert!(scene.game.today() >= Day(5), "{:?}", scene.game.today());
}

#[test]
fn a_routed_party_drops_a_treasure_except_at_a_dwelling() {
    for (inn, lost) in [(east(4), Some(thing("aqua-rune"))), (Hex::ZERO, None)] {
        let mut scene = Scene::of(Mountain, &["amazon"]).place("inn", inn).carrying(&["aqua-rune"]);
        let muster = BeginBattle::here(&scene.game.world, &[id("ogre")]);
        scene.world().then_all(muster.with_aftermath());
        scene.game.run().unwrap();
        let hero = scene.hero();
        put_out(scene.world(), hero, 0);
        battle_mut(scene.world()).plans.clear();
        scene.act(Action::PlayRound, &[12]);
        let routed = scene.events.iter().find_map(|event| match event.fact {
            Some(Fact::Battle(BattleFact::Routed { dropped, .. })) => Some(dropped),
            _ => None,
        });
        assert_eq!(routed, Some(lost));
    }
}

#[test]
fn scouting_a_site_takes_a_league_and_may_show_its_weakness() {
    for (d12, known) in [(1, 0), (12, 1)] {
        let mut scene = Scene::of(Mountain, &["amazon"]).place("hoard", Hex::ZERO);
        scene.act(Action::Scout, &[d12, CALM]);
        assert_eq!((scene.game.weaknesses().count(), scene.own::<PartyDay>().spent), (known, Leagues(1)));
    }
}

#[test]
fn slipping_past_and_winning_a_hard_fight_are_experience() {
    let feats = |scene: &mut Scene| scene.game.world.component::<AwesomePoints>(scene.hero()).feats;
    assert_eq!(feats(&mut ogre(&["amazon"])), 0);
    assert!(feats(ogre(&["amazon"]).act(respond(EncounterResponse::Sneak), &[12])) > 0);
    assert!(feats(ogre(&["amazon"]).act(respond(EncounterResponse::Fight), &[]).win_the_battle()) > 0);
}

#[test]
fn advice_is_free_on_gentle_costs_score_on_standard_and_is_off_on_grim() {
    let cost = |difficulty| {
        let mut game =
            Game::new(Content::built_in(), Setup { difficulty: Some(id(difficulty)), ..Setup::new(1) }).unwrap();
        let muster = BeginBattle::here(&game.world, &[id("giant")]);
        game.world.then_all(muster.with_aftermath());
        game.run().unwrap();
        let score = |game: &Game| game.goals().iter().map(|goal| goal.score).sum::<i32>();
        let before = score(&game);
        game.apply(Action::Command(Command::Advise)).map(|_| before - score(&game))
    };
    assert_eq!(["gentle", "standard", "grim"].map(cost), [Ok(0), Ok(2), Err(Refusal::NoAdvice)]);
}
