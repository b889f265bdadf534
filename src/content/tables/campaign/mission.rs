//! Missions: things to be done at one place, most of them by a day.

use serde::Deserialize;

use super::goal::Measure;
use crate::content::{
    files::{CreatureId, EpisodeId, GroupId, PlaceId, TagId},
    tables::StoryNeed,
    values::Effect,
};

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MissionKind {
    pub title: String,
    pub kind: MissionRole,
    #[serde(default)]
    pub needs: Vec<StoryNeed>,
    /// The seed picks one.
    pub at: Vec<PlaceId>,
    /// What the party does there, for a button.
    pub task: String,
    pub lead: String,
    pub done: String,
    #[serde(default)]
    pub failed: String,
    /// The leader first.
    #[serde(default)]
    pub foes: Vec<CreatureId>,
    #[serde(default)]
    pub reward: Vec<Effect>,
    /// Falls on the party if the day passes.
    #[serde(default)]
    pub cost: Vec<Effect>,
    /// Won for the saga's last battle.
    #[serde(default)]
    pub ally: Option<GroupId>,
    #[serde(default)]
    pub tags: Vec<TagId>,
    #[serde(default)]
    pub episode: Option<EpisodeId>,
}

/// The part that a mission plays in a game.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum MissionRole {
    /// The terror that a quest must put down.
    Climax {
        /// They are with it until the full moon.
        host: Vec<CreatureId>,
        /// More of these come in the last week.
        joiner: CreatureId,
        /// Told when it comes down on a dwelling.
        turning: String,
        /// Falls on the party then.
        #[serde(default)]
        blight: Vec<Effect>,
    },
    /// A start toward this goal of a quest, before the full moon.
    Opening(Measure),
    Threat,
    Chance,
    /// If it is not spoiled, these join the last battle.
    Plot {
        swells: Vec<CreatureId>,
    },
    /// A hero who lived through an earlier game.
    Veteran,
    /// One who did not.
    Ghost,
}

impl MissionKind {
    pub fn is_a_climax(&self) -> bool {
        matches!(self.kind, MissionRole::Climax { .. })
    }

    pub fn swells(&self) -> &[CreatureId] {
        if let MissionRole::Plot { swells } = &self.kind { swells } else { &[] }
    }

    pub fn is_a_menace(&self) -> bool {
        matches!(self.kind, MissionRole::Climax { .. } | MissionRole::Threat | MissionRole::Plot { .. })
    }
}
