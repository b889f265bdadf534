//! Formulas: a root spell and up to two riders, written as `dust-devil+ignis+terra`.

use std::{fmt, str::FromStr};

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{Error as _, IntoDeserializer},
};

use crate::content::files::{IdError, RuneId, SpellId};

pub const MOST_RIDERS: usize = 2;
const MAX_QUOTED_CHARS: usize = 100;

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
        read.map_err(|_| IdError::Malformed(text.chars().take(MAX_QUOTED_CHARS).collect()))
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

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};

    use super::*;
    use crate::content::files::Content;

    fn notation() -> impl Strategy<Value = String> {
        let root = select(&["dust-devil", " Heal ", "flight", "raise-shade", "ignis", "nothing", ""][..]);
        let rider = select(&["ignis", "AURA", "tempus", "order", "chaos", "creo", "heal", "", "İ", "../x"][..]);
        (root, vec(rider, 0..4)).prop_map(|(root, riders)| [vec![root], riders].concat().join("+"))
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(13), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn any_text_is_refused_briefly_or_gives_a_formula_that_prints_back(
            text in prop_oneof![9 => notation(), 1 => any::<String>()],
            growths in vec(any::<u8>(), 0..6),
        ) {
            let content = Content::built_in();
            match content.catalogue.enforce(|| text.parse::<Formula>()) {
                Err(error) => prop_assert!(error.to_string().chars().count() < 200),
                Ok(spell) => {
                    prop_assert_eq!(spell.to_string().parse(), Ok(spell));
                    let words = spell.works(&content, &growths).map(|works| {
                        works.battle_words(&content, content.spells[spell.root].toward).or(works.road_words(&content))
                    });
                    prop_assert!(words.unwrap_or_else(|why| Some(why.to_string())).is_some_and(|words| words.ends_with('.')));
                }
            }
        }
    }
}
