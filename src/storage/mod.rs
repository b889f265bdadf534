//! Files: saves, replays and settings, each written atomically.

mod folder;
mod hall;
mod replay;
mod save;
#[cfg(test)]
mod tests;

use std::{
    fs,
    io::{self, Write},
    path::Path,
};

use atomic_write_file::AtomicWriteFile;
#[cfg(any(test, feature = "window"))]
pub use folder::*;
pub use hall::*;
pub use replay::*;
pub use save::*;
use serde::{Deserialize, Serialize};

use crate::{
    content::{Content, Document, FileError, Fingerprint, ron_options},
    rules::Day,
};

/// The format of saves and replays that this version writes.
pub const FORMAT: u32 = 1;

/// Opens every save and replay. Later versions may add fields, but never change these.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Header {
    pub format: u32,
    pub kind: FileKind,
    pub party: Vec<String>,
    pub season: String,
    pub day: Day,
    pub finished: bool,
    /// Of the data folder that was in use, if any.
    pub house_rules: Option<Fingerprint>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum FileKind {
    Save,
    Replay,
}

impl Header {
    pub fn read(document: &Document) -> Result<Self, FileError> {
        #[derive(Deserialize)]
        struct Opening {
            header: Option<Header>,
        }
        let header = document.parse::<Opening>()?.header;
        header.ok_or_else(|| FileError::new(&document.path, "this is not a save or a replay: it has no header"))
    }

    /// Why this version, with this data, cannot open the file as a `kind`.
    pub fn obstacle(&self, kind: FileKind, content: &Content) -> Option<String> {
        Some(match (self.house_rules, content.house_rules) {
            _ if self.kind != kind => format!("this is a {}, not a {kind}", self.kind),
            _ if self.format != FORMAT => {
                format!("it is in format {}, and this version reads format {FORMAT}", self.format)
            }
            (then, now) if then == now || kind == FileKind::Replay => return None,
            (None, _) => "it was made without a data folder; open it without --data".into(),
            (Some(_), _) => "it was made with other data; open it with the same --data folder".into(),
        })
    }
}

fn to_ron(value: &impl Serialize, depth: usize) -> String {
    let style = ron::ser::PrettyConfig::new().new_line("\n").indentor(" ").depth_limit(depth);
    ron_options().to_string_pretty(value, style).expect("the game's own types always serialize")
}

/// Either the whole text replaces the file, or the file is left as it was.
pub fn write_atomically(path: &Path, text: &str) -> Result<(), FileError> {
    replace_with(path, |file| file.write_all(text.as_bytes()))
}

fn replace_with(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), FileError> {
    let write = || {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut file = AtomicWriteFile::open(path)?;
        fill(&mut file)?;
        file.commit()
    };
    write().map_err(|error| FileError::new(path, format!("could not be written: {error}")))
}
