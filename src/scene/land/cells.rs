//! Everything that decides how one hex looks. A chunk is rebuilt when a cell in or near it changes.

use std::{collections::BTreeMap, sync::LazyLock};

use bevy::platform::collections::HashMap;
use hexx::{EdgeDirection, Hex};
use serde::Deserialize;

use super::{caves::CavernStyle, layout::HexRandom, scenery::NookName};
use crate::{
    content::{PlaceId, Terrain},
    rules::model::realm::{Border, Ground, Map},
    scene::{Landscape, MiniatureId, folded, parts::read},
};

/// How far from a place its region can reach.
const REGION_REACH: u32 = 7;
/// How much a high peak lifts its own hex, and the rings around it.
const SUMMIT_LIFT: [f32; 3] = [1.25, 0.3, 0.05];
/// Outskirts fill the hexes behind a place first.
const OUTSKIRT_SIDES: [EdgeDirection; 6] = [
    EdgeDirection::NEG_Y,
    EdgeDirection::X,
    EdgeDirection::NEG_X,
    EdgeDirection::X_NEG_Y,
    EdgeDirection::NEG_X_Y,
    EdgeDirection::Y,
];

static SURROUNDINGS: LazyLock<BTreeMap<String, Environs>> =
    LazyLock::new(|| read(include_str!("../../../assets/looks/surroundings.ron")));
static PLAIN: Environs = Environs { mood: None, size: None, outskirts: Vec::new() };

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Environs {
    mood: Option<Mood>,
    /// For a place that is larger than its hex.
    pub size: Option<f32>,
    pub outskirts: Vec<NookName>,
}

pub fn surroundings_of(place: PlaceId) -> &'static Environs {
    SURROUNDINGS.get(place.as_ref()).unwrap_or(&PLAIN)
}

