//! The battlefield: joined arenas, and what spells have left on them.

use bevy::prelude::Component;
use hexx::Hex;
use pathfinding::prelude::dijkstra_all;
use serde::{Deserialize, Serialize};

use super::state::Round;
use crate::{
    content::{ArenaKind, Feature, Hazard},
    rules::model::{common::Uid, figure::Origin},
};

/// An arena's number on its battlefield.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ArenaIx(pub(crate) u8);

impl ArenaIx {
    /// By its place among a battle's arenas.
    pub fn new(index: u8) -> Self {
        Self(index)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// Two arenas are joined when their cells are neighbours.
#[derive(Component, Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Arena {
    pub name: String,
    pub kind: ArenaKind,
    pub features: Vec<Feature>,
    pub exit: bool,
    pub cell: Hex,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Field {
    pub arenas: Vec<Uid>,
    pub walls: Vec<Wall>,
    pub hazards: Vec<Lingering>,
    /// Steps between each pair, never by way of a cliff.
    pub distances: Vec<Vec<u8>>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Wall {
    pub between: [ArenaIx; 2],
    pub until: Round,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Lingering {
    pub hazard: Hazard,
    pub at: ArenaIx,
    pub until: Round,
    pub origin: Origin,
    /// A lair's own hazard does nothing to its guardian.
    #[serde(default)]
    pub spares: Option<Uid>,
}

/// The arenas, with the party's first, and which of them the foes start in.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct FieldLayout {
    pub arenas: Vec<Arena>,
    pub foes_at: ArenaIx,
}

impl FieldLayout {
    /// A row of arenas with an exit at each end, for exact odds and tests.
    pub fn row(grounds: &[(ArenaKind, &[Feature])], foes_at: u8) -> Self {
        let arena = |(at, (kind, features)): (usize, &(ArenaKind, &[Feature]))| Arena {
            name: format!("{kind} ground"),
            kind: *kind,
            features: features.to_vec(),
            exit: at == 0 || at + 1 == grounds.len(),
            cell: Hex::new(at as i32, 0),
        };
        Self { arenas: grounds.iter().enumerate().map(arena).collect(), foes_at: ArenaIx(foes_at) }
    }

    /// `spawn` makes an arena's entity.
    pub fn build(self, spawn: impl FnMut(Arena) -> Uid) -> Field {
        let arenas = &self.arenas;
        let from = |start: usize| {
            let onward = |&at: &usize| {
                let passable = at == start || !arenas[at].features.contains(&Feature::Cliff);
                let joined = move |next: &usize| passable && arenas[at].cell.distance_to(arenas[*next].cell) == 1;
                (0..arenas.len()).filter(joined).map(|next| (next, 1u8))
            };
            let reached = dijkstra_all(&start, onward);
            (0..arenas.len())
                .map(|to| if to == start { 0 } else { reached.get(&to).map_or(u8::MAX, |way| way.1) })
                .collect()
        };
        let distances = (0..arenas.len()).map(from).collect();
        Field {
            distances,
            walls: Vec::new(),
            hazards: Vec::new(),
            arenas: self.arenas.into_iter().map(spawn).collect(),
        }
    }
}
