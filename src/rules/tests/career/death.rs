use hexx::Hex;

use super::*;
use crate::{
    content::{Gold, Leagues, Terrain},
    rules::{
        engine::Alter,
        figure::heroes,
        game::Action,
        model::{
            common::Refusal,
            encounter::EncounterResponse,
            magic::{Casting, RoadCast, SpellLearned},
            party::{Death, Died, Graves, Repose},
        },
    },
};

/// The last of `party` has just died where the others stand.
fn bereaved(party: &[&str], day: u16) -> Scene {
    let mut scene = Scene::of(Terrain::Valley, party).day(day);
    let dead = *heroes(scene.world()).last().unwrap();
    scene.world().record(Died { who: dead, cause: Death::Slain });
    scene
}

fn repose(scene: &mut Scene) -> Repose {
    scene.own::<Graves>().0[0].repose
}

fn haunted() -> Scene {
    let mut scene = bereaved(&["amazon", "fighter"], 13);
    scene.act(Action::Camp, &[CALM]);
    scene
}

#[test]
fn the_unburied_rise_at_the_full_moon_and_not_before() {
    assert_eq!(repose(bereaved(&["amazon", "fighter"], 12).act(Action::Camp, &[CALM])), Repose::Unburied);
    assert_eq!(repose(&mut haunted()), Repose::Risen);
}

#[test]
fn a_burial_takes_a_whole_day_near_the_body() {
    let mut scene = bereaved(&["amazon", "fighter"], 13);
    assert_eq!(scene.act(Action::Bury, &[]).game.view().leagues_left(), Leagues(0));
    assert_eq!(repose(scene.act(Action::Camp, &[CALM])), Repose::AtRest);
    let mut scene = bereaved(&["amazon", "fighter"], 1);
    assert_eq!(scene.act(Action::Step(east(1)), &[CLEAR_ROAD]).refusal(Action::Bury), Some(Refusal::NeedsWholeDay));
    assert_eq!(scene.act(Action::Step(east(2)), &[CLEAR_ROAD]).refusal(Action::Bury), Some(Refusal::NobodyToBury));
}

#[test]
fn the_pilgrim_or_a_banishing_needs_no_burial() {
    assert_eq!(repose(&mut bereaved(&["pilgrim", "fighter"], 1)), Repose::AtRest);
    let mut scene = bereaved(&["mage", "fighter"], 1).carrying(&["mortis-rune", "mutatio-rune"]);
    let mage = scene.hero();
    scene.world().record(SpellLearned { who: mage, spell: id("banish") });
    assert_eq!(
        repose(scene.act(Action::Cast(RoadCast(mage, Casting::plain(id("banish"), mage))), &[])),
        Repose::AtRest
    );
}

#[test]
fn a_ghost_haunts_where_it_fell_until_it_is_beaten() {
    let mut scene = haunted();
    assert!(scene.act(Action::Step(east(1)), &[CLEAR_ROAD]).encounter().is_none());
    let band = &scene.act(Action::Step(Hex::ZERO), &[]).encounter().unwrap().band;
    assert_eq!((&*band.name, &band.members[..]), ("the ghost of Corvin", &[id("ghost")][..]));
    assert_eq!(repose(scene.act(Action::Respond(EncounterResponse::Fight), &[]).win_the_battle()), Repose::AtRest);
}

#[test]
fn a_survivor_recruits_at_the_inn_and_only_in_place_of_the_dead() {
    let recruit = Action::Recruit(id("fighter"));
    assert_eq!(
        bereaved(&["amazon", "fighter"], 1).place("chapel", Hex::ZERO).refusal(recruit.clone()),
        Some(Refusal::NoRecruits)
    );
    let mut scene = bereaved(&["amazon", "fighter"], 1).place("inn", Hex::ZERO);
    let view = scene.act(recruit.clone(), &[]).game.view();
    assert_eq!((&*view.heroes[1].name, view.party.gold), ("Corvin 2", Gold(10)));
    assert_eq!(scene.refusal(recruit), Some(Refusal::NoRecruits));
}
