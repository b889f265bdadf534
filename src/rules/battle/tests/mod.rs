//! The battle rules, each on a tiny scene with loaded dice.

mod aftermath;
mod awesome;
mod beasts;
mod bestiary;
mod blows;
mod countdown;
mod fields;
mod habits;
mod heroes;
mod minions;
mod monsters;
mod morale;
mod moves;
mod previews;
mod riders;
mod robustness;
pub(in crate::rules) mod skirmish;
mod spells;

use skirmish::*;

use crate::rules::prelude::*;
