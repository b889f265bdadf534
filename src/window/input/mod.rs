//! From the system's events to egui's. bevy_egui reads each kind apart and the modifiers once a frame, which loses
//! the order of what falls within one.

mod keyboard;
mod layout;
mod pointer;

use bevy::{
    prelude::*,
    winit::{RawWinitWindowEvent, converters::convert_keyboard_input},
};
use bevy_egui::{EguiClipboard, EguiContext, EguiGlobalSettings, EguiInput, EguiPostUpdateSet, egui};
use winit::event::{Ime, WindowEvent};

use self::{keyboard::Keyboard, pointer::PointerInput};
use super::{game::session::Session, resources::CurrentSession};
use crate::ui::{InputQueue, ToolState, UiState};

#[derive(Resource, Default)]
pub struct Inputs {
    pub queue: InputQueue,
    keyboard: Keyboard,
    pointer: PointerInput,
}

pub(super) fn plugin(app: &mut App) {
    // Touch is left to it.
    let own = &mut app.world_mut().resource_mut::<EguiGlobalSettings>().into_inner().input_system_settings;
    own.run_write_window_pointer_moved_messages = false;
    own.run_write_pointer_button_messages = false;
    own.run_write_mouse_wheel_messages_system = false;
    own.run_write_pinch_gesture_messages_system = false;
    own.run_write_keyboard_input_messages_system = false;
    own.run_write_ime_messages_system = false;
    let frame = (layout::learn_layout, queue_events, feed_panels).chain();
    app.init_resource::<Inputs>().add_systems(PostUpdate, frame.before(EguiPostUpdateSet::EndPass));
}

fn queue_events(
    mut events: MessageReader<RawWinitWindowEvent>,
    window: Single<(Entity, &Window)>,
    mut panels: Single<&mut EguiContext>,
    mut clipboard: ResMut<EguiClipboard>,
    inputs: ResMut<Inputs>,
) {
    let (Inputs { queue, keyboard, pointer }, (entity, window)) = (inputs.into_inner(), *window);
    let pixels_per_point = window.scale_factor() * panels.get_mut().zoom_factor();
    for RawWinitWindowEvent { event, .. } in events.read() {
        let translated = match event {
            // A key that is already down as the window gains the focus was pressed for another.
            WindowEvent::KeyboardInput { event, is_synthetic: true, .. } if event.state.is_pressed() => Vec::new(),
            WindowEvent::KeyboardInput { event, .. } => {
                keyboard.translate(&convert_keyboard_input(event, entity), || clipboard.get_text())
            }
            WindowEvent::ModifiersChanged(modifiers) => vec![keyboard.set_modifiers(modifiers.state())],
            WindowEvent::Focused(false) => keyboard.release_all(),
            WindowEvent::Ime(ime) => Vec::from_iter(composition(ime).map(egui::Event::Ime)),
            _ => Vec::from_iter(pointer.translate(event, pixels_per_point, keyboard.modifiers)),
        };
        for event in translated {
            queue.push(event);
        }
    }
}

fn composition(ime: &Ime) -> Option<egui::ImeEvent> {
    match ime {
        Ime::Preedit(text, _) => Some(egui::ImeEvent::Preedit { text: text.clone(), active_range_chars: None }),
        Ime::Commit(text) => Some(egui::ImeEvent::Commit(text.clone())),
        Ime::Enabled | Ime::Disabled => None,
    }
}

fn feed_panels(
    time: Res<Time<Real>>,
    session: Res<CurrentSession>,
    ui_state: Res<UiState>,
    tools: Res<ToolState>,
    mut inputs: ResMut<Inputs>,
    panels: Single<(&mut EguiContext, &mut EguiInput)>,
) {
    let (mut context, mut input) = panels.into_inner();
    // bevy_egui reports the modifiers in every frame, which would make egui ask for another for ever.
    for touch in input.events.drain(..).filter(|event| !matches!(event, egui::Event::ModifiersChanged(_))) {
        inputs.queue.push(touch);
    }
    // Until it is on the disk, the screen that a press is meant for is not up.
    if session.0.as_ref().is_some_and(|session| session.awaits_the_disk) {
        return;
    }
    let play = session.0.as_ref().map(Session::as_play);
    let screen = ui_state.screen_state(play.as_ref(), tools.layout(), context.get_mut().text_edit_focused());
    input.events = inputs.queue.next_frame(time.elapsed_secs_f64(), screen, &ui_state.keymap);
}
