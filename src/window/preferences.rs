//! Carrying the settings out: quality, full screen, reduced motion and volumes.

use bevy::{
    prelude::*,
    window::{MonitorSelection, WindowMode},
};

use super::{music_cue, resources::CurrentSession};
use crate::{
    content::Terrain,
    scene::{AdapterQuality, Ambience, CameraRig, Compiling, FramePace, Motion, Quality, SceneBusy, Soundscape},
    ui::{Settings, ToolState, UiState},
};

/// It judges only frames that follow one another, so that a sleep is never taken for a slow one.
pub fn step_down_when_slow(
    (time, settings, motion): (Res<Time<Real>>, Res<Settings>, Res<Motion>),
    (compiling, scene): (Res<Compiling>, Res<SceneBusy>),
    mut suited: ResMut<AdapterQuality>,
    mut ui_state: ResMut<UiState>,
    mut pace: Local<FramePace>,
) {
    let is_on_trial = settings.quality.is_none() && suited.0 == Quality::High;
    let is_unbroken = motion.attended && !motion.is_changed() && (motion.ambient || scene.0);
    if !is_on_trial || !is_unbroken || compiling.now() || ui_state.taking_picture {
        *pace = default();
    } else if pace.is_slow_after(time.delta()) {
        suited.0 = Quality::Low;
        ui_state.notify("Frames were slow, so the quality is now Low. Settings can keep it High.");
    }
}

pub fn apply(
    settings: Res<Settings>,
    session: Res<CurrentSession>,
    tools: Res<ToolState>,
    suited: Res<AdapterQuality>,
    motion: Res<Motion>,
    ambience: Res<Ambience>,
    mut quality: ResMut<Quality>,
    mut soundscape: ResMut<Soundscape>,
    mut rig: ResMut<CameraRig>,
    mut window: Single<&mut Window>,
) {
    quality.set_if_neq(settings.quality.unwrap_or(suited.0));
    let mode = if settings.full_screen {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    if window.mode != mode {
        window.mode = mode;
    }
    if settings.reduced_motion {
        rig.snap();
    }
    let view = session.0.as_ref().map(|session| &session.shown);
    let in_play =
        view.and_then(|view| view.battle.as_ref().map(|battle| battle.terrain).or(view.chart.terrain(view.party.hex)));
    let terrain = in_play.or(tools.atlas.as_ref().map(|atlas| atlas.terrain())).unwrap_or(Terrain::Valley);
    let cue = match (&tools.atlas, view) {
        (Some(atlas), _) => music_cue::of_the_land(atlas.terrain(), &ambience),
        (None, Some(view)) => music_cue::of_a_game(view, terrain, &ambience),
        (None, None) => default(),
    };
    *soundscape = Soundscape {
        terrain: motion.attended.then_some(terrain),
        cue,
        // Unlike the ambience, it needs no input to go on.
        music: if window.focused { settings.music_volume.share() } else { 0.0 },
        ambience: settings.ambience_volume.share(),
        effects: settings.effects_volume.share(),
    };
}
