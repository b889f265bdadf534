//! The dice: one saved random stream for each concern, and rolls that remember how they were made.

use std::{array::from_fn, borrow::Cow, cmp::Reverse, collections::BTreeMap, fmt, sync::LazyLock};

use bevy::prelude::{Component, default};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde::{Deserialize, Serialize};

use crate::content::{Chance, Dice, Pool};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stream {
    Realm,
    Weather,
    Encounters,
    Battle,
    Social,
    Search,
    Lore,
    Prose,
}

/// How many dice a party had rolled before this one.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct DieNo(u64);

#[derive(Component, Debug, Clone, Serialize, Deserialize)]
pub struct RandomStreams {
    streams: [Xoshiro256PlusPlus; 8],
    /// Only a scenario fixes dice, and it is never saved.
    #[serde(skip)]
    pub next: DieNo,
    #[serde(skip)]
    pub fixed: BTreeMap<DieNo, u8>,
    /// Faces that come up before any random ones.
    #[cfg(test)]
    #[serde(skip)]
    pub loaded: std::collections::VecDeque<u8>,
}

impl RandomStreams {
    pub fn new(seed: u64) -> Self {
        let mut parent = Xoshiro256PlusPlus::seed_from_u64(seed);
        Self {
            streams: std::array::from_fn(|_| Xoshiro256PlusPlus::from_rng(&mut parent)),
            next: default(),
            fixed: default(),
            #[cfg(test)]
            loaded: default(),
        }
    }

    pub fn stream(&mut self, stream: Stream) -> &mut Xoshiro256PlusPlus {
        &mut self.streams[stream as usize]
    }

    pub fn face(&mut self, stream: Stream, sides: u8) -> u8 {
        #[cfg(test)]
        if let Some(face) = self.loaded.pop_front() {
            assert!(face <= sides, "a {face} was loaded for a d{sides}");
            return face;
        }
        // A fixed die is still rolled, so that the others fall as they would have.
        let (rolled, die) = (self.stream(stream).random_range(1..=sides.max(1)), self.next);
        self.next.0 += 1;
        self.fixed.get(&die).map_or(rolled, |face| (*face).clamp(1, sides.max(1)))
    }

    /// Fixes the faces of `from` and the dice after it, and frees any others.
    pub fn fix(&mut self, from: DieNo, faces: &[u8]) {
        self.fixed.retain(|die, _| *die < from);
        self.fixed.extend((from.0..).map(DieNo).zip(faces.iter().copied()));
    }

    pub fn die(&mut self, stream: Stream, sides: u8) -> Roll {
        self.pool(stream, Pool { count: 1, sides, keep: 1 })
    }

    pub fn pool(&mut self, stream: Stream, Pool { count, sides, keep }: Pool) -> Roll {
        let mut dice: Vec<_> = (0..count).map(|_| Die { sides, face: self.face(stream, sides), kept: true }).collect();
        let mut best_first: Vec<_> = dice.iter_mut().collect();
        best_first.sort_by_key(|die| Reverse(die.face));
        best_first.into_iter().skip(keep.into()).for_each(|die| die.kept = false);
        Roll { dice, ..default() }
    }

    pub fn roll(&mut self, stream: Stream, dice: Dice) -> Roll {
        let rolled = dice.pools().flat_map(|pool| self.pool(stream, pool).dice).collect();
        Roll { dice: rolled, modifiers: Modifiers::default().with("fixed", dice.bonus()), needs: None }
    }

    /// A d20 modulo 9, with 0 read as 9.
    pub fn d9(&mut self, stream: Stream) -> u8 {
        d9_of(self.face(stream, 20))
    }

    pub fn pick<'a, T>(&mut self, stream: Stream, from: &'a [T]) -> Option<&'a T> {
        from.get(self.stream(stream).random_range(0..from.len().max(1) as u32) as usize)
    }
}

fn d9_of(d20: u8) -> u8 {
    (d20 - 1) % 9 + 1
}

