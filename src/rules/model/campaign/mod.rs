//! The data of goals, treasure sites and the saga.

mod facts;
mod goal;
mod mission;
mod saga;
mod site;

pub use self::{
    facts::{
        AllyWon, CampaignFact, ChaosSchemed, ChapterAwaited, ChapterBegan, ChapterClosed, CoinsGathered, DwellingRazed,
        GameEnded, GuardianBeaten, GuardsStoodAside, LastWeekBegan, LeadGiven, MissionDone, MissionGiven,
        MissionLapsed, PlotFoiled, RegionFell, SiegeLaid, SiegeLifted, SiteEmptied, StageWon, TerrorCameDown,
        WonderDared,
    },
    goal::{Ending, Finish, Goal, Mode, Progress, Quest},
    mission::{Attempt, FinishMission, Mission, Missions, Veteran},
    saga::{Chaos, ChaosPlan, CloseChapter, LiftSiege, OpenChapter, Saga, Siege, SpreadChaos, Stop},
    site::{Challenge, Dormant, Hoard, Loot, Prize, Scout, Scouted, SiteAction, TakeHaul, Unlocked},
};
