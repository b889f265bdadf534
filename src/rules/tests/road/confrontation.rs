use Terrain::*;
use hexx::Hex;

use super::*;
use crate::{
    content::{Terrain, Warning},
    rules::{
        engine::Alter,
        game::Action,
        model::{
            common::Refusal,
            encounter::{BandGone, EncounterResponse, Notice, StandingOrder},
            party::Position,
        },
    },
};

const OGRE: u8 = 4;
const BATS: u8 = 6;
const SNEAK: Action = Action::Respond(EncounterResponse::Sneak);
const WITHDRAW: Action = Action::Respond(EncounterResponse::Withdraw);

/// The Amazon has walked one hex into the mountains, and meets an ogre that night.
fn ogre(mut scene: Scene, notice: u8) -> Scene {
    scene.act(Action::Step(east(1)), &[CLEAR_ROAD; 2]).act(Action::Camp, &[OGRE, notice]);
    scene
}

fn amazon() -> Scene {
    Scene::of(Mountain, &["amazon"])
}

#[test]
fn an_awareness_test_decides_who_notices_first_and_only_the_belligerent_ambush() {
    let notice = |scene: Scene| scene.encounter().unwrap().notice;
    assert_eq!([12, 1].map(|d12| notice(ogre(amazon(), d12))), [Notice::Unseen, Notice::Seen]);
    let mut cavern = Scene::of(Cavern, &["amazon"]);
    cavern.act(Action::Camp, &[BATS, 1]);
    assert_eq!(notice(cavern), Notice::Ambushed);
}

#[test]
fn a_boar_is_stepped_around_if_it_is_noticed_in_time() {
    let stops = |d12| Scene::of(Woods, &["amazon"]).act(Action::Camp, &[4, d12]).encounter().is_some();
    assert_eq!([12, 1].map(stops), [false, true]);
}

#[test]
fn harmless_wildlife_is_a_passing_note_until_it_is_left_behind() {
    let mut scene = Scene::new(Valley).land([east(1)], Woods);
    let view = scene.act(Action::Step(east(1)), &[CLEAR_ROAD, 7]).game.view();
    assert_eq!((view.prompt().is_some(), view.passing.unwrap().meeting), (false, id("deer")));
    let in_reach = [2, 3, 4].map(|x| scene.act(Action::Step(east(x)), &[CLEAR_ROAD]).game.view().passing.is_some());
    assert_eq!(in_reach, [true, true, false]);
}

#[test]
fn sneaking_keeps_the_partys_place_and_failing_at_it_starts_a_battle() {
    assert_eq!(ogre(amazon(), 12).act(SNEAK, &[12]).own::<Position>().hex, east(1));
    assert!(ogre(amazon(), 12).act(SNEAK, &[1]).in_battle());
}

#[test]
fn there_is_no_sneaking_once_seen_or_where_tracks_show() {
    assert_eq!(ogre(amazon(), 1).refusal(SNEAK), Some(Refusal::AlreadySeen));
    assert_eq!(ogre(amazon().weather("soft-ground", 7, 5), 12).refusal(SNEAK), Some(Refusal::TracksShow));
}

#[test]
fn heavy_armour_hampers_sneaking() {
    let margin = |party| ogre(Scene::of(Mountain, party), 12).game.test_for(&SNEAK).unwrap().best_margin();
    assert_eq!(margin(&["amazon"]) - margin(&["amazon", "white-knight"]), 2);
}

#[test]
fn withdrawing_goes_back_a_hex_and_by_night_costs_the_healing() {
    let mut unseen = ogre(amazon().wounded(&[1]), 12);
    assert!(unseen.game.test_for(&WITHDRAW).is_none());
    assert_eq!((unseen.act(WITHDRAW, &[]).own::<Position>().hex, unseen.wounds()), (Hex::ZERO, vec![1]));
    assert_eq!(ogre(amazon(), 1).act(WITHDRAW, &[6]).own::<Position>().hex, Hex::ZERO);
    assert!(ogre(amazon(), 1).act(WITHDRAW, &[5]).in_battle());
}

#[test]
fn an_evaded_row_yields_traces_until_the_next_weather_period() {
    let mut scene = ogre(amazon().day(6), 12);
    scene.act(SNEAK, &[12, 6]);
    assert!(scene.act(Action::Camp, &[OGRE, 6]).said("Only traces of an ogre"));
    assert!(scene.act(Action::Camp, &[OGRE]).encounter().is_some());
}

#[test]
fn traces_lead_to_a_site_on_a_one() {
    for (d6, found) in [(1, 1), (2, 0)] {
        let mut scene = ogre(amazon().hidden("lair", east(5)), 12);
        assert_eq!(scene.act(SNEAK, &[12]).act(Action::Camp, &[OGRE, d6]).game.view().places.len(), found);
    }
}

#[test]
fn two_victories_empty_a_regions_common_rows_but_not_those_of_its_signs() {
    let mut scene = ogre(amazon().signs(Some(Warning::Smoke), None), 12);
    let whence = scene.encounter().unwrap().band.whence;
    scene.act(SNEAK, &[12]);
    (0..2).for_each(|_| scene.world().record(BandGone { source: whence, beaten: true }));
    assert!(scene.act(Action::Camp, &[3, 6]).said("Only traces of wolves"));
    assert_eq!(scene.act(Action::Camp, &[1]).encounter().unwrap().band.meeting, id("heavy-dragon"));
}

#[test]
fn a_campfire_or_a_lantern_turns_a_swarm_into_a_note() {
    let stops = |mut scene: Scene| scene.act(Action::Camp, &[BATS]).encounter().is_some();
    assert!(!stops(Scene::new(Woods)));
    assert!(stops(Scene::new(Woods).weather("soft-rain", 7, 5)));
    assert!(stops(Scene::new(Cavern)));
    assert!(!stops(Scene::new(Cavern).carrying(&["lantern"])));
}

#[test]
fn a_druid_may_try_to_talk_the_party_past_beasts() {
    let may_talk = |hero, d9| {
        let mut scene = Scene::of(Mountain, &[hero]);
        assert!(scene.act(Action::Camp, &[d9]).encounter().is_some());
        scene.refusal(Action::Respond(EncounterResponse::Parley)).is_none()
    };
    assert_eq!([may_talk("druid", 1), may_talk("druid", 3), may_talk("fighter", 3)], [true, true, false]);
}

#[test]
fn standing_orders_answer_for_the_player() {
    let under = |order| {
        let mut scene = Scene::new(Mountain);
        scene
            .act(Action::Standing(order), &[])
            .act(Action::Camp, &[OGRE, 12, 12][..2 + usize::from(order == StandingOrder::Avoid)]);
        (scene.encounter().is_some(), scene.said("slips past"), scene.in_battle())
    };
    assert_eq!(under(StandingOrder::Ask), (true, false, false));
    assert_eq!(under(StandingOrder::Avoid), (false, true, false));
    assert_eq!(under(StandingOrder::AutoResolve), (false, false, true));
}
