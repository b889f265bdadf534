//! Saves: a header, the state of the rules, and the actions and journal so far.

use std::{path::Path, sync::Arc};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{FileKind, Header, to_ron};
use crate::{
    content::{Content, Document, FileError, Fingerprint, listed},
    rules::{
        game::{Chronicle, Game, Setup, Snapshot, SnapshotV1},
        model::campaign::Mode,
    },
};

const MOST_NAMED: usize = 12;

#[derive(Deserialize)]
struct Save<S> {
    state: S,
    chronicle: Chronicle,
}

/// What a game still uses, which leaves out the actions that are over.
#[derive(Deserialize)]
struct InUse<S> {
    #[serde(rename = "state")]
    _state: S,
    #[serde(rename = "chronicle")]
    _chronicle: Beginning,
}

#[derive(Deserialize)]
struct Beginning {
    #[serde(rename = "setup")]
    _setup: Setup,
}

/// What the load screen says of a save. It follows the header, so that a list need not read the rest.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Label {
    pub occasion: Occasion,
    pub heroes: Vec<String>,
    pub mode: Mode,
    pub seed: u64,
    pub one_life: bool,
    pub actions: usize,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Occasion {
    /// Kept up to date as the game is played.
    Latest,
    /// The same, while it is still only a copy of the save that was opened.
    Reopened,
    Dawn,
    Battle,
    ByHand,
    /// An autosave of format 1.
    Earlier,
}

impl Label {
    pub fn new(occasion: Occasion, setup: &Setup, actions: usize) -> Self {
        let heroes = setup.builds.iter().map(|build| build.name.trim().to_owned()).collect();
        Self { occasion, heroes, mode: setup.mode, seed: setup.seed, one_life: setup.one_life.is_some(), actions }
    }
}

/// The same game always gives the same text.
pub fn save_text(game: &Game) -> String {
    compose_save(&Header::of(game, FileKind::Save), None, &game.snapshot(), game.chronicle())
}

/// The checksum is the file's first string, and covers all that follows it.
pub(super) fn compose_save(header: &Header, label: Option<&Label>, state: &Snapshot, chronicle: &Chronicle) -> String {
    let (header, state, chronicle) = (to_ron(header, 0), to_ron(state, 2), to_ron(chronicle, 2));
    let label = label.map(|label| format!("label: {},\n", to_ron(label, 0))).unwrap_or_default();
    let rest = format!(",\nheader: {header},\n{label}state: {state},\nchronicle: {chronicle},\n)\n");
    format!("(\nchecksum: \"{}\"{rest}", Fingerprint::of([&*rest]))
}

/// The rules trust a game to agree with itself, so one that was edited is refused.
pub(super) fn verify_checksum(document: &Document) -> Result<(), FileError> {
    match Vec::from_iter(document.text.splitn(3, '"'))[..] {
        [_, checksum, rest] if checksum == Fingerprint::of([rest]).to_string() => Ok(()),
        _ => Err(FileError::new(&document.path, "it does not match its checksum, so it has been edited or damaged")),
    }
}

pub fn open_save(document: &Document, content: &Arc<Content>) -> Result<Game, FileError> {
    match Header::accept(document, FileKind::Save)?.format {
        1 => open_with_state::<SnapshotV1>(document, content),
        _ => open_with_state::<Snapshot>(document, content),
    }
}

fn open_with_state<S: DeserializeOwned + Into<Snapshot>>(
    document: &Document,
    content: &Arc<Content>,
) -> Result<Game, FileError> {
    let (save, unknown) = content.catalogue.missing_in(|| document.parse::<Save<S>>());
    let (state, chronicle): (Snapshot, _) = save.map(|save| (save.state.into(), save.chronicle))?;
    state.check().map_err(|contradiction| FileError::new(&document.path, contradiction))?;
    // After the checks that say more of what is damaged.
    verify_checksum(document)?;
    if !unknown.is_empty() {
        check_nothing_is_missing::<S>(document, content)?;
    }
    Ok(Game::resume(content.clone(), state, chronicle))
}

fn check_nothing_is_missing<S: DeserializeOwned>(document: &Document, content: &Content) -> Result<(), FileError> {
    let (_, missing) = content.catalogue.missing_in(|| document.parse::<InUse<S>>());
    if missing.is_empty() {
        return Ok(());
    }
    let rest = missing.len().checked_sub(MOST_NAMED + 1).map(|more| format!("{} more", more + 1));
    let names = listed(missing.iter().take(MOST_NAMED).map(ToString::to_string).chain(rest));
    let way = match Header::read(document)?.mods {
        mods if mods.is_empty() => "open it with the --data folder that it needs".to_owned(),
        mods => format!("it was saved with {}, which must be in the mods folder or given with --data", listed(mods)),
    };
    let cause = format!("it uses {names}, which the present data lacks; {way}");
    Err(FileError::new(&document.path, cause))
}

impl Game {
    /// Writes a save that the window and `check` can open, over any file at `path`.
    pub fn save(&self, path: &Path) -> Result<(), FileError> {
        super::write_atomically(path, &save_text(self))
    }

    /// Opens a save of any released format.
    pub fn load(path: &Path, content: &Arc<Content>) -> Result<Self, FileError> {
        open_save(&Document::read(path)?, content)
    }
}
