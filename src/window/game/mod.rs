//! The game in the window: running it, playing its events and keeping it on the disk.

mod cues;
#[cfg(test)]
mod mod_tests;
mod mods;
mod noises;
pub mod persistence;
pub mod playback;
mod profile;
mod scenario_play;
mod scenarios;
pub mod session;
#[cfg(test)]
mod show_tests;
pub mod shows;
pub mod spectator;
#[cfg(test)]
mod tests;

use bevy::{ecs::system::SystemParam, prelude::*};

use self::persistence::Persistence;
use super::resources::{CurrentSession, LoadedContent};
use crate::{
    rules::{game::Action, model::common::Refusal},
    ui::{Flow, UiState},
};

/// For the systems that begin, advance or end a game, which must keep its saves and the panels in step.
#[derive(SystemParam)]
pub struct GameControl<'w> {
    pub content: ResMut<'w, LoadedContent>,
    pub session: ResMut<'w, CurrentSession>,
    pub persistence: Option<ResMut<'w, Persistence>>,
    pub ui_state: ResMut<'w, UiState>,
}

impl GameControl<'_> {
    pub fn act(&mut self, action: Action) {
        // An action that is refused changes nothing, and must not end the replay of a later crash.
        if self.session.0.as_ref().is_some_and(|session| session.game.check(&action).is_ok()) {
            self.note_attempt(&action);
        }
        let Some(session) = &mut self.session.0 else { return };
        match session.apply(action) {
            Ok(()) => self.note_outcome(),
            Err(refusal) => {
                session.errand = None;
                if let Some(own) = &mut session.scenario {
                    own.pending.clear();
                }
                // A pilot would only try it again.
                if session.is_piloted() {
                    session.set_flow(Flow::Held);
                }
                if matches!(refusal, Refusal::Runaway(_)) {
                    self.ui_state.report_fault(refusal)
                } else {
                    self.ui_state.notify(refusal)
                }
            }
        }
    }
}