/// Places are what the player looks for, so even the usual one stands a little larger than its hex.
pub fn size_of_place(place: PlaceId) -> f32 {
    surroundings_of(place).size.unwrap_or(1.15)
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Outskirt {
    pub of: PlaceId,
    pub nth: usize,
    pub toward: EdgeDirection,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cover {
    Unseen,
    Water,
    Valley,
    Woods,
    Mountain,
    Crag,
    Cavern,
}

/// What a place does to the land around it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
pub enum Mood {
    Farmland,
    Clearing,
    OldGrowth,
    Scorched,
    Summit,
    Blight,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Cell {
    pub cover: Cover,
    pub level: f32,
    /// Of water, up to 1. Land is negative.
    pub depth: f32,
    pub borders: [Border; 6],
    pub place: Option<PlaceId>,
    pub guardian: Option<MiniatureId>,
    pub outskirt: Option<Outskirt>,
    pub mood: Option<Mood>,
    pub cavern: Option<CavernStyle>,
    /// How high its peak rises, and the sides by which a crest leads on to the next.
    pub peak: f32,
    pub crests: [bool; 6],
}

impl Cell {
    /// What lies beyond the map.
    pub const OCEAN: Self = Self {
        cover: Cover::Water,
        level: 0.1,
        depth: 1.0,
        borders: [Border::Open; 6],
        place: None,
        guardian: None,
        outskirt: None,
        mood: None,
        cavern: None,
        peak: 0.0,
        crests: [false; 6],
    };
    const UNSEEN: Self = Self { cover: Cover::Unseen, level: 0.24, depth: -0.42, ..Self::OCEAN };

    pub fn border(&self, direction: EdgeDirection) -> Border {
        self.borders[usize::from(direction.index())]
    }
}

pub fn is_wet(border: Border) -> bool {
    matches!(border, Border::River | Border::Ford | Border::Bridge)
}

pub fn survey(landscape: &Landscape) -> HashMap<Hex, Cell> {
    let chart = &*landscape.chart;
    if chart.tiles().next().is_none() {
        return HashMap::new();
    }
    let mut cells: HashMap<_, _> = Hex::ZERO.range(chart.radius().into()).map(|hex| (hex, cell(chart, hex))).collect();
    for (hex, tile) in chart.tiles() {
        let Some(cell) = cells.get_mut(&hex) else { continue };
        cell.mood = tile.region.filter(|id| landscape.blighted.contains(id)).map(|_| Mood::Blight);
        if cell.cover == Cover::Cavern {
            let named = landscape.caverns.iter().find(|(id, _)| Some(*id) == tile.region);
            cell.cavern = Some(named.map(|(id, name)| CavernStyle::of(*id, name)).unwrap_or_default());
        } else if cell.cover == Cover::Crag {
            cell.peak = HexRandom::new(folded(landscape.looks_seed), hex).between(1.15, 1.95);
            cell.crests =
                hex.all_neighbors().map(|near| chart.tile(near).is_some_and(|own| own.ground == Ground::Crag));
        }
    }
    for &(place, hex) in &landscape.places {
        cells.entry(hex).and_modify(|cell| cell.place = Some(place));
    }
    for &(guardian, hex) in &landscape.guardians {
        cells.entry(hex).and_modify(|cell| cell.guardian = Some(guardian));
    }
    for &(place, hex) in &landscape.places {
        surround(&mut cells, chart, place, hex);
    }
    cells
}

fn surround(cells: &mut HashMap<Hex, Cell>, chart: &Map, place: PlaceId, hex: Hex) {
    let (environs, region) = (surroundings_of(place), |hex| chart.tile(hex).and_then(|tile| tile.region));
    for near in hex.range(REGION_REACH) {
        let (Some(cell), steps) = (cells.get_mut(&near), near.distance_to(hex)) else { continue };
        let is_touched = match environs.mood {
            Some(Mood::Farmland | Mood::Summit) => steps <= 2,
            Some(Mood::Clearing | Mood::Scorched) => steps <= 1,
            Some(Mood::OldGrowth | Mood::Blight) => region(near).is_some() && region(near) == region(hex),
            None => false,
        };
        cell.mood = cell.mood.or(environs.mood.filter(|_| is_touched));
        if environs.mood == Some(Mood::Summit) && is_touched && matches!(cell.cover, Cover::Mountain | Cover::Crag) {
            cell.level += SUMMIT_LIFT[steps as usize] * f32::from(cell.cover == Cover::Mountain);
            cell.peak = if steps == 0 { 1.0 } else { cell.peak.min(0.9) };
        }
        // The camera starts in the south, and must see over a crag to a place.
        if steps == 1 && near.y > hex.y {
            cell.peak *= 0.5;
        }
    }
    let is_underground = chart.terrain(hex) == Some(Terrain::Cavern);
    for (nth, side) in OUTSKIRT_SIDES.into_iter().enumerate().take(environs.outskirts.len()) {
        let suits = chart.terrain(hex + side).is_some_and(|own| (own == Terrain::Cavern) == is_underground);
        if let Some(cell) = cells.get_mut(&(hex + side)).filter(|cell| suits && cell.place.is_none()) {
            cell.outskirt = cell.outskirt.or(Some(Outskirt { of: place, nth, toward: -side }));
        }
    }
}

fn cell(chart: &Map, hex: Hex) -> Cell {
    let Some(tile) = chart.tile(hex) else { return Cell::UNSEEN };
    let cover = match tile.ground {
        Ground::Land(Terrain::Valley) => Cover::Valley,
        Ground::Land(Terrain::Woods) => Cover::Woods,
        Ground::Land(Terrain::Mountain) => Cover::Mountain,
        Ground::Land(Terrain::Cavern) => Cover::Cavern,
        Ground::Crag => Cover::Crag,
        Ground::Lake | Ground::Sea => return Cell { depth: depth(chart, hex), ..Cell::OCEAN },
    };
    let level = 0.12 + f32::from(tile.height.0) * if cover == Cover::Crag { 0.0058 } else { 0.0072 };
    Cell { cover, level, borders: tile.borders, ..Cell::UNSEEN }
}

fn depth(chart: &Map, hex: Hex) -> f32 {
    let is_dry = |near: Hex| {
        chart.contains(near) && !chart.tile(near).is_some_and(|tile| matches!(tile.ground, Ground::Lake | Ground::Sea))
    };
    match hex.all_neighbors().into_iter().filter(|&near| is_dry(near)).count() {
        0 if hex.ring(2).any(is_dry) => 0.8,
        0 => 1.0,
        shores => 0.55 - 0.04 * shores as f32,
    }
}
