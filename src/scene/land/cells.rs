//! Everything that decides how one hex looks. A chunk is rebuilt when a cell in or near it changes.

use std::collections::BTreeMap;

use bevy::platform::collections::HashMap;
use hexx::{EdgeDirection, Hex};
use serde::Deserialize;

use crate::{
    content::{PlaceId, Terrain},
    rules::model::realm::{Border, Ground, Map},
    scene::Landscape,
};

/// How far from a place its region can reach.
const REGION_REACH: u32 = 7;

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
    OldGrowth,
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
    pub mood: Option<Mood>,
}

impl Cell {
    /// What lies beyond the map.
    pub const OCEAN: Self =
        Self { cover: Cover::Water, level: 0.1, depth: 1.0, borders: [Border::Open; 6], place: None, mood: None };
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
    let moods: BTreeMap<String, Mood> =
        ron::from_str(include_str!("../../../assets/looks/surroundings.ron")).expect("built-in surroundings");
    for (hex, _) in chart.tiles().filter(|(_, tile)| tile.region.is_some_and(|id| landscape.blighted.contains(&id))) {
        cells.entry(hex).and_modify(|cell| cell.mood = Some(Mood::Blight));
    }
    for &(place, hex) in &landscape.places {
        cells.entry(hex).and_modify(|cell| cell.place = Some(place));
        if let Some(&mood) = moods.get(place.as_ref()) {
            let region = |hex| chart.tile(hex).and_then(|tile| tile.region);
            let is_touched = |&near: &Hex| match mood {
                Mood::Farmland => near.distance_to(hex) <= 2,
                Mood::OldGrowth | Mood::Blight => region(near).is_some() && region(near) == region(hex),
            };
            for near in hex.range(REGION_REACH).filter(is_touched) {
                cells.entry(near).and_modify(|cell| cell.mood = cell.mood.or(Some(mood)));
            }
        }
    }
    cells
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
