//! Ids that last for the whole of a game, across saves.

use bevy::prelude::Component;
use serde::{Deserialize, Serialize};

/// Names one entity for the whole of a game, across saves.
#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Uid(pub(crate) u32);

/// Parties are numbered apart from other entities, so that adding one changes no `Uid`.
#[derive(Component, Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct PartyId(pub u8);

impl PartyId {
    pub const PLAYER: Self = Self(0);
}

pub const MOST_RIVALS: u8 = 3;
