use Terrain::*;
use hexx::Hex;

use super::*;
use crate::{
    content::{Chance, Leagues, Terrain, Warning},
    rules::{
        engine::Alter,
        game::Action,
        model::{
            common::Refusal,
            party::{PartyDay, Position},
            realm::Border,
        },
        realm::chart,
        travel::Route,
    },
};

/// Walks `route` with nothing met, and gives the camps, leagues, rolls and weather wounds that it really took.
fn walk(scene: &mut Scene, route: &Route) -> (Vec<Hex>, Leagues, u32, u32) {
    let (mut camps, mut leagues, mut rolls, mut exposures) = (Vec::new(), Leagues(0), 0, 0);
    for &hex in &route.steps {
        while scene.refusal(Action::Step(hex)).is_some() {
            camps.push(scene.own::<Position>().hex);
            scene.world().dice().loaded = [CALM; 2].into();
            scene.events = scene.game.apply(Action::Camp).unwrap();
            rolls += scene.rolls().len() as u32;
            exposures += u32::from(scene.said("The weather marks"));
        }
        let before = scene.own::<PartyDay>().spent;
        let underground = chart(&scene.game.world).terrain(hex) == Some(Cavern);
        scene.world().dice().loaded = [if underground { CALM } else { CLEAR_ROAD }; 8].into();
        scene.events = scene.game.apply(Action::Step(hex)).unwrap();
        rolls += scene.rolls().len() as u32;
        leagues += scene.own::<PartyDay>().spent - before;
    }
    (camps, leagues, rolls, exposures)
}

#[test]
fn a_route_takes_the_days_leagues_and_rolls_that_it_shows() {
    for (weather, days, leagues) in [("warm", 7, 5), ("cold", 7, 4), ("blizzard", 4, 5), ("flooding", 4, 7)] {
        let mut scene = Scene::new(Valley).weather(weather, days, leagues).border(east(1), Border::River);
        for (ring, terrain) in [(3, Woods), (4, Mountain), (5, Cavern), (6, Cavern), (7, Woods)] {
            scene = scene.land(Hex::ZERO.ring(ring).collect::<Vec<_>>(), terrain);
        }
        let route = scene.game.route(|hex| hex == east(9)).unwrap();
        assert!(!route.outlasts_the_forecast && !route.crosses_unseen_land);
        let shown = (route.camps.clone(), route.leagues, route.rolls, route.exposed_nights);
        assert_eq!(walk(&mut scene, &route), shown, "{weather}");
        assert_eq!(scene.own::<Position>().hex, east(9));
    }
}

#[test]
fn a_routes_danger_compounds_over_its_leagues() {
    // Every row of a Dank cavern stops a party that has no lantern: 14 in 20, twice.
    let scene = Scene::new(Cavern).signs(Some(Warning::Dank), None);
    assert_eq!(scene.game.route(|hex| hex == east(2)).unwrap().danger, Chance::of(91, 100));
}

#[test]
fn a_route_says_when_it_outlasts_the_forecast_or_has_no_way() {
    let scene = Scene::new(Woods).day(6);
    assert!(scene.game.route(|hex| hex == east(9)).unwrap().outlasts_the_forecast);
    assert_eq!(scene.game.route(|hex| hex == east(99)), Err(Refusal::NoWay));
}
