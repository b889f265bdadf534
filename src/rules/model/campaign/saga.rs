//! A saga's trail, and the Chaos that it races.

use bevy::prelude::{Component, Resource};
use hexx::Hex;
use serde::{Deserialize, Serialize};

use crate::{
    content::{ChapterId, Content, CreatureId, GroupId, PlaceId, mid_sentence},
    rules::model::realm::{Day, RegionId},
};

/// Empty in any other mode.
#[derive(Component, Debug, Clone, Default, Serialize, Deserialize)]
pub struct Saga {
    pub trail: Vec<Stop>,
    pub done: usize,
    /// The next chapter's lead has not come yet.
    #[serde(default)]
    pub waiting: bool,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Stop {
    pub chapter: ChapterId,
    pub place: PlaceId,
    pub hex: Hex,
    pub guards: Vec<CreatureId>,
    #[serde(default)]
    pub opens: Option<Day>,
    /// The foes of the fights that come before the guards'.
    #[serde(default)]
    pub stages: Vec<Vec<CreatureId>>,
    /// How many of those have been won today.
    #[serde(default)]
    pub breached: usize,
}

impl Stop {
    pub fn lead(&self, content: &Content) -> String {
        let name = mid_sentence(&content.places[self.place].name);
        content.saga[self.chapter].lead.replace("{place}", &name)
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct CloseChapter;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct OpenChapter;

/// Empty in any other mode.
#[derive(Resource, Debug, Clone, Default, Serialize, Deserialize)]
pub struct Chaos {
    /// In the order taken, from Thore on.
    pub regions: Vec<RegionId>,
    pub siege: Option<Siege>,
    /// The sieges that it has laid.
    pub moons: usize,
    /// Full moons that must pass before the next siege.
    #[serde(default)]
    pub lull: u8,
    /// A plot has been spoiled, so it takes no land at the next full moon.
    #[serde(default)]
    pub thwarted: bool,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Siege {
    pub place: PlaceId,
    pub hex: Hex,
    pub garrison: GroupId,
    pub host: Vec<CreatureId>,
    pub falls: Day,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct SpreadChaos;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct LiftSiege;

/// What Chaos means to do at the next full moon.
#[derive(Debug, Clone)]
pub struct ChaosPlan {
    /// The names of those that it will take.
    pub regions: Vec<String>,
    /// With none, it will hatch a plot.
    pub siege: Option<PlaceId>,
}
