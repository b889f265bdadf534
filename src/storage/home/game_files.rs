//! The saves of one game: who may write them, and which of them a new one may replace.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{GameId, Home, Occasion, SAVE_SUFFIX, SaveEntry, Stamp, files_in, name_of, unused};
use crate::{
    content::{Document, FileError},
    rules::game::{Chronicle, Setup, Snapshot},
    storage::{
        Header,
        save::{Label, compose_save, verify_checksum},
        write_atomically,
    },
};

/// Of dawns and battles, for each game.
const AUTOSAVES: usize = 5;

/// The right to write one game's saves, which only one running copy has at a time.
#[derive(Debug, Clone)]
pub struct Claim {
    pub game: GameId,
    _lock: Option<Arc<fs::File>>,
}

impl Home {
    /// `held` is what this copy has claimed already.
    pub(super) fn claim(&self, game: GameId, held: Option<&Claim>) -> Result<Claim, FileError> {
        if let Some(held) = held.filter(|held| held.game == game) {
            return Ok(held.clone());
        }
        let lock = self.lock_file(&game.to_string());
        // A file system that has no locks is no reason to refuse.
        if let Some(Err(fs::TryLockError::WouldBlock)) = lock.as_ref().map(fs::File::try_lock) {
            return Err(FileError::new(
                &self.save_folder(),
                "that game is open in another window; close it there first",
            ));
        }
        Ok(Claim { game, _lock: lock.map(Arc::new) })
    }

    pub fn begin(&self, setup: &Setup) -> Result<GameFiles, FileError> {
        let claim = self.claim(GameId::for_new(setup), None)?;
        Ok(GameFiles::new(self, claim, self.library().last_stamp()))
    }

    /// Removes every save of a game, unless it is being played or a later version has written to it.
    pub fn delete(&self, game: GameId) -> Result<(), FileError> {
        let (_claim, library) = (self.claim(game, None)?, self.library());
        let saves = library.game(game).map_or(&[][..], |game| &game.saves);
        saves.iter().try_for_each(|save| save.label.as_ref().map(drop).map_err(FileError::clone))?;
        // The newest goes last, so that a life cut short here is not rewound.
        saves.iter().rev().try_for_each(|save| {
            fs::remove_file(&save.path).map_err(|error| FileError::new(&save.path, format!("was not deleted: {error}")))
        })
    }
}

pub struct GameFiles {
    home: Home,
    pub claim: Claim,
    /// The file that is kept up to date. It is only ever one that this sitting opened or made.
    pub(super) latest: Option<PathBuf>,
    /// How many actions the save had, if the sitting began from one that is not `latest`.
    pub(super) reopened_at: Option<usize>,
    stamp: Stamp,
}

impl GameFiles {
    pub(super) fn new(home: &Home, claim: Claim, stamp: Stamp) -> Self {
        let files = Self { home: home.clone(), claim, latest: None, reopened_at: None, stamp };
        // A write that was cut off leaves its hidden, half-written file.
        let unfinished = format!(".{}", files.stem(""));
        for path in files_in(&home.save_folder()).filter(|path| name_of(path).starts_with(&unfinished)) {
            _ = fs::remove_file(path);
        }
        files
    }

    fn stem(&self, kind: &str) -> String {
        format!("game-{}-{kind}", self.claim.game)
    }

    pub(super) fn stamped(&mut self, header: &Header) -> Header {
        self.stamp = self.stamp.next();
        Header { game: Some(self.claim.game), written: Some(self.stamp), ..header.clone() }
    }

    pub(super) fn write(
        &mut self,
        occasion: Occasion,
        header: &Header,
        state: &Snapshot,
        chronicle: &Chronicle,
    ) -> Result<(), FileError> {
        let fresh = |kind| unused(&self.home.save_folder(), &self.stem(kind), SAVE_SUFFIX);
        let path = match occasion {
            Occasion::Latest | Occasion::Reopened => self.latest.clone().map_or_else(|| fresh("latest"), Ok)?,
            Occasion::Dawn | Occasion::Battle => self.spent_autosave().map_or_else(|| fresh("auto"), Ok)?,
            Occasion::ByHand | Occasion::Earlier => fresh("save")?,
        };
        let (is_latest, actions) = (occasion == Occasion::Latest, chronicle.actions.len());
        let occasion = if is_latest && self.reopened_at == Some(actions) { Occasion::Reopened } else { occasion };
        let label = Label::new(occasion, &chronicle.setup, actions);
        write_atomically(&path, &compose_save(&self.stamped(header), Some(&label), state, chronicle))?;
        if is_latest {
            self.latest = Some(path);
        }
        Ok(())
    }

    /// The oldest of this game's autosaves, once it has its full number. One that was renamed, edited or written by
    /// a later version is not among them.
    fn spent_autosave(&self) -> Option<PathBuf> {
        let stem = self.stem("auto-");
        let is_numbered = |path: &PathBuf| {
            let name = name_of(path);
            name.strip_prefix(&stem).and_then(|rest| rest.strip_suffix(SAVE_SUFFIX)?.parse::<u32>().ok()).is_some()
        };
        let named = files_in(&self.home.save_folder()).filter(is_numbered);
        let is_own = |(id, save): &(GameId, SaveEntry)| {
            *id == self.claim.game && matches!(save.occasion(), Some(Occasion::Dawn | Occasion::Battle))
        };
        let mut own = Vec::from_iter(named.filter_map(|path| SaveEntry::read(&path).ok()).filter(is_own));
        own.sort_by_key(|(_, save)| save.header.written);
        let spare = (own.len() + 1).saturating_sub(AUTOSAVES);
        own.into_iter().take(spare).map(|(_, save)| save.path).find(|path| is_sound(path))
    }
}

pub(super) fn is_sound(path: &Path) -> bool {
    Document::read(path).and_then(|document| verify_checksum(&document)).is_ok()
}
