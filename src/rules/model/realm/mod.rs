//! The realm's data: its map and calendar, and what each party knows of them.

mod calendar;
mod facts;
mod knowledge;
mod land;
mod map;
mod notation;

pub use self::{
    calendar::{
        BeginDay, Calendar, Dawn, Day, DayWeather, FULL_MOON, LAST_WEEK, PERIOD_DAYS, RollWeather, SEASON_DAYS,
        WeatherRecord,
    },
    facts::{
        DayBegan, FlavourUsed, HexesSeen, LeadHeard, PlaceSighted, RealmFact, RegionEntered, SignsLearned, SiteFound,
        SiteFoundRifled, SiteLocated, WeaknessLearned, WeatherForetold, WeatherTurned, WeekBegan,
    },
    knowledge::{Chart, Clue, FlavourTold, Knowledge, Lead, RegionKnowledge, SiteView, Survey},
    land::{Location, Realm, RealmSize, Region, Signs},
    map::{Border, Ground, Height, Map, RegionId, Tile},
};
