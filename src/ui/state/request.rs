//! What the panels may ask of the window.

use std::path::PathBuf;

use bevy_egui::egui::Vec2;
use hexx::Hex;

use super::{Flow, Settings};
use crate::{
    rules::game::{Action, Setup},
    scene::Noise,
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
    Picture,
    Camera(CameraMove),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum CameraMove {
    Pan(Vec2),
    Zoom(f32),
    Turn(f32),
    LookAt(Hex),
    /// Flies slowly to a hex, and looks at it from this far.
    Visit(Hex, f32),
    Home,
}
