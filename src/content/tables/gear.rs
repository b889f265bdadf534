//! Things that can be carried: weapons, armour, mounts, supplies, runes and treasures.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use crate::content::{
    files::{AbilityId, ConditionId, GroupId, RuneId, SpellId},
    values::{Effect, Fame, Gold, Load, Notoriety, Num, Rations},
};

/// How hard a weapon hits.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display)]
#[strum(serialize_all = "lowercase")]
pub enum Heft {
    Bare,
    Light,
    Medium,
    Reach,
    Heavy,
    #[strum(to_string = "very heavy")]
    VeryHeavy,
}

impl Heft {
    /// The number that gives the sides of its damage die.
    pub fn die(self) -> Num {
        match self {
            Self::Bare => Num::BareDie,
            Self::Light => Num::LightDie,
            Self::Medium | Self::Reach => Num::MediumDie,
            Self::Heavy => Num::HeavyDie,
            Self::VeryHeavy => Num::VeryHeavyDie,
        }
    }
}

/// How far a weapon strikes, in arenas.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Range {
    #[default]
    Close,
    /// Still a melee weapon.
    Long(u8),
    Shot(u8),
}

impl Range {
    pub fn arenas(self) -> u8 {
        match self {
            Self::Close => 0,
            Self::Long(arenas) | Self::Shot(arenas) => arenas,
        }
    }

    pub fn is_shot(self) -> bool {
        matches!(self, Self::Shot(_))
    }
}

/// A weapon that is part of its creature.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NaturalWeapon {
    pub name: String,
    pub heft: Heft,
    #[serde(default)]
    pub range: Range,
}

#[derive(
    Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display, VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Armor {
    #[default]
    #[strum(to_string = "no")]
    None,
    Light,
    Medium,
    Heavy,
    #[strum(to_string = "very heavy")]
    VeryHeavy,
}

impl Armor {
    /// The number that an attack must reach.
    pub fn class(self) -> Num {
        match self {
            Self::None => Num::NoArmorClass,
            Self::Light => Num::LightArmorClass,
            Self::Medium => Num::MediumArmorClass,
            Self::Heavy => Num::HeavyArmorClass,
            Self::VeryHeavy => Num::VeryHeavyArmorClass,
        }
    }

    pub fn a_step_down(self) -> Self {
        Self::VARIANTS[(self as usize).saturating_sub(1)]
    }
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Item {
    pub name: String,
    #[serde(default)]
    pub text: String,
    pub kind: ItemKind,
    pub price: Gold,
    #[serde(default)]
    pub load: Load,
    /// Treasures are dealt to the sites, one of each.
    #[serde(default)]
    pub treasure: Option<Grade>,
    /// Counts while the party holds it.
    #[serde(default)]
    pub fame: Fame,
    #[serde(default)]
    pub notoriety: Notoriety,
    #[serde(default)]
    pub abilities: Vec<AbilityId>,
    /// A rare spell that can be studied while the party holds it.
    #[serde(default)]
    pub teaches: Option<SpellId>,
    #[serde(default)]
    pub sort: Option<Sort>,
    /// What it does to the hero who uses it up.
    #[serde(default)]
    pub consumed: Vec<Effect>,
    /// Falls on whoever takes it from a pile.
    #[serde(default)]
    pub curse: Option<ConditionId>,
    /// They pay more for it, and are grateful.
    #[serde(default)]
    pub prized_by: Option<GroupId>,
    /// Cannot be sold or left behind.
    #[serde(default)]
    pub bound: bool,
    /// Dealt to no site: it lies only in a delve.
    #[serde(default)]
    pub hidden: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
pub enum ItemKind {
    Weapon(Heft, Range),
    Armor(Armor),
    /// Stops this many blows in each battle.
    Shield(u8),
    /// Carries its rider and this much more.
    Mount(Load),
    Worn(Garment),
    Rune(RuneId),
    /// Becomes rations as soon as it is gained.
    Food(Rations),
    /// Works for everyone from the party's pack.
    Kit,
}

/// A hero has one of each in use.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Slot {
    Hand,
    Bow,
    Body,
    Shield,
    Mount,
    Worn(Garment),
    Rune(RuneId),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, Display)]
#[strum(serialize_all = "lowercase")]
pub enum Garment {
    Boots,
    Gloves,
    #[strum(to_string = "a cloak")]
    Cloak,
}

impl ItemKind {
    pub fn slot(self) -> Option<Slot> {
        match self {
            Self::Weapon(_, Range::Shot(_)) => Some(Slot::Bow),
            Self::Weapon(..) => Some(Slot::Hand),
            Self::Armor(_) => Some(Slot::Body),
            Self::Shield(_) => Some(Slot::Shield),
            Self::Mount(_) => Some(Slot::Mount),
            Self::Worn(garment) => Some(Slot::Worn(garment)),
            Self::Rune(rune) => Some(Slot::Rune(rune)),
            Self::Food(_) | Self::Kit => None,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
pub enum Grade {
    Small,
    Large,
    /// Dealt among the large ones.
    Great,
}

/// What a collector takes an item for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, Display)]
#[strum(serialize_all = "lowercase")]
pub enum Sort {
    Book,
    Artifact,
    Potion,
}

impl Item {
    pub fn is_magical(&self) -> bool {
        self.treasure.is_some() && (self.sort.is_some() || matches!(self.kind, ItemKind::Rune(_)))
    }
}
