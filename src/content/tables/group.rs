//! Native groups and travellers: who they are, what they deal in, and how they treat those whom they meet.

use serde::{Deserialize, Serialize};
use strum::Display;

use super::{
    gear::Sort,
    land::Terrain,
    spell::{Spell, Style, Toward},
    trade::Rate,
};
use crate::content::{
    files::{Content, CreatureId, GroupId, ItemId, PlaceId, RuneId, SchoolId},
    values::{Gold, Mark, Notoriety},
};

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Group {
    pub name: String,
    #[serde(default)]
    pub text: String,
    /// Of what it sells and buys, though not of the prices.
    #[serde(default)]
    pub mark: Mark,
    pub roster: Vec<CreatureId>,
    /// Those met on the road; the whole roster if there are neither these nor `squads`.
    #[serde(default)]
    pub squad: Vec<CreatureId>,
    /// Several squads, which take the road by turns.
    #[serde(default)]
    pub squads: Vec<Vec<CreatureId>>,
    /// A lone wayfarer rather than one of the native groups.
    #[serde(default)]
    pub traveller: bool,
    /// Lodges at another dwelling each week.
    #[serde(default)]
    pub wanders: bool,
    /// Leaves its dwelling for another when it is beaten there.
    #[serde(default)]
    pub moves_on: bool,
    #[serde(default)]
    pub enemies: Vec<GroupId>,
    #[serde(default)]
    pub customs: Vec<Custom>,
    #[serde(default)]
    pub purse: Gold,
    /// What they sell, and how many of each.
    #[serde(default)]
    pub stock: Vec<(ItemId, u8)>,
    /// How many small treasures they are dealt.
    #[serde(default)]
    pub treasures: u8,
    /// Who can be hired, and the fair wage for a term.
    #[serde(default)]
    pub for_hire: Vec<(CreatureId, Gold)>,
    /// They sell one spell of each of these.
    #[serde(default)]
    pub teaches: Vec<SchoolId>,
    #[serde(default)]
    pub services: Vec<(Service, Gold)>,
    #[serde(default)]
    pub knows: Vec<(Topic, Gold)>,
    /// They buy anything, if this is empty.
    #[serde(default)]
    pub buys: Vec<Want>,
    /// They ask for an escort to one of these.
    #[serde(default)]
    pub escorts: Vec<Destination>,
}

impl Group {
    /// Each band that can be met on the road. There is at least one.
    pub fn bands(&self) -> Vec<&[CreatureId]> {
        let squads = [&self.squad].into_iter().chain(&self.squads).filter(|squad| !squad.is_empty());
        let squads = Vec::from_iter(squads.map(Vec::as_slice));
        if squads.is_empty() { vec![&self.roster] } else { squads }
    }

    /// Whether on the roster or in a squad.
    pub fn has_member(&self, who: CreatureId) -> bool {
        [&self.roster, &self.squad].into_iter().chain(&self.squads).any(|members| members.contains(&who))
    }

    pub fn wage(&self, who: CreatureId) -> Option<Gold> {
        self.for_hire.iter().find(|(id, _)| *id == who).map(|(_, wage)| *wage)
    }

    /// The first words for one of them, and the second for several.
    pub fn agreeing<'a>(&self, one: &'a str, several: &'a str) -> &'a str {
        if self.traveller { one } else { several }
    }
}

impl Content {
    /// Enmity is mutual, whichever side names it.
    pub(crate) fn are_enemies(&self, one: GroupId, other: GroupId) -> bool {
        self.groups[one].enemies.contains(&other) || self.groups[other].enemies.contains(&one)
    }
}

/// A group's habit.
#[derive(Debug, Clone, Deserialize)]
pub enum Custom {
    Levies(Levy),
    /// Tries by night for this percentage of the party's gold.
    Steals(u8),
    /// Heals those whom it does not dislike, for nothing.
    Tends,
    /// Thinks well of those who slay these.
    Hates(Vec<CreatureId>),
    /// Thinks a step less of the party for each so much notoriety.
    Shuns(Notoriety),
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Levy {
    /// Such as "a toll".
    pub name: String,
    pub line: String,
    pub takes: Take,
    /// All must hold.
    #[serde(default)]
    pub when: Vec<LevyOccasion>,
    pub refused: Reprisal,
}

#[derive(Debug, Clone, Copy, Deserialize)]
pub enum Take {
    GoldAHead(Gold),
    GoldPercent(u8),
    FoodPercent(u8),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
pub enum LevyOccasion {
    /// They are met as a band, and not at their lodging.
    Roaming,
    Night,
    LeanSeason,
    /// The party has at least this much.
    Rich(Gold),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reprisal {
    Fight,
    Grudge,
    /// They stay all night, and nobody sleeps.
    Linger,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display)]
pub enum Service {
    Heal,
    #[strum(to_string = "Remove Curse")]
    RemoveCurse,
}

/// What a rumour is about.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display)]
pub enum Topic {
    #[strum(to_string = "the wilds")]
    Warnings,
    #[strum(to_string = "a treasure site")]
    Sites,
    #[strum(to_string = "dwellings")]
    Dwellings,
    #[strum(to_string = "who carries what")]
    Goods,
    #[strum(to_string = "nearby monsters")]
    Monsters,
    #[strum(to_string = "nearby creatures")]
    Creatures,
    #[strum(to_string = "a great treasure")]
    GreatTreasure,
    #[strum(to_string = "a guardian's weakness")]
    Weaknesses,
}

/// Something that a traveller buys.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
pub enum Want {
    Item(ItemId),
    Any(Sort),
    /// At this rate, whatever the day's terms.
    MagicalTreasures(Rate),
    /// Each once.
    Spells,
}

/// Each begins with the words for it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub enum Destination {
    AnyOf(String, Vec<PlaceId>),
    Into(String, Terrain),
}

impl Destination {
    pub fn name(&self) -> &str {
        let (Self::AnyOf(name, _) | Self::Into(name, _)) = self;
        name
    }
}

/// The roots that meet every condition which is given.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct School {
    pub name: String,
    essences: Vec<RuneId>,
    style: Option<Style>,
    most_level: Option<u8>,
    hinders: Option<bool>,
}

impl School {
    pub fn includes(&self, spell: &Spell) -> bool {
        let hinders = spell.toward == Toward::Foe && !spell.battle.is_empty();
        !spell.rare
            && (self.essences.is_empty() || self.essences.contains(&spell.runes[0].rune))
            && self.style.is_none_or(|style| spell.styles.contains(&style))
            && self.most_level.is_none_or(|most| spell.level <= most)
            && self.hinders.is_none_or(|wanted| wanted == hinders)
    }
}
