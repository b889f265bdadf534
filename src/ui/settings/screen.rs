//! The settings' screen, with the list of keys.

use super::{Percent, STEP, Speed, TEXT_SIZES};
use crate::{scene::Quality, ui::prelude::*};

const KEYS: [(&str, &str); 17] = [
    ("Drag, or W A S D", "pan"),
    ("Right-drag, or Q E", "turn"),
    ("Wheel, or Z X", "zoom"),
    ("Home", "find the party"),
    ("Arrows, then Enter", "pick a hex and go"),
    ("F, H, R, C", "search, hunt, rest, camp"),
    ("G, L, T", "face a guardian, loot, trade"),
    ("I, M, J", "pack, magic, ledger"),
    ("1 to 9", "pick a hero, or an answer"),
    ("Enter, U, B", "play a round, auto-resolve, retreat"),
    ("N", "aim at the next target"),
    ("Space, or a click", "skip an animation"),
    ("Tab, then Enter", "press any button"),
    ("F5, Esc", "save, menu"),
    ("F1, or a right-click", "look up in the codex"),
    ("F11", "full screen"),
    ("Ctrl with + or −", "text size"),
];

pub fn draw(ui: &mut Ui, desk: &mut Desk) {
    let mut settings = desk.settings;
    dialog(ui, "settings", 790.0, |ui| {
        if heading(ui, "Settings", "Back") {
            desk.memo.overlay = None;
        }
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                choices(ui, &mut settings);
                ui.horizontal(|ui| {
                    ui.checkbox(&mut settings.hints, "Hints");
                    if Choice::new("", "Show them all again").show(ui) {
                        (settings.hints, desk.memo.hints) = (true, Default::default());
                        desk.ask(Request::KeepHints);
                    }
                });
            });
            ui.add_space(10.0);
            ui.vertical(|ui| {
                compact(ui);
                ui.caption("Keys").on_hover_text("Each button also shows its own key.");
                egui::Grid::new("keys").striped(true).show(ui, |ui| {
                    for (keys, does) in KEYS {
                        ui.write(keys, Face::Strong, SMALL, Hue::Text);
                        ui.note(does);
                        ui.end_row();
                    }
                });
            });
        });
    });
    desk.settle(settings);
}

fn choices(ui: &mut Ui, settings: &mut Settings) {
    egui::Grid::new("settings").spacing(vec2(12.0, 6.0)).show(ui, |ui| {
        ui.caption("Quality").on_hover_text("High smooths edges and has finer ground and more plants. It needs a GPU.");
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
        percent(ui, "Ambience", &mut settings.ambience_volume, 0..=100);
        percent(ui, "Effects", &mut settings.effects_volume, 0..=100);
    });
    ui.note("Text grows only as far as the window has room.");
    ui.checkbox(&mut settings.full_screen, "Full screen");
    ui.checkbox(&mut settings.reduced_motion, "Reduced motion")
        .on_hover_text("Water, wind and weather stand still, and the camera cuts instead of gliding.");
    ui.checkbox(&mut settings.minimap, "Minimap");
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
