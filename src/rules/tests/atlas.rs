use hexx::Hex;

use super::*;
use crate::{
    content::{Content, Leagues, Terrain},
    rules::{
        analysis::{OpenRealm, Outlooks},
        game::{Game, Setup},
        model::realm::{Realm, RealmSize},
        view::View,
    },
};

fn open(season: &str, weather: &str) -> OpenRealm {
    let mut realm = OpenRealm::new(Content::built_in(), 1, RealmSize::Standard).unwrap();
    realm.set_sky(id(season), id(weather));
    realm
}

fn bare_hex(view: &View, terrain: Terrain) -> Hex {
    let mut tiles = view.chart.tiles();
    tiles.find(|(hex, tile)| tile.terrain() == Some(terrain) && view.place_at(*hex).is_none()).unwrap().0
}

#[test]
fn it_shows_the_realm_that_the_same_seed_is_played_in_with_all_eight_sites() {
    let (view, game) = (open("spring", "warm").view(), Game::new(Content::built_in(), Setup::new(1)).unwrap());
    assert_eq!(view.chart, game.world.resource::<Realm>().map);
    assert_eq!(view.places.iter().filter(|place| place.site.is_some()).count(), 8);
}

#[test]
fn in_ordinary_weather_meetings_add_up_to_six_in_twenty_by_day_and_fourteen_by_night() {
    let realm = open("midsummer", "cool");
    let report = realm.report(bare_hex(&realm.view(), Terrain::Woods)).unwrap();
    let total = |outlooks: &Outlooks| outlooks.meetings.iter().map(|(_, chance)| chance.fraction()).sum::<f64>();
    assert!((total(&report.day) - 0.3).abs() < 1e-6 && (total(&report.night) - 0.7).abs() < 1e-6);
}

#[test]
fn a_mountain_costs_what_the_chosen_season_says() {
    let content = Content::built_in();
    for season in ["midsummer", "snow"] {
        let realm = open(season, "cool");
        let report = realm.report(bare_hex(&realm.view(), Terrain::Mountain)).unwrap();
        assert_eq!(report.cost, content.seasons[id(season)].mountain_hex);
    }
}

#[test]
fn travel_time_is_nothing_at_the_start_and_at_least_a_league_for_each_hex_away() {
    let realm = open("midsummer", "warm");
    let start = realm.view().party.hex;
    let leagues = realm.leagues_from(start);
    assert!(leagues.contains(&(start, Leagues(0))) && leagues.len() > 200);
    assert!(leagues.iter().all(|(hex, leagues)| leagues.0 >= hex.distance_to(start)));
}

#[test]
fn every_meeting_in_thore_is_with_chaos() {
    let (content, realm) = (Content::built_in(), open("midsummer", "cool"));
    let thore = realm.view().places.iter().find(|place| place.id == id("thore")).unwrap().hex;
    let report = realm.report(thore).unwrap();
    for (outlooks, in_twenty) in [(report.day, 6.0), (report.night, 14.0)] {
        assert!(outlooks.meetings.iter().all(|(met, _)| content.meetings[*met].name.contains("Chaos")));
        assert!((outlooks.danger.fraction() - in_twenty / 20.0).abs() < 1e-6);
    }
}
