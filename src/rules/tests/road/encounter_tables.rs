use Terrain::*;
use hexx::Hex;
use strum::VariantArray;

use super::*;
use crate::{
    content::{Chance, Content, Likelihood, Row, Sound, Terrain, Warning, Watch},
    rules::{
        encounter::face_chance,
        engine::Alter,
        game::Action,
        model::{
            common::{RandomStreams, stacked},
            realm::Day,
        },
    },
};

/// A row as its usual meetings, then any signs and what they bring instead.
fn written(row: &Row) -> String {
    let usual: Vec<_> = stacked(&row.usual).iter().map(|(id, _)| id.to_string()).collect();
    let signs = row.warnings.iter().map(Warning::to_string).chain(row.sounds.iter().map(Sound::to_string));
    let instead = row.instead.map(|instead| format!(" {}:{instead}", signs.collect::<Vec<_>>().join("+")));
    usual.join("/") + &instead.unwrap_or_default()
}

#[test]
fn the_three_tables_have_their_rows() {
    let tables = [
        (Watch::Sunset, "company, woodsfolk, peacekeepers, lancers, raiders, traveller/guard/order"),
        (Watch::Sunrise(Valley), "company, woodsfolk, peacekeepers, lancers, raiders, bats Bones:ghost"),
        (
            Watch::Sunrise(Woods),
            "bears, woodsfolk Dank:serpents, wolves/wolves-at-bay Bones:ogres, wild-boar Ruins:goblins, \
             spiders Smoke+Stink:bashkars, bats",
        ),
        (
            Watch::Sunrise(Mountain),
            "bears Smoke+Flutter:heavy-dragon, serpents/tremendous-serpent Slither:serpent-nest, \
             wolves Howl:giants-hunt, ogre/ogres Bones+Stink+Roar:giant, spiders Dank+Patter:tremendous-spider, bats",
        ),
        (
            Watch::Sunrise(Cavern),
            "bats Smoke+Roar:heavy-dragon, serpents/tremendous-serpent Dank+Slither:serpent-nest, \
             goblins/goblin-gang Ruins:ghasts, goblin-gang/troll Bones+Stink+Roar:troll-den, \
             spiders/spider-brood Patter:imp-court, bats/ghasts Howl:wake",
        ),
        (Watch::Traveling(Valley), "peasants/deer, cat/frog/bees, traveller/locals"),
        (Watch::Traveling(Woods), "deer, bees/wild-boar/bears, traveller/woodsfolk/bashkars"),
        (Watch::Traveling(Mountain), "wild-goats, eagle/serpents Bones:ogres, traveller/signs"),
    ];
    for (watch, rows) in tables {
        assert_eq!(Content::built_in().encounters[watch].iter().map(written).collect::<Vec<_>>().join(", "), rows);
    }
}

#[test]
fn a_warning_or_a_sound_changes_only_its_own_rows() {
    let met = |warning, sound, d9| {
        let mut scene = Scene::new(Mountain).signs(warning, sound);
        scene.act(Action::Camp, &[d9]).encounter().unwrap().band.meeting
    };
    assert_eq!(met(None, None, 1), id("bears"));
    assert_eq!(met(Some(Warning::Smoke), None, 1), id("heavy-dragon"));
    assert_eq!(met(Some(Warning::Dank), Some(Sound::Flutter), 1), id("heavy-dragon"));
    assert_eq!(met(Some(Warning::Smoke), Some(Sound::Flutter), 4), id("ogre"));
}

#[test]
fn each_row_of_the_road_through_thore_is_chaos() {
    for d9 in 7..=9 {
        let mut scene = Scene::new(Valley).hidden("thore", east(9));
        let band = &scene.act(Action::Step(east(1)), &[d9]).encounter().unwrap().band;
        assert!(band.members.iter().all(|who| who.as_ref().starts_with("chaos-")), "{}", band.name);
    }
}

#[test]
fn six_faces_of_the_d20_meet_something_on_the_road_and_fourteen_at_night() {
    let meeting = |action: Action| {
        (1..=20).filter(|d20| Scene::new(Valley).act(action.clone(), &[*d20]).rolls()[0].1).collect::<Vec<_>>()
    };
    assert_eq!(meeting(Action::Step(east(1))), [7, 8, 9, 16, 17, 18]);
    assert_eq!(meeting(Action::Camp), [1, 2, 3, 4, 5, 6, 10, 11, 12, 13, 14, 15, 19, 20]);
}

#[test]
fn quiet_weather_rolls_a_hit_again_and_restless_weather_a_miss() {
    let meets =
        |weather, dice: &[u8]| Scene::new(Valley).weather(weather, 7, 5).act(Action::Step(east(1)), dice).rolls()[0].1;
    assert_eq!([meets("rain", &[1]), meets("rain", &[7, 1]), meets("rain", &[7, 7])], [false, false, true]);
    assert_eq!([&[7][..], &[1, 7], &[1, 1]].map(|dice| meets("beautiful", dice)), [true, true, false]);
}

#[test]
fn the_odds_of_a_meeting_are_exact_in_every_likelihood() {
    let odds = |watch: Watch| {
        [Likelihood::Quiet, Likelihood::Ordinary, Likelihood::Restless]
            .map(|likelihood| watch.faces().map(|face| face_chance(watch, face, likelihood)).sum::<Chance>())
    };
    assert_eq!(odds(Watch::Traveling(Woods)), [9, 30, 51].map(|percent| Chance::of(percent, 100)));
    assert_eq!(odds(Watch::Sunset), [49, 70, 91].map(|percent| Chance::of(percent, 100)));
}

#[test]
fn the_danger_shown_for_a_night_is_that_of_really_camping() {
    const NIGHTS: u64 = 400;
    for &terrain in &Terrain::VARIANTS[1..] {
        let mut scene = Scene::new(terrain).weather("thunderstorm", 7, 4).signs(Some(Warning::Dank), None);
        let (shown, evening) = (scene.game.night_on(Hex::ZERO, Day(1)).fraction(), scene.game.snapshot());
        let stops = |seed: &u64| {
            evening.clone().restore(scene.world());
            *scene.world().dice() = RandomStreams::new(*seed);
            scene.act(Action::Camp, &[]).encounter().is_some()
        };
        let real = (0..NIGHTS).filter(stops).count() as f64 / NIGHTS as f64;
        let standard_error = (shown * (1.0 - shown) / NIGHTS as f64).sqrt();
        assert!((real - shown).abs() < 3.5 * standard_error, "{terrain}: shown {shown}, real {real}");
    }
}
