//! What the lines of `prose.ron` are about, and what natives say in `voices.ron`.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::land::{Terrain, Warning};
use crate::content::files::{GroupId, MeetingId, PlaceId, TableKey, WeatherId};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Subject {
    Meeting(MeetingId),
    /// Natives or a traveller, met on the road.
    Group(GroupId),
    Weather(WeatherId),
    /// Entering a new region of this terrain.
    Region(Terrain),
    Warning(Warning),
    /// Camping in the open.
    Night(Terrain),
    FullMoon,
    /// Entering the region of this landmark, in place of its terrain's lines.
    Around(PlaceId),
}

impl fmt::Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

impl TableKey for Subject {
    const KIND: &'static str = "subject";
    const CAN_BE_REMOVED: bool = true;
}

/// One group's lines. No rule depends on them.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Voice {
    /// The personal name of a lone traveller. Empty for a band, whose members have names.
    #[serde(default)]
    pub speaker: String,
    /// A greeting from those who dislike the party.
    pub cold: String,
    /// A greeting from those who have no opinion of it.
    pub even: String,
    /// A greeting from its friends.
    pub warm: String,
    /// On opening the market at high prices.
    pub dear: String,
    /// On opening it at the usual prices.
    pub fair: String,
    /// On opening it at low prices.
    pub generous: String,
    /// Before a fight.
    pub angry: String,
}
