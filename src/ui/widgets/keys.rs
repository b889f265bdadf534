//! Reading the keyboard.

use crate::ui::prelude::*;

/// True once for each press, so that holding a key never does a thing twice. It consumes the press.
pub fn key_pressed(ui: &Ui, wanted: Key) -> bool {
    let for_a_widget =
        matches!(wanted, Key::Enter | Key::Space) && ui.ctx().memory(|memory| memory.focused().is_some());
    if for_a_widget || (ui.ctx().text_edit_focused() && wanted != Key::Escape) {
        return false;
    }
    let is_press = |event: &egui::Event| matches!(event, egui::Event::Key { key, pressed: true, repeat: false, modifiers, .. } if *key == wanted && !modifiers.command);
    ui.ctx().input_mut(|input| input.events.iter().position(is_press).map(|at| input.events.remove(at)).is_some())
}

pub const NUMBER_KEYS: [Key; 9] =
    [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8, Key::Num9];

/// egui would press the button that has the focus once for each repeat of a held Enter or Space.
pub fn ignore_held_confirm_keys(ui: &Ui) {
    let is_held =
        |event: &egui::Event| matches!(event, egui::Event::Key { key: Key::Enter | Key::Space, repeat: true, .. });
    ui.ctx().input_mut(|input| input.events.retain(|event| !is_held(event)));
}

/// No key reaches what is drawn after this.
pub fn swallow_keys(ui: &Ui) {
    ui.ctx().input_mut(|input| input.events.retain(|event| !matches!(event, egui::Event::Key { .. })));
}
