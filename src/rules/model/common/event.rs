//! Events: facts as the journal has them, with their words and dice.

use serde::{Deserialize, Serialize};

use super::{
    dice::{DieNo, Roll},
    ids::PartyId,
};
use crate::rules::model::{fact::Fact, realm::Day};

/// One thing that happened. Those that have words make up the journal.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Event {
    pub(crate) day: Day,
    pub(crate) tone: Tone,
    pub(crate) text: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) roll: Option<Roll>,
    /// Belongs in the story that the ending tells.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) memorable: bool,
    /// One of the moves of a fight, which its last line sums up.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) blow_by_blow: bool,
    /// A saved journal keeps only the words and dice.
    #[serde(skip)]
    pub(crate) fact: Option<Fact>,
    /// The party that the rules were running for.
    #[serde(skip)]
    pub(crate) actor: PartyId,
    #[serde(skip)]
    pub(crate) audience: Audience,
    /// The first that had yet to be rolled.
    #[serde(skip)]
    pub(crate) next_die: DieNo,
}

/// Who gets to know of a fact.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Audience {
    #[default]
    Actor,
    Everyone,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tone {
    Heading,
    /// Bookkeeping that is open to see, but seldom needed.
    Detail,
    /// Tells nothing that a rule depends on.
    Colour,
    Plain,
    Good,
    Bad,
}

/// What the journal says of a fact.
pub struct Words {
    pub tone: Tone,
    pub text: String,
    pub memorable: bool,
    pub blow_by_blow: bool,
}

impl Words {
    pub fn new(tone: Tone, text: impl Into<String>) -> Self {
        Self { tone, text: text.into(), memorable: false, blow_by_blow: false }
    }

    pub fn memorable(self) -> Self {
        Self { memorable: true, ..self }
    }
}

impl Event {
    /// What happened, in words. Empty for an event that only moves a figure or keeps the books.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The dice that decided it.
    pub fn roll(&self) -> Option<&Roll> {
        self.roll.as_ref()
    }

    pub(crate) fn is_known_to(&self, party: PartyId) -> bool {
        self.audience == Audience::Everyone || self.actor == party
    }

    /// As a saved journal has it.
    pub(crate) fn without_fact(&self) -> Self {
        Self { text: self.text.clone(), roll: self.roll.clone(), fact: None, ..*self }
    }
}

/// Events are equal if they read the same.
impl PartialEq for Event {
    fn eq(&self, other: &Self) -> bool {
        (self.day, self.tone, &self.text, &self.roll, self.memorable)
            == (other.day, other.tone, &other.text, &other.roll, other.memorable)
    }
}
