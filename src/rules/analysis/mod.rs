//! Scratch games, which run the rules' own systems to answer a question: forecasts of a battle, the lab and the Atlas.

mod atlas;
mod battle_forecast;
mod lab;
mod matchup;

#[cfg(test)]
pub use self::{atlas::Outlooks, battle_forecast::gather_heroes};
pub use self::{
    atlas::{HexReport, OpenRealm},
    battle_forecast::{BattleForecast, FightResult, Unfinished},
    lab::{
        Lesson, ParleyPreview, USUAL_INITIATIVE, lands_at, learning_curve, parley_preview, rolled_year,
        spell_demonstration,
    },
    matchup::{Contingent, Matchup, check_side, default_contingents, site_guarded_by},
};
