//! What reading a stack of mods found: faults, doubts, changes and clashes.

use std::{fmt, path::PathBuf};

use super::node::{Layer, Slip};
use crate::content::{FileError, files::Excerpt};

/// Of faults, and of warnings.
const MOST_GIVEN: usize = 100;
/// Bytes of a long line that are shown before the place.
const CONTEXT: usize = 56;

#[derive(Debug, Clone, Default)]
pub struct ModReport {
    pub read: Vec<PathBuf>,
    pub faults: Vec<FileError>,
    pub warnings: Vec<FileError>,
    pub changes: Vec<EntryChange>,
    pub clashes: Vec<Clash>,
}

#[derive(Debug, Clone)]
pub struct EntryChange {
    pub by: Layer,
    pub table: &'static str,
    pub key: String,
    pub kind: ChangeKind,
}

#[derive(Debug, Clone, PartialEq)]
pub enum ChangeKind {
    Added,
    Removed,
    Altered(Vec<String>),
}

/// A later mod has undone what an earlier one wrote.
#[derive(Debug, Clone, PartialEq)]
pub struct Clash {
    pub at: String,
    pub loser: Layer,
    pub winner: Layer,
}

impl fmt::Display for EntryChange {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { table, key, .. } = self;
        match &self.kind {
            ChangeKind::Added => write!(f, "{table} adds {key}"),
            ChangeKind::Removed => write!(f, "{table} removes {key}"),
            ChangeKind::Altered(how) => write!(f, "{table} changes {key}: {}", how.join("; ")),
        }
    }
}

impl fmt::Display for Clash {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}: {} overrides {}", self.at, self.winner, self.loser)
    }
}

impl ModReport {
    pub fn refuse(&mut self, slip: Slip) {
        self.faults.extend((self.faults.len() < MOST_GIVEN).then(|| marked(&slip)));
    }

    pub fn warn(&mut self, slip: Slip) {
        self.warnings.extend((self.warnings.len() < MOST_GIVEN).then(|| marked(&slip)));
    }

    pub(super) fn clash(&mut self, at: String, loser: &Layer, winner: &Layer) {
        self.clashes.push(Clash { at, loser: loser.clone(), winner: winner.clone() });
    }

    pub fn changes_by(&self, layer: &Layer) -> impl Iterator<Item = &EntryChange> {
        self.changes.iter().filter(move |own| own.by == *layer)
    }

    /// All its faults as one, by file and line.
    pub fn fault(&self) -> Option<FileError> {
        let mut faults = self.faults.clone();
        faults.sort_by(|one, other| (&one.path, one.line).cmp(&(&other.path, other.line)));
        let mut faults = faults.into_iter();
        faults.next().map(|first| first.along_with(faults.collect()))
    }
}

/// With its line shown, and the place marked.
fn marked(Slip { spot, cause }: &Slip) -> FileError {
    let document = &spot.file.document;
    let (before, rest) = document.text.split_at_checked(spot.bytes.start).unwrap_or((&document.text, ""));
    let (lead, tail) = (before.rsplit('\n').next().unwrap_or_default(), rest.lines().next().unwrap_or_default());
    let (place, after) = tail.split_at(tail.floor_char_boundary(spot.bytes.len().min(CONTEXT)));
    let excerpt = Excerpt {
        before: lead[lead.ceil_char_boundary(lead.len().saturating_sub(CONTEXT))..].to_owned(),
        marked: place.to_owned(),
        after: after[..after.floor_char_boundary(CONTEXT / 2)].to_owned(),
    };
    FileError::new(&document.path, cause).marked(before.matches('\n').count() + 1, excerpt)
}
