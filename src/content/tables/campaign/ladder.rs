//! The ladder of moons, and the tables as a difficulty and a moon change them.

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};

use crate::content::{
    files::{AbilityId, Content, DifficultyId, distinct_keys},
    tables::{Creature, Nature, Size},
    values::{Num, Number},
};

/// How many rungs of the ladder are in force.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Moon(pub u8);

impl Moon {
    pub(crate) fn is_none(&self) -> bool {
        self.0 == 0
    }
}

/// A rule that holds at its own moon, and at all above it.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rung {
    pub name: String,
    pub text: String,
    #[serde(default)]
    pub grants: Vec<(Grantee, AbilityId)>,
    #[serde(default, deserialize_with = "distinct_keys")]
    pub numbers: BTreeMap<Num, i32>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
pub enum Grantee {
    Beasts,
    /// Those that are no larger than a person.
    LesserHorrors,
    /// Horrors and beasts that are larger.
    GreatFoes,
    Heroes,
}

impl Grantee {
    fn includes(self, creature: &Creature) -> bool {
        let is_large = creature.size > Size::Person;

        creature.weapon.is_some()
            && match self {
                Self::Beasts => creature.nature == Nature::Beast,
                Self::LesserHorrors => creature.nature == Nature::Horror && !is_large,
                Self::GreatFoes => creature.nature != Nature::Folk && is_large,
                Self::Heroes => false,
            }
    }
}

impl Content {
    pub(crate) fn top_moon(&self) -> Moon {
        Moon(self.ladder.ids().count().min(u8::MAX.into()) as u8)
    }

    pub(crate) fn rungs(&self, moon: Moon) -> impl Iterator<Item = &Rung> {
        self.ladder.iter().map(|(_, rung)| rung).take(moon.0.into())
    }

    /// These tables with the numbers of `difficulty`, and then the rules of `moon`.
    pub(crate) fn at(self: &Arc<Self>, difficulty: Option<DifficultyId>, moon: Moon) -> Arc<Self> {
        let own = difficulty.and_then(|id| self.difficulties.get(id)).map(|own| &own.numbers);
        let changes = Vec::from_iter(own.into_iter().chain(self.rungs(moon).map(|rung| &rung.numbers)).flatten());
        if changes.is_empty() && moon.is_none() {
            return self.clone();
        }
        let mut content = Self::clone(self);
        for (&number, &value) in changes {
            content.numbers.insert(number, Number { value, ..self.numbers[number].clone() });
        }
        content.index_numbers();
        for &(to, ability) in self.rungs(moon).flat_map(|rung| &rung.grants) {
            content.grant(to, ability);
        }

        Arc::new(content)
    }

    fn grant(&mut self, to: Grantee, ability: AbilityId) {
        let creatures = self.creatures.values_mut().filter(|own| to.includes(own)).map(|own| &mut own.abilities);
        let heroes = self.heroes.values_mut().filter(|_| to == Grantee::Heroes).map(|own| &mut own.abilities);
        for abilities in creatures.chain(heroes).filter(|own| !own.contains(&ability)) {
            abilities.push(ability);
        }
    }
}
