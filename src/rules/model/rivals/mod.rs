//! The data of rival parties.

mod facts;
mod rival;

pub use self::{
    facts::{
        ChangedHands, ClaimGranted, ClaimJumped, CourseSet, NewsSwapped, PactEnded, PactMade, RivalCowed,
        RivalDeclined, RivalDefied, RivalFact, RivalFought, RivalMet, RobberyBegan, ShareTaken, Threatened,
        TributePaid,
    },
    rival::{
        Dealings, Outfaced, Overture, PactEnd, Pledge, Proposal, Proposed, Replied, Reply, Rival, RivalActs, Rivalry,
        TendTheFallen, Treat, WarnedOff,
    },
};
