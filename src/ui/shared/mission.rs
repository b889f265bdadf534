//! The sign of a mission, on the map and in the panels.

use egui_phosphor::regular as icon;

use crate::{
    content::{Content, MissionRole},
    rules::model::campaign::Mission,
};

pub fn glyph_of_mission(content: &Content, mission: &Mission) -> &'static str {
    match content.missions[mission.id].kind {
        MissionRole::Climax { .. } => icon::SKULL,
        MissionRole::Threat => icon::WARNING,
        MissionRole::Plot { .. } => icon::EYE,
        MissionRole::Opening(_) | MissionRole::Chance => icon::STAR,
        MissionRole::Veteran => icon::USER,
        MissionRole::Ghost => icon::GHOST,
    }
}
