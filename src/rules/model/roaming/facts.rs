//! The facts of bands on the move.

use hexx::Hex;

use super::roamer::{Remains, Roamer, TroubleSpot};
use crate::{
    content::{BandId, GroupId, ItemId},
    rules::model::fact::facts,
};

facts! {
    Fact::Roaming(RoamingFact) {
        /// It is new, or has a new mission.
        BandSent { band: BandId, roamer: Roamer },
        BandLeft { band: BandId },
        BandReached { band: BandId },
        BandBeaten { band: BandId },
        StallRaided { from: GroupId, by: GroupId, item: Option<ItemId> },
        BootyRecovered { from: GroupId, item: ItemId },
        TroubleBegan { trouble: TroubleSpot },
        BarricadeCleared { hex: Hex },
        RemainsFound { remains: Remains },
    }
}
