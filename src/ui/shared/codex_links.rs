//! The ways into the codex from other screens.

use bevy_egui::egui::{self, Rect, Ui};
use egui_phosphor::regular as icon;

use crate::ui::{
    input::{Hotkey, key_name},
    state::{Page, UiContext},
    widgets::Choice,
};

fn referred() -> egui::Id {
    egui::Id::new("referred page")
}

/// Says which page explains something that is drawn rather than written.
pub fn refer(ui: &Ui, rect: Rect, page: Page) {
    if ui.rect_contains_pointer(rect) {
        ui.data_mut(|data| data.insert_temp(referred(), Some(page)));
    }
}

pub fn forget_references(ui: &Ui) {
    ui.data_mut(|data| data.insert_temp(referred(), None::<Page>));
}

/// The page that `refer` has named for what is under the pointer.
pub fn referred_page(ui: &Ui) -> Option<Page> {
    ui.data(|data| data.get_temp(referred())).flatten()
}

pub fn codex_button(ui: &mut Ui, context: &mut UiContext) {
    let codex = Choice::new(icon::BOOK_OPEN, "").spoken("Codex".into());
    if codex
        .tip(format!("The codex ({}). A right-click looks up any name or number.", key_name(ui, Hotkey::Codex)))
        .show(ui)
    {
        context.state.open_codex();
    }
}
