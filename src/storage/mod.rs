//! Files: saves, replays and the player's home, each written atomically.

mod code;
mod header;
#[cfg_attr(not(feature = "window"), allow(unused_imports, reason = "only the window uses all of it"))]
pub mod home;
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
use serde::Serialize;

use crate::content::{FileError, check_size, ron_options};

pub use code::{code_of, setup_of};
pub use header::{FileKind, Header, read_field};
#[cfg(feature = "window")]
pub use replay::first_morning;
pub use replay::{Replay, ReplayJournal};
pub use save::{open_save, save_text};

pub fn to_ron(value: &impl Serialize, depth: usize) -> String {
    let style = ron::ser::PrettyConfig::new().new_line("\n").indentor(" ").depth_limit(depth);
    ron_options().to_string_pretty(value, style).expect("the game's own types always serialize")
}

/// Either the whole text replaces the file, or the file is left as it was. So it is if the text could not be read back.
pub fn write_atomically(path: &Path, text: &str) -> Result<(), FileError> {
    check_size(text.len())
        .map_err(|cause| FileError::new(path, format!("could not be written: it would be {cause}")))?;
    replace_with(path, |file| file.write_all(text.as_bytes()))
}

/// As `write_atomically`, for a file of any kind and size.
pub fn replace_with(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), FileError> {
    let write = || {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut file = AtomicWriteFile::open(path)?;
        fill(&mut file)?;
        file.commit()
    };
    write().map_err(|error| FileError::new(path, format!("could not be written: {error}")))
}
