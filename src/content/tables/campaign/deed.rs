//! Deeds: what a finished game can be listed for, and the starts that they open.

use serde::Deserialize;

use super::ladder::Moon;
use crate::content::{
    files::{ItemId, PlaceId},
    tables::StoryNeed,
};

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Achievement {
    pub name: String,
    pub text: String,
    #[serde(default)]
    pub won: bool,
    #[serde(default)]
    pub saga: bool,
    #[serde(default)]
    pub moon: Moon,
    /// One hero set out.
    #[serde(default)]
    pub alone: bool,
    /// Of the party as the game ends.
    #[serde(default)]
    pub needs: Vec<StoryNeed>,
    #[serde(default)]
    pub start: Option<Start>,
}

/// Another way to set out.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Start {
    pub name: String,
    pub text: String,
    /// A dwelling.
    #[serde(default)]
    pub at: Option<PlaceId>,
    #[serde(default)]
    pub gear: Vec<ItemId>,
    /// The share of the usual purse.
    pub purse_percent: u8,
}
