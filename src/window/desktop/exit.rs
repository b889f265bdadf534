//! The ways out that are not in the menu: the close button, a signal and a panic.

use std::{
    panic,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use bevy::{
    prelude::*,
    window::WindowCloseRequested,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};

use crate::{
    storage::home::SaveWriter,
    ui::{Request, UiState},
    window::{game::persistence::Persistence, requests},
};

/// How long a signal waits for the window to close by itself.
const GRACE: Duration = Duration::from_secs(4);

#[derive(Resource, Clone, Default)]
struct Signalled(Arc<AtomicBool>);

pub fn plugin(app: &mut App) {
    let (signalled, world) = (Signalled::default(), app.world());
    if let Some(persistence) = world.get_resource::<Persistence>() {
        leave_a_replay_on_panic(&persistence.writer);
        watch_for_signals(&persistence.writer, signalled.clone(), world.resource());
    }
    app.insert_resource(signalled)
        .add_systems(Update, quit_when_closed.run_if(on_message::<WindowCloseRequested>).before(requests::serve))
        .add_systems(Update, exit_when_signalled);
}

fn quit_when_closed(mut ui_state: ResMut<UiState>) {
    ui_state.requests.push(Request::Quit);
}

/// The writer finishes its work as the world is dropped.
fn exit_when_signalled(signalled: Res<Signalled>, mut exit: MessageWriter<AppExit>) {
    if signalled.0.load(Ordering::Relaxed) {
        exit.write(AppExit::Success);
    }
}

fn watch_for_signals(writer: &SaveWriter, signalled: Signalled, event_loop: &EventLoopProxyWrapper) {
    let (close_game, event_loop) = (writer.closer(), (**event_loop).clone());
    let handled = ctrlc::set_handler(move || {
        signalled.0.store(true, Ordering::Relaxed);
        _ = event_loop.send_event(WinitUserEvent::WakeUp);
        std::thread::sleep(GRACE);
        close_game();
        std::process::exit(0);
    });
    if let Err(cause) = handled {
        error!("a signal will end the game as a kill does: {cause}");
    }
}

fn leave_a_replay_on_panic(writer: &SaveWriter) {
    let (report_crash, usual) = (writer.crash_reporter(), panic::take_hook());
    panic::set_hook(Box::new(move |panic| {
        usual(panic);
        if let Some(replay) = report_crash() {
            error!("The game has crashed. Continue opens it as it was. Send {} with a bug report.", replay.display());
        }
    }));
}
