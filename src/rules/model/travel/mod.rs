//! The data of travel.

mod facts;
mod pastime;
mod steps;

pub use self::{
    facts::{
        CarriedBack, DayLengthened, DayPassedOver, Delayed, FellBack, FordingEnded, HexLeft, LeaguesSpent, NightFell,
        NightSpentRunning, NothingDowsed, NothingScried, PassagesOpened, PlaceShown, RanForShelter, ReachedShelter,
        RegionScried, RegionSearched, Rested, Scattered, SearchFailed, SojournBegan, SojournEnded, TravelFact, Walked,
        WeekSpent, WentHungry,
    },
    pastime::{Pastime, Sojourn},
    steps::{
        Daybreak, Dusk, Effort, Expose, Foraged, Hunt, Rise, Search, Searched, ShortRest, Sleep, Unstrand, Wake, Walk,
        Weathered,
    },
};
