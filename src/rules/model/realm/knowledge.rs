//! What one party knows of the realm.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use bevy::prelude::Component;
use hexx::Hex;
use serde::{Deserialize, Serialize};

use super::map::Map;
use crate::{
    content::{CreatureId, GroupId, ItemId, Subject},
    rules::model::common::Uid,
};

/// Only what the party has seen. A hidden passage is open to those who have it here.
#[derive(Component, Debug, Clone, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Chart(pub Arc<Map>);

impl Default for Chart {
    fn default() -> Self {
        Self(Arc::new(Map::blank(0)))
    }
}

#[derive(Component, Debug, Clone, Default, Serialize, Deserialize)]
pub struct Knowledge {
    pub places: BTreeSet<Uid>,
    pub regions: BTreeMap<Uid, RegionKnowledge>,
    /// Each site that was disturbed when the party left it.
    pub sites: BTreeMap<Uid, SiteView>,
    /// The sites whose guardian's weakness is known, found or not.
    #[serde(default)]
    pub weaknesses: BTreeSet<Uid>,
    /// The sites that it has heard hold a great treasure, found or not.
    #[serde(default)]
    pub leads: BTreeMap<Uid, Lead>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Lead {
    pub item: ItemId,
    /// The middle of its region.
    pub near: Hex,
}

#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub struct RegionKnowledge {
    pub signs: bool,
    pub failed_searches: u8,
    /// A search has shown that nothing is left to find.
    pub combed: bool,
}

impl Knowledge {
    pub fn of_region(&self, region: Uid) -> RegionKnowledge {
        self.regions.get(&region).copied().unwrap_or_default()
    }
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct SiteView {
    pub guardian: Option<CreatureId>,
    pub emptied: bool,
}

/// The lines of flavour that a party has had this season, each by its subject and its place in the list.
#[derive(Component, Debug, Clone, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct FlavourTold(pub BTreeSet<(Subject, usize)>);

/// How a party comes to know of a site.
#[derive(Debug, Clone, Copy)]
pub enum Clue {
    Search,
    Tracks,
    Traces,
    Dowsing,
    Vision,
    Map,
    Guide(GroupId),
}

/// The party takes in where it stands.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Survey;
