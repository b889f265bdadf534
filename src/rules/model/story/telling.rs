//! A story that is being told, and what a party has been told before.

use std::collections::BTreeMap;

use bevy::prelude::Component;
use hexx::Hex;
use serde::{Deserialize, Serialize};

use crate::{
    content::{
        Content, CreatureId, EpisodeId, Fate, Formula, GroupId, ItemId, RoomId, Story, StoryId, StoryOccasion, TagId,
    },
    rules::model::{
        common::{PartyId, Uid},
        party::Death,
        realm::Day,
    },
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Script {
    Story(StoryId),
    Room(RoomId),
    Episode(EpisodeId),
}

impl Script {
    pub fn story(self, content: &Content) -> &Story {
        match self {
            Self::Story(id) => &content.stories[id],
            Self::Room(id) => &content.rooms[id],
            Self::Episode(id) => &content.episodes[id],
        }
    }
}

/// Who and what a story is about.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ensemble {
    pub hero: Uid,
    pub other: Option<Uid>,
    pub hireling: Option<Uid>,
    pub native: Option<(GroupId, CreatureId)>,
    pub rival: Option<(PartyId, Uid)>,
    pub treasure: Option<ItemId>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Telling {
    pub script: Script,
    pub cast: Ensemble,
    /// How the hero dies, unless the story spares them.
    pub dying: Option<Death>,
}

#[derive(Component, Debug, Clone, Default, Serialize, Deserialize)]
pub struct StoryLog {
    /// Whether this party is told stories at all.
    pub listening: bool,
    pub told: Vec<(StoryId, Day)>,
    pub tags: BTreeMap<TagId, Tagging>,
    /// How often each was told in earlier games.
    pub familiar: BTreeMap<StoryId, u8>,
    /// Those who have cheated death, which nobody does twice.
    pub spared: Vec<Uid>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tagging {
    pub day: Day,
    pub hero: Uid,
    pub other: Option<Uid>,
}

/// A story may begin, if the party is still on this hex.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct OfferStory(pub StoryOccasion, pub Hex);

/// With the place of the choice in the story's list.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Choose(pub Telling, pub usize);

/// A choice that has been paid for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Doing {
    pub telling: Telling,
    pub choice: usize,
    pub doer: Uid,
    pub spell: Option<Formula>,
}

/// Someone is about to die of a fight.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Succumb(pub Uid, pub Death);

/// With no fate, the hero lives.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct MeetFate {
    pub who: Uid,
    pub cause: Death,
    pub fate: Option<Fate>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct TellEpisode(pub EpisodeId);
