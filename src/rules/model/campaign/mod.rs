//! The data of goals, treasure sites and the saga.

mod facts;
mod goal;
mod saga;
mod site;

pub use self::{
    facts::{
        CampaignFact, ChapterBegan, ChapterClosed, CoinsGathered, DwellingRazed, GameEnded, GuardianBeaten, LeadGiven,
        RegionFell, SiegeLaid, SiegeLifted, SiteEmptied, WonderDared,
    },
    goal::{Ending, Finish, Goal, Mode, Progress, Quest},
    saga::{Chaos, CloseChapter, LiftSiege, Saga, Siege, SpreadChaos, Stop},
    site::{Challenge, Dormant, Hoard, Loot, Prize, Scout, Scouted, SiteAction, TakeHaul, Unlocked},
};
