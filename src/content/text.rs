//! Reading RON from files as players really save them, within stated limits.

use std::{
    fmt, fs,
    io::{self, Read},
    path::{Path, PathBuf},
};

use ron::{Options, extensions::Extensions};
use serde::Deserialize;

use super::IdError;

/// A cause may quote the file, however long the text there is.
const MAX_CAUSE_CHARS: usize = 300;
pub const MAX_FILE_MEGABYTES: u64 = 16;
const MAX_NESTING: usize = 64;

/// Why a file could not be used.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct FileError {
    pub path: PathBuf,
    pub line: Option<usize>,
    pub cause: String,
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "{}:{line}: {}", self.path.display(), self.cause),
            None => write!(f, "{}: {}", self.path.display(), self.cause),
        }
    }
}

impl FileError {
    pub(crate) fn new(path: &Path, cause: impl ToString) -> Self {
        Self { path: path.to_owned(), line: None, cause: cause.to_string() }
    }
}

/// A file's text, and where it came from.
#[derive(Debug, Clone)]
pub struct Document {
    pub path: PathBuf,
    pub text: String,
}

impl Document {
    pub fn read(path: &Path) -> Result<Self, FileError> {
        let limit = MAX_FILE_MEGABYTES << 20;
        let mut bytes = Vec::new();
        let read = |bytes: &mut Vec<u8>| match fs::metadata(path)?.is_file() {
            true => fs::File::open(path)?.take(limit + 1).read_to_end(bytes),
            false => Err(io::Error::other("this is not a file")),
        };
        if read(&mut bytes).map_err(|error| FileError::new(path, error))? as u64 > limit {
            return Err(FileError::new(path, format!("larger than the limit of {MAX_FILE_MEGABYTES} MB")));
        }
        match encoding_rs::UTF_8.decode(&bytes) {
            (text, _, false) => Ok(Self { path: path.to_owned(), text: text.into_owned() }),
            (_, _, true) => Err(FileError::new(path, "not UTF-8 text; save it with the UTF-8 encoding")),
        }
    }

    pub fn parse<'a, T: Deserialize<'a>>(&'a self) -> Result<T, FileError> {
        ron_options().from_str(&self.text).map_err(|error| {
            let cause = match error.code {
                ron::Error::ExceededRecursionLimit => format!("nested deeper than the limit of {MAX_NESTING}"),
                ron::Error::NoSuchEnumVariant { expected, found, .. } => {
                    IdError::unknown("word", &found, expected).to_string()
                }
                ron::Error::NoSuchStructField { expected, found, .. } => {
                    IdError::unknown("field", &found, expected).to_string()
                }
                code => code.to_string().chars().take(MAX_CAUSE_CHARS).collect(),
            };
            FileError { path: self.path.clone(), line: Some(error.span.end.line), cause }
        })
    }
}

pub fn ron_options() -> Options {
    Options::default().with_recursion_limit(MAX_NESTING).with_default_extension(Extensions::IMPLICIT_SOME)
}
