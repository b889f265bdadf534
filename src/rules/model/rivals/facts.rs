//! The facts of rivals.

use super::rival::{PactEnd, Pledge};
use crate::{
    content::Gold,
    rules::model::{
        common::{PartyId, Uid},
        fact::facts,
        figure::Thing,
    },
};

facts! {
    Fact::Rival(RivalFact) {
        CourseSet { site: Option<Uid> },
        RivalMet { rival: PartyId },
        Threatened { rival: PartyId },
        NewsSwapped { rival: PartyId },
        /// Less than zero, the gold goes the other way.
        ChangedHands { from: PartyId, to: PartyId, things: Vec<Thing>, gold: Gold },
        PactMade { rival: PartyId, pledge: Pledge },
        PactEnded { rival: PartyId, why: PactEnd },
        ShareTaken { rival: PartyId, prizes: usize },
        ClaimGranted { rival: PartyId, pledge: Pledge },
        ClaimJumped { rival: PartyId },
        /// With the site that they will keep away from.
        RivalCowed { rival: PartyId, site: Option<Uid> },
        RivalDefied { rival: PartyId },
        RivalDeclined { rival: PartyId },
        RivalFought { rival: PartyId },
        RobberyBegan,
        TributePaid { rival: PartyId },
    }
}
