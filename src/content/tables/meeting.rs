//! Who can be met, and the encounter tables that say where.

use std::fmt;

use serde::{Deserialize, Serialize};
use strum::Display;

use super::land::{Sound, Terrain, Warning};
use crate::content::{
    files::{CreatureId, GroupId, MeetingId, TableKey},
    values::{Dice, Rations},
};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, Display)]
#[strum(serialize_all = "lowercase")]
pub enum Disposition {
    Belligerent,
    #[default]
    Hostile,
    #[strum(to_string = "disturbed")]
    IfDisturbed,
    Evasive,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Meeting {
    /// As it reads in the middle of a sentence.
    pub name: String,
    pub who: Who,
    #[serde(default)]
    pub disposition: Disposition,
    /// What an unburied hero rises as.
    #[serde(default)]
    pub revenant: bool,
    /// Someone whom they have cornered, and the party may guard.
    #[serde(default)]
    pub ward: Option<CreatureId>,
    /// Creatures who can be talked to.
    #[serde(default)]
    pub bargain: Option<Bargain>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bargain {
    /// What they take, if they are talked round.
    pub food: Rations,
    /// How they go.
    pub line: String,
}

#[derive(Debug, Clone, Deserialize)]
pub enum Who {
    Creatures(Vec<(CreatureId, Dice)>),
    /// The roaming squad of one of these groups.
    Natives(Vec<GroupId>),
    /// The garrison of the nearest dwelling.
    Locals,
    /// One of these people, with something true to tell.
    Tellers(Vec<CreatureId>),
    /// Signs of what dwells in the region.
    Signs,
}

/// Which of the encounter tables.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Watch {
    Sunset,
    Sunrise(Terrain),
    Traveling(Terrain),
}

impl Watch {
    /// The faces of the d9 that meet something, one for each row.
    pub fn faces(self) -> std::ops::RangeInclusive<u8> {
        match self {
            Self::Sunset | Self::Sunrise(_) => 1..=6,
            Self::Traveling(_) => 7..=9,
        }
    }
}

impl fmt::Display for Watch {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Sunset => write!(f, "Sunset"),
            Self::Sunrise(terrain) => write!(f, "Sunrise({terrain})"),
            Self::Traveling(terrain) => write!(f, "Traveling({terrain})"),
        }
    }
}

impl TableKey for Watch {
    const KIND: &'static str = "encounter table";
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Row {
    /// One of these, each as likely.
    pub usual: Vec<MeetingId>,
    /// Comes instead where the region has one of the `warnings` or `sounds`.
    #[serde(default)]
    pub instead: Option<MeetingId>,
    #[serde(default)]
    pub warnings: Vec<Warning>,
    #[serde(default)]
    pub sounds: Vec<Sound>,
}
