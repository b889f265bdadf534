//! What the panels may ask of the window.

use std::{path::PathBuf, sync::Arc};

use bevy_egui::egui::Vec2;
use hexx::Hex;

use super::{Flow, ModChoice, Settings};
use crate::{
    bot::Highlight,
    rules::game::{Action, Setup},
    scenario::{Scenario, Shelved},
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
    /// With no mods, as it is the same for everyone.
    BeginDaily(Setup),
    /// Reads them anew, uses the ticked ones, and opens their screen. With `None`, it starts from those in use.
    Mods(Option<ModChoice>),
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
    WatchBot(Setup),
    SkipTo(Highlight),
    Scenario(ScenarioRequest),
    /// Writes the pages for the table.
    Sheets(Setup),
    /// Leaves a game on show, for wherever it was opened from.
    Leave,
    WatchReplay(PathBuf),
    Flow(Flow),
    TakeOver,
    /// Saves a picture of the scene without the panels.
    Picture(PictureSize),
    Camera(CameraMove),
}

#[derive(Debug, Clone, PartialEq)]
pub enum ScenarioRequest {
    Open(Arc<Scenario>, Flow),
    OffTheShelf(&'static Shelved),
    /// Makes the caption's moves, if it has any.
    Next,
    /// A count, an action or a caption.
    Back,
    /// That caption, with the game as the script has it there.
    TurnTo(usize),
    Again,
    NewDice,
    FixDice(Vec<u8>),
    List,
    /// In place of that file, or as a new one.
    Save(Arc<Scenario>, Option<PathBuf>),
    Delete(PathBuf),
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
