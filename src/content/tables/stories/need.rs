//! What must be true for a story to be told, and of those who are cast in it.

use serde::Deserialize;

use crate::content::{
    HistoryId, Quirk, TagId,
    files::{CreatureId, GroupId, HeroId, ItemId, PlaceId, SeasonId, WeatherId},
    tables::Terrain,
    values::Attribute,
};

/// Where one takes a list, any of the list will do.
#[derive(Debug, Clone, Deserialize)]
pub enum StoryNeed {
    Terrain(Vec<Terrain>),
    Outdoors,
    Season(Vec<SeasonId>),
    Weather(Vec<WeatherId>),
    Sky(Quirk),
    Severe,
    FullMoon,
    DarkMoon,
    River,
    Highway,
    At(Vec<PlaceId>),
    Near(Vec<PlaceId>),
    Carries(Vec<ItemId>),
    CarriesTreasure,
    CarriesGreat,
    CarriesRune,
    Slew(Vec<CreatureId>),
    BeatGuardian,
    Purse(u16),
    Hungry,
    Famous(u16),
    Notorious(u16),
    Mourning,
    Contract,
    /// Set by an earlier outcome, some days ago.
    Tag(TagId),
    Not(Box<StoryNeed>),
    Any(Vec<StoryNeed>),
}

impl StoryNeed {
    pub(in crate::content) fn tags(&self) -> Vec<TagId> {
        match self {
            Self::Tag(tag) => vec![*tag],
            Self::Not(need) => need.tags(),
            Self::Any(needs) => needs.iter().flat_map(Self::tags).collect(),
            _ => Vec::new(),
        }
    }

    pub fn names_a_treasure(&self) -> bool {
        matches!(self, Self::Carries(_) | Self::CarriesTreasure | Self::CarriesGreat)
    }
}

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct StoryCast {
    pub hero: Vec<HeroFit>,
    /// A second hero.
    pub other: Option<Vec<HeroFit>>,
    pub hireling: bool,
    /// One of these groups, or with none named of any, that is at hand.
    pub native: Option<Vec<GroupId>>,
    pub rival: bool,
}

#[derive(Debug, Clone, Deserialize)]
pub enum HeroFit {
    Calling(Vec<HeroId>),
    Best(Attribute),
    Worst(Attribute),
    Wounded,
    Caster,
    Untrained,
    Has(HistoryId),
    Lacks(HistoryId),
    /// Had the same part when this tag was set.
    Tagged(TagId),
}
