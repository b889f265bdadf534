//! The Bevy app that joins the scene, the panels and the running game.

mod bench;
mod icon;
mod keeping;
mod noises;
mod panels;
mod picture;
mod playback;
mod preferences;
mod requests;
mod session;
mod shot;
mod shows;
mod sleep;
mod stagehand;
mod staging;
mod thrift;

use std::{panic, sync::Arc};

pub use bench::{FrameCosts, time_frames};
use bevy::{
    audio::AudioPlugin,
    log::{Level, LogPlugin},
    prelude::*,
    window::{WindowResizeConstraints, WindowResolution},
};

pub use shot::{Pose, shoot};

use self::session::Session;
use crate::{
    content::{Content, FileError},
    rules::Game,
    scene::{self, SceneSystems},
    storage::{Folder, Keepsake, Replay, Scribe},
    ui::{Memo, Settings, random_seed},
};

const SIZE: UVec2 = UVec2::new(1280, 720);
const SMALLEST: Vec2 = Vec2::new(1024.0, 640.0);

#[derive(Debug, thiserror::Error)]
pub enum WindowError {
    #[error(
        "no window could be opened, as there is no display or no Vulkan driver ({0}).\n\
         The subcommands simulate, rules, replay and check need neither; see --help."
    )]
    NoDisplay(String),
    #[error("the window closed with an error")]
    Failed,
    #[error(transparent)]
    File(#[from] FileError),
}

/// Everything of the program that is not the scene.
#[derive(Resource)]
struct Shell {
    content: Arc<Content>,
    /// `None` when nothing is to be saved.
    folder: Option<Folder>,
    scribe: Option<Scribe>,
    settings: Settings,
    memo: Memo,
    session: Option<Session>,
    /// Of the realm behind the title.
    seed: u64,
}

impl Shell {
    fn new(content: Arc<Content>, folder: Option<Folder>, seed: u64, game: Option<Game>) -> Self {
        let (scribe, session) =
            (folder.clone().map(|folder| Scribe::new(folder, content.clone())), game.map(Session::new));
        let mut shell = Self { content, folder, scribe, settings: default(), memo: default(), session, seed };
        shell.memo.draft.seed = seed.to_string();
        shell.list_saves();
        if let Some(replay) = shell.scribe.as_ref().and_then(|scribe| scribe.last_crash.as_ref()) {
            shell.memo.complain(format!(
                "The last game did not close properly. Continue opens its latest save.\n\
                 A replay for a bug report is at {}",
                replay.display()
            ));
        }
        shell.settings = shell.recall(Keepsake::Settings);
        shell.memo.spellbook = shell.recall(Keepsake::Spellbook);
        shell.memo.hints = shell.recall(Keepsake::Hints);
        shell
    }

    fn recall<T: serde::de::DeserializeOwned + Default>(&mut self, what: Keepsake) -> T {
        self.folder.as_ref().map_or_else(|| Ok(T::default()), |folder| folder.recall(what)).unwrap_or_else(|fault| {
            self.memo.complain(format!("The {what} could not be read, so the defaults are in use.\n{fault}"));
            T::default()
        })
    }
}

/// What the window opens at.
pub enum Opening {
    Title,
    Game(Box<Game>),
    Replay(Box<Replay>),
    Demo,
}

pub fn play(content: Arc<Content>, seed: Option<u64>, opening: Opening) -> Result<(), WindowError> {
    let mut shell = Shell::new(content, Some(Folder::find()?), seed.unwrap_or_else(random_seed), None);
    match opening {
        Opening::Title => {}
        Opening::Game(game) => shell.session = Some(Session::new(*game)),
        Opening::Replay(replay) => shell.watch(*replay),
        Opening::Demo => shell.watch_the_bot(),
    }
    let mut app = open(shell, SIZE.into())?;
    app.world().resource::<Shell>().scribe.iter().for_each(keeping::leave_a_replay_on_panic);
    app.add_plugins((AudioPlugin::default(), scene::sound_plugin, sleep::plugin, icon::plugin));
    app.add_systems(Update, staging::enliven_the_title.after(staging::stage_the_scene).before(SceneSystems::Build));
    if app.run().is_success() { Ok(()) } else { Err(WindowError::Failed) }
}

fn open(shell: Shell, resolution: WindowResolution) -> Result<App, WindowError> {
    let (min_width, min_height) = SMALLEST.min(resolution.size()).into();
    let resize_constraints = WindowResizeConstraints { min_width, min_height, ..default() };
    let window = Window { title: "Thirteen Moons".into(), resolution, resize_constraints, ..default() };
    let plugins = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(LogPlugin { level: Level::ERROR, ..default() })
        .disable::<AudioPlugin>();
    let mut app = App::new();
    // Bevy reports a missing display or driver only by panicking.
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let opened = panic::catch_unwind(panic::AssertUnwindSafe(|| _ = app.add_plugins(plugins)));
    panic::set_hook(hook);
    opened.map_err(|cause| {
        WindowError::NoDisplay(gist(cause.downcast_ref::<String>().map_or("no cause given", String::as_str)))
    })?;

    app.insert_resource(shell).add_plugins((thrift::plugin, scene::plugin, panels::plugin));
    let frame = (requests::serve, playback::play_events, staging::stage_the_scene, preferences::apply).chain();
    app.init_resource::<staging::Backdrop>().add_systems(Update, frame.before(SceneSystems::Build));
    app.add_systems(Last, keeping::save_on_exit);
    Ok(app)
}

/// The part of a panic's message before its debugging detail.
fn gist(message: &str) -> String {
    message.split([':', '!']).next().unwrap_or_default().to_lowercase()
}
