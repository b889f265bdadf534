//! Places that can be entered, and their rooms.

use serde::Deserialize;
use strum::Display;

use super::story::{Story, StoryOccasion};
use crate::content::{RoomId, files::ArenaId};

pub const MOST_DEPTH: u8 = 3;

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Delve {
    /// The way in.
    pub text: String,
    /// The far end.
    pub heart: String,
    pub rooms: Vec<RoomId>,
    /// Each is in only one of the delves that name it.
    #[serde(default)]
    pub secrets: Vec<RoomId>,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Room {
    pub kind: RoomKind,
    pub ground: ArenaId,
    /// What can be told of it from the doorway.
    pub sign: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, Display)]
pub enum RoomKind {
    Hazard,
    Foes,
    Lore,
    Cache,
}

impl Story {
    /// `None` unless it is a room.
    pub fn depth(&self) -> Option<u8> {
        self.on.iter().find_map(|on| if let StoryOccasion::Room(depth) = on { Some(*depth) } else { None })
    }
}
