//! The Bevy app that joins the scene, the panels and the running game.

mod capture;
mod delve_stage;
mod desktop;
mod game;
mod input;
mod music_cue;
mod panel_cache;
mod panels;
mod preferences;
mod requests;
mod resources;
mod scene_sync;

use std::{path::PathBuf, sync::Arc};

use bevy::{ecs::system::SystemState, prelude::*};

use self::{
    desktop::{exit, icon, launch, sizing, sleep},
    game::{GameControl, persistence, playback, shows::Recording},
    resources::insert_resources,
};
use crate::{
    content::{Content, Document, FileError},
    rules::game::Setup,
    scenario::{Scenario, ScenarioRun, is_a_scenario},
    scene::{self, SceneSystems},
    storage::{FileKind, Header, home::Home},
    ui::{Flow, random_seed},
};

pub use self::{
    capture::{
        bench::{FrameCosts, time_frames},
        shot::{ShotSetup, ShotSky, shoot},
    },
    desktop::launch::WindowError,
};

const SIZE: UVec2 = UVec2::new(1280, 720);

/// What the window opens at.
pub enum Opening {
    Title,
    /// A save, a replay or a scenario.
    File(PathBuf),
    Demo,
}

pub fn play(content: Arc<Content>, seed: Option<u64>, opening: Opening) -> Result<(), WindowError> {
    let (home, mut save, mut recording, mut scenario) = (Home::find()?, None, None, None);
    let chosen = if content.mods.is_empty() { home.chosen_content() } else { Ok(content.clone()) };
    let content = chosen.clone().unwrap_or(content);
    // A file is refused before any window opens, and nothing is written unless one does.
    if let Opening::File(path) = &opening {
        let file = Document::read(path)?;
        if is_a_scenario(&file) {
            let opened = ScenarioRun::open(&content, Arc::new(Scenario::read(&file, &content)?));
            scenario = Some(opened.map_err(|fault| FileError::new(path, fault))?);
        } else if Header::read(&file)?.kind == FileKind::Save {
            save = Some(home.open(path, &content, None)?);
        } else {
            recording = Some(Recording::open(&file, &content, Some(&home))?);
        }
    }
    let mut app = launch::open(Window { resolution: SIZE.into(), visible: false, ..default() })?;
    let seed = seed.unwrap_or_else(random_seed);
    insert_resources(app.world_mut(), content, seed, None);
    persistence::open_home(app.world_mut(), home);
    let mut access = SystemState::<GameControl>::new(app.world_mut());
    let mut control = access.get_mut(app.world_mut()).expect("its resources were inserted above");
    if let Err(fault) = chosen {
        let cause = format!("{}: {}", fault.path.display(), fault.cause);
        control
            .ui_state
            .report_fault(format!("The chosen mods are not in use. Mods, on the title, says more.\n{cause}"));
    }
    if let Some(save) = save {
        control.resume(save);
    } else if let Some(recording) = recording {
        control.watch(recording);
    } else if let Some(scenario) = scenario {
        control.stage(Ok(scenario), Flow::Running);
    } else if matches!(opening, Opening::Demo) {
        control.watch_the_bot(Setup::new(seed));
    }
    app.add_plugins((plugin, scene::sound_plugin, icon::plugin, sizing::plugin));
    app.add_plugins((input::plugin, persistence::plugin, capture::picture::plugin, exit::plugin, sleep::plugin));
    app.add_systems(Update, scene_sync::animate_title.after(scene_sync::sync_scene).before(SceneSystems::Build));
    app.add_systems(Update, preferences::step_down_when_slow.before(preferences::apply));
    if app.run().is_success() { Ok(()) } else { Err(WindowError::Failed) }
}

/// What shows the game, with or without a player.
fn plugin(app: &mut App) {
    app.add_plugins((panel_cache::plugin, scene::plugin, panels::plugin));
    let frame = (
        requests::serve,
        playback::play_events,
        scene_sync::sync_scene,
        scene_sync::sync_wayfarers,
        preferences::apply,
    )
        .chain();
    app.init_resource::<scene_sync::TitleRealm>().add_systems(Update, frame.before(SceneSystems::Build));
}
