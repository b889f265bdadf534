//! Long lists, which show a page at first and more on request.

use bevy_egui::egui::Ui;
use egui_phosphor::regular as icon;

use crate::ui::{state::UiState, widgets::Choice};

const PAGE: usize = 30;

pub fn pages_of<'a, T>(all: &'a [T], ui_state: &UiState) -> &'a [T] {
    &all[..all.len().min(PAGE * (1 + ui_state.more_pages))]
}

pub fn offer_more(ui: &mut Ui, count: usize, ui_state: &mut UiState) {
    let hidden = count.saturating_sub(PAGE * (1 + ui_state.more_pages));
    if hidden > 0 && Choice::new(icon::CARET_DOWN, format!("Show more: {hidden} to go")).show(ui) {
        ui_state.more_pages += 1;
    }
}
