//! The data of encounters.

mod band;
mod facts;

pub use self::{
    band::{
        Band, BandSource, Befriended, ClearedRegions, ClearedRows, Encounter, EncounterResponse, Engage, Evaded, Haunt,
        Hour, Notice, Noticed, Passing, Respond, RollEncounter, RowKey, Stalked, StandingOrder,
    },
    facts::{
        BandGone, BandPassed, Confronted, EncounterFact, EncounterRolled, GotAway, Met, PassersLeft, PowerLent,
        SlippedPast, Stopped, TracesFound, TracksLedNowhere,
    },
};
