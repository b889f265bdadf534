//! A mod's folder: which of its files are read, and why the others are not.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{
    node::{DataFile, Layer},
    report::ModReport,
};
use crate::content::{Content, Document, FileError, IdError};

pub const MOST_MODS: usize = 32;
pub const LOOKS_FILES: [&str; 4] = ["looks/kits.ron", "looks/creatures.ron", "looks/heroes.ron", "looks/items.ron"];
const LOOKS_FOLDER: &str = "looks";
const ARCHIVES: [&str; 5] = ["zip", "7z", "rar", "gz", "tar"];
/// Files for people begin so.
const NOTES: [&str; 5] = ["readme", "licence", "license", "changelog", "notes"];

#[derive(Debug, Clone)]
pub struct Mod {
    /// Its folder's.
    pub name: Arc<str>,
    pub folder: PathBuf,
    /// Each under the name of its table, and in the order of those.
    files: Vec<(&'static str, Arc<DataFile>)>,
}

fn lower_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Hidden files are other programs' own.
fn visible_in(folder: &Path) -> Result<Vec<PathBuf>, FileError> {
    let entries = fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<_> = entries.map_err(|error| FileError::new(folder, error))?;
    paths.retain(|path| !lower_name(path).starts_with('.') && lower_name(path) != "__macosx");
    paths.sort();
    Ok(paths)
}

fn holds_tables(folder: &Path) -> bool {
    visible_in(folder).is_ok_and(|paths| paths.iter().any(|path| Content::is_table(path)))
}

impl Mod {
    pub fn is_an_archive(path: &Path) -> bool {
        path.is_file() && ARCHIVES.iter().any(|own| lower_name(path).ends_with(&format!(".{own}")))
    }

    /// Reads the folders of a stack.
    pub fn all_in(folders: &[PathBuf], report: &mut ModReport) -> Vec<Self> {
        if let Some(excess) = folders.get(MOST_MODS) {
            report.faults.push(FileError::new(excess, format!("at most {MOST_MODS} mods can be used at once")));
            return Vec::new();
        }
        folders.iter().enumerate().map(|(place, folder)| Self::read(place, folder, report)).collect()
    }

    fn read(place: usize, folder: &Path, report: &mut ModReport) -> Self {
        let whole = fs::canonicalize(folder).unwrap_or_else(|_| folder.to_owned());
        let name = folder.file_name().or(whole.file_name()).unwrap_or_default().to_string_lossy().into();
        let mut own = Self { name, folder: folder.to_owned(), files: Vec::new() };
        let faults_before = report.faults.len();
        let listing = match folder.is_file() {
            true if Self::is_an_archive(folder) => {
                Err(FileError::new(folder, "this is an archive; unpack it, and use the folder"))
            }
            true => Err(FileError::new(folder, "this is a file; a mod is the folder that holds its files")),
            false => visible_in(folder),
        };
        let paths = listing.map_err(|fault| report.faults.push(fault)).unwrap_or_default();
        for path in &paths {
            if path.is_dir() && lower_name(path) == LOOKS_FOLDER {
                for look in visible_in(path).map_err(|fault| report.faults.push(fault)).unwrap_or_default() {
                    own.take(place, &look, &format!("{LOOKS_FOLDER}/{}", lower_name(&look)), &LOOKS_FILES, report);
                }
            } else {
                own.take(place, path, &lower_name(path), Content::FILE_NAMES, report);
            }
        }
        if own.files.is_empty() && report.faults.len() == faults_before {
            let cause = match paths.iter().find(|path| holds_tables(path)) {
                Some(inner) => format!("the mod is one folder further down, in {}", inner.display()),
                None => "this folder has no .ron files".to_owned(),
            };
            report.faults.push(FileError::new(folder, cause));
        }
        own.files.sort_by_key(|(table, _)| *table);
        own
    }

    fn take(&mut self, place: usize, path: &Path, name: &str, known: &[&'static str], report: &mut ModReport) {
        let Some(&table) = known.iter().find(|own| **own == name) else {
            let stem = name.split('.').next().unwrap_or_default();
            let namesake = known.iter().find(|own| own.strip_suffix(".ron") == Some(stem));
            // Notepad adds `.txt` unasked.
            if name.ends_with(".ron") || name.ends_with(".ron.txt") {
                report.faults.push(FileError::new(path, IdError::unknown("data file", name, known)));
            } else if let Some(namesake) = namesake {
                report.warnings.push(FileError::new(path, format!("not read; to be, it must be named {namesake}")));
            } else if !NOTES.iter().any(|own| name.starts_with(own)) {
                report.warnings.push(FileError::new(path, "not read, as it is none of a mod's .ron files"));
            }
            return;
        };
        if let Some(twin) = self.file(table) {
            let cause = format!("{} is the same table; keep one of the two", twin.document.path.display());
            return report.faults.push(FileError::new(path, cause));
        }
        match Document::read(path) {
            Ok(document) => {
                report.read.push(path.to_owned());
                self.files.push((table, Arc::new(DataFile { document, layer: Layer::Mod(place, self.name.clone()) })));
            }
            Err(fault) => report.faults.push(fault),
        }
    }

    /// Of tables alone, which are known by their paths.
    #[cfg(test)]
    pub fn of(place: usize, name: &str, documents: &[Document]) -> Self {
        let file = |document: &Document| {
            let table = Content::FILE_NAMES.iter().chain(&LOOKS_FILES).find(|own| Path::new(own) == document.path);
            (*table.unwrap(), Arc::new(DataFile { document: document.clone(), layer: Layer::Mod(place, name.into()) }))
        };
        Self { name: name.into(), folder: name.into(), files: documents.iter().map(file).collect() }
    }

    pub fn file(&self, table: &str) -> Option<&Arc<DataFile>> {
        self.files.iter().find(|(own, _)| *own == table).map(|(_, file)| file)
    }

    /// Each with the name of its table.
    pub fn texts(&self) -> impl Iterator<Item = (&'static str, &str)> {
        self.files.iter().map(|(table, file)| (*table, &*file.document.text))
    }
}
