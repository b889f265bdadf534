//! One table as its files write it, each laid over those before.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

use indexmap::IndexMap;
use serde::de::DeserializeOwned;

use super::{
    changes::differences,
    node::{DataFile, Layer, Node, Slip, Value},
    patch::{Patch, Patcher},
    reader::read,
    report::{ChangeKind, EntryChange, ModReport},
    syntax::parse,
};
use crate::content::IdError;

/// Longer ones would push buttons off the screen.
const MOST_NAME_CHARS: usize = 36;
/// So many whole entries in place of the game's are taken for a copy of its table.
const A_COPY: usize = 8;

pub struct TableText {
    name: &'static str,
    /// Each key is where the entry was last touched.
    entries: IndexMap<String, (Node, Node)>,
    /// Where each entry that has gone was removed.
    removed: HashMap<String, Node>,
    added: HashSet<String>,
    /// A file could not be read at all, so entries may be missing.
    pub is_partial: bool,
}

/// `Before(key, entry)` or `After(key, entry)`: the key, how far past it, and the entry.
fn placing(node: &Node) -> Option<(&Node, usize, &Node)> {
    let Value::Tuple(Some(word), items) = &node.value else { return None };
    let past = ["before", "after"].iter().position(|own| own.eq_ignore_ascii_case(word))?;
    if let [neighbour, entry] = &items[..] { Some((neighbour, past, entry)) } else { None }
}

impl TableText {
    pub fn of(name: &'static str, files: impl IntoIterator<Item = Arc<DataFile>>, report: &mut ModReport) -> Self {
        let (entries, removed, added) = Default::default();
        let mut table = Self { name, entries, removed, added, is_partial: false };
        for file in files {
            let entries = parse(&file).and_then(|whole| match whole.value {
                Value::Map(entries) => Ok(entries),
                _ => Err(whole.slip("a table's entries go between { and }")),
            });
            match entries {
                Ok(entries) if file.layer == Layer::BuiltIn => {
                    table.entries.extend(entries.into_iter().map(|entry| (entry.0.as_key(), entry)));
                }
                Ok(entries) => table.lay(&entries, report),
                Err(slip) => {
                    report.refuse(slip);
                    table.is_partial = true;
                }
            }
        }
        table
    }

    fn lay(&mut self, entries: &[(Node, Node)], report: &mut ModReport) {
        let is_a_copy = |(key, new): &&(Node, Node)| {
            let is_the_games = self.entries.get(&key.as_key()).is_some_and(|(own, _)| *own.layer() == Layer::BuiltIn);
            is_the_games && matches!(Patch::of(new), Ok(Patch::Replace)) && placing(new).is_none()
        };
        let copies = Vec::from_iter(entries.iter().filter(is_a_copy));
        if let Some((first, _)) = copies.first().filter(|_| copies.len() >= A_COPY.min(self.entries.len()).max(2)) {
            report.warn(first.slip(format!(
                "{} of the game's entries are given whole, and so keep these values in later versions; \
                 delete those that you have not changed, and write the rest with Change(…)",
                copies.len()
            )));
        }
        for (key, new) in entries {
            let placed = placing(new);
            let laid = self.lay_entry(key, placed.map_or(new, |(.., entry)| entry), report);
            let moved = laid.and_then(|()| placed.map_or(Ok(()), |(by, past, _)| self.place(key, by, past, report)));
            moved.unwrap_or_else(|slip| report.refuse(slip));
        }
    }

    fn unknown(&self, key: &Node) -> Slip {
        let bare = |key: &Node| key.quoted().trim_matches('"').to_owned();
        match self.removed.get(&key.as_key()) {
            Some(removal) => key.slip(format!("{} has removed this entry", removal.layer())),
            None => key.slip(IdError::unknown("entry", &bare(key), self.entries.values().map(|(own, _)| bare(own)))),
        }
    }

    fn lay_entry(&mut self, key: &Node, new: &Node, report: &mut ModReport) -> Result<(), Slip> {
        let (id, path) = (key.as_key(), format!("{} {}", self.name, key.quoted()));
        let old = self.entries.get(&id).map(|(_, own)| own.clone());
        match (Patch::of(new)?, &old, self.removed.get(&id)) {
            (Patch::Remove, None, Some(_)) => return Ok(()),
            (Patch::Replace, None, Some(removal)) => report.clash(path.clone(), removal.layer(), key.layer()),
            (Patch::Replace, ..) | (_, Some(_), _) => {}
            (_, None, _) => return Err(self.unknown(key)),
        }
        let mut after = Patcher { report, path: vec![path] }.apply(old.clone(), new);
        after.iter_mut().for_each(|entry| cut_long_names(entry, report));
        let kind = match (&old, &after) {
            (Some(old), Some(after)) => ChangeKind::Altered(differences(old, after)),
            (_, None) => ChangeKind::Removed,
            (None, _) => ChangeKind::Added,
        };
        if let Some(entry) = after {
            self.added.extend(old.is_none().then(|| id.clone()));
            self.removed.remove(&id);
            self.entries.insert(id, (key.clone(), entry));
        } else {
            self.entries.shift_remove(&id);
            self.removed.insert(id, key.clone());
        }
        if kind != ChangeKind::Altered(Vec::new()) {
            report.changes.push(EntryChange { by: key.layer().clone(), table: self.name, key: key.quoted(), kind });
        }
        Ok(())
    }

