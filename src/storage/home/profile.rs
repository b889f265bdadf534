//! What is kept from one game to the next. A file is changed only where the player changed something, so whatever a
//! later version or another running copy wrote there stays.

use std::path::PathBuf;

use ron::value::RawValue;
use serde::{
    Deserialize, Deserializer, Serialize,
    de::{DeserializeOwned, MapAccess, Visitor},
};

use super::Home;
use crate::{
    content::{Document, FileError, ron_options},
    storage::{to_ron, write_atomically},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum ProfileFile {
    Settings,
    Keys,
    Spellbook,
    Hall,
    Hints,
    Lessons,
    Mods,
    /// Not `stories`, which is a table of the rules.
    Told,
}

impl ProfileFile {
    /// The field that holds its list. The settings and the mods have none.
    fn list(self) -> &'static str {
        match self {
            Self::Settings | Self::Mods => "",
            Self::Keys => "bindings",
            Self::Spellbook => "spells",
            Self::Hall => "games",
            Self::Hints | Self::Lessons => "seen",
            Self::Told => "stories",
        }
    }
}

/// A struct's fields in order, each with its value as it is written.
#[derive(Default)]
struct Fields(Vec<(String, String)>);

impl Fields {
    fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|(own, _)| own == name).map(|(_, value)| &**value)
    }

    fn set(&mut self, name: &str, value: String) {
        match self.0.iter_mut().find(|(own, _)| own == name) {
            Some((_, old)) => *old = value,
            None => self.0.push((name.to_owned(), value)),
        }
    }

    fn items(&self, name: &str) -> Result<Vec<&str>, String> {
        let items: Vec<&RawValue> =
            ron_options().from_str(self.get(name).unwrap_or("[]")).map_err(|_| format!("its {name} are not a list"))?;
        Ok(items.into_iter().map(|item| item.trim().get_ron()).collect())
    }

    fn text(&self) -> String {
        format!("(\n{})\n", String::from_iter(self.0.iter().map(|(name, value)| format!(" {name}: {value},\n"))))
    }
}

impl<'de> Deserialize<'de> for Fields {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(Self::default())
    }
}

impl<'de> Visitor<'de> for Fields {
    type Value = Self;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("named fields in round brackets")
    }

    fn visit_unit<E>(self) -> Result<Self, E> {
        Ok(self)
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut fields: A) -> Result<Self, A::Error> {
        while let Some((name, value)) = fields.next_entry::<String, &RawValue>()? {
            self.0.push((name, value.trim().get_ron().to_owned()));
        }
        Ok(self)
    }
}

/// `None` for what only a later version understands.
fn understood<T: DeserializeOwned>(item: &str) -> Option<T> {
    ron_options().from_str(item).ok()
}

/// A change to one file, to be made to whatever that holds by then.
pub struct Edit {
    pub(super) file: ProfileFile,
    change: Box<dyn Fn(&mut Fields) -> Result<(), String> + Send>,
}

impl Edit {
    /// Sets the fields that differ.
    pub fn of_fields<T: Serialize>(file: ProfileFile, before: &T, after: &T) -> Self {
        let [before, mut after] =
            [before, after].map(|value| understood::<Fields>(&to_ron(value, 0)).unwrap_or_default());
        after.0.retain(|(name, value)| before.get(name) != Some(value));
        let change = move |fields: &mut Fields| {
            after.0.iter().for_each(|(name, value)| fields.set(name, value.clone()));
            Ok(())
        };
        Self { file, change: Box::new(change) }
    }

    /// Removes from the file's list what has gone, and adds what is new.
    pub fn of_list<T>(file: ProfileFile, before: &[T], after: &[T]) -> Self
    where
        T: Serialize + DeserializeOwned + PartialEq + Clone + Send + 'static,
    {
        let only_in = |own: &[T], other: &[T]| Vec::from_iter(own.iter().filter(|item| !other.contains(item)).cloned());
        let (gone, new) = (only_in(before, after), only_in(after, before));
        let change = move |fields: &mut Fields| {
            let mut items = Vec::from_iter(
                fields.items(file.list())?.into_iter().map(|item| (item.to_owned(), understood::<T>(item))),
            );
            items.retain(|(_, item)| item.as_ref().is_none_or(|item| !gone.contains(item)));
            for item in &new {
                if items.iter().all(|(_, other)| other.as_ref() != Some(item)) {
                    items.push((to_ron(item, 0), None));
                }
            }
            let lines = String::from_iter(items.iter().map(|(text, _)| format!("  {text},\n")));
            fields.set(file.list(), format!("[\n{lines} ]"));
            Ok(())
        };
        Self { file, change: Box::new(change) }
    }
}

impl Home {
    fn profile_path(&self, file: ProfileFile) -> PathBuf {
        self.0.join(format!("{file}.ron"))
    }

    /// The default, if there is no such file yet.
    pub fn read<T: DeserializeOwned + Default>(&self, file: ProfileFile) -> Result<T, FileError> {
        let path = self.profile_path(file);
        if path.exists() { Document::read(&path)?.parse() } else { Ok(T::default()) }
    }

    /// Leaves out the entries that this version does not understand.
    pub fn read_list<T: DeserializeOwned>(&self, file: ProfileFile) -> Result<Vec<T>, FileError> {
        let fields: Fields = self.read(file)?;
        let items = fields.items(file.list()).map_err(|cause| FileError::new(&self.profile_path(file), cause))?;
        Ok(items.into_iter().filter_map(understood).collect())
    }

    /// A file that cannot be read may still be mended by hand, so it is never written over.
    pub fn edit<'a>(&self, file: ProfileFile, edits: impl IntoIterator<Item = &'a Edit>) -> Result<(), FileError> {
        let (_lock, path) = (self.lock_shared_files(), self.profile_path(file));
        let mut fields: Fields = self.read(file)?;
        for edit in edits {
            (edit.change)(&mut fields).map_err(|cause| FileError::new(&path, cause))?;
        }
        write_atomically(&path, &fields.text())
    }
}
