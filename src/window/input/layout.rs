//! Finding out the keyboard's layout. X11 can be asked for it; elsewhere it is learned as keys are pressed.

use std::sync::Arc;

use bevy::{
    prelude::*,
    winit::{RawWinitWindowEvent, converters::convert_physical_key_code},
};
use bevy_egui::helpers::bevy_to_egui_physical_key;
use winit::{
    event::{KeyEvent, WindowEvent},
    keyboard::{KeyLocation, PhysicalKey},
    platform::modifier_supplement::KeyEventExtModifierSupplement,
};

use crate::ui::{KeyboardLayout, UiState};

pub fn learn_layout(
    mut events: MessageReader<RawWinitWindowEvent>,
    mut ui_state: ResMut<UiState>,
    mut last_answer: Local<Option<Option<KeyboardLayout>>>,
) {
    let known = &ui_state.keymap.layout;
    let (mut layout, mut may_have_changed) = (known.clone(), last_answer.is_none());
    for RawWinitWindowEvent { event, .. } in events.read() {
        match event {
            WindowEvent::Focused(true) => may_have_changed = true,
            WindowEvent::KeyboardInput { event, .. } if event.state.is_pressed() => learn_from(event, &mut layout),
            _ => {}
        }
    }
    if may_have_changed || layout != *known {
        // Of several layouts X11 tells only the first, so an old answer must not undo what presses have shown.
        let answer = ask_the_system();
        if last_answer.replace(answer.clone()).flatten() != answer {
            layout = answer.unwrap_or(layout);
        }
        Arc::make_mut(&mut ui_state.keymap).layout = layout;
    }
}

fn learn_from(press: &KeyEvent, layout: &mut KeyboardLayout) {
    let letter = press.key_without_modifiers().to_text().and_then(|text| text.parse().ok());
    if let Some(letter) = letter.filter(|_| press.location == KeyLocation::Standard) {
        learn(layout, press.physical_key, letter);
    }
}

fn learn(layout: &mut KeyboardLayout, key: PhysicalKey, letter: char) {
    if let Some(place) = bevy_to_egui_physical_key(&convert_physical_key_code(key)) {
        layout.learn(place, letter);
    }
}

#[cfg(target_os = "linux")]
fn ask_the_system() -> Option<KeyboardLayout> {
    use winit::platform::scancode::PhysicalKeyExtScancode;
    use x11rb::protocol::xproto::ConnectionExt;
    /// The block of letters and signs, by the kernel's numbers. X11's are 8 more.
    const SCANCODES: std::ops::Range<u8> = 2..54;
    let (connection, _) = x11rb::connect(None).ok()?;
    let mapping = connection.get_keyboard_mapping(SCANCODES.start + 8, SCANCODES.len() as u8).ok()?.reply().ok()?;
    let mut layout = KeyboardLayout::default();
    for (scancode, symbols) in SCANCODES.zip(mapping.keysyms.chunks(mapping.keysyms_per_keycode.max(1).into())) {
        if let Some(letter) = xkeysym::Keysym::new(symbols[0]).key_char() {
            learn(&mut layout, PhysicalKey::from_scancode(scancode.into()), letter);
        }
    }
    Some(layout)
}

#[cfg(not(target_os = "linux"))]
fn ask_the_system() -> Option<KeyboardLayout> {
    None
}
