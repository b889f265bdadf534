//! What a party can do with its members and belongings.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::{
    content::{AbilityId, Attribute, Attributes, Content, HeroId, HeroTemplate, Num, Style},
    rules::model::{
        common::{Refusal, Uid},
        figure::Thing,
    },
};

/// Moving an item about within the party.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Handle {
    /// From the pack, in place of whatever fills its slot.
    Equip(Uid, Thing),
    Stow(Uid, Thing),
    /// Uses up a potion or the like, from the pack.
    Consume(Uid, Thing),
    Drop(Thing),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Advance(pub Uid, pub Gain);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Gain {
    Talent(AbilityId),
    Attribute(Attribute),
    /// A level of skill in it, and more SP.
    Style(Style),
}

impl Gain {
    pub(crate) fn all_for<'a>(content: &'a Content, hero: &'a HeroTemplate) -> impl Iterator<Item = Self> + 'a {
        let knacks = content.abilities.iter().filter(|(_, own)| own.knack).map(|(id, _)| id);

        (hero.talents.iter().copied().chain(knacks).map(Self::Talent))
            .chain(Attribute::VARIANTS.iter().copied().map(Self::Attribute))
            .chain(Style::VARIANTS.iter().copied().map(Self::Style))
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Burial;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct RaiseTheDead;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Recruit(pub HeroId);

/// A hireling is sent home before the term is up. No wage comes back.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct PayOff(pub Uid);

/// What the player has chosen for one hero.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Build {
    pub name: String,
    pub attributes: Attributes,
    pub talent: Option<AbilityId>,
}

impl Build {
    pub fn usual(hero: &HeroTemplate) -> Self {
        Self { name: hero.name.clone(), attributes: hero.attributes, talent: hero.talents.first().copied() }
    }

    pub fn check(&self, content: &Content, hero: &HeroTemplate) -> Result<(), Refusal> {
        let (name, points) = (self.name.trim(), content.num(Num::HeroPoints));
        let plain = (1..=MOST_NAME_CHARS).contains(&name.chars().count()) && !name.chars().any(char::is_control);
        let spread = self.attributes.total() == points && self.attributes.is_in_range();
        if !plain && self.name != hero.name {
            Err(Refusal::BadName)
        } else if !spread && self.attributes != hero.attributes {
            Err(Refusal::BadAttributes(points))
        } else if self.talent.is_some_and(|talent| !hero.talents.contains(&talent)) {
            Err(Refusal::NoSuchTalent)
        } else {
            Ok(())
        }
    }
}

pub const MOST_NAME_CHARS: usize = 20;

#[derive(Debug, Clone, Copy, strum::Display, PartialEq, Eq, Serialize, Deserialize)]
pub enum Death {
    #[strum(to_string = "is slain")]
    Slain,
    #[strum(to_string = "is left behind to die")]
    LeftBehind,
    #[strum(to_string = "dies of the wound")]
    Wound,
    #[strum(to_string = "is killed by it")]
    Magic,
    #[strum(to_string = "dies of exposure")]
    Exposure,
    #[strum(to_string = "falls holding the rear")]
    LastStand,
}

/// Why a hireling leaves.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Parting {
    TermServed,
    OldComrades,
    SentHome,
    Dead,
}
