//! The kinds of contract that natives post.

use serde::Deserialize;

use crate::content::{
    files::{CreatureId, GroupId, MeetingId, PlaceId},
    grammar::listed,
    values::{Days, Fame, Gold, Notoriety, Rations},
};

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ContractKind {
    pub name: String,
    pub task: ContractTask,
    /// Any garrison, if this is empty.
    #[serde(default)]
    pub givers: Vec<GroupId>,
    /// In the giver's words, with `{what}` for the thing or creature and `{where}` for the place.
    pub pitch: String,
    /// What the giver says when it is done.
    pub thanks: String,
    /// From the day that it is posted.
    pub term: Days,
    /// The fair price, to which the distance adds.
    pub pay: Gold,
    pub fame: Fame,
    #[serde(default)]
    pub stake: Stake,
    /// One of these may come at the end, each with its words.
    #[serde(default)]
    pub twists: Vec<(String, ContractTwist)>,
}

/// What a contract is made from. It is posted only while the realm has such a thing.
#[derive(Debug, Clone, PartialEq, Deserialize)]
pub enum ContractTask {
    /// A monster that prowls.
    Bounty,
    /// One of these, in its lair.
    Guardian(Vec<CreatureId>),
    /// To another dwelling.
    Delivery,
    /// The same, by the end of a week after which the weather may turn severe.
    BeforeTheStorm,
    /// From a band that holds captives, and home again.
    Rescue,
    /// A small treasure in a site's pile.
    Heirloom,
    /// What raiders have carried off.
    Stolen,
    /// Against a raid that is coming.
    Defence,
    /// One of these landmarks.
    Survey(Vec<PlaceId>),
    /// Finding a site that holds a great treasure.
    Prospecting,
    /// A spell, forged and shown to the giver.
    Commission,
    /// So much food, for a dwelling in trouble.
    Relief(Rations),
    /// A barricade.
    Clearing,
    /// So many victories over the foes. While it lasts they are enemies, and its givers are friends.
    Campaign { foes: Vec<GroupId>, victories: u8 },
}

/// Put down on taking a contract, and given back unless the party fails it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Stake {
    pub gold: Gold,
    pub fame: Fame,
    pub notoriety: Notoriety,
}

impl std::fmt::Display for Stake {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let parts = [
            (self.gold.0, self.gold.to_string()),
            (self.fame.0, self.fame.to_string()),
            (self.notoriety.0, self.notoriety.to_string()),
        ];
        let parts = listed(parts.into_iter().filter(|(amount, _)| *amount > 0).map(|(_, words)| words));
        f.write_str(if parts.is_empty() { "nothing" } else { &parts })
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
pub enum ContractTwist {
    /// These were waiting.
    Waylaid(MeetingId),
    /// The pay is this much more, in percent.
    Bonus(u8),
    /// The giver also tells where a great treasure lies.
    Secret,
    /// The giver's enemies hear of it.
    Resented,
}
