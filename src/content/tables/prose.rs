//! What the lines of `prose.ron` are about.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::land::{Terrain, Warning};
use crate::content::files::{GroupId, MeetingId, TableKey, WeatherId};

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
}

impl fmt::Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

impl TableKey for Subject {
    const KIND: &'static str = "subject";
}
