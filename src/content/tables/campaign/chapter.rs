//! The chapters of the saga.

use serde::Deserialize;

use crate::content::files::{ChapterId, Content, EpisodeId, ItemId, MeetingId, PlaceId, TagId};

/// One stop on the saga's trail.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chapter {
    pub title: String,
    /// The seed picks one.
    pub at: Vec<PlaceId>,
    /// The clue that leads here, with `{place}` for the place's name.
    pub lead: String,
    /// What the party does here, for a button.
    pub task: String,
    pub found: String,
    /// The first day on which its lead can come.
    #[serde(default)]
    pub opens: u16,
    #[serde(default)]
    pub way: Option<ChapterWay>,
    /// Fights that come before the guard's, all on one day, each with its name.
    #[serde(default)]
    pub stages: Vec<(String, MeetingId)>,
    #[serde(default)]
    pub guard: Option<MeetingId>,
    #[serde(default)]
    pub gives: Option<ItemId>,
    /// Told once it is finished.
    #[serde(default)]
    pub episode: Option<EpisodeId>,
    /// If this tag has been set, that chapter takes its place.
    #[serde(default)]
    pub branch: Option<(TagId, ChapterId)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
pub enum ChapterWay {
    /// The party must first have been to the heart of the place's delve.
    Delve,
    /// Its guards stand aside once the party has finished a contract.
    Contract,
    /// The same, once it has met a rival.
    Rival,
}

impl Content {
    /// Whether it is reached only by another chapter's branch.
    pub(crate) fn is_a_branch(&self, id: ChapterId) -> bool {
        self.saga.iter().any(|(_, own)| own.branch.is_some_and(|(_, other)| other == id))
    }
}
