//! What the panels may ask of the window.

use std::path::PathBuf;

use bevy_egui::egui::Vec2;
use hexx::Hex;

use super::{Flow, Settings};
use crate::{
    rules::game::{Action, Setup},
    scene::{Noise, Vantage},
    storage::home::GameId,
    ui::state::Errand,
};

#[derive(Debug, Clone, PartialEq)]
pub enum Request {
    Act(Action),
    Travel(Hex),
    Errand(Errand),
    /// The latest choice of gear, trade, level or study.
    TakeBack,
    /// Takes up the errand that a story broke into.
    Resume,
    /// Writes the tale of an ended game as a web page.
    SaveTale,
    Sound(Noise),
    Skip,
    Begin(Setup),
    Continue,
    ListSaves,
    OpenHall,
    Load(PathBuf),
    Delete(GameId),
    Save,
    ToTitle,
    Quit,
    ChangeSettings(Settings),
    ListReplays,
    WatchBot,
    WatchReplay(PathBuf),
    Flow(Flow),
    TakeOver,
    /// Saves a picture of the scene without the panels.
    Picture(PictureSize),
    Camera(CameraMove),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum CameraMove {
    Pan(Vec2),
    Zoom(f32),
    /// Toward a point, in shares of the window.
    ZoomAt(f32, Vec2),
    Turn(f32),
    Tilt(f32),
    LookAt(Hex),
    /// Goes slowly there.
    Visit(Vantage),
    /// Climbs on the way there, and then circles.
    Fly(Vantage),
    Hover,
    Home,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, strum::Display, strum::VariantArray)]
pub enum PictureSize {
    #[strum(to_string = "Full HD picture")]
    Full,
    #[strum(to_string = "1440p picture")]
    Quad,
    #[default]
    #[strum(to_string = "4K picture")]
    Ultra,
}

impl PictureSize {
    pub fn pixels(self) -> [u32; 2] {
        match self {
            Self::Full => [1920, 1080],
            Self::Quad => [2560, 1440],
            Self::Ultra => [3840, 2160],
        }
    }
}
