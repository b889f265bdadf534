//! The facts of treasure sites, the saga and the ending.

use super::{
    goal::{Ending, Finish, Mode},
    saga::{Siege, Stop},
};
use crate::{
    content::{ChapterId, CreatureId, Gold, MeetingId, PlaceId},
    rules::model::{common::Uid, fact::facts, realm::RegionId},
};

facts! {
    Fact::Campaign(CampaignFact) {
        GuardianBeaten { place: PlaceId, guardian: CreatureId },
        CoinsGathered { gold: Gold, loose: bool },
        SiteEmptied { place: PlaceId },
        WonderDared { who: Uid, site: Uid, task: String },
        ChapterBegan { chapter: ChapterId },
        LeadGiven { stop: Stop },
        ChapterClosed { chapter: ChapterId },
        RegionFell { id: RegionId, region: Uid },
        DwellingRazed { place: PlaceId },
        SiegeLaid { siege: Siege, by: MeetingId },
        SiegeLifted { place: PlaceId },
        GameEnded { ending: Ending, cause: Finish, mode: Mode },
    }
}
