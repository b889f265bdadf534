//! A story: when it is told, who is in it, and what can be done.

use serde::{Deserialize, Serialize};

use super::{
    delve::Room,
    need::{HeroFit, StoryCast, StoryNeed},
    prop::StoryScene,
    text::StoryText,
};
use crate::content::{
    HistoryId, TagId,
    files::{HeroId, ItemId, RuneId, SpellId},
    values::{Attribute, Effect},
};

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Story {
    pub title: String,
    pub on: Vec<StoryOccasion>,
    #[serde(default)]
    pub needs: Vec<StoryNeed>,
    #[serde(default)]
    pub cast: StoryCast,
    #[serde(default)]
    pub scene: StoryScene,
    pub text: StoryText,
    pub choices: Vec<StoryChoice>,
    /// How often it is picked when it could be, in percent of the usual.
    #[serde(default = "usual_weight")]
    pub weight: u16,
    /// Only for the room of a delve.
    #[serde(default)]
    pub room: Option<Room>,
}

fn usual_weight() -> u16 {
    100
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum StoryOccasion {
    /// On walking into a hex that has no dwelling.
    Road,
    Camp,
    Morning,
    /// On reaching one, or at night there.
    Dwelling,
    Victory,
    /// A hero is about to die of a fight.
    Dying(Battling),
    /// At this depth of a delve.
    Room(u8),
    /// When a chapter or a mission calls for it.
    Episode,
}

/// How the fight went.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Battling {
    Won,
    Lost,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoryChoice {
    pub label: StoryText,
    #[serde(default)]
    pub key: Option<StoryKey>,
    #[serde(default)]
    pub costs: Vec<StoryCost>,
    /// With its difficulty.
    #[serde(default)]
    pub test: Option<(Part, Attribute, i8)>,
    pub then: StoryOutcome,
    /// If the test fails.
    #[serde(default)]
    pub otherwise: Option<StoryOutcome>,
}

/// What opens a choice. The hero who has it is the choice's doer.
#[derive(Debug, Clone, Deserialize)]
pub enum StoryKey {
    Calling(Vec<HeroId>),
    Item(Vec<ItemId>),
    /// A known spell of one of these roots, whose SP are paid.
    Spell(Vec<SpellId>),
    /// Any known spell that has this rune, likewise.
    Rune(RuneId),
    Has(HistoryId),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
pub enum StoryCost {
    Gold(u8),
    Rations(u8),
    Leagues(u8),
    /// The one that the story is about.
    Treasure,
}

/// One of the heroes in a story.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
pub enum Part {
    Hero,
    Other,
    /// Who has the choice's key, or else is best at its test.
    Doer,
}

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct StoryOutcome {
    pub text: StoryText,
    /// On the party.
    pub effects: Vec<Effect>,
    pub hero: Vec<Effect>,
    pub other: Vec<Effect>,
    pub doer: Vec<Effect>,
    /// On each hero.
    pub everyone: Vec<Effect>,
    /// Steps of regard with the group of the native in the cast.
    pub natives: i8,
    pub rivals: i8,
    pub tags: Vec<TagId>,
    /// Without one, a dying hero lives.
    pub fate: Option<Fate>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fate {
    Dies,
    /// Dies, and the rest get clear: nobody else is left behind, and a rout costs no days.
    HoldsTheRear,
}

impl Story {
    pub fn outcomes(&self) -> impl Iterator<Item = &StoryOutcome> {
        self.choices.iter().flat_map(StoryChoice::outcomes)
    }

    /// Those that it asks to have been set.
    pub fn tags_asked(&self) -> Vec<TagId> {
        let of_fit = |fit: &HeroFit| if let HeroFit::Tagged(tag) = fit { Some(*tag) } else { None };
        let fits = self.cast.hero.iter().chain(self.cast.other.iter().flatten());
        self.needs.iter().flat_map(StoryNeed::tags).chain(fits.filter_map(of_fit)).collect()
    }

    pub fn is_about_a_treasure(&self) -> bool {
        self.needs.iter().any(StoryNeed::names_a_treasure)
    }

    pub fn is_of_dying(&self) -> bool {
        self.on.iter().any(|on| matches!(on, StoryOccasion::Dying(_)))
    }
}

impl StoryChoice {
    pub fn outcomes(&self) -> impl Iterator<Item = &StoryOutcome> {
        [&self.then].into_iter().chain(&self.otherwise)
    }

    pub fn outcome(&self, passed: bool) -> &StoryOutcome {
        self.otherwise.as_ref().filter(|_| !passed).unwrap_or(&self.then)
    }
}

impl StoryOutcome {
    pub fn all_effects(&self) -> impl Iterator<Item = &Effect> {
        [&self.effects, &self.hero, &self.other, &self.doer, &self.everyone].into_iter().flatten()
    }
}
