//! Tests of what a party wins and loses.

mod curses;
mod death;
mod goal;
mod heroes;
mod levels;
mod saga;
mod sequels;
mod terror;
mod treasure;

use super::*;
