//! The settings' screen.

use bevy_egui::egui::{self, Align, Layout, ScrollArea, Ui, vec2};
use egui_phosphor::regular as icon;
use strum::VariantArray;

use super::STEP;
use crate::{
    scene::Quality,
    ui::{
        input::Hotkey,
        state::{Percent, Settings, SettingsPage, Speed, TEXT_SIZES, UiContext},
        widgets::{BODY, BRASS, Choice, Hue, REFEREES_VIEW, Writing, dialog, meter, pick, refused_if, with_icon},
    },
};

pub fn draw(ui: &mut Ui, context: &mut UiContext) {
    const PAGE_HEIGHT: f32 = 440.0;
    const AROUND_THE_PAGE: f32 = 120.0;
    let mut settings = context.settings;
    dialog(ui, "settings", 790.0, |ui| {
        ui.horizontal(|ui| tabs(ui, context));
        ui.separator();
        // The pages are of one height, so that the tabs stay put.
        let height = PAGE_HEIGHT.min(ui.ctx().viewport_rect().height() - AROUND_THE_PAGE);
        if context.state.settings_page != SettingsPage::General {
            return super::keys::draw(ui, context, height);
        }
        ScrollArea::vertical().auto_shrink(false).max_height(height).min_scrolled_height(height).show(ui, |ui| {
            choices(ui, &mut settings);
            ui.horizontal(|ui| {
                ui.checkbox(&mut settings.hints, "Hints");
                if Choice::new("", "Show them all again").show(ui) {
                    settings.hints = true;
                    context.state.hints = Default::default();
                }
            });
        });
    });
    context.change_settings(settings);
}

fn tabs(ui: &mut Ui, context: &mut UiContext) {
    ui.title("Settings");
    ui.add_space(16.0);
    let on_keys = context.state.settings_page != SettingsPage::General;
    if Choice::new(icon::SLIDERS, "General").key(Hotkey::Pick1).lit(!on_keys).show(ui) {
        context.state.settings_page = SettingsPage::General;
    }
    if Choice::new(icon::KEYBOARD, "Keys").key(Hotkey::Pick2).lit(on_keys).show(ui) {
        context.state.settings_page = SettingsPage::Keys;
    }
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        if Choice::new("", "Back").key(Hotkey::Back).show(ui) {
            context.state.dialogs.close();
            context.state.settings_page = SettingsPage::General;
        }
    });
}

fn choices(ui: &mut Ui, settings: &mut Settings) {
    egui::Grid::new("settings").spacing(vec2(12.0, 6.0)).show(ui, |ui| {
        ui.caption("Quality").on_hover_text("High has shadows, lamplight, finer land and a lens. It needs a GPU. Automatic steps down if frames are slow.");
        ui.horizontal(|ui| {
            pick(ui, &mut settings.quality, None, "Automatic");
            for level in [Quality::Low, Quality::High] {
                pick(ui, &mut settings.quality, Some(level), level);
            }
        });
        ui.end_row();
        ui.caption("Animation");
        ui.horizontal(|ui| Speed::VARIANTS.iter().for_each(|speed| pick(ui, &mut settings.speed, *speed, speed)));
        ui.end_row();
        percent(ui, "Text size", &mut settings.text_size, TEXT_SIZES);
        percent(ui, "Music", &mut settings.music_volume, 0..=100);
        percent(ui, "Ambience", &mut settings.ambience_volume, 0..=100);
        percent(ui, "Effects", &mut settings.effects_volume, 0..=100);
    });
    ui.note("Text grows only as far as the window has room.");
    ui.checkbox(&mut settings.full_screen, "Full screen");
    ui.checkbox(&mut settings.reduced_motion, "Reduced motion")
        .on_hover_text("Water, wind and weather stand still, and the camera cuts instead of gliding.");
    ui.checkbox(&mut settings.minimap, "Minimap");
    ui.checkbox(&mut settings.referee, "The referee's view").on_hover_text(REFEREES_VIEW);
}

fn percent(ui: &mut Ui, label: &str, value: &mut Percent, range: std::ops::RangeInclusive<u8>) {
    let (least, most) = range.into_inner();
    ui.caption(label);
    ui.horizontal(|ui| {
        let step = |ui: &mut Ui, glyph, way: &str, room: bool| {
            let check = refused_if(!room, "It goes no further.");
            Choice::new(glyph, "").spoken(format!("{way} {label}")).allowed(check).show(ui)
        };
        if step(ui, icon::MINUS, "Less", value.0 > least) {
            value.0 = value.0.saturating_sub(STEP).max(least);
        }
        let words = with_icon("", &format!("{}%", value.0), BODY, Hue::Text.on(ui));
        meter(ui, vec2(170.0, 28.0), f32::from(value.0) / f32::from(most), BRASS, words);
        if step(ui, icon::PLUS, "More", value.0 < most) {
            value.0 = (value.0 + STEP).min(most);
        }
    });
    ui.end_row();
}
