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

use super::{Shell, WindowError, launch};
use crate::{
    content::Content,
    rules::Game,
    scene::SceneBusy,
    ui::{Atlas, Bench, Lab, Overlay, Page, Settings},
};

/// Panels take a few frames to find their size.
const CALM_FRAMES: u32 = 8;

/// What the window is to show.
#[derive(Default)]
pub struct Pose {
    pub game: Option<Game>,
    pub overlay: Option<Overlay>,
    pub bench: Bench,
    pub atlas: Option<Atlas>,
    pub lab: Option<Lab>,
    pub page: Option<Page>,
    pub settings: Settings,
}

#[derive(Resource, Clone, Default)]
struct Picture(Arc<OnceLock<Image>>);

pub fn shoot(content: Arc<Content>, seed: u64, pose: Pose, size: UVec2, path: &Path) -> Result<(), WindowError> {
    let mut shell = Shell::new(content, seed, pose.game);
    (shell.memo.overlay, shell.memo.atlas, shell.settings) = (pose.overlay, pose.atlas, pose.settings);
    shell.memo.lab = pose.lab;
    pose.page.into_iter().for_each(|page| shell.memo.codex.open_at(page));
    shell.memo.lay_out(pose.bench);
    let (mut app, picture) = (open_unattended(shell, size)?, Picture::default());
    app.insert_resource(picture.clone()).add_systems(Last, capture_when_calm).run();
    Ok(super::picture::write(picture.0.get().ok_or(WindowError::Failed)?, path)?)
}

/// A window of so many pixels that never sleeps, and takes no input.
pub(super) fn open_unattended(shell: Shell, size: UVec2) -> Result<App, WindowError> {
    let resolution = WindowResolution::from(size).with_scale_factor_override(1.0);
    let mut app = launch::open(Window { resolution, ..default() })?;
    app.insert_resource(shell)
        .insert_resource(WinitSettings::continuous())
        .add_plugins(super::plugin)
        .add_systems(PreUpdate, ignore_input.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass))
        .add_systems(Update, bevy::window::close_when_requested);
    Ok(app)
}

/// A pointer that happens to be over the window must not change the picture.
fn ignore_input(mut inputs: Query<&mut EguiInput>) {
    inputs.iter_mut().for_each(|mut input| input.events.clear());
}

fn capture_when_calm(mut commands: Commands, busy: Res<SceneBusy>, shell: Res<Shell>, mut calm: Local<u32>) {
    if *calm < CALM_FRAMES && (busy.0 || shell.memo.is_waiting()) {
        *calm = 0;
        return;
    }
    *calm += 1;
    if *calm == CALM_FRAMES {
        commands.spawn(Screenshot::primary_window()).observe(keep_and_exit);
    }
}

fn keep_and_exit(captured: On<ScreenshotCaptured>, picture: Res<Picture>, mut exit: MessageWriter<AppExit>) {
    _ = picture.0.set(captured.image.clone());
    exit.write(AppExit::Success);
}
