//! Tests of the rules outside battle. Most build a tiny realm, load the dice, and compare what happens.

mod calendar;
mod camp;
mod confrontation;
mod encounter_tables;
mod goal;
mod heroes;
mod invariants;
mod parley;
mod route;
pub(super) mod scene;
mod secrets;
mod trade;
mod travel;
mod treasure;
mod weather;

use scene::*;

use super::prelude::*;
