//! Whether the scene still needs frames, so that the window knows when it may sleep or take a screenshot.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use bevy::{
    prelude::*,
    render::{Render, RenderApp, RenderSystems, render_resource::PipelineCache},
};

/// A change takes this many frames to reach the screen, or to ask for a pipeline that it lacks.
const FRAMES_IN_FLIGHT: u8 = 4;

pub(super) fn plugin(app: &mut App) {
    let compiling = Compiling::default();
    app.insert_resource(SceneBusy(true))
        .insert_resource(BusyFrames(FRAMES_IN_FLIGHT))
        .insert_resource(compiling.clone())
        .add_systems(PostUpdate, report_busy);
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app.insert_resource(compiling).add_systems(Render, watch_pipelines.in_set(RenderSystems::Cleanup));
    }
}

/// Set in `PostUpdate`. Ambient motion does not count.
#[derive(Resource, Debug, Clone, Copy, PartialEq, Eq)]
pub struct SceneBusy(pub bool);

/// The frames that are still owed.
#[derive(Resource)]
pub(super) struct BusyFrames(u8);

impl BusyFrames {
    /// Call it in every frame in which something moved or changed.
    pub fn stir(&mut self) {
        self.0 = FRAMES_IN_FLIGHT;
    }
}

#[derive(Resource, Clone, Default)]
pub struct Compiling(Arc<AtomicBool>);

impl Compiling {
    /// Whether something cannot be drawn yet, as its shader is not ready.
    pub fn now(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

fn watch_pipelines(cache: Res<PipelineCache>, compiling: Res<Compiling>) {
    compiling.0.store(cache.waiting_pipelines().next().is_some(), Ordering::Relaxed);
}

fn report_busy(compiling: Res<Compiling>, mut busy_frames: ResMut<BusyFrames>, mut busy: ResMut<SceneBusy>) {
    if compiling.now() {
        busy_frames.stir();
    }
    busy.set_if_neq(SceneBusy(busy_frames.0 > 0));
    busy_frames.0 = busy_frames.0.saturating_sub(1);
}
