//! Bands as they truly are, what they do to the realm, and what is left lying in it.

use std::collections::BTreeMap;

use bevy::prelude::{Resource, default};
use hexx::Hex;
use serde::{Deserialize, Serialize};

use crate::{
    content::{BandId, CreatureId, Gold, GroupId, ItemId},
    rules::model::{common::PartyId, figure::Thing, realm::Day},
};

#[derive(Resource, Debug, Clone, Default, Serialize, Deserialize)]
pub struct Roamers {
    /// A scratch game has none.
    pub astir: bool,
    pub abroad: BTreeMap<BandId, Roamer>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Roamer {
    pub hex: Hex,
    /// The last is next.
    pub path: Vec<Hex>,
    pub mission: BandAim,
    /// Empty for natives, who are their group's squad.
    pub monsters: Vec<CreatureId>,
    /// What they took in their last raid, and from whom. It is in their group's stock.
    pub booty: Option<(ItemId, GroupId)>,
    /// Each party meets them once a day at most.
    pub met: BTreeMap<PartyId, Day>,
}

impl Roamer {
    pub fn at(hex: Hex, mission: BandAim) -> Self {
        Self { hex, path: Vec::new(), mission, monsters: Vec::new(), booty: None, met: default() }
    }

    pub fn destination(&self) -> Hex {
        self.path.first().copied().unwrap_or(self.hex)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum BandAim {
    Rounds,
    /// They camp beside the dwelling, and fall on it at that dawn.
    Raid {
        dwelling: Hex,
        on: Day,
    },
    Prowl {
        dwelling: Hex,
        until: Day,
    },
    Avenge {
        party: PartyId,
        until: Day,
    },
    Hold {
        until: Day,
    },
}

#[derive(Resource, Debug, Clone, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Troubles(pub Vec<TroubleSpot>);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct TroubleSpot {
    pub hex: Hex,
    pub kind: TroubleKind,
    pub by: BandId,
    pub until: Day,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum TroubleKind {
    /// A dwelling, where all is dearer.
    Raided,
    /// The same, for as long as a monster keeps its road.
    Beset,
    /// It slows the first party to come, which pulls it down.
    Barricade,
}

impl Troubles {
    pub fn makes_dear(&self, hex: Hex) -> Option<&TroubleSpot> {
        self.0.iter().find(|trouble| trouble.hex == hex && trouble.kind != TroubleKind::Barricade)
    }
}

#[derive(Resource, Debug, Clone, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Leavings(pub Vec<Remains>);

/// What a party has dropped in a rout, or died with. The first to come takes it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Remains {
    pub hex: Hex,
    pub of: PartyId,
    pub gold: Gold,
    pub things: Vec<Thing>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct MoveBands;
