//! The scenarios that ship with the game.

use std::sync::{Arc, LazyLock};

use include_dir::{Dir, File, include_dir};
use strum::VariantArray;

use super::Scenario;
use crate::content::{Content, Document, ScenarioId};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/scenarios");

/// Each has a folder of that name.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, strum::Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Course {
    #[default]
    Lessons,
    Puzzles,
    Tour,
    /// For the codex's pages that no lesson covers.
    Examples,
}

#[derive(Debug, PartialEq)]
pub struct Shelved {
    pub id: ScenarioId,
    pub course: Course,
    /// In its course, from 0.
    pub place: usize,
    pub scenario: Arc<Scenario>,
}

/// A file is named for its place and its id, as in `03-arenas.scenario.ron`.
fn shelve(course: Course, place: usize, file: &File) -> Option<Shelved> {
    let name = file.path().file_name()?.to_str()?.strip_suffix(".scenario.ron")?;
    let document = Document { path: file.path().to_owned(), text: file.contents_utf8()?.to_owned() };
    let scenario = Arc::new(Scenario::read(&document, &Content::built_in()).ok()?);
    Some(Shelved { id: name.split_once('-')?.1.parse().ok()?, course, place, scenario })
}

impl Shelved {
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Shelved>> = LazyLock::new(|| {
            let of = |&course: &Course| {
                let mut files = Vec::from_iter(FILES.get_dir(course.to_string()).into_iter().flat_map(Dir::files));
                files.sort_by_key(|file| file.path());
                let shelved = move |(place, file)| shelve(course, place, file).expect("a test opens each of them");
                files.into_iter().enumerate().map(shelved)
            };
            Course::VARIANTS.iter().flat_map(of).collect()
        });
        &ALL
    }

    pub fn find(id: ScenarioId) -> Option<&'static Self> {
        Self::all().iter().find(|own| own.id == id)
    }

    /// The one so many places on in its course.
    pub fn along(&self, places: isize) -> Option<&'static Self> {
        self.course.scenarios().nth(self.place.checked_add_signed(places)?).filter(|_| self.course != Course::Examples)
    }
}

impl Course {
    pub fn scenarios(self) -> impl Iterator<Item = &'static Shelved> + Clone {
        Shelved::all().iter().filter(move |own| own.course == self)
    }
}
