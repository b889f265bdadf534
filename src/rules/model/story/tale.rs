//! What a game will be remembered for.

use std::hash::Hash;

use bevy::prelude::*;
use hexx::Hex;
use serde::{Deserialize, Serialize};

use crate::{
    content::{ArenaId, PlaceId, SceneProp, SeasonId, Terrain, WeatherId},
    rules::model::{battle::Side, figure::Template, realm::Day},
};

#[derive(Component, Debug, Clone, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct TurningPoints(pub Vec<TurningPoint>);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct TurningPoint {
    pub day: Day,
    /// The ending tells only the weightiest.
    pub weight: u8,
    pub heading: String,
    pub text: String,
    pub staging: Staging,
}

/// All that it takes to draw a picture of something that happened.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Staging {
    pub hex: Hex,
    pub terrain: Terrain,
    pub place: Option<PlaceId>,
    pub ground: Option<ArenaId>,
    pub season: SeasonId,
    pub weather: Option<WeatherId>,
    pub night: bool,
    /// Those who matter most come first.
    pub party: Vec<Template>,
    pub others: Vec<Template>,
    pub props: Vec<SceneProp>,
    /// Which side's first figure is on the ground.
    pub fallen: Option<Side>,
}
