use super::*;
use crate::{
    content::{Content, Outlook, Season, SeasonId, Terrain},
    rules::{
        game::Action,
        model::realm::{Calendar, Day},
    },
};

/// Each season's mountain cost, then its weather for a d6 of 5-6, 3-4, 2 and 1.
const YEAR: [&str; 13] = [
    "christmas 3, cold 7/5, flurries 5/5, snowstorm 4/4, icy-winds 5/6",
    "ice 4, cold 7/4, ice-storm 4/5, snowstorm 4/5, frigid-air 4/6",
    "snow 4, snowdrifts 5/5, sleet 4/5, snowstorm 4/5, blizzard 4/5",
    "easter 3, cool 7/5, showers 5/5, snowstorm 4/4, soft-ground 7/5",
    "freshet 2, cool 7/5, showers 5/6, rain 4/7, flooding 4/7",
    "spring 2, warm 7/5, showers 6/6, rain 6/5, beautiful 7/6",
    "midsummer 2, warm 7/6, showers 7/5, soft-rain 7/5, nuts-and-berries 7/6",
    "high-summer 2, warm 7/5, showers 7/5, rain 5/6, heat-wave 5/7",
    "swelter 2, hot 5/6, showers 7/5, thunderstorm 7/4, ball-lightning 4/7",
    "harvest 2, warm 7/6, showers 7/5, rain 7/4, ripening 7/6",
    "autumn 2, cool 7/5, showers 7/5, cold-rain 7/4, autumn-summer 7/6",
    "halloween 2, cold 7/6, cold-showers 7/4, cold-rain 7/4, blowing-leaves 7/5",
    "desolate 2, cold 7/5, flurries 5/5, freezing-rain 7/4, early-snow 7/5",
];

#[test]
fn the_year_has_thirteen_seasons_each_with_its_row_of_weather() {
    let row = |(id, season): (SeasonId, &Season)| {
        assert_eq!((season.outlook(6), season.outlook(4)), (season.outlook(5), season.outlook(3)));
        let outlooks = [5, 3, 2, 1].map(|face| season.outlook(face));
        let cells = outlooks.map(|Outlook(weather, days, leagues)| format!("{weather} {}/{}", days.0, leagues.0));
        format!("{id} {}, {}", season.mountain_hex.0, cells.join(", "))
    };
    assert_eq!(Content::built_in().seasons.iter().map(row).collect::<Vec<_>>(), YEAR);
}

#[test]
fn a_season_lasts_28_days_and_the_year_comes_round() {
    let calendar = Calendar { first_season: id("desolate"), today: Day::FIRST };
    let seasons = [1, 28, 29, 57, 364, 365].map(|day| calendar.season_on(Day(day), &Content::built_in()));
    assert_eq!(seasons, ["desolate", "desolate", "christmas", "ice", "halloween", "desolate"].map(id));
}

#[test]
fn the_moon_is_full_on_the_fourteenth_of_each_season() {
    assert_eq!([1, 13, 14, 28, 41].map(|day| Day(day).next_full_moon().0), [14, 14, 42, 42, 42]);
    assert!(Scene::new(Terrain::Valley).day(13).act(Action::Camp, &[CALM]).said("full moon"));
}
