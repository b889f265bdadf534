//! The window's own resources. `Settings`, `UiState` and `ToolState` come from `ui`, and `Persistence` is absent when nothing is to be saved.

use std::sync::Arc;

use bevy::prelude::*;

use super::game::session::Session;
use crate::{
    content::Content,
    rules::game::Game,
    ui::{Settings, ToolState, UiState},
};

/// The tables for new games. A game has its own, with its mods and the numbers of its difficulty.
#[derive(Resource, Deref)]
pub struct LoadedContent(pub Arc<Content>);

/// The game in the window, if there is one.
#[derive(Resource)]
pub struct CurrentSession(pub Option<Session>);

/// The seed of the realm behind the title.
#[derive(Resource)]
pub struct TitleSeed(pub u64);

/// Sets the window up at `game`, or else at the title, with the default settings and nothing saved.
pub fn insert_resources(world: &mut World, content: Arc<Content>, seed: u64, game: Option<Game>) {
    let mut ui_state = UiState::default();
    ui_state.draft.seed = seed.to_string();
    if game.is_some() {
        ui_state.begin_play();
    }
    world.insert_resource(ui_state);
    world.insert_resource(LoadedContent(content));
    world.insert_resource(CurrentSession(game.map(Session::new)));
    world.insert_resource(TitleSeed(seed));
    world.init_resource::<Settings>();
    world.init_resource::<ToolState>();
}
