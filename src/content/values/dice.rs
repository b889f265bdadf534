//! Dice notation: `4d3`, `2d5k1` (keep the highest one), `1d5+1d3`, `1d4+1` or a plain `6`.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

const MAX_DICE: u8 = 30;
const MAX_SIDES: u8 = 100;
const MAX_POOLS: usize = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Pool {
    pub count: u8,
    pub sides: u8,
    pub keep: u8,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Dice {
    pools: [Option<Pool>; MAX_POOLS],
    flat: u8,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error(
    "\"{0}\" is not dice: write such as 6, 4d3, 2d5k1 or 1d5+1d3, with up to {MAX_POOLS} groups \
     of 1 to {MAX_DICE} dice of 1 to {MAX_SIDES} sides"
)]
pub struct DiceError(String);

impl Dice {
    pub fn flat(value: u8) -> Self {
        Self { flat: value, ..Self::default() }
    }

    pub fn pools(&self) -> impl Iterator<Item = Pool> {
        self.pools.into_iter().flatten()
    }

    pub fn bonus(self) -> i32 {
        self.flat.into()
    }

    pub fn least(self) -> i32 {
        self.bonus() + self.pools().map(|pool| i32::from(pool.keep)).sum::<i32>()
    }

    pub fn most(self) -> i32 {
        self.bonus() + self.pools().map(|pool| i32::from(pool.keep) * i32::from(pool.sides)).sum::<i32>()
    }

    /// No roll: the middle of its range, rounded up.
    pub fn certain(self) -> Self {
        Self::flat(((self.least() + self.most() + 1) / 2).min(u8::MAX.into()) as u8)
    }

    /// One die that starts from 1 and reaches nearly twice as high. A plain number stays as it is.
    pub fn wild(self) -> Self {
        let sides = (2 * self.most() - self.least()).clamp(1, MAX_SIDES.into()) as u8;
        let one_die = Self { pools: [Some(Pool { count: 1, sides, keep: 1 }), None, None], flat: 0 };
        if self.pools().next().is_some() { one_die } else { self }
    }

    /// The sum of both, short of whatever would pass the notation's limits.
    pub fn plus(mut self, other: Self) -> Self {
        self.flat = self.flat.saturating_add(other.flat);
        for pool in other.pools() {
            let whole = |pool: &Pool| pool.keep == pool.count;
            let alike =
                self.pools.iter_mut().flatten().find(|own| own.sides == pool.sides && whole(own) && whole(&pool));
            if let Some(own) = alike {
                own.count = (own.count + pool.count).min(MAX_DICE);
                own.keep = own.count;
            } else if let Some(free) = self.pools.iter_mut().find(|slot| slot.is_none()) {
                *free = Some(pool);
            }
        }
        self
    }
}

fn parse_pool(count: &str, rest: &str) -> Option<Pool> {
    let count = if count.is_empty() { 1 } else { count.parse().ok()? };
    let (sides, keep) = match rest.split_once('k') {
        Some((sides, keep)) => (sides.parse().ok()?, keep.parse().ok()?),
        None => (rest.parse().ok()?, count),
    };
    let fits = (1..=MAX_DICE).contains(&count) && (1..=MAX_SIDES).contains(&sides) && (1..=count).contains(&keep);
    fits.then_some(Pool { count, sides, keep })
}

fn parse_dice(text: &str) -> Option<Dice> {
    let mut dice = Dice::default();
    let mut slots = dice.pools.iter_mut();
    for term in text.to_lowercase().split('+').map(str::trim) {
        match term.split_once('d') {
            Some((count, rest)) => *slots.next()? = Some(parse_pool(count, rest)?),
            None => dice.flat = dice.flat.checked_add(term.parse().ok()?)?,
        }
    }
    Some(dice)
}

impl FromStr for Dice {
    type Err = DiceError;
    fn from_str(text: &str) -> Result<Self, DiceError> {
        parse_dice(text).ok_or_else(|| DiceError(text.chars().take(40).collect()))
    }
}

impl TryFrom<String> for Dice {
    type Error = DiceError;
    fn try_from(text: String) -> Result<Self, DiceError> {
        text.parse()
    }
}

impl From<Dice> for String {
    fn from(dice: Dice) -> Self {
        dice.to_string()
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let pool = |Pool { count, sides, keep }| match keep < count {
            true => format!("{count}d{sides}k{keep}"),
            false => format!("{count}d{sides}"),
        };
        let mut terms: Vec<_> = self.pools().map(pool).collect();
        if self.flat > 0 || terms.is_empty() {
            terms.push(self.flat.to_string());
        }
        f.pad(&terms.join("+"))
    }
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::*, sample::select, test_runner::RngSeed};

    use super::*;

    #[test]
    fn notation_gives_its_range_and_prints_back() {
        for (text, least, most) in [("2d5k1", 1, 5), ("1d5+1d3", 2, 8), ("4d3", 4, 12), ("6", 6, 6), ("1d4+1", 2, 5)] {
            let dice: Dice = text.parse().unwrap();
            assert_eq!((dice.least(), dice.most(), dice.to_string().as_str()), (least, most, text));
        }
    }

    #[test]
    fn nonsense_and_excess_are_refused() {
        for text in ["", "d", "0d0", "1d0", "2d6k3", "1000000d6", "1d6+", "-1", "1d2+1d3+1d4+1d5", "200+200", "½"] {
            assert!(text.parse::<Dice>().is_err(), "{text}");
        }
    }

    fn notation() -> impl Strategy<Value = String> {
        let number = || select(&["", "0", "1", "2", "6", "30", "31", "100", "101", "255", "256", "99999999999"][..]);
        let joint = || select(&["", "d", "d", "d", "D", "k", " ", "-", "½", "İ", "\0"][..]);
        let term = (number(), joint(), number(), select(&["", "", "", "k1", "k0", "k30"][..]));
        vec(term.prop_map(|(count, joint, sides, keep)| [count, joint, sides, keep].concat()), 1..5)
            .prop_map(|terms| terms.join("+"))
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 5000, rng_seed: RngSeed::Fixed(13), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn any_text_is_refused_briefly_or_gives_dice_that_print_back(text in prop_oneof![9 => notation(), 1 => any::<String>()]) {
            match text.parse::<Dice>() {
                Err(error) => prop_assert!(error.to_string().chars().count() < 200),
                Ok(dice) => {
                    for dice in [dice, dice.plus(dice), dice.wild(), dice.certain()] {
                        prop_assert_eq!(dice.to_string().parse(), Ok(dice));
                        prop_assert!(0 <= dice.least() && dice.least() <= dice.most() && dice.most() <= 3 * 30 * 100 + 255);
                    }
                }
            }
        }
    }
}
