//! Tests of the rules outside battle. Most build a tiny realm, load the dice, and compare what happens.

mod calendar;
mod camp;
mod confrontation;
mod encounter_tables;
mod goal;
mod heroes;
mod invariants;

mod route;
pub(super) mod scene;
mod secrets;

mod travel;
mod treasure;
mod weather;

use scene::*;

use super::prelude::*;
