//! Whether the sums are shown, or only the plain words. Any control can ask.

use bevy_egui::egui::{Id, Ui};

pub const REFEREES_VIEW: &str = "Shows tables, empty rolls, formulas, and which rule is source or house.";

pub fn set_refereeing(ui: &Ui, on: bool) {
    ui.data_mut(|data| data.insert_temp(Id::new("referee"), on));
}

pub fn is_refereeing(ui: &Ui) -> bool {
    ui.data(|data| data.get_temp(Id::new("referee"))).unwrap_or_default()
}
