//! The rooms of the places that have been entered, and where a party is among them.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use hexx::Hex;
use serde::{Deserialize, Serialize};

use crate::{
    content::{ItemId, RoomId},
    rules::model::common::Uid,
};

#[derive(Resource, Debug, Clone, Default, Serialize, Deserialize)]
pub struct Delves {
    pub plans: BTreeMap<Uid, DelvePlan>,
    /// The hidden treasures that have come to light.
    pub unearthed: BTreeSet<ItemId>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct DelvePlan {
    /// The first is the way in and the last is the heart; neither has a room.
    pub chambers: Vec<Chamber>,
    /// The guardian can be watched from the heart only once.
    pub spied: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chamber {
    /// Its `x` is how far in it lies.
    pub cell: Hex,
    pub room: Option<RoomId>,
    pub visited: bool,
}

/// A chamber's place in its delve.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ChamberIx(pub(crate) usize);

impl DelvePlan {
    pub fn heart(&self) -> ChamberIx {
        ChamberIx(self.chambers.len().saturating_sub(1))
    }

    pub fn onward(&self, ChamberIx(from): ChamberIx) -> impl Iterator<Item = ChamberIx> {
        let from = self.chambers.get(from).map(|own| own.cell);
        let is_next = move |to: Hex| from.is_some_and(|from| to.x == from.x + 1 && to.distance_to(from) == 1);
        self.chambers.iter().enumerate().filter(move |(_, own)| is_next(own.cell)).map(|(at, _)| ChamberIx(at))
    }
}

#[derive(Component, Debug, Clone, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Delving(pub Option<Descent>);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Descent {
    pub site: Uid,
    pub at: ChamberIx,
}

/// What a party does at a place that can be entered.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum DelveAction {
    Enter,
    Go(ChamberIx),
    Leave,
    /// Watches the guardian from the heart, to learn its weakness.
    Spy,
    /// Tries for some of the pile with no fight.
    Steal,
}

/// With the site, and then the thief.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Sneaked(pub Uid, pub Uid);
