//! A table of content: entries by id, in the order that their file gives them.

use std::{fmt, marker::PhantomData, ops::Index, str::FromStr};

use bevy::platform::hash::FixedHasher;
use indexmap::IndexMap;
use serde::{
    Deserialize, Deserializer,
    de::{Error as _, MapAccess, Visitor},
};

use super::id::{IdError, TableKey};

#[derive(Debug, Clone)]
pub struct Table<K, V> {
    entries: IndexMap<K, V, FixedHasher>,
    /// Empty, unless it is one of the rules' own.
    pub(in crate::content) file: &'static str,
}

impl<K: TableKey, V> Default for Table<K, V> {
    fn default() -> Self {
        Self::of_file("")
    }
}

impl<K: TableKey, V> Table<K, V> {
    pub(in crate::content) fn of_file(file: &'static str) -> Self {
        Self { entries: IndexMap::default(), file }
    }

    pub fn get(&self, id: K) -> Option<&V> {
        self.entries.get(&id)
    }

    pub fn position(&self, id: K) -> Option<usize> {
        self.entries.get_index_of(&id)
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = (K, &V)> + Clone {
        self.entries.iter().map(|(id, entry)| (*id, entry))
    }

    pub(in crate::content) fn values_mut(&mut self) -> impl Iterator<Item = &mut V> {
        self.entries.values_mut()
    }

    pub fn ids(&self) -> impl ExactSizeIterator<Item = K> + Clone {
        self.entries.keys().copied()
    }

    /// Looks up a name that a person typed, in any letter case.
    pub fn find(&self, name: &str) -> Result<K, IdError>
    where
        K: FromStr,
    {
        let id = name.parse().ok().filter(|id| self.entries.contains_key(id));
        id.ok_or_else(|| IdError::unknown(K::KIND, name, self.ids()))
    }

    pub(in crate::content) fn insert(&mut self, id: K, entry: V) {
        self.entries.insert(id, entry);
    }
}

/// For ids that came from checked content or a checked save, which always exist.
impl<K: TableKey, V> Index<K> for Table<K, V> {
    type Output = V;

    #[inline]
    fn index(&self, id: K) -> &V {
        &self.entries[&id]
    }
}

impl<'de, K: TableKey + Deserialize<'de>, V: Deserialize<'de>> Deserialize<'de> for Table<K, V> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_map(Entries(PhantomData))
    }
}

struct Entries<K, V>(PhantomData<(K, V)>);

impl<'de, K: TableKey + Deserialize<'de>, V: Deserialize<'de>> Visitor<'de> for Entries<K, V> {
    type Value = Table<K, V>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "a map from each {} to its entry", K::KIND)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        let mut table = Table::default();
        while let Some(id) = map.next_key::<K>()? {
            if table.position(id).is_some() {
                return Err(A::Error::custom(format!("the {} \"{id}\" is given twice", K::KIND)));
            }
            table.insert(id, map.next_value()?);
        }
        Ok(table)
    }
}
