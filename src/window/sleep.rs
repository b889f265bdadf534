//! Sleeping when nothing moves, so that an idle game leaves the machine alone.

use std::time::Duration;

use bevy::{
    prelude::*,
    window::{RequestRedraw, WindowEvent},
    winit::{UpdateMode, WinitSettings},
};
use bevy_egui::{EguiInput, EguiPreUpdateSet, egui};

use super::{Shell, session::Session};
use crate::scene::{Motion, SceneBusy};

const AMBIENT_FOR: Duration = Duration::from_secs(20);
/// Input takes a few frames to pass through the panels, the game and the scene.
const SETTLING: Duration = Duration::from_millis(600);

pub(super) fn plugin(app: &mut App) {
    // It looks up now and then, to hush the ambience even when nothing moves.
    let asleep = UpdateMode::reactive_low_power(AMBIENT_FOR);
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep });
    app.add_systems(
        PreUpdate,
        drop_unchanged_modifiers.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass),
    );
    app.add_systems(Last, stay_awake_while_needed);
}

/// bevy_egui reports the modifier keys in every frame, which would make egui ask for another for ever.
fn drop_unchanged_modifiers(mut inputs: Query<&mut EguiInput>, mut last: Local<egui::Modifiers>) {
    for mut input in &mut inputs {
        input.events.retain(
            |event| !matches!(event, egui::Event::ModifiersChanged(now) if std::mem::replace(&mut *last, *now) == *now),
        );
    }
}

fn stay_awake_while_needed(
    time: Res<Time<Real>>,
    mut input: MessageReader<WindowEvent>,
    window: Single<&Window>,
    shell: Res<Shell>,
    scene: Res<SceneBusy>,
    mut motion: ResMut<Motion>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut last_stir: Local<Duration>,
) {
    let working = shell.session.as_ref().is_some_and(Session::is_working)
        || !shell.memo.requests.is_empty()
        || shell.memo.posing
        || shell.memo.staged.is_some();
    if input.read().count() > 0 || working {
        *last_stir = time.elapsed();
    }
    let idle = time.elapsed() - *last_stir;
    motion.set_if_neq(motion_for(window.focused, idle, shell.settings.reduced_motion));
    if motion.ambient || motion.is_changed() || scene.0 || idle < SETTLING {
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
