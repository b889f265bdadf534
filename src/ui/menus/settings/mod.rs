//! The settings dialog, and the keys that change a setting on any screen.

mod keys;
mod screen;

use bevy_egui::egui::Ui;

use crate::ui::{
    input::{Hotkey, key_pressed},
    state::{Percent, TEXT_SIZES, UiContext},
};

pub use keys::take_new_key;
pub use screen::draw;

const STEP: u8 = 10;

/// The keys that change a setting on any screen.
pub fn shortcuts(ui: &Ui, context: &mut UiContext) {
    let (larger, smaller) = (key_pressed(ui, Hotkey::LargerText), key_pressed(ui, Hotkey::SmallerText));
    let mut settings = context.settings;
    settings.full_screen ^= key_pressed(ui, Hotkey::FullScreen);
    settings.referee ^= key_pressed(ui, Hotkey::Referee);
    if larger || smaller {
        let size =
            settings.text_size.0.saturating_add(STEP * u8::from(larger)).saturating_sub(STEP * u8::from(smaller));
        settings.text_size = Percent(size.clamp(*TEXT_SIZES.start(), *TEXT_SIZES.end()));
    }
    context.change_settings(settings);
}
