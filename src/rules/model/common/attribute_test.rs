//! Tests of an attribute: a d12 and bonuses against 7 and a difficulty.

use serde::{Deserialize, Serialize};

use super::{
    dice::{Modifiers, Roll, Stream, best_two_reach},
    ids::Uid,
};
use crate::{content::Chance, rules::model::step::Sequel};

pub const D12: u8 = 12;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct AttributeTest {
    pub who: Uid,
    /// Follows "tries to".
    pub aim: String,
    pub bonuses: Modifiers,
    pub needs: Modifiers,
    pub stream: Stream,
    /// A mob of this many rolls its best two d10 in place of the d12.
    pub mob: Option<u8>,
    /// Whether a failure is worth an offer of Awesome points.
    pub weighty: bool,
}

impl AttributeTest {
    pub fn plus(self, more: Modifiers) -> Self {
        Self { bonuses: self.bonuses.and(more), ..self }
    }

    pub fn at(self, label: &'static str, bonus: i32) -> Self {
        Self { bonuses: self.bonuses.with(label, bonus), ..self }
    }

    pub fn against(self, label: impl Into<String>, difficulty: i32) -> Self {
        Self { needs: self.needs.with(label.into(), difficulty), ..self }
    }

    /// Its failure brings no offer of Awesome points.
    pub fn routine(self) -> Self {
        Self { weighty: false, ..self }
    }

    pub fn chance(&self) -> Chance {
        self.chance_of_margin(0)
    }

    /// The margin of the highest d12.
    pub fn best_margin(&self) -> i32 {
        i32::from(D12) + self.bonuses.total() - self.needs.total()
    }

    /// The chance of a margin of at least `margin`.
    pub fn chance_of_margin(&self, margin: i32) -> Chance {
        let needed = self.needs.total() - self.bonuses.total() + margin;
        self.mob.map_or_else(|| Chance::to_reach(needed, D12), |mob| best_two_reach(mob, needed).0)
    }
}

/// The margin of a test.
#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub struct Verdict(pub i32);

impl Verdict {
    pub const MARGINAL: std::ops::RangeInclusive<i32> = -2..=1;

    /// For a test that need not be rolled, or that nobody can make.
    pub const PASSED: Self = Self(0);
    pub const HOPELESS: Self = Self(i32::MIN);

    pub fn passed(self) -> bool {
        self.0 >= 0
    }

    pub fn failed_badly(self) -> bool {
        !self.passed() && !self.is_marginal()
    }

    pub fn is_marginal(self) -> bool {
        Self::MARGINAL.contains(&self.0)
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct RollTest {
    pub test: AttributeTest,
    pub sequel: Sequel,
}

/// A test whose roll is final.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct SettleTest {
    pub who: Uid,
    pub aim: String,
    pub roll: Roll,
    pub sequel: Sequel,
}

/// The step that follows a test, with its result.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Judged<S>(pub Verdict, pub S);
