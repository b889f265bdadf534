//! The steps of a party's day.

use hexx::Hex;
use serde::{Deserialize, Serialize};

use crate::rules::model::common::Uid;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Wake;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Daybreak;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Walk(pub Hex);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    Walking,
    Still,
}

/// No spell strands the party: when its ways of crossing water lapse, it is set down where it can walk home.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Unstrand;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Search;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Searched {
    pub by: Uid,
    pub region: Uid,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Hunt;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Foraged;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct ShortRest;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Dusk;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Expose;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Sleep;

/// A hero takes the weather's wound, unless a tent keeps it off.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Weathered {
    pub hero: Uid,
}

/// The last step of a party's morning.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Rise;
