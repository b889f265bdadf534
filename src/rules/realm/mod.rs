//! The realm: its map, regions and places, and what the party knows of them.

mod blueprint;
mod generate;
mod map;
mod notation;

pub use blueprint::*;
pub use generate::generate;
pub use map::*;
