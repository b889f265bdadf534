//! The data of bands on the move, and of the trouble that they make.

mod facts;
mod roamer;

pub use self::{
    facts::{
        BandBeaten, BandLeft, BandReached, BandSent, BarricadeCleared, BootyRecovered, RemainsFound, RoamingFact,
        StallRaided, TroubleBegan,
    },
    roamer::{BandAim, Leavings, MoveBands, Remains, Roamer, Roamers, TroubleKind, TroubleSpot, Troubles},
};
