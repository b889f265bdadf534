//! The battle rules, each on a tiny scene with loaded dice.

mod aftermath;
mod awesome;
mod blows;
mod countdown;
mod creatures;
mod danger;
mod fields;
mod habits;
mod morale;
mod moves;
mod previews;
mod robustness;
pub(in crate::rules) mod skirmish;
mod spells;
mod wording;

use skirmish::*;
