//! A newtype for each thing that is counted, so that gold is never added to leagues.

use std::{fmt, iter::Sum, ops};

use serde::{Deserialize, Serialize};

macro_rules! quantities {
    ($($(#[$doc:meta])* $name:ident: $one:literal / $many:literal),* $(,)?) => {$(
        $(#[$doc])*
        #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(transparent)]
        pub struct $name(pub i32);

        impl ops::Add for $name {
            type Output = Self;
            fn add(self, other: Self) -> Self {
                Self(self.0.saturating_add(other.0))
            }
        }

        impl ops::Sub for $name {
            type Output = Self;
            fn sub(self, other: Self) -> Self {
                Self(self.0.saturating_sub(other.0))
            }
        }

        impl ops::Mul<i32> for $name {
            type Output = Self;
            fn mul(self, times: i32) -> Self {
                Self(self.0.saturating_mul(times))
            }
        }

        impl ops::AddAssign for $name {
            fn add_assign(&mut self, other: Self) {
                *self = *self + other;
            }
        }

        impl ops::SubAssign for $name {
            fn sub_assign(&mut self, other: Self) {
                *self = *self - other;
            }
        }

        impl Sum for $name {
            fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
                all.fold(Self(0), ops::Add::add)
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                write!(f, "{} {}", self.0, if self.0 == 1 { $one } else { $many })
            }
        }
    )*};
}

quantities! {
    Awesome: "Awesome point" / "Awesome points",
    Days: "day" / "days",
    Fame: "fame" / "fame",
    Gold: "gold" / "gold",
    Leagues: "league" / "leagues",
    Load: "load" / "loads",
    Notoriety: "notoriety" / "notoriety",
    /// Food for one person for one day.
    Rations: "ration" / "rations",
    /// Spell points.
    Sp: "SP" / "SP",
}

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
