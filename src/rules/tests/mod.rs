//! Tests of the rules outside battle. Most build a tiny realm, load the dice, and compare what happens.

mod atlas;
mod budget;
mod calendar;
mod camp;
mod confrontation;
mod curses;
mod death;
mod encounter_tables;
mod fuzz;
mod goal;
mod heroes;
mod invariants;
mod lab;
mod levels;
mod previews;
mod prose;
mod reach;
mod route;
mod saga;
pub(super) mod scene;
mod secrets;
mod setup;
mod travel;
mod treasure;
mod weather;

use scene::*;

use super::prelude::*;