    fn place(&mut self, key: &Node, neighbour: &Node, past: usize, report: &mut ModReport) -> Result<(), Slip> {
        let from = self.entries.get_index_of(&key.as_key()).ok_or_else(|| self.unknown(key))?;
        let by = self.entries.get_index_of(&neighbour.as_key()).ok_or_else(|| self.unknown(neighbour))?;
        self.entries.move_index(from, (by + past).saturating_sub(usize::from(from < by + past)));
        let kind = ChangeKind::Altered(vec![format!("comes {} {}", ["before", "after"][past], neighbour.quoted())]);
        report.changes.push(EntryChange { by: key.layer().clone(), table: self.name, key: key.quoted(), kind });
        Ok(())
    }

    /// Those that are well written.
    pub fn keys<K: DeserializeOwned>(&self) -> impl Iterator<Item = K> {
        self.entries.values().filter_map(|(key, _)| read(key).ok())
    }

    /// Likewise. What is wrong with the rest is reported.
    pub fn entries<K: DeserializeOwned, V: DeserializeOwned>(&self, report: &mut ModReport) -> Vec<(K, V)> {
        self.entries.values().filter_map(|entry| read_entry(entry, report)).collect()
    }

    /// Those that a mod has touched, each with the place of its key.
    pub fn modded_entries<K: DeserializeOwned, V: DeserializeOwned>(
        &self,
        report: &mut ModReport,
    ) -> Vec<(K, V, &Node)> {
        let modded = self.entries.values().filter(|(key, _)| *key.layer() != Layer::BuiltIn);
        modded.filter_map(|entry| read_entry(entry, report).map(|(key, own)| (key, own, &entry.0))).collect()
    }

    /// Where the entry that is known as `id` was last touched.
    pub fn key_of(&self, id: &str) -> Option<&Node> {
        let id = id.to_lowercase().replace(' ', "");
        [format!("\"{id}\""), id].iter().find_map(|key| self.entries.get(key)).map(|(key, _)| key)
    }

    pub fn name(&self) -> &'static str {
        self.name
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub fn is_new(&self, key: &Node) -> bool {
        self.added.contains(&key.as_key())
    }

    /// In the order of their keys.
    pub fn removals(&self) -> Vec<&Node> {
        let mut all = Vec::from_iter(self.removed.values());
        all.sort_by_cached_key(|key| key.as_key());
        all
    }

    /// Each text within its entries but their names, as a key.
    pub fn gather_mentions(&self, mentions: &mut HashSet<String>) {
        let parts = self.entries.values().flat_map(|(_, entry)| match &entry.value {
            Value::Struct(_, fields) => {
                fields.iter().filter(|(field, _)| !is_a_name(field)).map(|(_, own)| own).collect()
            }
            _ => vec![entry],
        });
        for whole in parts {
            whole.each(&mut |part| mentions.extend(matches!(part.value, Value::Text(_)).then(|| part.as_key())));
        }
    }
}

fn read_entry<K: DeserializeOwned, V: DeserializeOwned>(
    (key, entry): &(Node, Node),
    report: &mut ModReport,
) -> Option<(K, V)> {
    let mut refuse = |slips: Vec<Slip>| {
        for mut slip in slips {
            // The game's own entries go wrong only by what has been taken from under them.
            if slip.spot.file.layer == Layer::BuiltIn {
                let gone = &slip.spot.file.document.text[slip.spot.bytes.clone()];
                slip.cause =
                    format!("a mod removes {gone}, but {} still uses it; change or remove that too", key.quoted());
            }
            report.refuse(slip);
        }
    };
    let id = read(key).map_err(&mut refuse).ok();
    id.zip(read(entry).map_err(refuse).ok())
}

fn is_a_name(field: &Node) -> bool {
    ["name", "title"].contains(&&*field.as_key())
}

fn cut_long_names(entry: &mut Node, report: &mut ModReport) {
    let Value::Struct(_, fields) = &mut entry.value else { return };
    for (_, name) in fields.iter_mut().filter(|(field, _)| is_a_name(field)) {
        if let Value::Text(text) = &mut name.value
            && text.chars().count() > MOST_NAME_CHARS
        {
            *text = text.chars().take(MOST_NAME_CHARS - 1).chain(['…']).collect();
            report.warn(name.slip(format!("this name is cut to {MOST_NAME_CHARS} letters, to fit the screen")));
        }
    }
}
