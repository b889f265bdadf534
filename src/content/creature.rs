//! Stat blocks, the meetings that they appear in, and the encounter tables.

use std::fmt;

use serde::{Deserialize, Serialize};
use strum::Display;

use super::*;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Creature {
    pub name: String,
    /// Of its kind, wounds, armour and weapons.
    #[serde(default)]
    pub mark: Mark,
    pub kind: Kind,
    /// The top wound box.
    pub wounds: Dice,
    /// Armour that is part of the body.
    #[serde(default)]
    pub hide: Armor,
    #[serde(default)]
    pub weapon: Option<NaturalWeapon>,
    #[serde(default)]
    pub gear: Vec<ItemId>,
    #[serde(default)]
    pub attributes: Attributes,
    #[serde(default)]
    pub abilities: Vec<AbilityId>,
    #[serde(default)]
    pub size: Size,
    #[serde(default)]
    pub nature: Nature,
    /// Its fall shakes its group.
    #[serde(default)]
    pub leader: bool,
    #[serde(default)]
    pub fame: Fame,
    #[serde(default)]
    pub notoriety: Notoriety,
    #[serde(default)]
    pub food: Rations,
    /// Added to its kind's resistance against spells of these essences.
    #[serde(default)]
    pub bent: Vec<(RuneId, i8)>,
    #[serde(default)]
    pub magic: Option<Sorcery>,
    /// Won from the first that the party slays.
    #[serde(default)]
    pub trophy: Option<ItemId>,
    /// The miniature to use, if it has none under its own id.
    #[serde(default)]
    pub looks_like: Option<CreatureId>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Display)]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    Swarm,
    Minion,
    Tough,
    Monster,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub enum Size {
    Small,
    #[default]
    Person,
    Large,
    Huge,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, Display)]
#[strum(serialize_all = "lowercase")]
pub enum Nature {
    /// Tests morale, and robs the beaten instead of killing them.
    #[default]
    Folk,
    #[strum(to_string = "a beast")]
    Beast,
    #[strum(to_string = "a horror")]
    Horror,
}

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

impl Key for Watch {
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
