//! The settings, which are remembered, and their screen with the list of keys.

use serde::{Deserialize, Serialize};

use super::prelude::*;
use crate::scene::Quality;

/// Every screen fits this many points, which is 1280x720 at 150%.
pub const SMALLEST_SCREEN: Vec2 = vec2(853.0, 480.0);
/// In a window taller than this, the panels grow with it.
const ROOMY_HEIGHT: f32 = 900.0;
const STEP: u8 = 10;
const TEXT_SIZES: std::ops::RangeInclusive<u8> = 80..=200;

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

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// `None` leaves it to the graphics adapter.
    pub quality: Option<Quality>,
    pub full_screen: bool,
    pub text_size: Percent,
    pub speed: Speed,
    /// Stills water, wind and weather, and moves the camera by cuts.
    pub reduced_motion: bool,
    pub ambience_volume: Percent,
    pub effects_volume: Percent,
    pub minimap: bool,
    pub hints: bool,
    /// Whether the journal leaves out rolls that came to nothing.
    pub brief_journal: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            quality: None,
            full_screen: false,
            text_size: Percent(100),
            speed: Speed::Normal,
            reduced_motion: false,
            ambience_volume: Percent(50),
            effects_volume: Percent(60),
            minimap: true,
            hints: true,
            brief_journal: false,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Percent(pub u8);

impl Percent {
    /// From 0 to 1.
    pub fn share(self) -> f32 {
        f32::from(self.0.min(100)) / 100.0
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::Display, VariantArray)]
pub enum Speed {
    Slow,
    Normal,
    Fast,
    Instant,
}

impl Settings {
    /// Pixels to a point, in a window of this size. Text grows only as far as every screen still fits.
    pub fn zoom(&self, window: Vec2) -> f32 {
        let text = f32::from(self.text_size.0.max(*TEXT_SIZES.start())) / 100.0;
        (text * (window.y / ROOMY_HEIGHT).max(1.0)).min((window / SMALLEST_SCREEN).min_elem()).max(0.25)
    }
}

/// The keys that change a setting on any screen.
pub fn shortcuts(ui: &Ui, desk: &mut Desk) {
    let with_command = |key| ui.ctx().input_mut(|input| input.consume_key(egui::Modifiers::COMMAND, key));
    let (larger, smaller) = (with_command(Key::Plus) || with_command(Key::Equals), with_command(Key::Minus));
    let mut settings = desk.settings;
    settings.full_screen ^= key_pressed(ui, Key::F11);
    if larger || smaller {
        let size =
            settings.text_size.0.saturating_add(STEP * u8::from(larger)).saturating_sub(STEP * u8::from(smaller));
        settings.text_size = Percent(size.clamp(*TEXT_SIZES.start(), *TEXT_SIZES.end()));
    }
    desk.settle(settings);
}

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
        ui.horizontal(|ui| Speed::VARIANTS.iter().for_each(|speed| _ = pick(ui, &mut settings.speed, *speed, speed)));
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
            let check = if room { Ok(()) } else { Err("It goes no further.") };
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_grows_as_asked_until_the_smallest_screen_would_not_fit() {
        let zoom = |size, width, height| {
            Settings { text_size: Percent(size), ..Settings::default() }.zoom(vec2(width, height))
        };
        assert_eq!([zoom(100, 1024.0, 640.0), zoom(150, 1280.0, 720.0), zoom(255, 1280.0, 720.0)], [1.0, 1.5, 1.5]);
        assert_eq!([zoom(0, 1280.0, 720.0), zoom(100, 3840.0, 2160.0)], [0.8, 2.4]);
    }
}
