//! The data of travel.

mod facts;
mod steps;

pub use self::{
    facts::{
        CarriedBack, DayLengthened, FellBack, FordingEnded, HexLeft, LeaguesSpent, NightFell, NightSpentRunning,
        NothingDowsed, NothingScried, PassagesOpened, PlaceShown, RanForShelter, ReachedShelter, RegionScried,
        RegionSearched, Rested, Scattered, SearchFailed, TravelFact, Walked, WentHungry,
    },
    steps::{
        Daybreak, Dusk, Effort, Expose, Foraged, Hunt, Rise, Search, Searched, ShortRest, Sleep, Unstrand, Wake, Walk,
        Weathered,
    },
};
