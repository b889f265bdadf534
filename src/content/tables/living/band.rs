//! Bands: natives, travellers and monsters who are figures on the map.

use serde::Deserialize;

use crate::content::files::{GroupId, MeetingId};

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BandKind {
    /// As it reads in the middle of a sentence.
    pub name: String,
    /// Monsters are mustered by it.
    pub meeting: MeetingId,
    /// `None` for monsters.
    #[serde(default)]
    pub group: Option<GroupId>,
    /// Hexes in a day.
    pub pace: u8,
    pub ways: BandWays,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
pub enum BandWays {
    /// Goes from dwelling to dwelling.
    Travels,
    /// The same, and now and then falls on an enemy's.
    Raids,
    /// Comes down from the wilds, and sits on a road near a dwelling.
    Prowls,
    /// Keeps a captive, for a contract.
    HoldsCaptives,
}
