//! Scratch games, which run the rules' own systems to answer a question: forecasts of a battle, the lab, scenarios and the Atlas.

mod atlas;
mod battle_forecast;
mod contingent;
mod lab;
mod matchup;
mod rewinding;
mod staged_road;

#[cfg(test)]
pub use self::{atlas::Outlooks, battle_forecast::gather_heroes};
pub use self::{
    atlas::{HexReport, OpenRealm},
    battle_forecast::{BattleForecast, FightResult, Unfinished},
    contingent::{Contingent, check_side, default_contingents, is_default},
    lab::{LearningStep, ParleyPreview, USUAL_INITIATIVE, lands_at, learning_curve, parley_preview, rolled_year},
    matchup::{Matchup, StagedArena, site_guarded_by},
    rewinding::Still,
    staged_road::StagedRoad,
};
