//! Listing the games and replays in a home. Their order comes from what the files say, never from their times.

use std::{
    cmp::Reverse,
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use serde::{Deserialize, de::IgnoredAny};

use super::{GameId, Home, Occasion, REPLAY_SUFFIX, SAVE_SUFFIX, Stamp, files_in, name_of};
use crate::{
    content::{Document, FileError},
    rules::{game::Setup, model::realm::Day},
    storage::{FileKind, Header, header::read_field, save::Label},
};

/// Holds the longest header and label that data can give.
const START_BYTES: u64 = 40 << 10;

#[derive(Debug, Clone, Default)]
pub struct Library {
    /// The last played first.
    pub games: Vec<SavedGame>,
    /// Files that do not say which game they belong to.
    pub strays: Vec<FileError>,
}

#[derive(Debug, Clone)]
pub struct SavedGame {
    pub id: GameId,
    /// The last written first, and never empty.
    pub saves: Vec<SaveEntry>,
}

#[derive(Debug, Clone)]
pub struct SaveEntry {
    pub path: PathBuf,
    pub header: Header,
    /// Or why this version cannot open it.
    pub label: Result<Label, FileError>,
}

#[derive(Debug, Clone)]
pub struct ReplayEntry {
    pub path: PathBuf,
    pub name: String,
    /// Or why it cannot be opened.
    pub header: Result<Header, FileError>,
}

impl SaveEntry {
    pub(super) fn read(path: &Path) -> Result<(GameId, Self), FileError> {
        let start = Document::read_start(path, START_BYTES)?;
        let header = Header::read(&start)?;
        let readable = header.check(FileKind::Save).map_err(|obstacle| FileError::new(path, obstacle));
        let (id, label) = match header.game {
            Some(id) => {
                let lacking = || FileError::new(path, "it has no label, so it has been edited or damaged");
                (id, readable.and_then(|()| read_field(&start, "label")?.ok_or_else(lacking)))
            }
            None => {
                readable?;
                let (id, label) = work_out_label(&Document::read(path)?)?;
                (id, Ok(label))
            }
        };
        Ok((id, Self { path: path.to_owned(), header, label }))
    }

    pub fn occasion(&self) -> Option<Occasion> {
        self.label.as_ref().ok().map(|label| label.occasion)
    }

    pub fn actions(&self) -> usize {
        self.label.as_ref().map_or(0, |label| label.actions)
    }
}

/// For a save of format 1, or one that `simulate` recorded.
fn work_out_label(document: &Document) -> Result<(GameId, Label), FileError> {
    #[derive(Deserialize)]
    struct PlaySoFar {
        setup: Setup,
        actions: Vec<IgnoredAny>,
    }
    let lacking = || FileError::new(&document.path, "it has no chronicle, so it has been edited or damaged");
    let PlaySoFar { setup, actions } = read_field(document, "chronicle")?.ok_or_else(lacking)?;
    let occasion = match setup.one_life {
        Some(_) => Occasion::Latest,
        None if name_of(&document.path).starts_with("autosave") => Occasion::Earlier,
        None => Occasion::ByHand,
    };
    Ok((GameId::implied_by(&setup), Label::new(occasion, &setup, actions.len())))
}

impl SavedGame {
    pub fn newest(&self) -> &SaveEntry {
        &self.saves[0]
    }

    pub fn label(&self) -> Option<&Label> {
        self.saves.iter().find_map(|save| save.label.as_ref().ok())
    }

    /// Saves of format 1 have no stamp. Their games shared five autosaves, so the one played last has some, and has
    /// not yet lost its earliest; failing that, files were numbered in order.
    fn recency(&self) -> (Option<Stamp>, Option<Reverse<Day>>, Option<u64>) {
        let autosaves = self.saves.iter().filter(|save| save.occasion() == Some(Occasion::Earlier));
        let earliest = autosaves.map(|save| save.header.day.max(Day::FIRST.next())).min();
        (self.newest().header.written, earliest.map(Reverse), number_in(&self.newest().path))
    }
}

fn number_in(path: &Path) -> Option<u64> {
    name_of(path).split('.').next()?.rsplit('-').next()?.parse().ok()
}

impl Library {
    pub fn game(&self, id: GameId) -> Option<&SavedGame> {
        self.games.iter().find(|game| game.id == id)
    }

    pub fn is_empty(&self) -> bool {
        self.games.is_empty() && self.strays.is_empty()
    }

    pub(super) fn last_stamp(&self) -> Stamp {
        self.games.first().and_then(|game| game.newest().header.written).unwrap_or_default()
    }
}

/// Hidden files are other programs' own.
fn files_ending(folder: &Path, suffix: &str) -> Vec<PathBuf> {
    let is_meant = |name: &str| !name.starts_with('.') && name.ends_with(suffix);
    let mut paths = Vec::from_iter(files_in(folder).filter(|path| is_meant(&name_of(path))));
    paths.sort();
    paths
}

impl Home {
    pub fn library(&self) -> Library {
        let (mut saves, mut strays) = (BTreeMap::<_, Vec<_>>::new(), Vec::new());
        for path in files_ending(&self.save_folder(), SAVE_SUFFIX) {
            match SaveEntry::read(&path) {
                Ok((id, save)) => saves.entry(id).or_default().push(save),
                Err(fault) => strays.push(fault),
            }
        }
        let mut games = Vec::from_iter(saves.into_iter().map(|(id, saves)| SavedGame { id, saves }));
        for game in &mut games {
            game.saves.sort_by_key(|save| Reverse((save.header.written, save.actions())));
        }
        games.sort_by_cached_key(|game| Reverse(game.recency()));
        Library { games, strays }
    }

    /// The last written first.
    pub fn replays(&self) -> Vec<ReplayEntry> {
        let entry = |path: PathBuf| ReplayEntry {
            name: name_of(&path).trim_end_matches(REPLAY_SUFFIX).replace('-', " "),
            header: Document::read_start(&path, START_BYTES).and_then(|start| Header::accept(&start, FileKind::Replay)),
            path,
        };
        let mut replays = Vec::from_iter(files_ending(&self.replay_folder(), REPLAY_SUFFIX).into_iter().map(entry));
        replays.sort_by_key(|replay| Reverse(replay.header.as_ref().ok().map(|header| header.written)));
        replays
    }
}
