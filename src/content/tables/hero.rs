//! The callings that heroes are made from, and the ready parties.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{spell::Training, trade::Attitude};
use crate::content::{
    files::{AbilityId, GroupId, HeroId, ItemId, SpellId, distinct_keys},
    values::Attributes,
};

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HeroTemplate {
    /// The calling, such as "Amazon".
    pub title: String,
    pub name: String,
    pub text: String,
    pub attributes: Attributes,
    pub gear: Vec<ItemId>,
    #[serde(default)]
    pub abilities: Vec<AbilityId>,
    /// Further abilities. A new hero has one, by default the first, and levels bring more.
    #[serde(default)]
    pub talents: Vec<AbilityId>,
    /// Groups that are not named are Neutral.
    #[serde(default, deserialize_with = "distinct_keys")]
    pub relationships: BTreeMap<GroupId, Attitude>,
    #[serde(default)]
    pub magic: Option<Training>,
    /// Whose miniature it borrows.
    #[serde(default)]
    pub looks_like: Option<HeroId>,
}

impl HeroTemplate {
    pub fn starts_with(&self, root: SpellId) -> bool {
        self.magic.iter().flat_map(|magic| &magic.spells).any(|spell| spell.root == root)
    }
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ReadyParty {
    pub name: String,
    #[serde(default)]
    pub text: String,
    pub heroes: Vec<HeroId>,
}
