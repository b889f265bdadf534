//! Timing frames: an empty window, and then the travel view of each game, all in one run.

use std::{
    sync::{Arc, Mutex},
    time::Instant,
};

use bevy::{prelude::*, window::PresentMode};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use super::shot::open_unattended;
use crate::{
    content::Content,
    rules::game::Game,
    scene::{PanelCamera, Quality, SceneBusy, SceneSystems},
    ui::{Screen, Settings, UiState},
    window::{
        SIZE, WindowError,
        game::session::Session,
        panels::Panels,
        resources::{CurrentSession, insert_resources},
    },
};

/// Frames that are let pass once the scene has settled, and frames that are then timed.
const WARMING: usize = 15;
const TIMED: usize = 90;

/// Median milliseconds.
pub struct FrameCosts {
    pub empty: f64,
    pub standard: f64,
    pub vast: f64,
}

#[derive(Resource)]
struct FrameTimer {
    /// The last is next.
    games: Vec<Game>,
    stamps: Vec<Instant>,
    medians: Arc<Mutex<Vec<f64>>>,
}

pub fn time_frames(content: Arc<Content>, standard: Game, vast: Game) -> Result<FrameCosts, WindowError> {
    let (mut app, medians) = (open_unattended(SIZE)?, Arc::default());
    insert_resources(app.world_mut(), content, 1, None);
    app.insert_resource(Settings { quality: Some(Quality::Low), ..default() });
    // The empty window runs none of the scene's work and none of the panels'.
    let scene = (SceneSystems::Build, SceneSystems::Move, SceneSystems::Frame);
    app.configure_sets(Update, scene.run_if(is_playing))
        .configure_sets(EguiPrimaryContextPass, Panels.run_if(is_playing));
    app.insert_resource(FrameTimer { games: vec![vast, standard], stamps: Vec::new(), medians: Arc::clone(&medians) })
        .add_systems(Startup, empty_the_window)
        .add_systems(EguiPrimaryContextPass, draw_one_panel.run_if(not(is_playing)))
        .add_systems(Last, stamp)
        .run();
    match medians.lock().as_deref().map(Vec::as_slice) {
        Ok(&[empty, standard, vast]) => Ok(FrameCosts { empty, standard, vast }),
        _ => Err(WindowError::Failed),
    }
}

fn is_playing(session: Res<CurrentSession>) -> bool {
    session.0.is_some()
}

/// One camera is left, with nothing to see.
fn empty_the_window(mut cameras: Query<(&mut Camera, Has<PanelCamera>)>, mut window: Single<&mut Window>) {
    window.present_mode = PresentMode::AutoNoVsync;
    for (mut camera, for_panels) in &mut cameras {
        camera.is_active = for_panels;
        camera.clear_color = ClearColorConfig::Default;
    }
}

fn draw_one_panel(mut contexts: EguiContexts) -> Result {
    egui::Area::new("panel".into()).show(contexts.ctx_mut()?, |ui| ui.label("An empty window"));
    Ok(())
}

fn stamp(
    busy: Res<SceneBusy>,
    mut cameras: Query<(&mut Camera, Has<PanelCamera>)>,
    mut timer: ResMut<FrameTimer>,
    mut session: ResMut<CurrentSession>,
    mut ui_state: ResMut<UiState>,
    mut exit: MessageWriter<AppExit>,
) {
    if busy.0 {
        timer.stamps.clear();
    }
    timer.stamps.push(Instant::now());
    if timer.stamps.len() != WARMING + TIMED {
        return;
    }
    let mut costs = Vec::from_iter(timer.stamps[WARMING..].windows(2).map(|pair| pair[1] - pair[0]));
    costs.sort();
    if let Ok(mut all) = timer.medians.lock() {
        all.push(costs[costs.len() / 2].as_secs_f64() * 1000.0);
    }
    for (mut camera, for_panels) in &mut cameras {
        camera.is_active = true;
        camera.clear_color = if for_panels { ClearColorConfig::None } else { ClearColorConfig::Default };
    }
    match timer.games.pop() {
        Some(game) => {
            session.0 = Some(Session::new(game));
            ui_state.go_to(Screen::Play);
            timer.stamps.clear();
        }
        None => _ = exit.write(AppExit::Success),
    }
}
