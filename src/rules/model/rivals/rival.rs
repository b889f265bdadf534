//! A rival's mind, and what passes between it and the player.

use std::collections::BTreeMap;

use bevy::prelude::{Component, default};
use hexx::Hex;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::{
    content::{Gold, RivalId},
    rules::model::{
        common::{PartyId, Uid},
        figure::Thing,
        news::Spoor,
        realm::Day,
    },
};

/// `None` for a party that someone plays.
#[derive(Component, Debug, Clone, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Rivalry(pub Option<Rival>);

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Rival {
    pub kind: RivalId,
    pub bound_for: Option<Uid>,
    /// Sites that it leaves alone, each until a day.
    pub shuns: BTreeMap<Uid, Day>,
    pub trail: Vec<Spoor>,
    pub dealings: Dealings,
}

impl Rival {
    pub fn new(kind: RivalId) -> Self {
        Self { kind, bound_for: None, shuns: default(), trail: default(), dealings: default() }
    }
}

/// What a rival remembers of the player, who knows it too.
#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub struct Dealings {
    pub goodwill: i8,
    pub met: Option<Day>,
    pub swapped: Option<Day>,
    pub warned: Option<Day>,
    pub fought: Option<Day>,
    /// The day on which they said that they would rob the party.
    pub threat: Option<Day>,
    /// The guardian that the two are to fight together.
    pub pact: Option<Pledge>,
    /// The site that the player has promised to leave to them.
    pub claim: Option<Pledge>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pledge {
    pub site: Uid,
    pub until: Day,
}

/// Something done to, or with, a rival who is at hand.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Treat(pub PartyId, pub Overture);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Overture {
    /// Each tells the other of one site, and all the news.
    SwapNews,
    Buy(Thing),
    Sell(Thing),
    /// Against the guardian on this hex, for every other prize.
    Join(Hex),
    /// From the site that they are bound for.
    WarnOff,
    Rob,
}

/// What a rival puts to the player.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proposal {
    pub from: PartyId,
    pub terms: Proposed,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Proposed {
    News,
    Purchase(Thing, Gold),
    Alliance(Uid),
    KeepOff(Uid),
    Tribute(Option<Thing>, Gold),
}

/// An answer to a rival's proposal.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[non_exhaustive]
pub enum Reply {
    Agree,
    /// Tries to frighten them out of a demand.
    Outface,
    Refuse,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Replied(pub Proposal, pub Reply);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Outfaced(pub Proposal);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct WarnedOff(pub PartyId);

/// With how many things it has done today.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct RivalActs(pub u8);

/// A party that has fought in another's battle sees to its own.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct TendTheFallen;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum PactEnd {
    Kept,
    Lapsed,
    Needless,
}
