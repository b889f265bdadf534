//! Taking a picture of the real window.

use std::{
    path::Path,
    sync::{Arc, OnceLock},
};

use bevy::{
    prelude::*,
    render::view::screenshot::{Screenshot, ScreenshotCaptured},
    window::WindowResolution,
    winit::WinitSettings,
};
use bevy_egui::{EguiInput, EguiPreUpdateSet};

use crate::{
    content::{Content, WeatherId},
    rules::game::Game,
    scene::{Ambience, SceneBusy, SceneSystems},
    ui::{Atlas, Dialog, ForgeState, Lab, Moment, Page, Request, Screen, Settings, ToolState, UiState},
    window::{WindowError, desktop::launch, plugin, resources::insert_resources, scene_sync::sync_scene},
};

/// Panels take a few frames to find their size.
const CALM_FRAMES: u32 = 4;

/// What the window is to show.
#[derive(Default)]
pub struct ShotSetup {
    pub game: Option<Game>,
    /// Needed only for a screen that the other fields do not imply.
    pub screen: Option<Screen>,
    pub dialog: Option<Dialog>,
    pub moments: Vec<Moment>,
    pub forge_state: ForgeState,
    pub atlas: Option<Atlas>,
    pub lab: Option<Lab>,
    pub page: Option<Page>,
    /// Served in order before the first frame.
    pub requests: Vec<Request>,
    pub settings: Settings,
    pub sky: ShotSky,
}

/// In place of the game's own.
#[derive(Resource, Default, Clone, Copy)]
pub struct ShotSky {
    pub hour: Option<f32>,
    pub weather: Option<WeatherId>,
}

#[derive(Resource, Clone, Default)]
struct TakenPicture(Arc<OnceLock<Image>>);

pub fn shoot(content: Arc<Content>, seed: u64, shot: ShotSetup, size: UVec2, path: &Path) -> Result<(), WindowError> {
    let (mut app, picture) = (open_unattended(size)?, TakenPicture::default());
    insert_resources(app.world_mut(), content, seed, shot.game);
    let (mut ui_state, mut tools) = (app.world_mut().resource_mut::<UiState>(), ToolState::default());
    if let Some(screen) = shot.screen {
        ui_state.go_to(screen);
    }
    if let Some(atlas) = shot.atlas {
        tools.open_atlas(&mut ui_state, atlas);
    }
    if let Some(lab) = shot.lab {
        tools.open_lab(&mut ui_state, lab);
    }
    if let Some(dialog) = shot.dialog {
        ui_state.dialogs.push(dialog);
    }
    if let Some(page) = shot.page {
        ui_state.open_codex_at(page);
    }
    ui_state.requests = shot.requests;
    ui_state.set_forge(shot.forge_state);
    ui_state.add_moments(shot.moments);
    app.insert_resource(tools).insert_resource(shot.settings);
    app.insert_resource(shot.sky).add_systems(Update, impose_sky.after(sync_scene).before(SceneSystems::Build));
    app.insert_resource(picture.clone()).add_systems(Last, capture_when_calm).run();
    Ok(super::picture::write(picture.0.get().ok_or(WindowError::Failed)?, path)?)
}

fn impose_sky(sky: Res<ShotSky>, mut ambience: ResMut<Ambience>) {
    ambience.hour = sky.hour.unwrap_or(ambience.hour);
    ambience.weather = sky.weather.unwrap_or(ambience.weather);
}

/// A window of so many pixels that never sleeps, and takes no input.
pub fn open_unattended(size: UVec2) -> Result<App, WindowError> {
    let resolution = WindowResolution::from(size).with_scale_factor_override(1.0);
    let mut app = launch::open(Window { resolution, ..default() })?;
    app.insert_resource(WinitSettings::continuous())
        .add_plugins(plugin)
        .add_systems(PreUpdate, ignore_input.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass))
        .add_systems(Update, bevy::window::close_when_requested);
    Ok(app)
}

/// A pointer that happens to be over the window must not change the picture.
pub fn ignore_input(mut inputs: Query<&mut EguiInput>) {
    inputs.iter_mut().for_each(|mut input| input.events.clear());
}

fn capture_when_calm(mut commands: Commands, busy: Res<SceneBusy>, ui_state: Res<UiState>, mut calm: Local<u32>) {
    if *calm < CALM_FRAMES && (busy.0 || ui_state.is_waiting()) {
        *calm = 0;
        return;
    }
    *calm += 1;
    if *calm == CALM_FRAMES {
        commands.spawn(Screenshot::primary_window()).observe(keep_and_exit);
    }
}

fn keep_and_exit(captured: On<ScreenshotCaptured>, picture: Res<TakenPicture>, mut exit: MessageWriter<AppExit>) {
    _ = picture.0.set(captured.image.clone());
    exit.write(AppExit::Success);
}
