//! Seasons and their weather.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::Display;

use super::land::Terrain;
use crate::content::{
    files::{WeatherId, distinct_keys},
    values::{Days, Leagues},
};

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Season {
    pub name: String,
    pub mountain_hex: Leagues,
    /// For a d6 of 5-6, 3-4, 2 and 1.
    pub weather: [Outlook; 4],
    /// The share of its goals, in percent, that a quest asks for.
    pub asks: u8,
    /// The herds go hungry.
    #[serde(default)]
    pub lean: bool,
}

impl Season {
    pub const DIE: u8 = 6;

    pub fn outlook(&self, face: u8) -> Outlook {
        self.weather[match face {
            1 => 3,
            2 => 2,
            3 | 4 => 1,
            _ => 0,
        }]
    }
}

/// A period's weather, its travel days, and the leagues of each of them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outlook(pub WeatherId, pub Days, pub Leagues);

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weather {
    pub name: String,
    pub text: String,
    /// Where its severe days wound.
    #[serde(default)]
    pub harms: Vec<Terrain>,
    /// Terrains that are not named are ordinary.
    #[serde(default, deserialize_with = "distinct_keys")]
    pub likelihood: BTreeMap<Terrain, Likelihood>,
    /// The weather of the travel days that follow its severe ones.
    #[serde(default)]
    pub clears_to: Option<WeatherId>,
    #[serde(default)]
    pub quirks: Vec<Quirk>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, Display)]
#[strum(serialize_all = "lowercase")]
pub enum Likelihood {
    /// A hit must be rolled again to count.
    Quiet,
    #[default]
    Ordinary,
    /// A miss is rolled again.
    Restless,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Display)]
pub enum Quirk {
    #[strum(to_string = "Tracks show, so there is no sneaking.")]
    Tracks,
    #[strum(to_string = "The party sees only 1 hex.")]
    Murk,
    #[strum(to_string = "Foraging is free: no rations are eaten above ground.")]
    Plenty,
    #[strum(to_string = "Too wet for a campfire, which keeps swarms off.")]
    Wet,
    #[strum(to_string = "Battlefields may be icy.")]
    Frost,
}
