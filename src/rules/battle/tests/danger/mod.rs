//! What makes a battle dangerous, and what a player can do about it.

mod defaults;
mod ground;
mod intents;
mod lairs;
mod shown;

use super::*;
