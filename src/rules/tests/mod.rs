//! Tests of the rules outside battle. Most build a tiny realm, load the dice, and compare what happens.

mod atlas;
mod budget;
mod career;
mod fuzz;
mod invariants;
mod lab;
mod living;
mod marks;
mod parties;
mod previews;
mod reach;
mod road;
pub(super) mod scene;
mod secrets;
mod setup;
mod stories;
mod wording;

use self::scene::*;
