//! The header that opens every save and replay, and that every version can read.

use serde::de::{DeserializeSeed, Deserializer, IgnoredAny, MapAccess, Visitor};

use super::*;
use crate::rules::{Day, Game};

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
        }
    }

    /// Reads no further than the header, however long the file is.
    pub fn read(document: &Document) -> Result<Self, FileError> {
        let mut found = None;
        let fault = document.parse_with(UpToHeader(&mut found)).err();
        let lacking = || FileError::new(&document.path, "this is not a save or a replay: it has no header");
        found.ok_or_else(|| fault.unwrap_or_else(lacking))
    }

    /// The header of a file that this version, with this data, can open as a `kind`.
    pub(super) fn accept(document: &Document, kind: FileKind, content: &Content) -> Result<Self, FileError> {
        let header = Self::read(document)?;
        let obstacle = match (header.house_rules, content.house_rules) {
            _ if header.kind != kind => format!("this is a {}, not a {kind}", header.kind),
            _ if !(1..=FORMAT).contains(&header.format) => {
                format!("it is in format {}, and this version reads up to format {FORMAT}", header.format)
            }
            (then, now) if then == now || kind == FileKind::Replay => return Ok(header),
            (None, _) => "it was made without a data folder; open it without --data".into(),
            (Some(_), _) => "it was made with other data; open it with the same --data folder".into(),
        };
        Err(FileError::new(&document.path, obstacle))
    }
}

/// Stopping early is an error to the parser, so the header is left here and not returned.
struct UpToHeader<'a>(&'a mut Option<Header>);

#[derive(Deserialize, PartialEq)]
#[serde(field_identifier, rename_all = "lowercase")]
enum Field {
    Header,
    #[serde(other)]
    Other,
}

impl<'de> DeserializeSeed<'de> for UpToHeader<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, from: D) -> Result<(), D::Error> {
        from.deserialize_struct("Save", &["header"], self)
    }
}

impl<'de> Visitor<'de> for UpToHeader<'_> {
    type Value = ();

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("a save or a replay")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
        while let Some(field) = fields.next_key::<Field>()? {
            if field == Field::Header {
                return fields.next_value().map(|header| *self.0 = Some(header));
            }
            fields.next_value::<IgnoredAny>()?;
        }
        Ok(())
    }
}
