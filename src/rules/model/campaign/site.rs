//! Treasure sites and wonders.

use bevy::prelude::Component;
use serde::{Deserialize, Serialize};

use crate::{
    content::{Awesome, CreatureId, Gold, ItemId},
    rules::model::{
        common::Uid,
        realm::{Day, SiteView},
    },
};

#[derive(Component, Debug, Clone, Serialize, Deserialize)]
pub struct Hoard {
    /// `None` once it is slain.
    pub guardian: Option<CreatureId>,
    /// What opens its door; `None` once it is open.
    pub lock: Option<ItemId>,
    pub pile: Vec<Prize>,
    /// What its guardian has left after a fight, so that fleeing and coming back farms nothing.
    pub awesome_left: Option<Awesome>,
    /// Only one prize can ever be snatched.
    pub snatched: bool,
    pub looted: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Prize {
    Treasure(ItemId),
    Coins(Gold),
}

/// A wonder that has been tried, and the day on which it can be tried again.
#[derive(Component, Debug, Clone, Copy, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Dormant(pub Day);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray)]
#[non_exhaustive]
pub enum SiteAction {
    Chapter,
    Siege,
    Wonder,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Challenge;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Loot;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Unlocked(pub Uid);

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct TakeHaul(pub Uid);

impl Hoard {
    /// Whether it looks other than it did at first.
    pub fn is_disturbed(&self) -> bool {
        self.guardian.is_none() || self.pile.is_empty()
    }

    pub fn view(&self) -> SiteView {
        SiteView { guardian: self.guardian, emptied: self.pile.is_empty() }
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Scout;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Scouted(pub Uid);
