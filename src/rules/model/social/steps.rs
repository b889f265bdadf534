//! The steps of parleys, demands, thefts, feuds and escorts.

use serde::{Deserialize, Serialize};

use crate::{
    content::{Attitude, CreatureId, Gold, GroupId, Rations, Reaction, Reprisal},
    rules::model::common::Uid,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::VariantArray)]
#[non_exhaustive]
pub enum Approach {
    Persuade,
    Intimidate,
    /// Only as a last word; at the opening it comes before one of the others.
    Ingratiate,
}

impl Approach {
    pub const OPENINGS: [Self; 2] = [Self::Persuade, Self::Intimidate];
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct OpenParley {
    pub group: GroupId,
    pub face: Uid,
    pub ingratiate: bool,
    pub approach: Approach,
    /// Whether the terms are to cover hiring, for which threats are a poor way to ask.
    pub hiring: bool,
}

/// A parley under way.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Talk {
    pub group: GroupId,
    pub face: Uid,
    pub column: Attitude,
    pub hiring: bool,
    /// Where the latest die landed.
    pub landing: Option<Landing>,
    /// Trouble and Opportunity come only once; after that they are rolled again.
    pub pleaded: bool,
}

/// A die on the table.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Landing {
    pub face: u8,
    /// After any marginal result has moved it.
    pub reaction: Reaction,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Ingratiated(pub Talk, pub Approach);

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Persuaded(pub Talk);

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct React {
    pub talk: Talk,
    /// Moves the rolled result to the next better (1) or worse (-1) one in its column.
    pub nudge: i8,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Plead(pub Talk, pub Reaction, pub Approach);

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Pleaded(pub Talk, pub Reaction);

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Stand {
    pub talk: Talk,
    pub fight: bool,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Greet {
    pub group: GroupId,
    pub roaming: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Demand {
    pub group: GroupId,
    pub name: String,
    pub line: String,
    pub due: Due,
    /// `None` for a debt.
    pub reprisal: Option<Reprisal>,
    /// Whether the party has had its one try at talking them round.
    pub talked: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
pub enum Due {
    #[strum(to_string = "{0}")]
    Gold(Gold),
    #[strum(to_string = "{0}")]
    Food(Rations),
}

/// An answer to a demand.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Retort {
    Pay,
    Talk(Approach),
    Refuse,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Retorted(pub Demand, pub Retort);

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Argued(pub Demand);

/// Light fingers get their chance, once the party is asleep.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Pilfer;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Pilfered(pub GroupId, pub u8);

/// The two groups, each with its members.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Feud(pub [(GroupId, Vec<CreatureId>); 2]);

impl Feud {
    pub fn involves(&self, group: GroupId) -> bool {
        self.0.iter().any(|(other, _)| *other == group)
    }
}

/// With `None`, the party stays out of it.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct TakeSide(pub Feud, pub Option<GroupId>);

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct AgreeToEscort(pub GroupId);
