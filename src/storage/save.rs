//! Saves: a header, the state of the rules, and the actions and journal so far.

use std::sync::Arc;

use ron::value::RawValue;

use super::*;
use crate::rules::{Chronicle, Game, Snapshot};

#[derive(Deserialize)]
struct Save {
    /// Of the other two. The rules trust a game to agree with itself, so one that was edited is refused.
    checksum: Fingerprint,
    state: Snapshot,
    chronicle: Chronicle,
}

#[derive(Deserialize)]
struct SavedText<'a> {
    #[serde(borrow)]
    state: &'a RawValue,
    #[serde(borrow)]
    chronicle: &'a RawValue,
}

impl Header {
    pub(super) fn of(game: &Game, kind: FileKind) -> Self {
        let (content, view) = (game.content(), game.view());
        Self {
            format: FORMAT,
            kind,
            party: game.chronicle().setup.party.iter().map(|hero| content.heroes[*hero].title.clone()).collect(),
            season: content.seasons[view.season].name.clone(),
            day: view.day,
            finished: view.is_over(),
            house_rules: content.house_rules,
        }
    }
}

pub fn save_text(game: &Game) -> String {
    let (header, state) = (to_ron(&Header::of(game, FileKind::Save), 0), to_ron(&game.snapshot(), 2));
    let chronicle = to_ron(game.chronicle(), 2);
    let checksum = Fingerprint::of([&*state, &*chronicle]);
    format!("(\nheader: {header},\nchecksum: \"{checksum}\",\nstate: {state},\nchronicle: {chronicle},\n)\n")
}

pub fn open_save(document: &Document, content: &Arc<Content>) -> Result<Game, FileError> {
    let refuse = |cause: String| FileError::new(&document.path, cause);
    if let Some(obstacle) = Header::read(document)?.obstacle(FileKind::Save, content) {
        return Err(refuse(obstacle));
    }
    let save: Save = content.catalogue.enforce(|| document.parse())?;
    save.state.check().map_err(|contradiction| refuse(contradiction.to_string()))?;
    let SavedText { state, chronicle } = document.parse()?;
    if Fingerprint::of([state.get_ron(), chronicle.get_ron()]) != save.checksum {
        return Err(refuse("it does not match its checksum, so it has been edited or damaged".into()));
    }
    Ok(Game::resume(content.clone(), save.state, save.chronicle))
}

pub fn load(path: &Path, content: &Arc<Content>) -> Result<Game, FileError> {
    open_save(&Document::read(path)?, content)
}
