//! What the panels may ask of the window.

use std::path::PathBuf;

use bevy_egui::egui::Vec2;
use hexx::Hex;

use super::{Flow, Settings};
use crate::{
    rules::game::{Action, Setup},
    storage::home::GameId,
};

#[derive(Debug, Clone, PartialEq)]
pub enum Request {
    Act(Action),
    Travel(Hex),
    /// Camps night after night until the severe weather is over.
    WaitOut,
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
