//! The header that opens every save and replay, and that every version can read.

use std::time::{Duration, SystemTime};

use serde::{
    Deserialize, Serialize,
    de::{DeserializeOwned, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, Visitor},
};

use crate::{
    content::{Document, FileError, Fingerprint, ron_options},
    rules::{
        game::{Game, Life, Setup},
        model::realm::Day,
    },
};

/// The format that this version writes.
pub const FORMAT: u32 = 2;

/// Opens every save and replay. Later versions may add fields, but never change these.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Header {
    pub format: u32,
    pub kind: FileKind,
    pub party: Vec<String>,
    pub season: String,
    pub day: Day,
    pub finished: bool,
    /// Of the tables of the mods that were in use, if any.
    pub house_rules: Option<Fingerprint>,
    /// The names of their folders, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub mods: Vec<String>,
    /// This and `written` are only in files that the window wrote, from format 2 on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game: Option<GameId>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub written: Option<Stamp>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum FileKind {
    Save,
    Replay,
}

/// Tells one game from every other, even from one with the same seed and party.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct GameId(u64);

impl GameId {
    pub fn for_new(setup: &Setup) -> Self {
        Self(setup.one_life.map_or_else(|| rand::random::<u64>() >> 16, |Life(life)| life))
    }

    /// For a save that names no game: those with the same set-up are taken as one.
    pub fn implied_by(setup: &Setup) -> Self {
        let hashed = || Fingerprint::of([&*ron_options().to_string(setup).unwrap_or_default()]).number() >> 16;
        Self(setup.one_life.map_or_else(hashed, |Life(life)| life))
    }
}

impl std::fmt::Display for GameId {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{:x}", self.0)
    }
}

/// Milliseconds since 1970, but always later than the stamp before, so that a wrong clock cannot reorder saves.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Stamp(u64);

impl Stamp {
    fn now() -> Self {
        Self(SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as u64))
    }

    pub fn next(self) -> Self {
        Self::now().max(Self(self.0.saturating_add(1)))
    }

    pub fn age(self) -> Duration {
        Duration::from_millis(Self::now().0.saturating_sub(self.0))
    }
}

impl Header {
    pub(super) fn of(game: &Game, kind: FileKind) -> Self {
        let content = game.content();
        Self {
            format: FORMAT,
            kind,
            party: game.chronicle().setup.party.iter().map(|hero| content.heroes[*hero].title.clone()).collect(),
            season: content.seasons[game.season()].name.clone(),
            day: game.today(),
            finished: game.is_over(),
            house_rules: content.house_rules,
            mods: content.mod_names(),
            game: None,
            written: None,
        }
    }

    /// Reads no further than the header, however long the file is.
    pub fn read(document: &Document) -> Result<Self, FileError> {
        let lacking = || FileError::new(&document.path, "this is not a save or a replay: it has no header");
        read_field(document, "header")?.ok_or_else(lacking)
    }

    /// The header of a file that this version can open as a `kind`.
    pub(super) fn accept(document: &Document, kind: FileKind) -> Result<Self, FileError> {
        let header = Self::read(document)?;
        header.check(kind).map_err(|obstacle| FileError::new(&document.path, obstacle))?;
        Ok(header)
    }

    pub(super) fn check(&self, kind: FileKind) -> Result<(), String> {
        match self.format {
            _ if self.kind != kind => Err(format!("this is a {}, not a {kind}", self.kind)),
            1..=FORMAT => Ok(()),
            format => Err(format!("it is in format {format}, and this version reads up to format {FORMAT}")),
        }
    }
}

/// One field of the file's outermost struct. Nothing after it is read.
pub fn read_field<T: DeserializeOwned>(document: &Document, name: &str) -> Result<Option<T>, FileError> {
    let mut found = None;
    let read = document.parse_with(UpToField { name, found: &mut found });
    if found.is_some() { Ok(found) } else { read.map(|()| None) }
}

/// Stopping early is an error to the parser, so the value is left here and not returned.
struct UpToField<'a, T> {
    name: &'a str,
    found: &'a mut Option<T>,
}

impl<'de, T: Deserialize<'de>> DeserializeSeed<'de> for UpToField<'_, T> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<(), D::Error> {
        from.deserialize_struct("Save", &["header"], self)
    }
}

impl<'de, T: Deserialize<'de>> Visitor<'de> for UpToField<'_, T> {
    type Value = ();

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("a save or a replay")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
        while let Some(field) = fields.next_key::<String>()? {
            if field == self.name {
                return fields.next_value().map(|value| *self.found = Some(value));
            }
            fields.next_value::<IgnoredAny>()?;
        }
        Ok(())
    }
}
