//! The groups themselves, and where each party stands with them.

use std::collections::BTreeMap;

use bevy::prelude::{Component, Resource};
use hexx::Hex;
use serde::{Deserialize, Serialize};

use super::trade::{Terms, Ware};
use crate::{
    content::{CreatureId, Destination, Gold, GroupId, Num},
    rules::model::{common::Uid, realm::Day},
};

/// The entity of each group.
#[derive(Resource, Debug, Clone, Default, Serialize, Deserialize)]
pub struct Society(pub BTreeMap<GroupId, Uid>);

#[derive(Component, Debug, Clone, Default, Serialize, Deserialize)]
pub struct Natives {
    /// The dwelling at which wanderers, or those driven from home, are staying.
    pub lodging: Option<Hex>,
    /// Members who are hired out or lost, and the day that their place is filled.
    pub absent: Vec<(CreatureId, Day)>,
}

#[derive(Component, Debug, Clone, Default, Serialize, Deserialize)]
pub struct Standing {
    pub groups: BTreeMap<GroupId, Relations>,
    /// Until this day, the first try at each social task fails.
    pub shamed_until: Option<Day>,
    /// The gear and spells that recruits came with, which are worth more than a recruit costs.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub not_for_sale: Vec<Ware>,
}

impl Standing {
    pub fn with(&mut self, group: GroupId) -> &mut Relations {
        self.groups.entry(group).or_default()
    }
}

/// Between one party and one group.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Relations {
    /// Points of regard for each kind of deed.
    pub memories: BTreeMap<Memory, i32>,
    /// Steps of attitude gained by magic, and the day that they hold for.
    pub swayed: Option<(Day, u8)>,
    /// The result of the latest parley, and its day.
    pub terms: Option<(Day, Option<Terms>)>,
    /// When each of the group's customs, by its place in the list, was last followed.
    pub followed: BTreeMap<usize, Day>,
    /// The escort that a traveller is asking for.
    pub request: Option<Escort>,
    pub debt: Option<Debt>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Debt {
    /// What the party owes; less than zero if it is owed.
    pub gold: Gold,
    pub due: Day,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::Display)]
pub enum Memory {
    #[strum(to_string = "fought them")]
    Fought,
    #[strum(to_string = "fought their enemies")]
    FoughtEnemy,
    #[strum(to_string = "took their side")]
    Aided,
    #[strum(to_string = "scarred their land")]
    Scarred,
    #[strum(to_string = "refused their levy")]
    Refused,
    #[strum(to_string = "refused a debt")]
    Defaulted,
    #[strum(to_string = "made them a gift")]
    Gift,
    #[strum(to_string = "lost a hireling")]
    LostHireling,
    #[strum(to_string = "finished an escort")]
    Escorted,
    #[strum(to_string = "failed an escort")]
    Forsook,
    #[strum(to_string = "slew the unholy")]
    SlewHated,
    #[strum(to_string = "brought back their treasure")]
    Restored,
    #[strum(to_string = "did their contract")]
    Served,
    #[strum(to_string = "failed their contract")]
    LetDown,
    #[strum(to_string = "served their enemies")]
    ServedEnemy,
    #[strum(to_string = "did a famous deed")]
    Renowned,
    #[strum(to_string = "took to robbery")]
    Outlawry,
    #[strum(to_string = "did them a good turn")]
    Obliged,
    #[strum(to_string = "crossed them")]
    Affronted,
}

impl Memory {
    pub fn points(self) -> Num {
        match self {
            Self::Affronted | Self::Fought | Self::Scarred | Self::Defaulted | Self::Outlawry => Num::WrongPoints,
            Self::Refused | Self::LostHireling | Self::Forsook | Self::LetDown | Self::ServedEnemy => Num::SlightPoints,
            Self::FoughtEnemy | Self::Gift | Self::SlewHated | Self::Renowned => Num::KindnessPoints,
            Self::Obliged | Self::Aided | Self::Escorted | Self::Restored | Self::Served => Num::ServicePoints,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Escort {
    pub group: GroupId,
    pub destination: Destination,
    /// The nearest hex that would do.
    pub hex: Hex,
    pub reward: Gold,
    pub last_day: Day,
}

#[derive(Component, Debug, Clone, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Rumours(pub Vec<Rumour>);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Rumour {
    pub day: Day,
    pub teller: String,
    pub text: String,
    /// Marked on the map until the party has been there.
    pub hex: Option<Hex>,
}

#[derive(Component, Debug, Clone, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Escorting(pub Option<Escort>);

#[derive(Debug, Clone, Copy, strum::Display)]
pub enum EscortFailure {
    #[strum(to_string = "is lost in the rout")]
    Lost,
    #[strum(to_string = "has had enough of this escort")]
    Attacked,
    #[strum(to_string = "tires of waiting, and goes on alone")]
    TooSlow,
}
