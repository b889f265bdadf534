//! A party's missions, and the heroes of earlier games.

use std::collections::BTreeSet;

use bevy::prelude::Component;
use hexx::Hex;
use serde::{Deserialize, Serialize};

use crate::{
    content::{Content, GroupId, HeroId, MissionId, MissionRole, PlaceId, mid_sentence},
    rules::model::realm::Day,
};

#[derive(Component, Debug, Clone, Default, Serialize, Deserialize)]
pub struct Missions {
    pub open: Vec<Mission>,
    pub done: Vec<MissionId>,
    pub lapsed: Vec<MissionId>,
    /// They come to the saga's last battle.
    pub allies: BTreeSet<GroupId>,
    /// They come to the last fight of any game.
    pub veterans: Vec<Veteran>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Mission {
    pub id: MissionId,
    pub place: PlaceId,
    pub hex: Hex,
    /// The last day on which it can be done.
    pub due: Option<Day>,
    /// The dwelling that a terror will come down on, until it has.
    pub bound_for: Option<(PlaceId, Hex)>,
    pub about: Option<Veteran>,
}

impl Mission {
    /// One of its texts, filled in. The name goes in last, as a player may have typed anything.
    pub fn words(&self, content: &Content, text: &str) -> String {
        let name = self.about.as_ref().map_or("somebody", |veteran| &veteran.name);

        text.replace("{place}", &mid_sentence(&content.places[self.place].name)).replace("{veteran}", name)
    }

    pub fn title(&self, content: &Content) -> String {
        self.words(content, &content.missions[self.id].title)
    }

    /// What is known of it now.
    pub fn lead(&self, content: &Content) -> String {
        let kind = &content.missions[self.id];

        match &kind.kind {
            MissionRole::Climax { turning, .. } if self.bound_for.is_none() => self.words(content, turning),
            _ => self.words(content, &kind.lead),
        }
    }
}

/// A hero of an earlier game.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Veteran {
    pub calling: HeroId,
    pub name: String,
    pub lived: bool,
}

/// Takes up a mission where the party stands.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Attempt(pub MissionId);

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct FinishMission(pub MissionId);
