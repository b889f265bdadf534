//! Effects that are waiting to be carried out.

use serde::{Deserialize, Serialize};

use crate::{
    content::{AbilityId, ConditionId, Effect, Formula, RuneId},
    rules::model::{battle::ArenaIx, common::Uid},
};

/// On whose behalf an effect acts.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Origin {
    /// One figure, or a mob.
    pub actors: Vec<Uid>,
    pub ability: Option<AbilityId>,
    /// Falls on a crowd, so that nobody can protect against it or counter it.
    pub area: bool,
    /// Of the spell, if it is one.
    pub essence: Option<RuneId>,
    /// Of a spell at foes, for those whom it reaches by way of the ground.
    #[serde(default)]
    pub force: Option<Box<SpellForce>>,
}

/// What a spell is resisted against.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct SpellForce {
    pub spell: Formula,
    pub level: i32,
    pub pierce: u8,
    /// Each who has rolled, and whether they resisted. Nobody rolls twice.
    pub rolled: Vec<(Uid, bool)>,
}

impl SpellForce {
    pub fn result_of(&self, who: Uid) -> Option<bool> {
        self.rolled.iter().find(|(other, _)| *other == who).map(|(_, resisted)| *resisted)
    }
}

impl Origin {
    pub fn of(user: Uid) -> Self {
        Self { actors: vec![user], ability: None, area: false, essence: None, force: None }
    }

    pub fn of_power(actors: &[Uid], ability: AbilityId) -> Self {
        Self { actors: actors.to_vec(), ability: Some(ability), ..Self::of(actors[0]) }
    }

    pub fn user(&self) -> Uid {
        self.actors[0]
    }

    /// A step for each of `effects`.
    pub fn applying<'a>(&self, target: Target, effects: &'a [Effect]) -> impl Iterator<Item = Apply> + use<'a> {
        let origin = self.clone();
        effects.iter().map(move |effect| Apply { origin: origin.clone(), target, effect: effect.clone() })
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Target {
    Figure(Uid),
    Arena(ArenaIx),
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Apply {
    pub origin: Origin,
    pub target: Target,
    pub effect: Effect,
}

/// Effects that fall if the test before them failed.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Resisted(pub Origin, pub Uid, pub Vec<Effect>);

/// An effect that needs no battlefield. Each topic carries out those that are its own.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct RoadEffect {
    pub user: Uid,
    pub who: Uid,
    pub effect: Effect,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TriggerSource {
    Ability(AbilityId),
    Condition(ConditionId),
}
