//! The Bevy app that joins the scene, the panels and the running game.

mod bench;
mod icon;
mod input;
mod launch;
mod leaving;
mod noises;
mod panels;
mod persistence;
mod picture;
mod playback;
mod preferences;
mod profile;
mod requests;
mod session;
mod shot;
mod shows;
mod sizing;
mod sleep;
mod stagehand;
mod staging;
#[cfg(test)]
mod tests;
mod thrift;

use std::{path::PathBuf, sync::Arc};

pub use bench::{FrameCosts, time_frames};
use bevy::prelude::*;
pub use launch::WindowError;
pub use shot::{Pose, shoot};

use self::{persistence::Persistence, session::Session, shows::Recording};
use crate::{
    content::{Content, Document},
    rules::Game,
    scene::{self, SceneSystems},
    storage::{FileKind, Header, home::Home},
    ui::{Memo, Settings, random_seed},
};

const SIZE: UVec2 = UVec2::new(1280, 720);

/// Everything of the program that is not the scene.
#[derive(Resource)]
struct Shell {
    content: Arc<Content>,
    /// `None` when nothing is to be saved.
    persistence: Option<Persistence>,
    settings: Settings,
    memo: Memo,
    session: Option<Session>,
    /// Of the realm behind the title.
    seed: u64,
}

impl Shell {
    fn new(content: Arc<Content>, seed: u64, game: Option<Game>) -> Self {
        let session = game.map(Session::new);
        let mut shell = Self { content, persistence: None, settings: default(), memo: default(), session, seed };
        shell.memo.draft.seed = seed.to_string();
        shell
    }
}

/// What the window opens at.
pub enum Opening {
    Title,
    /// A save or a replay.
    File(PathBuf),
    Demo,
}

pub fn play(content: Arc<Content>, seed: Option<u64>, opening: Opening) -> Result<(), WindowError> {
    let (home, mut save, mut recording) = (Home::find()?, None, None);
    // A file is refused before any window opens, and nothing is written unless one does.
    if let Opening::File(path) = &opening {
        let file = Document::read(path)?;
        match Header::read(&file)?.kind {
            FileKind::Save => save = Some(home.open(path, &content, None)?),
            FileKind::Replay => recording = Some(Recording::open(&file, &content)?),
        }
    }
    let mut app = launch::open(Window { resolution: SIZE.into(), visible: false, ..default() })?;
    let mut shell = Shell::new(content, seed.unwrap_or_else(random_seed), None);
    shell.move_into(home);
    if let Some(save) = save {
        shell.play_on(save);
    } else if let Some(recording) = recording {
        shell.watch(recording);
    } else if matches!(opening, Opening::Demo) {
        shell.watch_the_bot();
    }
    app.insert_resource(shell).add_plugins((plugin, scene::sound_plugin, icon::plugin, sizing::plugin));
    app.add_plugins((input::plugin, persistence::plugin, leaving::plugin, sleep::plugin));
    app.add_systems(Update, staging::enliven_the_title.after(staging::stage_the_scene).before(SceneSystems::Build));
    if app.run().is_success() { Ok(()) } else { Err(WindowError::Failed) }
}

/// What shows a `Shell`, with or without a player.
fn plugin(app: &mut App) {
    app.add_plugins((thrift::plugin, scene::plugin, panels::plugin));
    let frame = (requests::serve, playback::play_events, staging::stage_the_scene, preferences::apply).chain();
    app.init_resource::<staging::Backdrop>().add_systems(Update, frame.before(SceneSystems::Build));
}
