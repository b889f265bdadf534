//! The bar along the top of a game, with the buttons that the map and a battle share.

use bevy_egui::egui::{Align, Layout, Margin, Panel, Ui};
use egui_phosphor::regular as icon;

use crate::ui::{
    input::{Hotkey, key_name, key_pressed},
    shared::codex_links::codex_button,
    state::{CameraMove, Dialog, Play, Request, Settings, UiContext},
    widgets::{Choice, REFEREES_VIEW, ink_panel},
};

pub fn top_bar(ui: &mut Ui, context: &mut UiContext, play: &Play, contents: impl FnOnce(&mut Ui, &mut UiContext)) {
    let frame = ink_panel().inner_margin(Margin::symmetric(8, 1));
    Panel::top("top bar").exact_size(42.0).resizable(false).frame(frame).show(ui, |ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            buttons(ui, context, play);
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| contents(ui, context));
        });
    });
}

fn buttons(ui: &mut Ui, context: &mut UiContext, play: &Play) {
    let button = |ui: &Ui, glyph, name: &str, key, more: &str| {
        Choice::new(glyph, "").spoken(name.into()).tip(format!("{name} ({}). {more}", key_name(ui, key)))
    };
    if button(ui, icon::LIST, "Menu", Hotkey::Back, "Save, load, settings and keys.").show(ui) {
        context.state.dialogs.switch_to(Dialog::Menu);
    }
    codex_button(ui, context);
    let referee = context.settings.referee;
    if button(ui, icon::SCALES, "The referee's view", Hotkey::Referee, REFEREES_VIEW).lit(referee).show(ui) {
        context.change_settings(Settings { referee: !referee, ..context.settings });
    }
    let is_free = play.check_idle().and(context.state.check_uncovered());
    let journal = button(ui, icon::SCROLL, "Journal", Hotkey::Journal, "All that has happened.").allowed(is_free);
    if journal.show(ui) || (is_free.is_ok() && key_pressed(ui, Hotkey::Journal)) {
        context.state.dialogs.switch_to(Dialog::Journal);
    }
    if button(ui, icon::GPS_FIX, "Find the party", Hotkey::FindParty, "").show(ui) {
        context.ask(Request::Camera(CameraMove::Home));
    }
}
