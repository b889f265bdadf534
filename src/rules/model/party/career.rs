//! What a hero takes from one game into the next.

use serde::{Deserialize, Serialize};

use crate::content::{AbilityId, Attributes, HistoryId, Training};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Career {
    /// Levels beyond the first.
    pub advances: u8,
    pub attributes: Attributes,
    pub talents: Vec<AbilityId>,
    pub training: Training,
    /// But for friendships and grudges.
    pub history: Vec<HistoryId>,
}
