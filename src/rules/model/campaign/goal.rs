//! What a party plays for, and how its game ends.

use std::collections::BTreeSet;

use bevy::prelude::Component;
use serde::{Deserialize, Serialize};

use crate::{
    content::{Measure, Moon, SpellId},
    rules::model::{common::Uid, figure::Thing},
};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::VariantArray)]
#[non_exhaustive]
pub enum Mode {
    #[default]
    Quest,
    Saga,
    Wander,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Goal {
    pub measure: Measure,
    /// Only gains count.
    pub at_start: i32,
    pub needed: i32,
    #[serde(default)]
    pub points: u8,
}

#[derive(Component, Debug, Clone, Default, Serialize, Deserialize)]
pub struct Quest {
    pub mode: Mode,
    pub goals: Vec<Goal>,
    /// The roots of spells that have been both learned and cast in this game.
    pub mastered: BTreeSet<SpellId>,
    #[serde(default)]
    pub looted: BTreeSet<Uid>,
    /// Rounds in which advice was asked for.
    #[serde(default)]
    pub advice: u16,
    /// What the party set out with and has not sold, as selling it gains nothing.
    #[serde(default)]
    pub outfit: Vec<Thing>,
    #[serde(default)]
    pub moon: Moon,
    pub ending: Option<Ending>,
}

/// How a game has ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Ending {
    Won,
    Lost,
    Died,
    Retired,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Progress {
    pub measure: Measure,
    pub gained: i32,
    pub needed: i32,
    pub score: i32,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub enum Finish {
    TimeUp,
    /// By a quest's victory, a saga's last chapter, or a wanderer's choice.
    Claimed,
    Overrun,
    Wiped,
}
