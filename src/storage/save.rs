//! Saves: a header, the state of the rules, and the actions and journal so far.

use std::sync::Arc;

use super::*;
use crate::rules::{Chronicle, Game, Snapshot};

#[derive(Deserialize)]
struct Save {
    state: Snapshot,
    chronicle: Chronicle,
}

pub fn save_text(game: &Game) -> String {
    compose_save(&Header::of(game, FileKind::Save), &game.snapshot(), game.chronicle())
}

/// The checksum is the file's first string, and covers all that follows it.
pub(super) fn compose_save(header: &Header, state: &Snapshot, chronicle: &Chronicle) -> String {
    let (header, state, chronicle) = (to_ron(header, 0), to_ron(state, 2), to_ron(chronicle, 2));
    let rest = format!(",\nheader: {header},\nstate: {state},\nchronicle: {chronicle},\n)\n");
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
    let current = upgrade(document, &Header::accept(document, FileKind::Save, content)?)?;
    let save: Save = content.catalogue.enforce(|| current.parse())?;
    save.state.check().map_err(|contradiction| FileError::new(&document.path, contradiction))?;
    // Last, as the other checks say more of what is wrong.
    verify_checksum(document)?;
    Ok(Game::resume(content.clone(), save.state, save.chronicle))
}

pub fn load(path: &Path, content: &Arc<Content>) -> Result<Game, FileError> {
    open_save(&Document::read(path)?, content)
}
