//! Tests of each kind of figure.

mod beasts;
mod bestiary;
mod heroes;
mod minions;
mod monsters;
mod riders;

use super::*;
