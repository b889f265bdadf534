//! The realm: its map, regions and places, and what the party knows of them.

mod blueprint;
mod map;

pub use blueprint::*;
pub use map::*;
