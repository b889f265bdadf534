//! The page of keys, on which each can be changed.

use std::sync::Arc;

use bevy_egui::egui::{self, Align, Layout, ScrollArea, Ui};
use egui_phosphor::regular as icon;
use strum::VariantArray;

use crate::{
    content::listed,
    ui::{
        input::{Capture, Hotkey, KeyGroup, capture_key},
        state::{Dialog, SettingsPage, UiContext},
        widgets::{BODY, Choice, Face, Hue, Writing, refused_if, with_icon},
    },
};

const KEY_WIDTH: f32 = 104.0;

/// Call it before any key is read, as the new key must do nothing else.
pub fn take_new_key(ui: &Ui, context: &mut UiContext) {
    let SettingsPage::NewKey(command) = context.state.settings_page else { return };
    match capture_key(ui, command) {
        Capture::Waiting if context.state.dialogs.current() == Some(Dialog::Settings) => return,
        Capture::Waiting | Capture::Cancelled => {}
        Capture::Pressed(stroke) => Arc::make_mut(&mut context.state.keymap).rebind(command, stroke),
    }
    context.state.settings_page = SettingsPage::Keys;
}

pub fn draw(ui: &mut Ui, context: &mut UiContext, height: f32) {
    let top = ui.horizontal(|ui| status(ui, context)).response.rect.height() + ui.spacing().item_spacing.y;
    let list = ScrollArea::vertical().id_salt("keys").auto_shrink(false);
    list.max_height(height - top).min_scrolled_height(height - top).show(ui, |ui| {
        for &group in KeyGroup::VARIANTS {
            ui.caption(group.to_string());
            let commands = Vec::from_iter(Hotkey::VARIANTS.iter().copied().filter(|own| own.group() == group));
            ui.columns(2, |columns| {
                for (ui, half) in columns.iter_mut().zip(commands.chunks(commands.len().div_ceil(2))) {
                    for &command in half {
                        ui.horizontal(|ui| row(ui, context, command));
                    }
                }
            });
            ui.add_space(6.0);
        }
        ui.note(
            "Drag to pan, right-drag to turn, and scroll or pinch to zoom. A right-click looks a thing up. \
             Tab moves between buttons, and Enter or Space presses the one that it is on.",
        );
    });
}

fn status(ui: &mut Ui, context: &mut UiContext) {
    let keymap = context.state.keymap.clone();
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let changed = refused_if(keymap.rebindings.is_empty(), "Every key is the usual one.");
        if Choice::new(icon::ARROW_COUNTER_CLOCKWISE, "Reset all keys").allowed(changed).show(ui) {
            Arc::make_mut(&mut context.state.keymap).rebindings.clear();
        }
        if let Some((own, other)) = keymap.clashing()
            && let Some(swapped) = keymap.swapped(own, other)
        {
            let tip = format!("“{other}” takes {}.", swapped.name(other));
            if Choice::new(icon::SWAP, "Swap them").primary(true).tip(tip).show(ui) {
                context.state.keymap = Arc::new(swapped);
            }
        }
        let clash = keymap.clashing().map(|(own, other)| (keymap.name(own), own, other));
        let (words, hue) = match (context.state.settings_page, clash) {
            (SettingsPage::NewKey(command), _) => {
                (format!("Press the new key for “{command}”. A click cancels."), Hue::Accent)
            }
            (_, Some((key, own, other))) => (format!("{key} is both “{own}” and “{other}”."), Hue::Bad),
            _ => ("Click a key to change it.".into(), Hue::Faint),
        };
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.line(words, Face::Regular, BODY, hue));
    });
}

fn row(ui: &mut Ui, context: &mut UiContext, command: Hotkey) {
    let (keymap, waiting) =
        (context.state.keymap.clone(), context.state.settings_page == SettingsPage::NewKey(command));
    let key = Choice::new("", if waiting { "Press a key".into() } else { keymap.name(command) });
    if key.spoken(format!("Key for {command}")).wide(KEY_WIDTH).primary(waiting).show(ui) {
        context.state.settings_page = SettingsPage::NewKey(command);
    }
    let undo = Choice::new(icon::ARROW_COUNTER_CLOCKWISE, "").spoken(format!("Reset {command}"));
    if keymap.is_rebound(command) && undo.tip("Back to the usual key.").show(ui) {
        Arc::make_mut(&mut context.state.keymap).reset(command);
    }
    let clashes = listed(keymap.clashes(command));
    if clashes.is_empty() {
        ui.line(command.to_string(), Face::Regular, BODY, Hue::Text);
    } else {
        let words = with_icon(icon::WARNING, &format!("{command} (same key as {clashes})"), BODY, Hue::Bad.on(ui));
        ui.add(egui::Label::new(words).truncate());
    }
}
