//! The player's folder: named saves, rolling autosaves, replays and settings.

use std::{
    path::PathBuf,
    sync::Arc,
    time::{Duration, SystemTime},
};

use etcetera::BaseStrategy;
use serde::de::DeserializeOwned;

use super::*;
use crate::rules::{Game, Life};

const AUTOSAVES: usize = 5;
const MOST_NUMBERED: usize = 100_000;
const TICK: Duration = Duration::from_millis(1);
const SAVE_SUFFIX: &str = ".save.ron";
const REPLAY_SUFFIX: &str = ".replay.ron";

#[derive(Debug, Clone)]
pub struct Folder(PathBuf);

/// What is kept from one game to the next, each in a file of its name.
#[derive(Debug, Clone, Copy, strum::Display)]
#[strum(serialize_all = "lowercase")]
#[cfg_attr(not(feature = "window"), allow(dead_code))]
pub enum Keepsake {
    Settings,
    Spellbook,
    Hall,
    Hints,
}

#[derive(Debug, Clone)]
pub struct Listing {
    pub path: PathBuf,
    pub name: String,
    pub written: SystemTime,
    /// Or why it cannot be opened.
    pub header: Result<Header, FileError>,
}

impl Folder {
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

    fn saves(&self) -> PathBuf {
        self.0.join("saves")
    }

    /// Files are numbered rather than named by the player, so that none is ever overwritten.
    fn write_new(&self, folder: &Path, stem: &str, suffix: &str, text: &str) -> Result<PathBuf, FileError> {
        let path = unused(folder, stem, suffix)?;
        write_atomically(&path, text).map(|()| path)
    }

    /// A name for a picture, in a folder that exists.
    #[cfg(feature = "window")]
    pub fn new_picture(&self, seed: u64) -> Result<PathBuf, FileError> {
        let folder = self.0.join("pictures");
        fs::create_dir_all(&folder).map_err(|error| FileError::new(&folder, format!("could not be made: {error}")))?;
        unused(&folder, &format!("seed-{seed}"), ".png")
    }

    /// A game of one life has one file, which each save replaces.
    fn save_life(&self, Life(life): Life, game: &Game) -> Result<PathBuf, FileError> {
        let path = self.saves().join(format!("one-life-{life}{SAVE_SUFFIX}"));
        write_atomically(&path, &save_text(game)).map(|()| path).inspect(|path| self.date_as_newest(path))
    }

    pub fn save(&self, game: &Game) -> Result<PathBuf, FileError> {
        if let Some(life) = game.chronicle().setup.one_life {
            return self.save_life(life, game);
        }
        self.write_new(&self.saves(), "save", SAVE_SUFFIX, &save_text(game)).inspect(|path| self.date_as_newest(path))
    }

    pub fn keep_replay(&self, game: &Game) -> Result<PathBuf, FileError> {
        let stem = format!("seed-{}", game.chronicle().setup.seed);
        self.write_new(&self.0.join("replays"), &stem, REPLAY_SUFFIX, &Replay::of(game).text())
    }

    /// Replaces the oldest of the autosaves.
    pub fn autosave(&self, game: &Game) -> Result<PathBuf, FileError> {
        if let Some(life) = game.chronicle().setup.one_life {
            return self.save_life(life, game);
        }
        let paths = (1..=AUTOSAVES).map(|slot| self.saves().join(format!("autosave-{slot}{SAVE_SUFFIX}")));
        let path = paths.min_by_key(|path| written(path)).unwrap_or_default();
        write_atomically(&path, &save_text(game)).map(|()| path).inspect(|path| self.date_as_newest(path))
    }

    /// Saves are ordered by their file times, which a coarse or reset clock would muddle.
    fn date_as_newest(&self, path: &Path) {
        let latest = files_in(&self.saves()).filter(|other| other != path).filter_map(|other| written(&other)).max();
        if let Some(later) = latest.filter(|_| latest >= written(path)).and_then(|time| time.checked_add(TICK)) {
            // The save itself is safe either way.
            _ = fs::File::options().write(true).open(path).and_then(|file| file.set_modified(later));
        }
    }

    /// Every save, newest first. One that cannot be opened is listed with the reason.
    pub fn list(&self, content: &Content) -> Vec<Listing> {
        Self::listed(&self.saves(), SAVE_SUFFIX, FileKind::Save, content)
    }

    #[cfg(feature = "window")]
    pub fn replays(&self, content: &Content) -> Vec<Listing> {
        Self::listed(&self.0.join("replays"), REPLAY_SUFFIX, FileKind::Replay, content)
    }

    fn listed(folder: &Path, suffix: &str, kind: FileKind, content: &Content) -> Vec<Listing> {
        let listing = |path: PathBuf| {
            let name = path.file_name()?.to_string_lossy().to_lowercase().strip_suffix(suffix)?.replace('-', " ");
            let header = Document::read(&path).and_then(|document| Header::read(&document));
            let header = header.and_then(|header| match header.obstacle(kind, content) {
                Some(obstacle) => Err(FileError::new(&path, obstacle)),
                None => Ok(header),
            });
            Some(Listing { name, written: written(&path)?, header, path })
        };
        let mut listings: Vec<_> = files_in(folder).filter_map(listing).collect();
        listings.sort_by(|a, b| (b.written, &b.path).cmp(&(a.written, &a.path)));
        listings
    }

    /// The newest save that opens, and why each newer one did not.
    pub fn latest(&self, content: &Arc<Content>) -> (Option<Game>, Vec<FileError>) {
        let mut faults = Vec::new();
        let opened = |listing: Listing| load(&listing.path, content).map_err(|fault| faults.push(fault)).ok();
        (self.list(content).into_iter().find_map(opened), faults)
    }

    pub fn hall(&self) -> Result<Hall, FileError> {
        self.recall(Keepsake::Hall)
    }

    /// Adds a finished game to the hall.
    pub fn honour(&self, game: &Game) -> Result<(), FileError> {
        let mut hall = self.hall()?;
        hall.add(game);
        self.keep(Keepsake::Hall, &hall)
    }

    /// The default, if there is no such file yet.
    pub fn recall<T: DeserializeOwned + Default>(&self, what: Keepsake) -> Result<T, FileError> {
        let path = self.0.join(format!("{what}.ron"));
        if path.exists() { Document::read(&path)?.parse() } else { Ok(T::default()) }
    }

    /// A file that cannot be read may still be mended by hand, so it is never written over.
    pub fn keep<T: Serialize + DeserializeOwned + Default>(&self, what: Keepsake, value: &T) -> Result<(), FileError> {
        self.recall::<T>(what)?;
        write_atomically(&self.0.join(format!("{what}.ron")), &to_ron(value, 2))
    }
}

fn written(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).and_then(|about| about.modified()).ok()
}

fn unused(folder: &Path, stem: &str, suffix: &str) -> Result<PathBuf, FileError> {
    let mut paths = (1..MOST_NUMBERED).map(|number| folder.join(format!("{stem}-{number}{suffix}")));
    paths.find(|path| !path.exists()).ok_or_else(|| FileError::new(folder, "too many files"))
}

fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}
