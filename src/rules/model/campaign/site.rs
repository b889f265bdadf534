//! Treasure sites and wonders.

use bevy::prelude::Component;
use serde::{Deserialize, Serialize};

use crate::{
    content::{Awesome, Content, CreatureId, Gold, Grade, ItemId, Num},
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

    /// How many prizes a thief gets away with: a third of the pile, within limits.
    pub fn stealable(&self, content: &Content) -> usize {
        (self.pile.len() / 3).clamp(1, content.num(Num::StolenPrizes) as usize)
    }

    pub fn treasures(&self) -> impl Iterator<Item = ItemId> {
        self.pile.iter().filter_map(|prize| if let Prize::Treasure(id) = prize { Some(*id) } else { None })
    }

    pub fn great_treasure(&self, content: &Content) -> Option<ItemId> {
        self.treasures().find(|id| content.items[*id].treasure == Some(Grade::Great))
    }

    pub fn view(&self) -> SiteView {
        SiteView { guardian: self.guardian, emptied: self.pile.is_empty() }
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Scout;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Scouted(pub Uid);
