//! The facts of treasure sites, the saga and the ending.

use super::{
    goal::{Ending, Finish, Mode},
    mission::Mission,
    saga::{Siege, Stop},
};
use crate::{
    content::{ChapterId, CreatureId, Gold, GroupId, MeetingId, PlaceId},
    rules::model::{
        common::Uid,
        fact::facts,
        realm::{Day, RegionId},
    },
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
        ChapterAwaited { opens: Day },
        GuardsStoodAside { place: PlaceId },
        StageWon { chapter: ChapterId, stage: usize },
        MissionGiven { mission: Mission },
        MissionDone { mission: Mission },
        MissionLapsed { mission: Mission },
        /// With the mission as it now stands.
        TerrorCameDown { mission: Mission },
        LastWeekBegan,
        AllyWon { group: GroupId },
        /// A full moon that brings no siege.
        ChaosSchemed,
        PlotFoiled,
        RegionFell { id: RegionId, region: Uid },
        DwellingRazed { place: PlaceId },
        SiegeLaid { siege: Siege, by: MeetingId },
        SiegeLifted { place: PlaceId },
        GameEnded { ending: Ending, cause: Finish, mode: Mode },
    }
}
