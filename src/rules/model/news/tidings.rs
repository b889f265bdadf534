//! News as it spreads, and what one party knows of bands and other parties.

use std::collections::BTreeMap;

use bevy::prelude::{Component, Resource};
use hexx::Hex;
use serde::{Deserialize, Serialize};

use crate::{
    content::{BandId, Fame, ItemId, PlaceId},
    rules::model::{
        common::{PartyId, Uid},
        figure::Template,
        realm::Day,
        roaming::{TroubleKind, TroubleSpot},
    },
};

/// Those that are still being told.
#[derive(Resource, Debug, Clone, Default, Serialize, Deserialize)]
pub struct Tidings {
    pub fresh: Vec<Tiding>,
    pub told: u32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Tiding {
    pub serial: u32,
    pub day: Day,
    pub hex: Hex,
    pub what: Happening,
    /// Whose doing it was, and how they stood then.
    pub by: Option<(PartyId, Exploits)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Happening {
    BoundFor { site: Uid },
    Plundered { site: Uid },
    PutToFlight,
    Perished,
    Robbery { of: PartyId },
    Vanquished { band: BandId },
    Roused { band: BandId, near: PlaceId },
    OnTheRoad { band: BandId, to: PlaceId },
    RaidLooms { band: BandId, place: PlaceId, on: Day },
    RaidFell { band: BandId, place: PlaceId, repulsed: bool },
    Clash { winner: BandId, loser: BandId },
    Vengeance { band: BandId, on: PartyId },
}

/// How a party stands in the race.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Exploits {
    pub greats: Vec<ItemId>,
    pub sites: u16,
    pub fame: Fame,
    pub heroes: Vec<(Template, String)>,
}

impl Exploits {
    pub fn rank(&self) -> (usize, u16, Fame) {
        (self.greats.len(), self.sites, self.fame)
    }
}

#[derive(Component, Debug, Clone, Default, Serialize, Deserialize)]
pub struct Movements {
    pub bands: BTreeMap<BandId, LastSeen>,
    /// Those of them that are monsters, which routes go round.
    pub beasts: Vec<Hex>,
    pub parties: BTreeMap<PartyId, PartySeen>,
    pub spoor: Vec<Spoor>,
    pub troubles: Vec<TroubleSpot>,
    /// The tidings that are still fresh.
    pub heard: Vec<Tiding>,
}

impl Movements {
    pub fn barricades(&self) -> impl Iterator<Item = Hex> {
        self.troubles.iter().filter(|trouble| trouble.kind == TroubleKind::Barricade).map(|trouble| trouble.hex)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct LastSeen {
    pub hex: Hex,
    pub day: Day,
    /// Otherwise this is memory or hearsay.
    pub in_sight: bool,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct PartySeen {
    pub last: Option<LastSeen>,
    pub exploits: Option<(Day, Exploits)>,
    pub bound_for: Option<Uid>,
    pub perished: bool,
}

/// Tracks, or with no heading a cold camp.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spoor {
    pub of: PartyId,
    pub day: Day,
    pub hex: Hex,
    pub toward: Option<Hex>,
}

/// The party takes in who is in sight, without having moved.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct LookAbout;