pub fn d9_chance(face: u8) -> Chance {
    Chance::of((1..=20).filter(|d20| d9_of(*d20) == face).count() as u64, 20)
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Die {
    pub sides: u8,
    pub face: u8,
    pub kept: bool,
}

/// The named parts of a sum.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Modifiers(pub Vec<(Cow<'static, str>, i32)>);

impl Modifiers {
    /// Leaves out a part that is zero.
    pub fn add(&mut self, label: impl Into<Cow<'static, str>>, value: i32) {
        if value != 0 {
            self.0.push((label.into(), value));
        }
    }

    pub fn with(mut self, label: impl Into<Cow<'static, str>>, value: i32) -> Self {
        self.add(label, value);
        self
    }

    pub fn and(mut self, more: Self) -> Self {
        self.0.extend(more.0);
        self
    }

    pub fn total(&self) -> i32 {
        self.0.iter().fold(0, |sum, (_, value)| sum.saturating_add(*value))
    }
}

impl fmt::Display for Modifiers {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let parts: Vec<_> = self.0.iter().map(|(label, value)| format!("{value:+} {label}")).collect();
        f.pad(&parts.join(", "))
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roll {
    pub dice: Vec<Die>,
    pub modifiers: Modifiers,
    /// What the total had to reach.
    pub needs: Option<Modifiers>,
}

impl Roll {
    pub fn plus(self, modifiers: Modifiers) -> Self {
        Self { modifiers: self.modifiers.and(modifiers), ..self }
    }

    pub fn against(self, needs: Modifiers) -> Self {
        Self { needs: Some(needs), ..self }
    }

    pub fn total(&self) -> i32 {
        let faces: i32 = self.dice.iter().filter(|die| die.kept).map(|die| i32::from(die.face)).sum();
        faces.saturating_add(self.modifiers.total())
    }

    pub fn margin(&self) -> i32 {
        self.total() - self.needs.as_ref().map_or(0, Modifiers::total)
    }
}

pub const D10: u8 = 10;

/// Odds are counted in 64 bits, which hold this many d10.
const MOST_COUNTED: u8 = 18;

/// The chance that the best two of `count` d10 reach `needed`: in all, and with a 10 on the first die.
pub fn best_two_reach(count: u8, needed: i32) -> (Chance, Chance) {
    const BEYOND_REACH: usize = 2 * D10 as usize + 1;
    static ODDS: LazyLock<[[(Chance, Chance); BEYOND_REACH + 1]; MOST_COUNTED as usize + 1]> =
        LazyLock::new(|| from_fn(|count| from_fn(|needed| count_the_ways(count as u8, needed as i32))));
    ODDS[usize::from(count.min(MOST_COUNTED))][(needed.max(0) as usize).min(BEYOND_REACH)]
}

fn count_the_ways(count: u8, needed: i32) -> (Chance, Chance) {
    // With its highest die known, a pool succeeds unless every other die is too low.
    let ways_with_first = |first: i32| -> u64 {
        let others = u32::from(count.saturating_sub(1));
        if others == 0 {
            return (first >= needed).into();
        }
        let at_most = |face: i32, dice: u32| u64::from(face.clamp(0, 10).unsigned_abs()).pow(dice);
        let fails_with_best = |best: i32| {
            let limit = (needed - best - 1).min(best);
            match (first + best >= needed, limit == best) {
                (true, _) => 0,
                (false, true) => at_most(best, others) - at_most(best - 1, others),
                (false, false) => u64::from(others) * at_most(limit, others - 1),
            }
        };
        at_most(10, others) - (1..=10).map(fails_with_best).sum::<u64>()
    };
    let all = 10u64.pow(count.max(1).into());
    (Chance::of((1..=10).map(ways_with_first).sum(), all), Chance::of(ways_with_first(10), all))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Chance;

    #[test]
    fn the_d9_gives_one_and_two_three_chances_in_twenty_and_the_rest_two() {
        let expected = [3, 3, 2, 2, 2, 2, 2, 2, 2].map(|ways| Chance::of(ways, 20));
        assert_eq!((1..=9).map(d9_chance).collect::<Vec<_>>(), expected);
    }

    #[test]
    fn pool_odds_match_counting_every_roll() {
        for count in 1..=4u32 {
            for needed in -1..=22 {
                let reaches = |roll: &u64| {
                    let mut faces: Vec<_> = (0..count).map(|die| (roll / 10u64.pow(die) % 10 + 1) as i32).collect();
                    faces.sort_by_key(|face| -face);
                    faces.iter().take(2).sum::<i32>() >= needed
                };
                let all = 10u64.pow(count);
                let hits: Vec<_> = (0..all).filter(reaches).collect();
                let tens = hits.iter().filter(|roll| *roll % 10 == 9).count();
                let expected = (Chance::of(hits.len() as u64, all), Chance::of(tens as u64, all));
                assert_eq!(best_two_reach(count as u8, needed), expected, "{count} dice for {needed}");
            }
        }
    }
}
