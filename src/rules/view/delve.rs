//! A delve, as far as the party has seen into it.

use bevy::prelude::*;
use hexx::Hex;

use crate::{
    content::{ArenaId, PlaceId, RoomId, Terrain},
    rules::{
        engine::Lookup,
        model::{
            campaign::Hoard,
            realm::Location,
            story::{Chamber, ChamberIx, Descent},
        },
        realm::{lair_at, terrain_here},
        story::descent,
    },
};

#[derive(Debug, Clone, PartialEq)]
pub struct DelveView {
    pub place: PlaceId,
    pub terrain: Terrain,
    pub at: ChamberIx,
    /// The first is the way in, and the last is the heart.
    pub chambers: Vec<ChamberView>,
    /// What a thief would get away with, at a site.
    pub stealable: usize,
}

#[derive(Debug, Clone, PartialEq)]
pub struct ChamberView {
    pub cell: Hex,
    /// Only once it has been visited, or can be looked into.
    pub room: Option<RoomId>,
    /// Of the way in and the heart.
    pub ground: Option<ArenaId>,
    pub visited: bool,
    pub is_next: bool,
}

impl DelveView {
    pub(super) fn of(world: &World) -> Option<Self> {
        let (Descent { site, at }, plan) = descent(world)?;
        let lair = lair_at(world, site);
        let chamber = |(nth, &Chamber { cell, room, visited }): (usize, &Chamber)| {
            let is_next = plan.onward(at).any(|to| to.0 == nth);
            let ground =
                lair.as_ref().filter(|_| room.is_none()).map(|lair| if nth == 0 { lair.entrance } else { lair.heart });
            ChamberView { cell, room: room.filter(|_| visited || is_next), ground, visited, is_next }
        };
        Some(Self {
            place: world.component::<Location>(site).place,
            terrain: terrain_here(world),
            at,
            chambers: plan.chambers.iter().enumerate().map(chamber).collect(),
            stealable: world.maybe::<Hoard>(site).map_or(0, |hoard| hoard.stealable(world.content())),
        })
    }

    pub fn is_at_the_heart(&self) -> bool {
        self.at.0 + 1 == self.chambers.len()
    }

    pub fn onward(&self) -> impl Iterator<Item = (ChamberIx, &ChamberView)> {
        self.chambers.iter().enumerate().filter(|(_, own)| own.is_next).map(|(at, own)| (ChamberIx(at), own))
    }
}
