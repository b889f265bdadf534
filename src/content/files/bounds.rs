//! Limits on the shape of a data file, whatever its table.

use std::{collections::BTreeMap, fmt};

use serde::{
    Deserialize, Deserializer,
    de::{Error, MapAccess, SeqAccess, Visitor},
};

use super::{id::TableKey, table::Table};

pub const MAX_DATA_MEGABYTES: usize = 1;
pub const MAX_ENTRIES: usize = 1000;
pub const MAX_ITEMS: usize = 100;
pub const MAX_TEXT_CHARS: usize = 1000;

/// Any RON value in which no text, list or map is too long. Reading one gives the line of the excess.
pub struct Bounded;

impl<'de> Deserialize<'de> for Bounded {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_any(Self)
    }
}

pub fn too_many(what: &str, limit: usize, parts: &str) -> String {
    format!("{what} has at most {limit} {parts}")
}

fn at_most<E: Error>(count: usize, limit: usize, what: &str, parts: &str) -> Result<Bounded, E> {
    if count <= limit { Ok(Bounded) } else { Err(E::custom(too_many(what, limit, parts))) }
}

macro_rules! accept {
    ($($visit:ident($($value:ty)?)),*) => {$(
        fn $visit<E>(self $(, _: $value)?) -> Result<Self, E> {
            Ok(self)
        }
    )*};
}

impl<'de> Visitor<'de> for Bounded {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any value")
    }

    accept!(visit_bool(bool), visit_i64(i64), visit_u64(u64), visit_unit(), visit_none());

    fn visit_some<D: Deserializer<'de>>(self, from: D) -> Result<Self, D::Error> {
        Self::deserialize(from)
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Self, E> {
        at_most(text.chars().count(), MAX_TEXT_CHARS, "a text", "characters")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self, A::Error> {
        let mut count = 0;
        while list.next_element::<Self>()?.is_some() {
            count += 1;
            at_most::<A::Error>(count, MAX_ITEMS, "a list", "items")?;
        }
        Ok(self)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self, A::Error> {
        let mut count = 0;
        while map.next_entry::<Self, Self>()?.is_some() {
            count += 1;
            at_most::<A::Error>(count, MAX_ENTRIES, "a table", "entries")?;
        }
        Ok(self)
    }
}

/// Refuses a key that is given twice, where serde would keep the last.
pub fn distinct_keys<'de, D, K, V>(from: D) -> Result<BTreeMap<K, V>, D::Error>
where
    D: Deserializer<'de>,
    K: TableKey + Deserialize<'de>,
    V: Copy + Deserialize<'de>,
{
    Ok(Table::<K, V>::deserialize(from)?.iter().map(|(key, value)| (key, *value)).collect())
}
