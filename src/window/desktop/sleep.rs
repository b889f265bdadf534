//! Sleeping when nothing moves, so that an idle game leaves the machine alone.

use std::time::{Duration, Instant};

use bevy::{
    prelude::*,
    time::{TimeSystems, TimeUpdateStrategy},
    window::{RequestRedraw, WindowEvent},
    winit::{UpdateMode, WinitSettings},
};

use crate::{
    scene::{Motion, SceneBusy},
    ui::{Settings, UiState},
    window::{
        game::{persistence::Persistence, session::Session},
        input::Inputs,
        resources::CurrentSession,
    },
};

const AMBIENT_FOR: Duration = Duration::from_secs(20);
/// Input takes a few frames to pass through the panels, the game and the scene.
const SETTLING: Duration = Duration::from_millis(600);

pub fn plugin(app: &mut App) {
    // It looks up now and then, to hush the ambience even when nothing moves.
    let asleep = UpdateMode::reactive_low_power(AMBIENT_FOR);
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep });
    app.add_systems(First, read_the_clock.before(TimeSystems)).add_systems(Last, stay_awake_while_needed);
}

/// Bevy would take the time from an earlier frame, and so count a sleep only after the press that ended it.
fn read_the_clock(mut strategy: ResMut<TimeUpdateStrategy>) {
    *strategy = TimeUpdateStrategy::ManualInstant(Instant::now());
}

fn stay_awake_while_needed(
    time: Res<Time<Real>>,
    mut input: MessageReader<WindowEvent>,
    window: Single<&Window>,
    session: Res<CurrentSession>,
    ui_state: Res<UiState>,
    persistence: Res<Persistence>,
    settings: Res<Settings>,
    inputs: Res<Inputs>,
    scene: Res<SceneBusy>,
    mut motion: ResMut<Motion>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut last_stir: Local<Duration>,
) {
    let working = session.0.as_ref().is_some_and(Session::is_working)
        || !ui_state.requests.is_empty()
        || persistence.is_writing()
        || ui_state.taking_picture;
    if input.read().count() > 0 || working {
        *last_stir = time.elapsed();
    }
    let idle = time.elapsed() - *last_stir;
    motion.set_if_neq(motion_for(window.focused, idle, settings.reduced_motion));
    if motion.ambient || motion.is_changed() || scene.0 || idle < SETTLING || inputs.queue.needs_frames() {
        redraw.write(RequestRedraw);
    }
}

fn motion_for(focused: bool, idle: Duration, reduced: bool) -> Motion {
    let attended = focused && idle < AMBIENT_FOR;
    Motion { ambient: attended && !reduced, attended }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn motion_stops_without_focus_after_twenty_seconds_or_when_reduced() {
        let moves = |focused, seconds, reduced| motion_for(focused, Duration::from_secs(seconds), reduced).ambient;
        assert!(moves(true, 19, false));
        assert!(!moves(true, 20, false) && !moves(false, 0, false) && !moves(true, 0, true));
    }
}
