//! Telling a crash from an orderly end, and leaving a replay for a bug report.

use std::{fs, path::PathBuf};

use crate::storage::{
    Replay,
    home::{Home, REPLAY_SUFFIX, unused},
    write_atomically,
};

/// The running replay is there at launch only if a game was never closed. The game is safe without it, so no
/// failure here is reported.
pub struct CrashWatch {
    home: Home,
    /// `None` if the running replay belongs to another copy of the game.
    lock: Option<fs::File>,
    on_guard: bool,
    /// One panic may bring on others.
    panicked: bool,
}

impl CrashWatch {
    pub fn new(home: &Home) -> Self {
        // Format 1 locked the same file, so a copy of that version is respected too.
        let lock = fs::create_dir_all(&home.0).and_then(|()| fs::File::create(home.0.join(".lock"))).ok();
        Self { home: home.clone(), lock: lock.filter(|lock| lock.try_lock().is_ok()), on_guard: false, panicked: false }
    }

    fn running(&self) -> Option<PathBuf> {
        self.lock.as_ref().map(|_| self.home.0.join(format!("running{REPLAY_SUFFIX}")))
    }

    fn new_crash_replay(&self) -> Option<PathBuf> {
        unused(&self.home.replay_folder(), "crash", REPLAY_SUFFIX).ok()
    }

    /// Files the running replay away as that of a crash, if there is one.
    pub fn file_last_crash(&self) -> Option<PathBuf> {
        let (running, path) = (self.running().filter(|running| running.exists())?, self.new_crash_replay()?);
        fs::create_dir_all(self.home.replay_folder()).and_then(|()| fs::rename(running, &path)).ok()?;
        Some(path)
    }

    pub fn is_on_guard(&self) -> bool {
        self.on_guard
    }

    pub fn guard(&mut self, replay: &Replay) {
        self.on_guard = true;
        if let Some(running) = self.running().filter(|_| !self.panicked) {
            _ = write_atomically(&running, &replay.text());
        }
    }

    pub fn stand_down(&mut self) {
        self.on_guard = false;
        if let Some(running) = self.running() {
            _ = fs::remove_file(running);
        }
    }

    pub fn unlock(&mut self) {
        self.lock = None;
    }

    pub fn file_panic(&mut self, replay: &Replay) -> Option<PathBuf> {
        if std::mem::replace(&mut self.panicked, true) {
            return None;
        }
        let path = self.new_crash_replay()?;
        write_atomically(&path, &replay.text()).ok()?;
        self.stand_down();
        Some(path)
    }
}
