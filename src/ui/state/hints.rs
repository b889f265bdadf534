//! Which hints the player has seen.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// Of several that apply, the earliest is shown.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, VariantArray)]
pub enum Hint {
    Offer,
    Orders,
    Countdown,
    Boxes,
    Encounter,
    Severe,
    SettingOut,
    Loot,
    Guardian,
    Level,
    Rolls,
    DayIsDone,
    Search,
    Passing,
    Hungry,
    Wounded,
    Equip,
    Contracts,
    Race,
    Dwelling,
    Week,
}

/// Kept from one game to the next.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Hints {
    pub seen: Vec<Hint>,
    /// The one that is up, and how many actions had been taken when it came.
    pub showing: Option<(Hint, usize)>,
}
