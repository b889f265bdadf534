//! Asking before what cannot be undone.

use bevy_egui::egui::Ui;

use super::{Choice, Writing, dialog};
use crate::ui::input::Hotkey;

/// `Some` once it is answered. What destroys something is never the default.
pub fn confirm(ui: &Ui, title: &str, words: &str, yes: Choice, no: &str) -> Option<bool> {
    let mut answer = None;
    dialog(ui, "confirm", 440.0, |ui| {
        ui.title(title);
        ui.label(words);
        ui.add_space(8.0);
        ui.horizontal(|ui| {
            let (agreed, refused) = (yes.show(ui), Choice::new("", no).key(Hotkey::Back).show(ui));
            answer = (agreed || refused).then_some(agreed);
        });
    });
    answer
}
