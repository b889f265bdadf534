//! What a hero can come to be known for, and how a hero's tale ends.

use serde::Deserialize;
use strum::Display;

use super::text::StoryText;
use crate::content::{Stat, tables::Trait};

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HistoryEntry {
    pub kind: HistoryKind,
    /// A byname follows the hero's own.
    pub name: String,
    pub text: StoryText,
    #[serde(default)]
    pub traits: Vec<Trait>,
    /// What came of it in later life.
    #[serde(default)]
    pub epilogue: StoryText,
}

impl HistoryEntry {
    pub fn is_welcome(&self) -> bool {
        self.worth() >= i32::from(matches!(self.kind, HistoryKind::Scar | HistoryKind::Grudge))
    }

    /// The sum of its bonuses, with those of battle counted twice.
    pub fn worth(&self) -> i32 {
        let worth = |own: &Trait| match *own {
            Trait::Bonus(Stat::Hit | Stat::Damage | Stat::Armor, by) => 2 * i32::from(by),
            Trait::Bonus(Stat::Frailty, by) => -2 * i32::from(by),
            Trait::Bonus(_, by) | Trait::BonusIf(_, _, by) => by.into(),
            _ => 1,
        };
        self.traits.iter().map(worth).sum()
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, Display)]
#[strum(serialize_all = "lowercase")]
pub enum HistoryKind {
    Quirk,
    Scar,
    Byname,
    Friendship,
    Grudge,
}

impl HistoryKind {
    /// Whether it is between two heroes, and holds only while both live.
    pub fn is_a_bond(self) -> bool {
        matches!(self, Self::Friendship | Self::Grudge)
    }
}

/// For one calling. The seed picks one of each list.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Epilogues {
    pub won: Vec<StoryText>,
    pub lost: Vec<StoryText>,
    pub dead: Vec<StoryText>,
}
