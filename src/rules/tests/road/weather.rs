use Terrain::*;
use hexx::Hex;

use super::*;
use crate::{
    content::Terrain,
    rules::{
        game::Action,
        model::{campaign::Ending, common::Refusal, realm::Day},
        party::sight,
        view::Situation,
    },
};

fn blizzard(terrain: Terrain) -> Scene {
    Scene::of(terrain, &["amazon"]).weather("blizzard", 4, 5)
}

#[test]
fn a_blizzard_is_three_severe_days_and_then_four_of_travel() {
    let on = |day| blizzard(Valley).day(day).refusal(Action::Step(east(1)));
    assert!((1..=3).all(|day| on(day) == Some(Refusal::SevereWeather)));
    assert!((4..=7).all(|day| on(day).is_none()));
}

#[test]
fn the_next_period_is_rolled_on_the_last_day_of_this_one() {
    let mut scene = Scene::new(Valley).season("snow").day(5);
    assert_eq!(scene.act(Action::Camp, &[CALM]).game.view().weather_on(Day(8)), None);
    let tomorrow = scene.act(Action::Camp, &[CALM, 1]).game.view().weather_on(Day(8)).unwrap();
    assert_eq!((tomorrow.weather, tomorrow.severe), (id("blizzard"), true));
    assert!(scene.said("From tomorrow: Blizzard"));
    assert_eq!(scene.refusal(Action::Step(east(1))), None);
}

#[test]
fn each_harmful_weather_wounds_only_in_its_own_terrains() {
    let harmed = |weather| {
        let harms = |terrain: &Terrain| Scene::new(*terrain).weather(weather, 4, 5).game.is_exposed(Hex::ZERO, Day(1));
        [Valley, Woods, Mountain, Cavern].into_iter().filter(harms).collect::<Vec<_>>()
    };
    for cold in ["snowstorm", "icy-winds", "ice-storm", "frigid-air", "blizzard"] {
        assert_eq!(harmed(cold), [Valley, Woods, Mountain]);
    }
    assert_eq!(harmed("flooding"), [Valley]);
    assert_eq!(harmed("heat-wave"), [Valley, Woods]);
    assert_eq!(harmed("ball-lightning"), [Mountain]);
    assert_eq!(harmed("sleet"), []);
}

#[test]
fn exposure_marks_the_lowest_unmarked_box_and_stops_healing() {
    assert_eq!(blizzard(Woods).wounded(&[1, 3]).act(Action::Camp, &[CALM]).wounds(), [1, 2, 3]);
    assert_eq!(blizzard(Woods).day(4).wounded(&[1, 3]).act(Action::Camp, &[CALM]).wounds(), [3]);
}

#[test]
fn a_tent_gives_only_a_commitment_test() {
    // The Amazon's Commitment is 1.
    let night = |d12| blizzard(Woods).carrying(&["tent"]).act(Action::Camp, &[CALM, d12]).wounds();
    assert_eq!((night(6), night(5)), (vec![], vec![1]));
}

#[test]
fn a_dwelling_or_a_cavern_is_shelter() {
    assert!(blizzard(Valley).place("inn", Hex::ZERO).act(Action::Camp, &[CALM]).wounds().is_empty());
    assert!(blizzard(Cavern).act(Action::Camp, &[CALM, CALM]).wounds().is_empty());
}

#[test]
fn exposure_kills_a_hero_with_no_box_left() {
    let view = blizzard(Woods).wounded(&[1, 2, 3, 4, 5]).act(Action::Camp, &[CALM]).game.view();
    assert!(matches!(view.situation, Situation::Ended(Ending::Died)));
}

#[test]
fn sight_is_two_hexes_more_from_heights_and_one_underground_or_in_murk() {
    let (peak, murk) =
        (Scene::new(Mountain).place("peak", Hex::ZERO), Scene::new(Woods).weather("blowing-leaves", 7, 5));
    let scenes = [Scene::new(Woods), Scene::new(Mountain), peak, Scene::new(Cavern), murk];
    assert_eq!(scenes.map(|scene| sight(&scene.game.world)), [2, 3, 6, 1, 1]);
}
