//! The data of encounters.

mod band;
mod facts;

pub use self::{
    band::{
        Band, BandSource, Befriended, ClearedRegions, ClearedRows, Encounter, EncounterResponse, Engage, Evaded, Haunt,
        Hour, Notice, Noticed, Passing, Respond, RollEncounter, RowKey, Stalked, StandingOrder, StopFor,
    },
    facts::{
        AmbushSpoiled, BandGone, BandPassed, Confronted, EncounterFact, EncounterRolled, GotAway, Met, PassersLeft,
        PowerLent, PreyEscaped, SlippedPast, Stopped, TalkedPast, TracesFound, TracksLedNowhere,
    },
};
