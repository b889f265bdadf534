//! The trade table: a column of reactions for each attitude.

use std::fmt;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use crate::content::{files::TableKey, values::Gold};

#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Display, EnumString, VariantArray,
)]
#[strum(ascii_case_insensitive)]
pub enum Attitude {
    Belligerent,
    Hostile,
    Unfriendly,
    Neutral,
    Friendly,
    Helpful,
    Allied,
}

impl TableKey for Attitude {
    const KIND: &'static str = "attitude";
}

impl Attitude {
    /// Steps above Neutral.
    pub fn warmth(self) -> i32 {
        self as i32 - Self::Neutral as i32
    }

    /// `None` off the edge of the table.
    pub fn shifted(self, steps: i32) -> Option<Self> {
        Self::VARIANTS.get(usize::try_from(self as i32 + steps).ok()?).copied()
    }

    pub fn shifted_within_table(self, steps: i32) -> Self {
        self.shifted(steps).unwrap_or(if steps < 0 { Self::Belligerent } else { Self::Allied })
    }
}

/// A multiple of the fair price, as numerator and denominator.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rate(pub u8, pub std::num::NonZeroU8);

impl Rate {
    pub const FAIR: Self = Self(1, std::num::NonZeroU8::MIN);

    pub fn multiple(self) -> f64 {
        f64::from(self.0) / f64::from(self.1.get())
    }

    pub fn rounded_down(self, price: Gold) -> Gold {
        Gold((price * self.0.into()).0 / i32::from(self.1.get()))
    }

    pub fn rounded_up(self, price: Gold) -> Gold {
        Gold((price * self.0.into() + Gold(i32::from(self.1.get()) - 1)).0 / i32::from(self.1.get()))
    }

    fn thousandths(self) -> i32 {
        self.rounded_down(Gold(1000)).0
    }
}

impl fmt::Display for Rate {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.0, self.1.get()) {
            (1, 1) => write!(f, "fair"),
            (times, 1) => write!(f, "×{times}"),
            (3, 2) => write!(f, "+½"),
            (5, 4) => write!(f, "+¼"),
            (3, 4) => write!(f, "−¼"),
            (2, 3) => write!(f, "−⅓"),
            (1, 2) => write!(f, "−½"),
            (over, under) => write!(f, "×{over}/{under}"),
        }
    }
}

/// A cell of the trade table.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Display)]
pub enum Reaction {
    Battle,
    Insult,
    Trouble,
    /// What they ask, and what they pay.
    #[strum(to_string = "Ask {0}, pay {1}")]
    Offer(Rate, Rate),
    Opportunity,
    Boon,
}

impl Reaction {
    /// Sorts from worst to best for the party.
    pub fn rank(self) -> (i32, i32) {
        let offer = |asks: Rate, pays: Rate| (-asks.thousandths(), 2 * pays.thousandths());
        match self {
            Self::Battle => (i32::MIN, 0),
            Self::Insult => (i32::MIN, 1),
            Self::Trouble => (i32::MIN, 2),
            Self::Offer(asks, pays) => offer(asks, pays),
            Self::Opportunity => {
                let (asks, pays) = offer(Rate::FAIR, Rate::FAIR);
                (asks, pays - 1)
            }
            Self::Boon => (i32::MAX, 0),
        }
    }
}

/// One attitude's cells, for a d5 of 1-2, 3, 4 and 5.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(transparent)]
pub struct Column(pub [Reaction; 4]);

impl Column {
    pub const DIE: u8 = 5;

    pub fn row(face: u8) -> usize {
        usize::from(face.clamp(2, Self::DIE) - 2)
    }

    pub fn cell(&self, face: u8) -> Reaction {
        self.0[Self::row(face)]
    }
}
