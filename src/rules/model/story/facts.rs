//! The facts of stories and delves.

use super::{
    delve::{ChamberIx, DelvePlan},
    tale::{Staging, TurningPoint},
    telling::{Doing, Ensemble, Telling},
};
use crate::{
    content::{HistoryId, ItemId, TagId},
    rules::model::{
        common::{PartyId, Uid},
        fact::facts,
    },
};

facts! {
    Fact::Story(StoryFact) {
        StoryBegan { telling: Telling, text: String },
        /// With the treasure that it costs.
        ChoiceMade { label: String, given: Option<ItemId> },
        /// With what it brings, in words, each marked if it is welcome.
        StoryEnded { doing: Doing, passed: bool, text: String, stakes: Vec<(String, bool)>, staging: Box<Staging> },
        TagsSet { tags: Vec<TagId>, cast: Ensemble },
        RivalSwayed { rival: PartyId, steps: i8 },
        RearHeld { who: Uid },
        DeathCheated { who: Uid },
        HistoryEarned { who: Uid, id: HistoryId, with: Option<Uid> },
        HistoryShed { who: Uid, id: HistoryId, with: Option<Uid> },
        TreasureUnearthed { item: ItemId },
        DelveEntered { site: Uid, plan: DelvePlan },
        ChamberEntered { site: Uid, at: ChamberIx },
        DelveLeft { site: Uid },
        GuardianSpied { site: Uid },
        GuardianWoken { site: Uid },
        PrizesStolen { site: Uid, thief: Uid },
        PointReached { point: Box<TurningPoint> },
    }
}
