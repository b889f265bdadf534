//! The map: a hexagon of tiles, and what lies on the borders between them.

use std::collections::BTreeSet;

use hexx::{EdgeDirection, Hex};
use serde::{Deserialize, Serialize};

use super::notation::Rows as MapRows;
use crate::content::Terrain;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Ground {
    Land(Terrain),
    /// A peak too sheer to walk.
    Crag,
    Lake,
    Sea,
}

/// What lies between two hexes. Both of them record the same border.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Border {
    #[default]
    Open,
    Road,
    River,
    Ford,
    /// A road over a river.
    Bridge,
    /// The wall of a cavern.
    Rock,
    /// The way into a cavern.
    Mouth,
    /// A way through rock that looks like `Rock` until a search finds it.
    Hidden,
    /// A hidden way that has been found.
    Passage,
}

impl Border {
    pub fn is_passable(self) -> bool {
        !matches!(self, Self::River | Self::Rock | Self::Hidden)
    }

    pub fn is_road(self) -> bool {
        matches!(self, Self::Road | Self::Bridge)
    }
}

/// A region's number within its realm.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct RegionId(pub u16);

/// Height above the sea, which is at 0.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Height(pub u8);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Tile {
    pub ground: Ground,
    /// Every `Land` tile has one.
    pub region: Option<RegionId>,
    pub height: Height,
    /// By `EdgeDirection::index`.
    pub borders: [Border; 6],
}

impl Tile {
    pub fn terrain(&self) -> Option<Terrain> {
        match self.ground {
            Ground::Land(terrain) => Some(terrain),
            Ground::Crag | Ground::Lake | Ground::Sea => None,
        }
    }

    pub fn border(&self, direction: EdgeDirection) -> Border {
        self.borders[usize::from(direction.index())]
    }
}

/// The hexes within `radius` of the origin. The realm's own map has every tile; the player's
/// chart has only those that have been seen.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "MapRows", try_from = "MapRows")]
pub struct Map {
    radius: u8,
    /// A square of axial coordinates, row by row; its corners stay empty.
    tiles: Vec<Option<Tile>>,
    regions: BTreeSet<RegionId>,
}

impl Map {
    pub fn blank(radius: u8) -> Self {
        let side = 2 * usize::from(radius) + 1;
        Self { radius, tiles: vec![None; side * side], regions: BTreeSet::new() }
    }

    pub fn radius(&self) -> u8 {
        self.radius
    }

    pub fn contains(&self, hex: Hex) -> bool {
        self.slot(hex).is_some()
    }

    pub fn tile(&self, hex: Hex) -> Option<&Tile> {
        self.tiles.get(self.slot(hex)?)?.as_ref()
    }

    /// `None` off the map, and `Some(None)` for a hex of it that has no tile yet.
    #[inline]
    pub fn charted(&self, hex: Hex) -> Option<Option<&Tile>> {
        self.tiles.get(self.slot(hex)?).map(Option::as_ref)
    }

    pub fn tile_mut(&mut self, hex: Hex) -> Option<&mut Tile> {
        let slot = self.slot(hex)?;
        self.tiles.get_mut(slot)?.as_mut()
    }

    pub fn terrain(&self, hex: Hex) -> Option<Terrain> {
        self.tile(hex)?.terrain()
    }

    /// Does nothing outside the map.
    pub fn set(&mut self, hex: Hex, tile: Tile) {
        if let Some(slot) = self.slot(hex).and_then(|slot| self.tiles.get_mut(slot)) {
            *slot = Some(tile);
            self.regions.extend(tile.region);
        }
    }

    /// Records `border` on both of its sides.
    pub fn set_border(&mut self, hex: Hex, direction: EdgeDirection, border: Border) {
        for (hex, direction) in [(hex, direction), (hex + direction, -direction)] {
            if let Some(tile) = self.tile_mut(hex) {
                tile.borders[usize::from(direction.index())] = border;
            }
        }
    }

    /// Every tile, always in the same order.
    pub fn tiles(&self) -> impl Iterator<Item = (Hex, &Tile)> {
        let radius = i32::from(self.radius);
        let hexes = (-radius..=radius).flat_map(move |y| (-radius..=radius).map(move |x| Hex::new(x, y)));
        hexes.zip(&self.tiles).filter_map(|(hex, tile)| Some((hex, tile.as_ref()?)))
    }

    /// Those that have a tile here, in order.
    pub fn regions(&self) -> impl ExactSizeIterator<Item = RegionId> {
        self.regions.iter().copied()
    }

    /// The land that can be walked to from `hex` in one step, and the border crossed.
    pub fn exits(&self, hex: Hex) -> impl Iterator<Item = (Hex, Border)> {
        let tile = self.tile(hex);
        EdgeDirection::ALL_DIRECTIONS.into_iter().filter_map(move |direction| {
            let (border, next) = (tile?.border(direction), hex + direction);
            (border.is_passable() && self.terrain(next).is_some()).then_some((next, border))
        })
    }

    fn slot(&self, hex: Hex) -> Option<usize> {
        let radius = i32::from(self.radius);
        let span = -radius..=radius;
        let inside = span.contains(&hex.x) && span.contains(&hex.y) && span.contains(&hex.z());
        inside.then(|| ((hex.y + radius) * (2 * radius + 1) + hex.x + radius) as usize)
    }
}
