//! Keys, each with the modifiers that were down at its own moment.

use bevy::{
    input::keyboard::{self, KeyCode, KeyboardInput},
    platform::collections::HashMap,
};
use bevy_egui::{
    egui::{Event, Modifiers},
    helpers::{bevy_to_egui_key, bevy_to_egui_physical_key},
};
use winit::keyboard::ModifiersState;

use crate::ui::{ClipboardUse, KeyStroke};

#[derive(Default)]
pub struct Keyboard {
    pub modifiers: Modifiers,
    /// A key is released as what it was pressed as, though the modifiers or the layout may have changed.
    held: HashMap<KeyCode, KeyStroke>,
}

impl Keyboard {
    pub fn set_modifiers(&mut self, state: ModifiersState) -> Event {
        let (ctrl, mac_cmd) = (state.control_key(), cfg!(target_os = "macos") && state.super_key());
        let command = if cfg!(target_os = "macos") { mac_cmd } else { ctrl };
        self.modifiers = Modifiers { alt: state.alt_key(), ctrl, shift: state.shift_key(), mac_cmd, command };
        Event::ModifiersChanged(self.modifiers)
    }

    /// The text comes first, so that it never lands in a field that its own key has opened.
    pub fn translate(&mut self, input: &KeyboardInput, clipboard: impl FnOnce() -> Option<String>) -> Vec<Event> {
        if !input.state.is_pressed() {
            return Vec::from_iter(self.held.remove(&input.key_code).map(|stroke| self.event(stroke, false, false)));
        }
        // AltGr is Ctrl and Alt together on Windows.
        let is_chord = (self.modifiers.command || self.modifiers.ctrl) && !self.modifiers.alt;
        let text = input.text.as_ref().filter(|text| !is_chord && !text.contains(char::is_control));
        let mut events = Vec::from_iter(text.map(|text| Event::Text(text.to_string())));
        let stroke = if input.repeat { self.held.get(&input.key_code).copied() } else { self.stroke(input) };
        if let Some(stroke) = stroke {
            self.held.insert(input.key_code, stroke);
            events.extend(match stroke.clipboard_use().filter(|_| is_chord) {
                Some(ClipboardUse::Copy) => Some(Event::Copy),
                Some(ClipboardUse::Cut) => Some(Event::Cut),
                Some(ClipboardUse::Paste) => clipboard().map(Event::Paste),
                None => None,
            });
            events.push(self.event(stroke, true, input.repeat));
        }
        events
    }

    pub fn release_all(&mut self) -> Vec<Event> {
        let held = std::mem::take(&mut self.held).into_values();
        let mut events = Vec::from_iter(held.map(|stroke| self.event(stroke, false, false)));
        events.push(self.set_modifiers(ModifiersState::empty()));
        events
    }

    fn stroke(&self, input: &KeyboardInput) -> Option<KeyStroke> {
        let (typed, place) = (bevy_to_egui_key(&input.logical_key), bevy_to_egui_physical_key(&input.key_code));
        let (typed, place) = match input.logical_key {
            keyboard::Key::Character(_) | keyboard::Key::Dead(_) | keyboard::Key::Unidentified(_) => {
                (typed.or(place)?, place.or(typed)?)
            }
            // A key with a name is that key wherever the player has put it.
            _ => (typed?, typed?),
        };
        Some(KeyStroke { typed, place, ctrl: self.modifiers.command })
    }

    fn event(&self, stroke: KeyStroke, pressed: bool, repeat: bool) -> Event {
        Event::Key { key: stroke.typed, physical_key: Some(stroke.place), pressed, repeat, modifiers: self.modifiers }
    }
}
