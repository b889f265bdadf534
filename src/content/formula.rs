//! Formulas: a root spell and up to two riders, written as `dust-devil+ignis+terra`.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error as _, de::IntoDeserializer};

use super::{IdError, RuneId, SpellId};

pub const MOST_RIDERS: usize = 2;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Formula {
    pub root: SpellId,
    /// Sorted, so that the same runes are always the same spell.
    riders: [Option<RuneId>; MOST_RIDERS],
}

impl Formula {
    /// `None` with too many riders.
    pub fn new(root: SpellId, riders: &[RuneId]) -> Option<Self> {
        let mut slots = [riders.first().copied(), riders.get(1).copied()];
        slots.sort();
        (riders.len() <= MOST_RIDERS).then_some(Self { root, riders: slots })
    }

    pub fn riders(self) -> impl Iterator<Item = RuneId> + Clone {
        self.riders.into_iter().flatten()
    }
}

impl From<SpellId> for Formula {
    fn from(root: SpellId) -> Self {
        Self { root, riders: [None; MOST_RIDERS] }
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.root)?;
        self.riders().try_for_each(|rider| write!(f, "+{rider}"))
    }
}

impl FromStr for Formula {
    type Err = IdError;
    fn from_str(text: &str) -> Result<Self, IdError> {
        let read: Result<_, serde::de::value::Error> = Self::deserialize(text.into_deserializer());
        read.map_err(|_| IdError::Malformed(text.to_owned()))
    }
}

impl Serialize for Formula {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Formula {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let text = String::deserialize(from)?;
        let mut names = text.split('+').map(IntoDeserializer::<D::Error>::into_deserializer);
        let root = SpellId::deserialize(names.next().ok_or_else(|| D::Error::custom("a spell needs a root"))?)?;
        let riders: Vec<_> = names.map(RuneId::deserialize).collect::<Result<_, _>>()?;
        Self::new(root, &riders).ok_or_else(|| D::Error::custom(format!("a spell has at most {MOST_RIDERS} riders")))
    }
}
