//! Reading the keyboard, by command.

use std::{collections::BTreeSet, sync::Arc};

use bevy_egui::egui::{Event, Id, Key, Response, Ui};

use super::{Hotkey, Keymap, keymap::KeyStroke};

/// The places of the keys that are down.
#[derive(Clone, Default)]
struct Held(BTreeSet<Key>);

fn keymap(ui: &Ui) -> Arc<Keymap> {
    ui.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
}

/// Call it before any key is read.
pub fn begin_frame(ui: &Ui, keymap: &Arc<Keymap>) {
    let mut held: Held = ui.data(|data| data.get_temp(Id::NULL)).unwrap_or_default();
    ui.ctx().input_mut(|input| {
        for event in &input.events {
            match (KeyStroke::of(event), event) {
                (Some(stroke), _) => _ = held.0.insert(stroke.place),
                (None, Event::Key { key, physical_key, .. }) => _ = held.0.remove(&physical_key.unwrap_or(*key)),
                _ => {}
            }
        }
        // egui would press the button that has the focus once for each repeat.
        input
            .events
            .retain(|event| !(is_repeat(event) && KeyStroke::of(event).is_some_and(KeyStroke::presses_a_control)));
    });
    ui.data_mut(|data| {
        data.insert_temp(Id::NULL, held);
        data.insert_temp(Id::NULL, keymap.clone());
    });
}

fn is_repeat(event: &Event) -> bool {
    matches!(event, Event::Key { repeat: true, .. })
}

/// Says of an event whether it gives `command`, and is not meant for the control that has the focus.
fn giving(ui: &Ui, command: Hotkey) -> impl Fn(&Event) -> bool + use<> {
    let (keymap, typing) = (keymap(ui), ui.ctx().text_edit_focused());
    let focused = ui.memory(|memory| memory.focused().is_some());
    move |event| {
        KeyStroke::of(event).is_some_and(|stroke| {
            let is_taken = (focused && stroke.presses_a_control()) || (typing && !stroke.passes_a_text_field());
            !is_taken && keymap.gives(command, stroke)
        })
    }
}

/// True once for each press, so that holding a key never does a thing twice. It consumes the press.
pub fn key_pressed(ui: &Ui, command: Hotkey) -> bool {
    let gives = giving(ui, command);
    ui.ctx().input_mut(|input| {
        let at = input.events.iter().position(|event| !is_repeat(event) && gives(event));
        at.map(|at| input.events.remove(at)).is_some()
    })
}

/// The presses in this frame, with the repeats of a held key.
pub fn key_presses(ui: &Ui, command: Hotkey) -> usize {
    let gives = giving(ui, command);
    ui.input(|input| input.events.iter().filter(|event| gives(event)).count())
}

/// Whether its key is down, or was tapped within this frame.
pub fn key_held(ui: &Ui, command: Hotkey) -> bool {
    let (place, ctrl) = keymap(ui).place(command);
    let is_down = ui.data(|data| data.get_temp::<Held>(Id::NULL)).is_some_and(|held| held.0.contains(&place));
    let is_meant = !ui.ctx().text_edit_focused() && ui.input(|input| input.modifiers.command) == ctrl;
    (is_down && is_meant) || key_presses(ui, command) > 0
}

pub fn key_name(ui: &Ui, command: Hotkey) -> String {
    keymap(ui).name(command)
}

/// Whether the player has finished with a text field by entering it.
pub fn submitted(ui: &Ui, field: &Response) -> bool {
    field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
}

/// No key reaches what is drawn after this.
pub fn swallow_keys(ui: &Ui) {
    ui.ctx().input_mut(|input| input.events.retain(|event| !matches!(event, Event::Key { .. })));
}

pub enum Capture {
    Waiting,
    Cancelled,
    Pressed(KeyStroke),
}

/// Takes the next key for `command`. Back and a click cancel, and the key that moves the focus cannot be bound.
pub fn capture_key(ui: &Ui, command: Hotkey) -> Capture {
    let (stroke, clicked) = ui.input(|input| {
        (input.events.iter().filter(|event| !is_repeat(event)).find_map(KeyStroke::of), input.pointer.any_pressed())
    });
    swallow_keys(ui);
    match stroke {
        Some(stroke) if stroke.moves_the_focus() => Capture::Cancelled,
        Some(stroke) if command != Hotkey::Back && keymap(ui).gives(Hotkey::Back, stroke) => Capture::Cancelled,
        Some(stroke) => Capture::Pressed(stroke),
        None if clicked => Capture::Cancelled,
        None => Capture::Waiting,
    }
}
