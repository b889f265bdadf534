//! The data of stories, delves and the tale of a game.

mod delve;
mod facts;
mod tale;
mod telling;

pub use self::{
    delve::{Chamber, ChamberIx, DelveAction, DelvePlan, Delves, Delving, Descent, Sneaked},
    facts::{
        ChamberEntered, ChoiceMade, DeathCheated, DelveEntered, DelveLeft, GuardianSpied, GuardianWoken, HistoryEarned,
        HistoryShed, PointReached, PrizesStolen, RearHeld, RivalSwayed, StoryBegan, StoryEnded, StoryFact, TagsSet,
        TreasureUnearthed,
    },
    tale::{Staging, TurningPoint, TurningPoints},
    telling::{
        Choose, Doing, Ensemble, MeetFate, OfferStory, Script, StoryLog, Succumb, Tagging, TellEpisode, Telling,
    },
};
