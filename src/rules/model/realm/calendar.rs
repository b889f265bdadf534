//! The calendar: thirteen seasons of 28 days, with weather by the week.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::{Resource, default};
use serde::{Deserialize, Serialize};

use crate::{
    content::{Content, Days, Leagues, Outlook, SeasonId, WeatherId},
    rules::model::common::PartyId,
};

pub const SEASON_DAYS: u16 = 28;

pub const FULL_MOON: u16 = 14;

pub const PERIOD_DAYS: u16 = 7;
/// The first day of a quest's last week.
pub const LAST_WEEK: Day = Day(SEASON_DAYS - PERIOD_DAYS + 1);

/// A day of play, counted from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Day(pub u16);

impl Day {
    pub const FIRST: Self = Self(1);

    pub fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }

    pub fn after(self, days: Days) -> Self {
        Self(self.0.saturating_add(days.0.clamp(0, u16::MAX.into()) as u16))
    }

    fn elapsed(self) -> u16 {
        self.0.saturating_sub(1)
    }

    /// From 1 to 28.
    pub fn of_season(self) -> u16 {
        self.elapsed() % SEASON_DAYS + 1
    }

    /// From 1 to 7.
    pub fn of_period(self) -> u16 {
        self.elapsed() % PERIOD_DAYS + 1
    }

    pub fn period(self) -> u16 {
        self.elapsed() / PERIOD_DAYS
    }

    /// The first day of the next season.
    pub fn next_new_moon(self) -> Self {
        Self(self.0.saturating_add(SEASON_DAYS + 1 - self.of_season()))
    }

    /// Whole seasons since the game began.
    pub fn moons(self) -> u16 {
        self.elapsed() / SEASON_DAYS
    }

    pub fn next_full_moon(self) -> Self {
        Self(self.0.saturating_add((FULL_MOON + SEASON_DAYS - 1 - self.of_season()) % SEASON_DAYS + 1))
    }
}

#[derive(Resource, Debug, Clone, Serialize, Deserialize)]
pub struct Calendar {
    pub first_season: SeasonId,
    pub today: Day,
}

impl Calendar {
    pub fn season_on(&self, day: Day, content: &Content) -> SeasonId {
        let first = content.seasons.position(self.first_season).unwrap_or_default();
        let later = usize::from(day.elapsed() / SEASON_DAYS);
        content.seasons.ids().cycle().nth(first + later).unwrap_or(self.first_season)
    }

    /// Such as "day 3 of Harvest". A bare number could be of this season or the next.
    pub fn date(&self, day: Day, content: &Content) -> String {
        format!("day {} of {}", day.of_season(), content.seasons[self.season_on(day, content)].name)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct DayWeather {
    pub weather: WeatherId,
    pub severe: bool,
    /// Above ground, on a travel day.
    pub leagues: Leagues,
}

/// The outlook of every period that has been rolled.
#[derive(Resource, Debug, Clone, Default, Serialize, Deserialize)]
pub struct WeatherRecord {
    pub periods: Vec<Outlook>,
    /// The periods that only some parties know of yet.
    pub foreseen: BTreeMap<u16, BTreeSet<PartyId>>,
}

impl From<Vec<Outlook>> for WeatherRecord {
    fn from(periods: Vec<Outlook>) -> Self {
        Self { periods, foreseen: default() }
    }
}

impl WeatherRecord {
    /// `None` for a day whose period has not been rolled.
    pub fn on(&self, day: Day, content: &Content) -> Option<DayWeather> {
        let Outlook(weather, travel_days, leagues) = *self.periods.get(usize::from(day.period()))?;
        let severe_days = i32::from(PERIOD_DAYS) - travel_days.0;
        let severe = i32::from(day.of_period()) <= severe_days;
        let cleared = content.weathers[weather].clears_to.filter(|_| !severe && severe_days > 0);
        Some(DayWeather { weather: cleared.unwrap_or(weather), severe, leagues })
    }
}

/// The calendar turns, once every party is asleep.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Dawn;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct BeginDay;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct RollWeather;
