//! Odds.

use std::{fmt, iter::Sum, ops};

use serde::Serialize;

/// A probability in billionths, so that odds stay in integers.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Chance(u64);

impl Chance {
    const WHOLE: u64 = 1_000_000_000;
    pub const NEVER: Self = Self(0);
    pub const ALWAYS: Self = Self(Self::WHOLE);

    pub fn of(ways: u64, out_of: u64) -> Self {
        let (ways, out_of) = (ways.min(out_of), out_of.max(1));
        let wide = || (u128::from(ways) * u128::from(Self::WHOLE) / u128::from(out_of)) as u64;
        Self(ways.checked_mul(Self::WHOLE).map_or_else(wide, |scaled| scaled / out_of))
    }

    /// The chance that one die of `sides` shows `needed` or more.
    pub fn to_reach(needed: i32, sides: u8) -> Self {
        Self::of((i32::from(sides) + 1 - needed).max(0) as u64, sides.into())
    }

    pub fn fraction(self) -> f64 {
        self.0 as f64 / Self::WHOLE as f64
    }

    /// What `worth` comes to on average, if it is won with this chance.
    pub fn weigh(self, worth: i32) -> i32 {
        (i64::from(worth) * self.0 as i64 / Self::WHOLE as i64) as i32
    }
}

impl ops::Not for Chance {
    type Output = Self;
    fn not(self) -> Self {
        Self(Self::WHOLE - self.0)
    }
}

impl ops::Mul for Chance {
    type Output = Self;
    fn mul(self, other: Self) -> Self {
        Self(self.0 * other.0 / Self::WHOLE)
    }
}

/// For outcomes that exclude each other.
impl ops::Add for Chance {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self((self.0 + other.0).min(Self::WHOLE))
    }
}

impl Sum for Chance {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::NEVER, ops::Add::add)
    }
}

/// Never rounds to a certainty that is not one.
impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const ROUNDING_DUST: u64 = 1000;
        match (self.0 * 100 + Self::WHOLE / 2) / Self::WHOLE {
            0 if self.0 > 0 => f.pad("<1%"),
            100 if self.0 < Self::WHOLE - ROUNDING_DUST => f.pad(">99%"),
            percent => f.pad(&format!("{percent}%")),
        }
    }
}
