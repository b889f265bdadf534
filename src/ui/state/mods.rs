//! What the mods screen shows.

use std::path::PathBuf;

use crate::content::ModReport;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct ModChoice {
    /// Later ones lie over earlier ones.
    pub ticked: Vec<String>,
    /// The one that is described.
    pub shown: Option<String>,
}

#[derive(Default)]
pub struct ModShelf {
    pub folder: PathBuf,
    pub found: Vec<String>,
    pub choice: ModChoice,
    /// Of those that are ticked, and the one that is shown on top of them.
    pub report: ModReport,
    /// The ticked ones have a fault, so those in use are as they were.
    pub is_refused: bool,
    /// Those in use were named on the command line.
    pub is_overruled: bool,
}
