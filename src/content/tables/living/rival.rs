//! Rival parties: who they are, and how they treat the player.

use serde::Deserialize;
use strum::Display;

use crate::content::{files::HeroId, values::Days};

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RivalKind {
    /// Takes a plural verb.
    pub name: String,
    pub text: String,
    pub temper: Temper,
    /// Red, green and blue.
    pub banner: (u8, u8, u8),
    /// Each with a name. The first speaks for them.
    pub heroes: Vec<(HeroId, String)>,
    /// The days that they spend getting ready.
    pub dawdles: Days,
    /// They challenge a guardian with up to this share of their might, in percent.
    pub daring: u16,
    /// What they ask for a treasure, in percent of its price.
    pub asks: u16,
    /// The difficulty of frightening them.
    pub nerve: i8,
    pub says: RivalLines,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, Display)]
pub enum Temper {
    /// Offers news and help.
    Genial,
    /// Buys great treasures, and stakes claims.
    Grasping,
    /// Stakes claims, and robs.
    Ruthless,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RivalLines {
    pub cold: String,
    pub even: String,
    pub warm: String,
    /// Their warning that they mean to rob the party.
    pub threat: String,
    /// When they have been outfaced or beaten.
    pub cowed: String,
}

impl RivalLines {
    pub fn greeting(&self, goodwill: i8) -> &String {
        match goodwill {
            ..0 => &self.cold,
            0 => &self.even,
            1.. => &self.warm,
        }
    }
}
