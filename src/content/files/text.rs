//! Reading RON from files as players really save them, within stated limits.

use std::{
    fmt, fs,
    io::Read,
    marker::PhantomData,
    path::{Path, PathBuf},
};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use ron::{Options, extensions::Extensions};
use serde::{Deserialize, de::DeserializeSeed};

use super::id::IdError;

/// A cause may quote the file, however long the text there is.
const MAX_CAUSE_CHARS: usize = 300;
const MAX_FILE_MEGABYTES: usize = 64;
const MAX_FILE_BYTES: usize = MAX_FILE_MEGABYTES << 20;
const MAX_NESTING: usize = 64;

/// Why a file could not be used.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct FileError {
    pub path: PathBuf,
    pub line: Option<usize>,
    pub cause: String,
    detail: Box<Detail>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
struct Detail {
    excerpt: Option<Excerpt>,
    /// Found at the same reading.
    others: Vec<FileError>,
}

/// As much of a line as is worth showing, around the place that is meant.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Excerpt {
    pub before: String,
    pub marked: String,
    pub after: String,
}

impl Excerpt {
    fn drawn(&self, line: usize) -> String {
        let Self { before, marked, after } = self;
        let mark = AnnotationKind::Primary.span(before.len()..before.len() + marked.len());
        let snippet = Snippet::source(format!("{before}{marked}{after}")).line_start(line).annotation(mark);
        Renderer::plain().render(&[Group::with_level(Level::ERROR).element(snippet)])
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "{}:{line}: {}", self.path.display(), self.cause)?,
            None => write!(f, "{}: {}", self.path.display(), self.cause)?,
        }
        self.excerpt().zip(self.line).iter().try_for_each(|(excerpt, line)| write!(f, "\n{}", excerpt.drawn(*line)))?;
        self.detail.others.iter().try_for_each(|other| write!(f, "\n\nerror: {other}"))
    }
}

impl FileError {
    pub(crate) fn new(path: &Path, cause: impl ToString) -> Self {
        Self { path: path.to_owned(), line: None, cause: cause.to_string(), detail: Box::default() }
    }

    pub(super) fn on_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    pub(in crate::content) fn marked(mut self, line: usize, excerpt: Excerpt) -> Self {
        self.detail.excerpt = Some(excerpt);
        self.on_line(line)
    }

    pub(in crate::content) fn along_with(mut self, others: Vec<Self>) -> Self {
        self.detail.others = others;
        self
    }

    pub(crate) fn excerpt(&self) -> Option<&Excerpt> {
        self.detail.excerpt.as_ref()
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
        let about = fs::metadata(path).map_err(|error| FileError::new(path, error))?;
        if !about.is_file() {
            return Err(FileError::new(path, "this is not a file"));
        }
        check_size(about.len().try_into().unwrap_or(usize::MAX)).map_err(|cause| FileError::new(path, cause))?;
        match encoding_rs::UTF_8.decode(&fs::read(path).map_err(|error| FileError::new(path, error))?) {
            (text, _, false) => Ok(Self { path: path.to_owned(), text: text.into_owned() }),
            (_, _, true) => Err(FileError::new(path, "not UTF-8 text; save it with the UTF-8 encoding")),
        }
    }

    /// The first `bytes` of a file. A letter that is cut in two is no fault.
    pub fn read_start(path: &Path, bytes: u64) -> Result<Self, FileError> {
        if !path.is_file() {
            return Err(FileError::new(path, "this is not a file"));
        }
        let mut start = Vec::new();
        let read = fs::File::open(path).and_then(|file| file.take(bytes).read_to_end(&mut start));
        read.map_err(|error| FileError::new(path, error))?;
        Ok(Self { path: path.to_owned(), text: encoding_rs::UTF_8.decode(&start).0.into_owned() })
    }

    pub fn parse<'a, T: Deserialize<'a>>(&'a self) -> Result<T, FileError> {
        self.parse_with(PhantomData)
    }

    pub fn parse_with<'a, S: DeserializeSeed<'a>>(&'a self, seed: S) -> Result<S::Value, FileError> {
        ron_options().from_str_seed(&self.text, seed).map_err(|error| {
            let cause = match error.code {
                _ if !self.text.contains('\n') && self.text.contains('\r') => {
                    "its lines end in a bare carriage return; save it with LF or CRLF line endings".into()
                }
                ron::Error::ExceededRecursionLimit => format!("nested deeper than the limit of {MAX_NESTING}"),
                ron::Error::NoSuchEnumVariant { expected, found, .. } => {
                    IdError::unknown("word", &found, expected).to_string()
                }
                ron::Error::NoSuchStructField { expected, found, .. } => {
                    IdError::unknown("field", &found, expected).to_string()
                }
                code => code.to_string().chars().take(MAX_CAUSE_CHARS).collect(),
            };
            FileError::new(&self.path, cause).on_line(error.span.end.line)
        })
    }
}

pub fn ron_options() -> Options {
    Options::default().with_recursion_limit(MAX_NESTING).with_default_extension(Extensions::IMPLICIT_SOME)
}

pub fn check_size(bytes: usize) -> Result<(), String> {
    if bytes > MAX_FILE_BYTES { Err(format!("larger than the limit of {MAX_FILE_MEGABYTES} MB")) } else { Ok(()) }
}
