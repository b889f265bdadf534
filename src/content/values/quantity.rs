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

impl Gold {
    /// Rounded down.
    pub fn percent(self, percent: impl Into<i32>) -> Self {
        Self((self * percent.into()).0 / 100)
    }
}
