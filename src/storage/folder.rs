//! The player's folder: named saves, rolling autosaves, replays and settings.

use std::{
    path::PathBuf,
    sync::Arc,
    time::{Duration, SystemTime},
};

use etcetera::BaseStrategy;
use serde::de::DeserializeOwned;

use super::*;
use crate::rules::{Game, Life, Setup};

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

    fn replay_folder(&self) -> PathBuf {
        self.0.join("replays")
    }

    /// A name for a picture, in a folder that exists.
    pub fn new_picture(&self, seed: u64) -> Result<PathBuf, FileError> {
        let folder = self.0.join("pictures");
        fs::create_dir_all(&folder).map_err(|error| FileError::new(&folder, format!("could not be made: {error}")))?;
        unused(&folder, &format!("seed-{seed}"), ".png")
    }

    /// A game of one life has one file, which each save replaces.
    fn file_of(&self, Life(life): Life) -> PathBuf {
        self.saves().join(format!("one-life-{life}{SAVE_SUFFIX}"))
    }

    fn write_save(&self, path: PathBuf, text: &str) -> Result<PathBuf, FileError> {
        write_atomically(&path, text)?;
        self.date_as_newest(&path);
        Ok(path)
    }

    pub fn save(&self, game: &Game) -> Result<PathBuf, FileError> {
        let own = game.chronicle().setup.one_life.map(|life| self.file_of(life));
        self.write_save(own.map_or_else(|| unused(&self.saves(), "save", SAVE_SUFFIX), Ok)?, &save_text(game))
    }

    pub(super) fn keep_replay(&self, replay: &Replay) -> Result<(), FileError> {
        let stem = format!("seed-{}", replay.chronicle.setup.seed);
        write_atomically(&unused(&self.replay_folder(), &stem, REPLAY_SUFFIX)?, &replay.text())
    }

    /// The replay of the game being played. It is there at launch only if that game was never closed.
    pub(super) fn running_replay(&self) -> PathBuf {
        self.0.join(format!("running{REPLAY_SUFFIX}"))
    }

    pub(super) fn new_crash_replay(&self) -> Result<PathBuf, FileError> {
        unused(&self.replay_folder(), "crash", REPLAY_SUFFIX)
    }

    /// Files the running replay away as that of a crash, if there is one.
    pub(super) fn shelve_crash(&self) -> Option<PathBuf> {
        let path = self.new_crash_replay().ok().filter(|_| self.running_replay().exists())?;
        fs::create_dir_all(self.replay_folder()).and_then(|()| fs::rename(self.running_replay(), &path)).ok()?;
        Some(path)
    }

    /// Held while the game runs. `None` if another copy of it has the folder.
    pub(super) fn claim(&self) -> Option<fs::File> {
        let lock = fs::create_dir_all(&self.0).and_then(|()| fs::File::create(self.0.join(".lock"))).ok()?;
        lock.try_lock().ok().map(|()| lock)
    }

    /// Replaces the oldest of the autosaves.
    pub(super) fn autosave(&self, setup: &Setup, text: &str) -> Result<PathBuf, FileError> {
        let slots = (1..=AUTOSAVES).map(|slot| self.saves().join(format!("autosave-{slot}{SAVE_SUFFIX}")));
        let oldest = || slots.min_by_key(|path| written(path)).unwrap_or_default();
        self.write_save(setup.one_life.map_or_else(oldest, |life| self.file_of(life)), text)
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

    pub fn replays(&self, content: &Content) -> Vec<Listing> {
        Self::listed(&self.replay_folder(), REPLAY_SUFFIX, FileKind::Replay, content)
    }

    fn listed(folder: &Path, suffix: &str, kind: FileKind, content: &Content) -> Vec<Listing> {
        let listing = |path: PathBuf| {
            let name = path.file_name()?.to_string_lossy().to_lowercase().strip_suffix(suffix)?.replace('-', " ");
            let header = Document::read(&path).and_then(|document| {
                let header = Header::accept(&document, kind, content)?;
                if kind == FileKind::Save { verify_checksum(&document).map(|()| header) } else { Ok(header) }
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

/// Files are numbered rather than named by the player, so that none is ever overwritten.
fn unused(folder: &Path, stem: &str, suffix: &str) -> Result<PathBuf, FileError> {
    let mut paths = (1..MOST_NUMBERED).map(|number| folder.join(format!("{stem}-{number}{suffix}")));
    paths.find(|path| !path.exists()).ok_or_else(|| FileError::new(folder, "too many files"))
}

fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}
