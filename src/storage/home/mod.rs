//! The player's home: the saves of each game, replays, pictures, and what is kept from one game to the next.

mod game_files;
mod hall;
mod listing;
mod mods;
mod opening;
mod profile;
#[cfg(test)]
mod tests;
mod writer;

use std::{
    fs,
    path::{Path, PathBuf},
};

use etcetera::BaseStrategy;

use crate::{content::FileError, storage::write_atomically};

pub use self::{
    game_files::{Claim, GameFiles},
    hall::{Hall, HallEntry},
    listing::{Library, ReplayEntry, SaveEntry, SavedGame},
    mods::ChosenMods,
    opening::Opened,
    profile::{Edit, ProfileFile},
    writer::{Haste, SaveWriter, Trouble},
};
pub use super::{
    header::{GameId, Stamp},
    save::Occasion,
};

const MOST_NUMBERED: usize = 100_000;
const SAVE_SUFFIX: &str = ".save.ron";
const REPLAY_SUFFIX: &str = ".replay.ron";

#[derive(Debug, Clone)]
pub struct Home(PathBuf);

impl Home {
    /// `THIRTEEN_MOONS_HOME`, or the platform's data folder.
    pub fn find() -> Result<Self, FileError> {
        if let Some(home) = std::env::var_os("THIRTEEN_MOONS_HOME").filter(|home| !home.is_empty()) {
            return Ok(Self::at(Path::new(&home)));
        }
        let platform = etcetera::base_strategy::choose_native_strategy();
        let cause =
            |error| FileError::new(Path::new("~"), format!("{error}; set THIRTEEN_MOONS_HOME to a folder for saves"));
        Ok(Self(platform.map_err(cause)?.data_dir().join("thirteen-moons")))
    }

    pub fn at(path: &Path) -> Self {
        Self(path.to_owned())
    }

    fn save_folder(&self) -> PathBuf {
        self.0.join("saves")
    }

    fn replay_folder(&self) -> PathBuf {
        self.0.join("replays")
    }

    /// A name for a picture, in a folder that exists.
    pub fn new_picture(&self, seed: u64) -> Result<PathBuf, FileError> {
        self.new_file("pictures", seed, ".png")
    }

    /// It goes by the seed, as nothing that a player typed belongs in a file's name.
    pub fn write_tale(&self, seed: u64, page: &str) -> Result<PathBuf, FileError> {
        let path = self.new_file("tales", seed, ".html")?;
        write_atomically(&path, page).map(|()| path)
    }

    pub fn scenario_folder(&self) -> PathBuf {
        self.0.join("scenarios")
    }

    pub fn scenario_paths(&self) -> impl Iterator<Item = PathBuf> + use<> {
        files_in(&self.scenario_folder())
            .filter(|path| name_of(path).ends_with(".ron") && !name_of(path).starts_with('.'))
    }

    pub fn new_scenario(&self, seed: u64) -> Result<PathBuf, FileError> {
        self.new_file("scenarios", seed, ".scenario.ron")
    }

    /// A name for a folder of sheets.
    pub fn new_sheets(&self, seed: u64) -> Result<PathBuf, FileError> {
        self.new_file("sheets", seed, "")
    }

    fn new_file(&self, folder: &str, seed: u64, suffix: &str) -> Result<PathBuf, FileError> {
        let folder = self.0.join(folder);
        fs::create_dir_all(&folder).map_err(|error| FileError::new(&folder, format!("could not be made: {error}")))?;
        unused(&folder, &format!("seed-{seed}"), suffix)
    }

    fn lock_path(&self, name: &str) -> PathBuf {
        self.0.join(".locks").join(name)
    }

    /// `None` where the home cannot be written, and so has nothing to guard.
    fn lock_file(&self, name: &str) -> Option<fs::File> {
        let path = self.lock_path(name);
        fs::create_dir_all(path.parent()?).and_then(|()| fs::File::create(path)).ok()
    }

    /// Keeps other copies of the game from changing the files that they share, until it is dropped.
    fn lock_shared_files(&self) -> Option<fs::File> {
        self.lock_file("shared").filter(|file| file.lock().is_ok())
    }
}

/// Files are numbered rather than named by the player, so that none is ever overwritten.
fn unused(folder: &Path, stem: &str, suffix: &str) -> Result<PathBuf, FileError> {
    let mut paths = (1..MOST_NUMBERED).map(|number| folder.join(format!("{stem}-{number}{suffix}")));
    paths.find(|path| !path.exists()).ok_or_else(|| FileError::new(folder, "too many files"))
}

fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

/// In lower case, as some systems and some people change it.
fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}
