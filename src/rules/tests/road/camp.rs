use Terrain::*;
use hexx::Hex;

use super::*;
use crate::{
    content::{Leagues, Rations, Sp, Terrain, Watch},
    rules::{
        analysis::StagedRoad,
        engine::{Alter, Lookup},
        game::Action,
        model::{
            common::Refusal,
            encounter::Engage,
            magic::Caster,
            party::{Pack, PartyDay},
        },
    },
};

fn hurt() -> Scene {
    Scene::new(Valley).wounded(&[1, 2, 4, 5])
}

#[test]
fn a_night_is_one_roll_on_the_sunrise_table_or_in_a_dwelling_the_sunset_table() {
    assert_eq!(Scene::new(Woods).act(Action::Camp, &[CALM]).rolls(), [(Watch::Sunrise(Woods), false)]);
    assert_eq!(hurt().place("inn", Hex::ZERO).act(Action::Camp, &[CALM]).rolls(), [(Watch::Sunset, false)]);
}

#[test]
fn each_hero_eats_a_ration_a_day_unless_foraging_is_free() {
    assert_eq!(Scene::new(Woods).act(Action::Camp, &[CALM]).own::<Pack>().rations, Rations(36));
    assert_eq!(
        Scene::new(Woods).weather("ripening", 7, 6).act(Action::Camp, &[CALM]).own::<Pack>().rations,
        Rations(40)
    );
    assert_eq!(
        Scene::new(Cavern).weather("ripening", 7, 6).act(Action::Camp, &[CALM]).own::<Pack>().rations,
        Rations(36)
    );
}

#[test]
fn a_night_in_the_open_clears_one_box_in_a_cavern_none_and_in_a_dwelling_all() {
    let mut scene = hurt();
    assert_eq!(scene.act(Action::Camp, &[CALM]).wounds(), [2, 4, 5]);
    assert_eq!(scene.act(Action::Camp, &[CALM]).wounds(), [4, 5]);
    assert_eq!(Scene::new(Cavern).wounded(&[1, 2]).act(Action::Camp, &[CALM]).wounds(), [1, 2]);
    assert!(hurt().place("inn", Hex::ZERO).act(Action::Camp, &[CALM]).wounds().is_empty());
}

#[test]
fn the_hungry_do_not_heal() {
    let mut scene = hurt().place("inn", Hex::ZERO);
    scene.own::<Pack>().rations = Rations(0);
    assert_eq!(scene.refusal(Action::Rest), Some(Refusal::NoNeedToRest));
    assert_eq!(scene.act(Action::Camp, &[CALM]).wounds(), [1, 2, 4, 5]);
}

#[test]
fn a_short_rest_takes_a_league_and_clears_the_lowest_box_once_a_day() {
    let mut scene = hurt();
    assert_eq!(scene.act(Action::Rest, &[]).wounds(), [2, 4, 5]);
    assert_eq!((scene.rolls(), scene.own::<PartyDay>().spent), (vec![], Leagues(1)));
    assert_eq!(scene.refusal(Action::Rest), Some(Refusal::RestedEnough(1)));
}

#[test]
fn spell_points_return_by_ten_with_a_rest_fifteen_with_a_night_out_and_wholly_in_a_bed() {
    let mut scene = Scene::of(Valley, &["mage"]);
    let mage = scene.hero();
    scene.world().component_mut::<Caster>(mage).sp = Sp(0);
    assert_eq!(scene.act(Action::Rest, &[]).world().component::<Caster>(mage).sp, Sp(10));
    assert_eq!(scene.act(Action::Camp, &[CALM]).world().component::<Caster>(mage).sp, Sp(25));
    let mut scene = scene.place("inn", Hex::ZERO);
    assert_eq!(scene.act(Action::Camp, &[CALM]).world().component::<Caster>(mage).sp, Sp(60));
}

#[test]
fn a_hunt_takes_two_leagues_and_finds_nothing_underground() {
    let mut scene = Scene::new(Woods);
    assert_eq!(scene.act(Action::Hunt, &[4, CLEAR_ROAD, CLEAR_ROAD]).own::<Pack>().rations, Rations(48));
    assert_eq!(scene.act(Action::Hunt, &[3, CLEAR_ROAD, CLEAR_ROAD]).own::<Pack>().rations, Rations(48));
    assert_eq!(scene.refusal(Action::Hunt), Some(Refusal::TooLate { needed: Leagues(2), left: Leagues(1) }));
    assert_eq!(Scene::new(Cavern).refusal(Action::Hunt), Some(Refusal::NoGame));
}

#[test]
fn goats_that_are_missed_climb_out_of_reach() {
    let mut scene = Scene::new(Mountain);
    scene.act(Action::Step(east(1)), &[CLEAR_ROAD, 7]).act(Action::Engage(Engage::Hunt), &[2]);
    if scene.game.prompt().is_some() {
        scene.act(Action::Answer(None), &[]);
    }
    assert!(scene.said("uses Climb"));
    assert_eq!(scene.refusal(Action::Engage(Engage::Hunt)), Some(Refusal::NobodyPassing));
}

#[test]
fn a_cat_that_is_attacked_may_vanish_first() {
    let road = StagedRoad { meets: Some("cat".parse().unwrap()), ..StagedRoad::default() };
    let battles = [1, 2].map(|coin| {
        let mut game = road.begun(&crate::content::Content::built_in(), 1, &[]).unwrap();
        game.fix_dice(game.next_die(), &[coin]);
        let events = game.apply(Action::Engage(Engage::Attack)).unwrap();
        (events.iter().any(|event| event.text().starts_with("It uses Vanish")), game.chronicle().battles)
    });
    assert_eq!(battles, [(true, 0), (false, 1)]);
}

#[test]
fn a_deer_feeds_forty_and_a_goat_a_dozen() {
    for (terrain, meat) in [(Woods, 40), (Mountain, 12)] {
        let mut scene = Scene::new(terrain);
        scene.act(Action::Step(east(1)), &[CLEAR_ROAD, 7]).act(Action::Engage(Engage::Hunt), &[12]);
        assert_eq!(scene.own::<Pack>().rations, Rations(40 + meat));
        assert_eq!(scene.refusal(Action::Engage(Engage::Hunt)), Some(Refusal::NobodyPassing));
    }
}
