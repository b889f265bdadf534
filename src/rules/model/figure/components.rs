//! The components that heroes and creatures share.

use bevy::prelude::Component;
use serde::{Deserialize, Serialize};

use crate::{
    content::{
        AbilityId, Condition, ConditionId, Content, Creature, CreatureId, Heft, HeroId, HistoryId, HistoryKind, ItemId,
        Once, Range,
    },
    rules::model::{
        battle::Round,
        common::{Uid, WoundBox},
        realm::Day,
    },
};

#[derive(Component, Debug, Clone, Serialize, Deserialize)]
#[serde(transparent)]
pub struct FigureName(pub String);

#[derive(Component, Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Hash)]
pub enum Template {
    Hero(HeroId),
    Creature(CreatureId),
}

impl Template {
    /// `None` for a hero.
    pub fn stat_block(self, content: &Content) -> Option<&Creature> {
        if let Self::Creature(id) = self { Some(&content.creatures[id]) } else { None }
    }
}

/// One item.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Thing {
    pub id: ItemId,
    /// Stripped from a foe, and so worth less.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub battered: bool,
}

impl From<ItemId> for Thing {
    fn from(id: ItemId) -> Self {
        Self { id, battered: false }
    }
}

/// What a figure has in use.
#[derive(Component, Debug, Clone, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Gear(pub Vec<Thing>);

#[derive(Component, Debug, Clone, Default, Serialize, Deserialize)]
pub struct Abilities {
    pub innate: Vec<AbilityId>,
    /// Arena and Rested powers that have been used.
    pub spent: Vec<AbilityId>,
    /// The abilities of others that have had their one chance against this figure.
    pub survived: Vec<(AbilityId, Once)>,
}

#[derive(Component, Debug, Clone, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Conditions(pub Vec<Affliction>);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Affliction {
    pub condition: ConditionId,
    pub source: Uid,
    pub since: Round,
    pub until: Until,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Until {
    EndOf(Round),
    BattleEnds,
    Rested,
    Dawn(Day),
    Lifted,
}

impl Conditions {
    /// Ends those that `ended` picks.
    pub fn lift(&mut self, content: &Content, ended: impl Fn(&Affliction, &Condition) -> bool) {
        self.0.retain(|each| !ended(each, &content.conditions[each.condition]));
    }

    /// A condition that is already there keeps the later of the two ends.
    pub fn add(&mut self, new: Affliction) {
        match self.0.iter_mut().find(|each| each.condition == new.condition) {
            Some(each) => {
                each.until = each.until.max(new.until);
                each.source = new.source;
            }
            None => self.0.push(new),
        }
    }
}

/// Which conditions a cure ends.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cleansing {
    Ailments,
    Curses,
    AllHarm,
}

impl Cleansing {
    pub fn ends(self, condition: &Condition) -> bool {
        match self {
            Self::Ailments => condition.is_ailment(),
            Self::Curses => condition.curse,
            Self::AllHarm => condition.worth < 0,
        }
    }
}

#[derive(Debug, Clone, Copy)]
pub enum WoundCause {
    /// With the box that it named, before climbing.
    Battle(WoundBox),
    Magic,
    Weather,
    Mischance,
}

#[derive(Debug, Clone, Copy)]
pub struct Weapon<'a> {
    pub name: &'a str,
    pub heft: Heft,
    pub range: Range,
}

/// What stories have left on a hero.
#[derive(Component, Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct History(pub Vec<Earned>);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Earned {
    pub id: HistoryId,
    pub day: Day,
    /// The other hero of a bond, whose name outlasts them.
    pub with: Option<(Uid, String)>,
}

impl Earned {
    pub fn other(&self) -> Option<Uid> {
        self.with.as_ref().map(|(other, _)| *other)
    }
}

impl History {
    pub fn has(&self, id: HistoryId) -> bool {
        self.0.iter().any(|own| own.id == id)
    }

    /// The latest.
    pub fn byname(&self, content: &Content) -> Option<HistoryId> {
        self.0.iter().map(|own| own.id).rfind(|id| content.histories[*id].kind == HistoryKind::Byname)
    }
}
