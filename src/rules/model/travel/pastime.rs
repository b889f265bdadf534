//! Days that pass in one choice.

use bevy::prelude::Component;
use serde::{Deserialize, Serialize};

use crate::rules::model::realm::Day;

/// A way to let several days go by.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray)]
#[non_exhaustive]
pub enum Pastime {
    /// Anywhere, until severe weather ends. The rest are at a dwelling in a saga, until the moon is full or new.
    WaitOut,
    Work,
    Train,
    Read,
}

#[derive(Component, Debug, Clone, Default, Serialize, Deserialize)]
pub struct Sojourn {
    /// With the morning on which it ends.
    pub now: Option<(Pastime, Day)>,
    /// Nights spent so at dwellings, since the last week's reward.
    pub nights: u16,
}
