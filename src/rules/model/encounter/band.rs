//! Who has been met, and the steps of dealing with them.

use std::collections::BTreeMap;

use bevy::prelude::Component;
use hexx::Hex;
use serde::{Deserialize, Serialize};

use crate::{
    content::{
        AbilityId, Attribute, BandId, Content, Creature, CreatureId, Disposition, GroupId, MeetingId, Rations, Watch,
    },
    rules::model::{common::Uid, party::Grave},
};

/// Those who have been met, with their numbers rolled.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Band {
    pub meeting: MeetingId,
    pub name: String,
    pub line: String,
    pub members: Vec<CreatureId>,
    pub group: Option<GroupId>,
    pub disposition: Disposition,
    pub whence: BandSource,
}

impl Band {
    /// The best that any member has.
    pub fn attribute(&self, content: &Content, attribute: Attribute) -> i32 {
        self.members.iter().map(|id| content.creatures[*id].attributes[attribute]).max().unwrap_or_default().into()
    }

    pub fn creatures<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = &'a Creature> {
        self.members.iter().map(|id| &content.creatures[*id])
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum BandSource {
    /// It stays empty once they are gone.
    Row(RowKey),
    Grave(Grave),
    /// A figure on the map.
    Abroad(BandId),
    /// Of a contract or a story.
    Twist,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct RowKey {
    pub region: Uid,
    pub watch: Watch,
    pub face: u8,
}

#[cfg(test)]
impl RowKey {
    pub fn first_of(region: Uid) -> Self {
        Self { region, watch: Watch::Sunset, face: 1 }
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Encounter {
    pub band: Band,
    pub notice: Notice,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Notice {
    /// The party saw them first.
    Unseen,
    Seen,
    /// They sprang on the party.
    Ambushed,
}

/// Answers encounters for the player.
#[derive(Component, Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray)]
#[non_exhaustive]
pub enum StandingOrder {
    #[default]
    Ask,
    Avoid,
    AutoResolve,
}

/// The latest harmless band and where it was met. It is gone by dusk, or once the party is out of reach.
#[derive(Component, Debug, Clone, Default, Serialize, Deserialize)]
pub struct Passing(pub Option<(Band, Hex)>);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray)]
#[non_exhaustive]
pub enum Engage {
    Hunt,
    Befriend,
    Attack,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray)]
#[non_exhaustive]
pub enum EncounterResponse {
    Fight,
    Sneak,
    Withdraw,
    /// The hero with the best prospects speaks, to natives or to creatures who will listen.
    Parley,
    /// Tries for a free round, on ground of the party's choosing.
    Ambush,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hour {
    Day,
    Night,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct RollEncounter(pub Watch);

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Haunt;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Noticed(pub Band);

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Respond {
    pub encounter: Encounter,
    pub response: EncounterResponse,
    /// Whether a battle plays itself.
    pub auto: bool,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Evaded(pub Encounter, pub EncounterResponse);

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Stalked(pub Rations);

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Befriended(pub Uid, pub AbilityId);

/// Whom a party has slain or evaded in each region during this weather period.
#[derive(Component, Debug, Clone, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ClearedRegions(pub BTreeMap<Uid, ClearedRows>);

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct ClearedRows {
    pub gone: Vec<(Watch, u8)>,
    pub victories: u8,
}

/// The player is asked what to do.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct StopFor(pub Encounter);
