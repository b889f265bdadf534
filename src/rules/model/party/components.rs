//! The components of a party's entity: who is in it, where it stands, and what it owns.

use std::collections::BTreeMap;

use bevy::prelude::Component;
use hexx::Hex;
use serde::{Deserialize, Serialize};

use crate::{
    content::{CreatureId, Fame, Gold, GroupId, HeroId, HistoryId, Leagues, Notoriety, Rations},
    rules::model::{common::Uid, figure::Thing, realm::Day},
};

#[derive(Component, Debug, Clone, Default, Serialize, Deserialize)]
pub struct Members {
    pub heroes: Vec<Uid>,
    pub hirelings: Vec<Uid>,
    /// How many heroes set out; recruits make up that number and no more.
    pub berths: usize,
}

impl Members {
    /// The heroes, and then the hirelings.
    pub fn all(&self) -> impl Iterator<Item = Uid> {
        self.heroes.iter().chain(&self.hirelings).copied()
    }
}

#[derive(Component, Debug, Clone, Default, Serialize, Deserialize)]
pub struct Position {
    pub hex: Hex,
    pub came_from: Option<Hex>,
    /// Whether it has crossed a river by magic, and so may be cut off when the spell ends.
    pub forded: bool,
    /// The last day that a rout has cost it.
    #[serde(default)]
    pub laid_up: Option<Day>,
    /// Lost from the days to come.
    #[serde(default)]
    pub owed: Leagues,
}

#[derive(Component, Debug, Clone, Default, Serialize, Deserialize)]
pub struct Purse {
    pub gold: Gold,
}

#[derive(Component, Debug, Clone, Default, Serialize, Deserialize)]
pub struct Pack {
    pub things: Vec<Thing>,
    pub rations: Rations,
}

/// Earned by deeds; treasures add theirs while they are held.
#[derive(Component, Debug, Clone, Default, Serialize, Deserialize)]
pub struct Renown {
    pub fame: Fame,
    pub notoriety: Notoriety,
    /// How many of each kind have been killed.
    pub slain: BTreeMap<CreatureId, u8>,
}

/// What has happened since dawn.
#[derive(Component, Debug, Clone, Default, Serialize, Deserialize)]
pub struct PartyDay {
    #[serde(default)]
    pub time: TimeOfDay,
    pub spent: Leagues,
    pub rests: u8,
    /// Added to the day by magic.
    pub granted: Leagues,
    /// The day has been given to study or a burial.
    pub given_up: bool,
    /// Those who will not heal tonight.
    pub sleepless: Vec<Uid>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum TimeOfDay {
    #[default]
    Daylight,
    Night,
    /// Waiting for the other parties to end their day.
    Asleep,
}

#[derive(Component, Debug, Clone, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Graves(pub Vec<Fallen>);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Fallen {
    pub hero: HeroId,
    pub name: String,
    pub day: Day,
    pub hex: Hex,
    pub repose: Repose,
    #[serde(default)]
    pub byname: Option<HistoryId>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Repose {
    Unburied,
    Risen,
    AtRest,
}

/// A place in the party's list of the fallen.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Grave(pub usize);

#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hired {
    pub group: GroupId,
    pub last_day: Day,
}
