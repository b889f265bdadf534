//! Some of one side in a staged game: who they are, where they stand, and what they have.

use bevy::prelude::World;
use serde::{Deserialize, Serialize};

use crate::{
    content::{
        AbilityId, Awesome, ConditionId, Content, Dice, Formula, ItemId, ItemKind, MAX_FIGURES_A_SIDE, Training,
    },
    rules::{
        engine::{Alter, Lookup},
        game::default_party,
        model::{
            battle::{ArenaIx, Posting},
            common::{Refusal, Uid, WoundBox},
            figure::{Abilities, AwesomePoints, Gear, Template},
            magic::{Caster, Manner},
        },
    },
};

pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn one() -> Dice {
    Dice::flat(1)
}

fn is_one(count: &Dice) -> bool {
    *count == one()
}

/// The fields from `awesome` on are for heroes.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Contingent {
    pub who: Template,
    #[serde(default = "one", skip_serializing_if = "is_one")]
    pub count: Dice,
    #[serde(default, skip_serializing_if = "is_default")]
    pub at: Option<ArenaIx>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub initiative: Option<u8>,
    /// The top wound box.
    #[serde(default, skip_serializing_if = "is_default")]
    pub boxes: Option<WoundBox>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub wounds: Vec<WoundBox>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub conditions: Vec<ConditionId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub awesome: Option<Awesome>,
    /// Each in place of whatever fills its slot.
    #[serde(default, skip_serializing_if = "is_default")]
    pub gear: Vec<ItemId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub abilities: Vec<AbilityId>,
    /// Further ones, which come with their runes and the skill that they need.
    #[serde(default, skip_serializing_if = "is_default")]
    pub spells: Vec<Formula>,
    /// In place of all the hero's own. It needs no runes.
    #[serde(default, skip_serializing_if = "is_default")]
    pub magic: Option<Training>,
}

impl Contingent {
    pub fn new(who: Template, count: Dice) -> Self {
        Self {
            who,
            count,
            at: None,
            initiative: None,
            boxes: None,
            wounds: Vec::new(),
            conditions: Vec::new(),
            awesome: None,
            gear: Vec::new(),
            abilities: Vec::new(),
            spells: Vec::new(),
            magic: None,
        }
    }

    pub fn one(who: Template) -> Self {
        Self::new(who, one())
    }

    pub fn is_a_hero(&self) -> bool {
        matches!(self.who, Template::Hero(_))
    }

    pub(super) fn posting(&self) -> Posting {
        Posting {
            at: self.at,
            initiative: self.initiative,
            top: self.boxes,
            wounds: self.wounds.clone(),
            conditions: self.conditions.clone(),
        }
    }

    pub(super) fn fit_out(&self, world: &mut World, hero: Uid) {
        let content = world.tables();
        let innate = &mut world.component_mut::<Abilities>(hero).into_inner().innate;
        for ability in &self.abilities {
            innate.extend((!innate.contains(ability)).then_some(*ability));
        }
        if let Some(points) = self.awesome {
            world.component_mut::<AwesomePoints>(hero).points = points;
        }
        let caster = world.component_mut::<Caster>(hero).into_inner();
        if let Some(training) = &self.magic {
            *caster = Caster { manner: Manner::Innate, ..Caster::new(training.clone()) };
        }
        for &spell in &self.spells {
            if !caster.knows(spell) {
                caster.learn(&content, spell);
            }
        }
        let stone = |rune| content.items.iter().find(|(_, item)| item.kind == ItemKind::Rune(rune)).map(|(id, _)| id);
        let stones = self.spells.iter().flat_map(|spell| spell.parts(&content)).filter_map(|part| stone(part.rune));
        let gear = &mut world.component_mut::<Gear>(hero).into_inner().0;
        for id in self.gear.iter().copied().chain(stones) {
            let slot = content.items[id].kind.slot();
            gear.retain(|thing| slot.is_none() || content.items[thing.id].kind.slot() != slot);
            gear.push(id.into());
        }
    }
}

pub fn default_contingents(content: &Content) -> Vec<Contingent> {
    default_party(content).into_iter().map(Template::Hero).map(Contingent::one).collect()
}

pub fn check_side(side: &[Contingent]) -> Result<(), Refusal> {
    match side.iter().map(|own| own.count.most() as usize).sum() {
        1..=MAX_FIGURES_A_SIDE => Ok(()),
        most => Err(Refusal::SideSize(most)),
    }
}
