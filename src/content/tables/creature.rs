//! Stat blocks.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::{
    gear::{Armor, NaturalWeapon},
    spell::Sorcery,
};
use crate::content::{
    files::{AbilityId, CreatureId, ItemId, RuneId},
    values::{Attributes, Dice, Fame, Mark, Notoriety, Rations},
};

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Creature {
    pub name: String,
    #[serde(default)]
    pub naming: Naming,
    /// Of its kind, wounds, armour and weapons.
    #[serde(default)]
    pub mark: Mark,
    /// The parts that are house rules, whatever the mark.
    #[serde(default)]
    pub house: Vec<BlockPart>,
    pub kind: Kind,
    /// The top wound box.
    pub wounds: Dice,
    /// Armour that is part of the body.
    #[serde(default)]
    pub hide: Armor,
    #[serde(default)]
    pub weapon: Option<NaturalWeapon>,
    #[serde(default)]
    pub gear: Vec<ItemId>,
    #[serde(default)]
    pub attributes: Attributes,
    #[serde(default)]
    pub abilities: Vec<AbilityId>,
    #[serde(default)]
    pub size: Size,
    #[serde(default)]
    pub nature: Nature,
    /// Its fall shakes its group.
    #[serde(default)]
    pub leader: bool,
    #[serde(default)]
    pub fame: Fame,
    #[serde(default)]
    pub notoriety: Notoriety,
    #[serde(default)]
    pub food: Rations,
    /// Added to its kind's resistance against spells of these essences.
    #[serde(default)]
    pub bent: Vec<(RuneId, i8)>,
    #[serde(default)]
    pub magic: Option<Sorcery>,
    /// Won from the first that the party slays.
    #[serde(default)]
    pub trophy: Option<ItemId>,
    /// Whose sounds it borrows, and whose miniature too unless a mod gives it one.
    #[serde(default)]
    pub looks_like: Option<CreatureId>,
}

impl Creature {
    pub fn mark_of(&self, part: BlockPart) -> Mark {
        if self.house.contains(&part) { Mark::House } else { self.mark }
    }
}

/// How a creature's name stands in a sentence.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
pub enum Naming {
    /// "a goblin".
    #[default]
    Common,
    /// "a Chaos Knight".
    Title,
    /// "Marl the Axe".
    Personal,
}

/// A part of a stat block that the source may give.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum BlockPart {
    Kind,
    Wounds,
    #[strum(to_string = "armour")]
    Armor,
    Weapons,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Display)]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    Swarm,
    Minion,
    Tough,
    Monster,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub enum Size {
    Small,
    #[default]
    Person,
    Large,
    Huge,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, Display)]
#[strum(serialize_all = "lowercase")]
pub enum Nature {
    /// Tests morale, and robs the beaten instead of killing them.
    #[default]
    Folk,
    #[strum(to_string = "a beast")]
    Beast,
    #[strum(to_string = "a horror")]
    Horror,
}
