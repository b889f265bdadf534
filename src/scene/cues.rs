//! What the scene is told to show. The window fills these from the player's view; the scene only reads them.

use std::sync::Arc;

use bevy::prelude::*;
use hexx::Hex;

use super::MiniatureId;
use crate::{
    content::{PlaceId, SeasonId, WeatherId},
    rules::model::realm::{Day, Map, RegionId, SEASON_DAYS},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Landscape>()
        .init_resource::<Ambience>()
        .init_resource::<PartyToken>()
        .init_resource::<RouteOverlay>()
        .init_resource::<Tints>()
        .init_resource::<Stage>()
        .init_resource::<Motion>()
        .init_resource::<HexGrid>()
        .init_resource::<super::Soundscape>()
        .add_message::<super::Noise>();
}

#[derive(Resource, Debug, Clone, PartialEq)]
pub struct Landscape {
    /// The tiles seen so far. The rest of the map is blank parchment.
    pub chart: Arc<Map>,
    pub looks_seed: u64,
    pub places: Vec<(PlaceId, Hex)>,
    /// Regions that Chaos holds.
    pub blighted: Vec<RegionId>,
    /// The name of each cavern, which gives it its character.
    pub caverns: Vec<(RegionId, String)>,
    /// The look of each that is known to be at home.
    pub guardians: Vec<(MiniatureId, Hex)>,
}

impl Default for Landscape {
    fn default() -> Self {
        Self {
            chart: Arc::new(Map::blank(0)),
            looks_seed: 0,
            places: Vec::new(),
            blighted: Vec::new(),
            caverns: Vec::new(),
            guardians: Vec::new(),
        }
    }
}

#[derive(Resource, Debug, Clone, Copy, PartialEq)]
pub struct Ambience {
    pub season: SeasonId,
    pub weather: WeatherId,
    /// 0 is dawn, 0.5 noon, 1 dusk and 1.25 deep night.
    pub hour: f32,
    /// From 0 when new to 1 when full.
    pub moon: f32,
}

impl Ambience {
    pub fn is_night(&self) -> bool {
        self.hour > 1.05
    }

    pub fn moon_on(day: Day) -> f32 {
        (std::f32::consts::PI * f32::from(day.of_season()) / f32::from(SEASON_DAYS)).sin().powi(2)
    }
}

impl Default for Ambience {
    fn default() -> Self {
        let (season, weather) = ("midsummer".parse(), "warm".parse());
        Self { season: season.expect("a valid id"), weather: weather.expect("a valid id"), hour: 0.4, moon: 1.0 }
    }
}

#[derive(Resource, Debug, Clone, PartialEq)]
pub struct PartyToken {
    pub hex: Option<Hex>,
    /// The heroes, and then any who walk with them.
    pub members: Vec<MiniatureId>,
    pub camped: bool,
    /// Creatures that stand facing the party.
    pub met: Vec<MiniatureId>,
    /// Hexes a second.
    pub pace: f32,
}

impl Default for PartyToken {
    fn default() -> Self {
        Self { hex: None, members: Vec::new(), camped: false, met: Vec::new(), pace: 2.5 }
    }
}

#[derive(Resource, Debug, Clone, Default, PartialEq)]
pub struct RouteOverlay {
    /// The hexes ahead of the party, in order.
    pub steps: Vec<Hex>,
    /// Where nights fall.
    pub camps: Vec<Hex>,
    pub hover: Option<Hex>,
    pub blocked: bool,
}

#[derive(Resource, Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Stage {
    #[default]
    Land,
    Battle,
}

#[derive(Resource, Debug, Clone, Copy, PartialEq, Eq)]
pub struct Motion {
    /// Whether water, wind and weather move. They need a frame drawn at every tick.
    pub ambient: bool,
    /// Whether the window has the focus and has had input lately.
    pub attended: bool,
}

impl Default for Motion {
    fn default() -> Self {
        Self { ambient: true, attended: true }
    }
}

/// Whether the sides of hexes are drawn on the land.
#[derive(Resource, Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct HexGrid(pub bool);

/// Colours washed over whole hexes, each as `0xrrggbb`.
#[derive(Resource, Debug, Clone, Default, PartialEq)]
pub struct Tints(pub Arc<[(Hex, u32)]>);
