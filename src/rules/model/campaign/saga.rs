//! A saga's trail, and the Chaos that it races.

use bevy::prelude::{Component, Resource};
use hexx::Hex;
use serde::{Deserialize, Serialize};

use crate::{
    content::{ChapterId, Content, CreatureId, GroupId, PlaceId},
    rules::model::realm::{Day, RegionId},
};

/// Empty in any other mode.
#[derive(Component, Debug, Clone, Default, Serialize, Deserialize)]
pub struct Saga {
    pub trail: Vec<Stop>,
    pub done: usize,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Stop {
    pub chapter: ChapterId,
    pub place: PlaceId,
    pub hex: Hex,
    pub guards: Vec<CreatureId>,
}

impl Stop {
    pub fn lead(&self, content: &Content) -> String {
        let name = &content.places[self.place].name;
        let name = name.strip_prefix("The ").map_or(name.clone(), |rest| format!("the {rest}"));
        content.saga[self.chapter].lead.replace("{place}", &name)
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct CloseChapter;

/// Empty in any other mode.
#[derive(Resource, Debug, Clone, Default, Serialize, Deserialize)]
pub struct Chaos {
    /// In the order taken, from Thore on.
    pub regions: Vec<RegionId>,
    pub siege: Option<Siege>,
    pub moons: usize,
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
