//! Timing frames: an empty window, and then each game, still or in play, all in one run.

use std::{
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use bevy::{prelude::*, window::PresentMode};
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use super::shot::open_unattended;
use crate::{
    content::Content,
    rules::game::{Action, Game},
    scene::{PanelCamera, Quality, SceneBusy, SceneSystems},
    ui::{Request, Settings, UiState},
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
const SMALL_SIZE: UVec2 = UVec2::new(640, 360);
const HIGH_SIZE: UVec2 = UVec2::new(2560, 1440);
/// With no GPU a frame on High takes seconds, so fewer are timed once they have taken this long in all.
const PATIENCE: Duration = Duration::from_secs(15);
const FEWEST_TIMED: usize = 3;

/// Median milliseconds.
pub struct FrameCosts {
    pub empty: f64,
    pub standard: f64,
    pub vast: f64,
    pub walk: f64,
    pub battle: f64,
    pub high: f64,
}

/// What goes on while frames are timed.
#[derive(Clone, Copy, PartialEq)]
enum Activity {
    Still,
    Walking,
    Fighting,
    /// Still, on High, in a window of `HIGH_SIZE`.
    Lavish,
}

#[derive(Resource)]
struct FrameTimer {
    /// The last is next.
    games: Vec<(Game, Activity)>,
    activity: Activity,
    /// Whether the scene has been built, and has come to rest.
    settled: bool,
    last_frame: Instant,
    costs: Vec<Duration>,
    medians: Arc<Mutex<Vec<f64>>>,
}

pub fn time_frames(
    content: Arc<Content>,
    [standard, vast, walk, battle, high]: [Game; 5],
) -> Result<FrameCosts, WindowError> {
    let (mut app, medians) = (open_unattended(SIZE)?, Arc::default());
    insert_resources(app.world_mut(), content, 1, None);
    app.insert_resource(Settings { quality: Some(Quality::Low), ..default() });
    // The empty window runs none of the scene's work and none of the panels'.
    let scene = (SceneSystems::Build, SceneSystems::Move, SceneSystems::Frame);
    app.configure_sets(Update, scene.run_if(is_playing))
        .configure_sets(EguiPrimaryContextPass, Panels.run_if(is_playing));
    let games = vec![
        (high, Activity::Lavish),
        (battle, Activity::Fighting),
        (walk, Activity::Walking),
        (vast, Activity::Still),
        (standard, Activity::Still),
    ];
    let timer = FrameTimer {
        games,
        activity: Activity::Still,
        settled: false,
        last_frame: Instant::now(),
        costs: Vec::new(),
        medians: Arc::clone(&medians),
    };
    app.insert_resource(timer)
        .add_systems(PreUpdate, play_on.after(super::shot::ignore_input).before(bevy_egui::EguiPreUpdateSet::BeginPass))
        .add_systems(Startup, empty_the_window)
        .add_systems(EguiPrimaryContextPass, draw_one_panel.run_if(not(is_playing)))
        .add_systems(Last, stamp)
        .run();
    match medians.lock().as_deref().map(Vec::as_slice) {
        Ok(&[empty, standard, vast, walk, battle, high]) => {
            Ok(FrameCosts { empty, standard, vast, walk, battle, high })
        }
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

/// Moves the pointer over the scene, and keeps the party walking to and fro, or the rounds playing.
fn play_on(
    timer: Res<FrameTimer>,
    session: Res<CurrentSession>,
    mut ui_state: ResMut<UiState>,
    mut inputs: Query<&mut bevy_egui::EguiInput>,
) {
    let Some(session) = session
        .0
        .as_ref()
        .filter(|_| matches!(timer.activity, Activity::Walking | Activity::Fighting) && timer.settled)
    else {
        return;
    };
    let pointer = egui::pos2(740.0, 340.0) + egui::Vec2::angled(timer.costs.len() as f32 * 0.1) * 180.0;
    for mut input in &mut inputs {
        input.events.push(egui::Event::PointerMoved(pointer));
    }
    if session.is_busy() {
        return;
    }
    let (game, view) = (&session.game, &session.shown);
    let back = view.party.came_from.into_iter().chain(view.party.hex.all_neighbors()).map(Action::Step);
    let action = back.chain([Action::PlayRound, Action::Camp]).find(|action| game.check(action).is_ok());
    ui_state.requests.extend(action.or_else(|| game.suggested_action()).map(Request::Act));
}

fn stamp(
    busy: Res<SceneBusy>,
    mut cameras: Query<(&mut Camera, Has<PanelCamera>)>,
    mut timer: ResMut<FrameTimer>,
    mut session: ResMut<CurrentSession>,
    mut ui_state: ResMut<UiState>,
    (mut settings, mut window): (ResMut<Settings>, Single<&mut Window>),
    mut exit: MessageWriter<AppExit>,
) {
    let (last, timer) = (std::mem::replace(&mut timer.last_frame, Instant::now()), &mut *timer);
    let playing = session.0.as_ref().filter(|session| session.stale).map(|session| &session.shown);
    let counts = match timer.activity {
        Activity::Walking if timer.settled => playing.is_some_and(|view| view.battle.is_none()),
        Activity::Fighting if timer.settled => playing.is_some_and(|view| view.battle.is_some()),
        Activity::Lavish if !busy.0 && window.physical_size() == SMALL_SIZE => {
            window.resolution.set_physical_resolution(HIGH_SIZE.x, HIGH_SIZE.y);
            false
        }
        _ if busy.0 => {
            timer.costs.clear();
            false
        }
        _ => true,
    };
    timer.costs.extend(counts.then(|| last.elapsed()));
    timer.settled |= timer.costs.len() >= WARMING;
    if session.0.as_ref().is_some_and(|session| session.game.is_over()) {
        exit.write(AppExit::error());
    }
    let is_enough = timer.costs.len() >= FEWEST_TIMED && timer.costs.iter().sum::<Duration>() > PATIENCE;
    if timer.costs.len() < WARMING + TIMED && !(is_enough && timer.activity == Activity::Lavish) {
        return;
    }
    let warming = WARMING.min(timer.costs.len() - FEWEST_TIMED);
    let mut costs = std::mem::take(&mut timer.costs).split_off(warming);
    costs.sort();
    if let Ok(mut all) = timer.medians.lock() {
        all.push(costs[costs.len() / 2].as_secs_f64() * 1000.0);
    }
    for (mut camera, for_panels) in &mut cameras {
        camera.is_active = true;
        camera.clear_color = if for_panels { ClearColorConfig::None } else { ClearColorConfig::Default };
    }
    match timer.games.pop() {
        Some((game, activity)) => {
            session.0 = Some(Session::new(game));
            ui_state.begin_play();
            timer.activity = activity;
            if activity == Activity::Lavish {
                *settings = Settings { quality: Some(Quality::High), reduced_motion: true, ..*settings };
                // It is built in a small window, in which frames are quick even with no GPU.
                window.resolution.set_physical_resolution(SMALL_SIZE.x, SMALL_SIZE.y);
            }
            timer.settled = false;
        }
        None => _ = exit.write(AppExit::Success),
    }
}
