//! The settings, which are remembered from one launch to the next.

use bevy::prelude::Resource;
use bevy_egui::egui::{Vec2, vec2};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::{scene::Quality, ui::input::Hotkey};

/// Every screen fits this many points, which is 1280x720 at 150%.
pub const SMALLEST_SCREEN: Vec2 = vec2(853.0, 480.0);

/// In a window taller than this, the panels grow with it.
const ROOMY_HEIGHT: f32 = 900.0;

const LEAST_ZOOM: f32 = 0.1;

pub const TEXT_SIZES: std::ops::RangeInclusive<u8> = 80..=200;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Resource)]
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
    /// The referee's view: tables, empty rolls, formulas, and which rule is source or house.
    pub referee: bool,
    /// As it last was, when neither maximised nor full screen.
    pub window_size: WindowSize,
    pub maximised: bool,
    pub music_volume: Percent,
}

/// In logical pixels.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct WindowSize {
    pub width: u32,
    pub height: u32,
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
            referee: false,
            window_size: WindowSize { width: 1280, height: 720 },
            maximised: false,
            music_volume: Percent(50),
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
    /// `None` if there is no room to draw in, as when the window is minimised.
    pub fn zoom(&self, window: Vec2) -> Option<f32> {
        let text = f32::from(self.text_size.0.max(*TEXT_SIZES.start())) / 100.0;
        let fitting = (text * (window.y / ROOMY_HEIGHT).max(1.0)).min((window / SMALLEST_SCREEN).min_elem());
        (window.min_elem() >= 1.0).then_some(fitting.max(LEAST_ZOOM))
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum SettingsPage {
    #[default]
    General,
    Keys,
    /// The keys, waiting for a new one for this command.
    NewKey(Hotkey),
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_grows_as_asked_until_the_smallest_screen_would_not_fit() {
        let zoom = |size, width, height| {
            Settings { text_size: Percent(size), ..Settings::default() }.zoom(vec2(width, height)).unwrap()
        };
        assert_eq!([zoom(100, 1024.0, 640.0), zoom(150, 1280.0, 720.0), zoom(255, 1280.0, 720.0)], [1.0, 1.5, 1.5]);
        assert_eq!([zoom(0, 1280.0, 720.0), zoom(100, 3840.0, 2160.0)], [0.8, 2.4]);
    }

    #[test]
    fn a_minimised_window_has_no_zoom_and_a_small_screen_fits_at_any_scale() {
        assert_eq!(Settings::default().zoom(Vec2::ZERO), None);
        for scale in [1.0, 1.25, 2.0, 3.0, 6.0] {
            let window = vec2(1024.0, 560.0) / scale;
            let points = window / Settings::default().zoom(window).unwrap();
            assert!(points.x >= SMALLEST_SCREEN.x - 0.5 && points.y >= SMALLEST_SCREEN.y - 0.5, "at {scale}");
        }
    }
}
