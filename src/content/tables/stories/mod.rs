//! The entries of the tables of stories, delves and what they leave on a hero.

mod delve;
mod history;
mod need;
mod prop;
mod story;
mod text;

pub use self::{
    delve::{Delve, MOST_DEPTH, RoomKind},
    history::{Epilogues, HistoryEntry, HistoryKind},
    need::{HeroFit, StoryNeed},
    prop::SceneProp,
    story::{Battling, Fate, Part, Story, StoryChoice, StoryCost, StoryKey, StoryOccasion, StoryOutcome},
    text::{Blank, StoryText},
};
