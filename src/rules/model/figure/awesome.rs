//! Awesome points, and offers to spend them.

use bevy::prelude::Component;
use serde::{Deserialize, Serialize};

use crate::{
    content::{Awesome, Content, Num},
    rules::model::{
        common::{Roll, Uid},
        step::Step,
    },
};

/// Those that a quest brings. Later ones cost more, so that they last a saga.
const EASY_LEVELS: i32 = 4;

#[derive(Component, Debug, Clone, Copy, Serialize, Deserialize)]
pub struct AwesomePoints {
    pub points: Awesome,
    pub spent: Awesome,
    /// Earned by feats, besides the points that have been spent.
    #[serde(default)]
    pub feats: i32,
    /// Levels whose gain has been chosen.
    pub advances: u8,
}

impl AwesomePoints {
    pub fn experience(self) -> i32 {
        self.spent.0 + self.feats
    }

    /// Never below what has been chosen, whatever the numbers have become.
    pub fn level(self, content: &Content) -> i32 {
        let is_earned = |level: &i32| Self::needed_for(content, *level) <= self.experience();

        (1..=content.num(Num::MostLevel)).take_while(is_earned).last().unwrap_or(1).max(1 + i32::from(self.advances))
    }

    /// The experience, in all, at which a hero reaches `level`.
    pub fn needed_for(content: &Content, level: i32) -> i32 {
        let dearer = (level - EASY_LEVELS).max(0);

        (level - 1) * content.num(Num::AwesomePerLevel) + dearer * (dearer + 1) / 2 * content.num(Num::LevelRise)
    }

    /// Levels that are earned, and whose gain is not yet chosen.
    pub fn levels_due(self, content: &Content) -> i32 {
        self.level(content) - 1 - i32::from(self.advances)
    }
}

/// What earns a point.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
pub enum Deed {
    #[strum(to_string = "a 10 on the face die")]
    FaceTen,
    #[strum(to_string = "throwing a foe")]
    Throw,
    #[strum(to_string = "taking a blow for an ally")]
    Shielding,
    #[strum(to_string = "winning unarmoured")]
    Unarmored,
    #[strum(to_string = "winning against the odds")]
    AgainstTheOdds,
    #[strum(to_string = "finding a site")]
    Discovery,
    #[strum(to_string = "finishing an escort")]
    Escort,
    #[strum(to_string = "following the trail")]
    Chapter,
    #[strum(to_string = "lifting a siege")]
    Relief,
    #[strum(to_string = "what has happened")]
    Story,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Offer {
    pub hero: Uid,
    pub question: String,
    pub roll: Roll,
    pub bids: Vec<Bid>,
    pub declined: Box<Step>,
}

impl Offer {
    pub fn new(hero: Uid, question: String, roll: Roll, declined: impl Into<Step>) -> Self {
        Self { hero, question, roll, bids: Vec::new(), declined: Box::new(declined.into()) }
    }

    pub fn bid(mut self, cost: Awesome, text: impl Into<String>, advice: Advice, then: Vec<Step>) -> Self {
        self.bids.push(Bid { cost, text: text.into(), advice, then });
        self
    }

    pub fn advised(&self) -> Option<usize> {
        self.bids.iter().position(|bid| bid.advice != Advice::Leave)
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Bid {
    pub cost: Awesome,
    pub text: String,
    pub advice: Advice,
    pub then: Vec<Step>,
}

/// Whether auto-resolve would pay for a bid.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Advice {
    /// Nobody would refuse it, so if it is the only bid it is paid unasked.
    Obvious,
    Take,
    Leave,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Answer {
    pub offer: Offer,
    pub bid: Option<usize>,
}
