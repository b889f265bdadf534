//! The tools beside the game: the Atlas, the codex and the lab.

pub mod atlas;
pub mod codex;
pub mod lab;

use std::hash::Hash;

use bevy::prelude::Resource;

use self::{atlas::Atlas, codex::CodexCache, lab::Lab};
use crate::ui::state::{Screen, UiState};

/// What the tools are working on. Whether one is shown is for `Screen` and the dialogs to say.
#[derive(Resource, Default)]
pub struct ToolState {
    pub atlas: Option<Atlas>,
    pub lab: Option<Lab>,
    pub codex: CodexCache,
}

impl ToolState {
    pub fn open_atlas(&mut self, ui_state: &mut UiState, atlas: Atlas) {
        self.atlas = Some(atlas);
        ui_state.go_to(Screen::Atlas);
    }

    pub fn open_lab(&mut self, ui_state: &mut UiState, lab: Lab) {
        self.lab = Some(lab);
        ui_state.go_to(Screen::Lab);
    }

    /// Frees the Atlas once it is left. The lab keeps what was set up in it, and only stops its fights.
    pub fn drop_unused(&mut self, ui_state: &UiState) {
        self.atlas.take_if(|_| !ui_state.is_within(Screen::Atlas));
        if let Some(lab) = self.lab.as_mut().filter(|_| !ui_state.is_within(Screen::Lab)) {
            lab.stop_fights();
        }
    }

    /// Changes whenever a tool's buttons move.
    pub fn layout(&self) -> impl Hash + use<> {
        self.atlas.as_ref().map(Atlas::layout)
    }
}
