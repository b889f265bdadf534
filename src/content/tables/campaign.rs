//! What a game is played for: the goals of a quest, the chapters of the saga, and the difficulties.

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};
use strum::Display;

use crate::content::{
    files::{Content, DifficultyId, ItemId, MeetingId, PlaceId, SeasonId, TableKey, distinct_keys},
    values::{Num, Number},
};

/// Something that a game is scored on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Display)]
pub enum Measure {
    #[strum(to_string = "Great treasures")]
    GreatTreasures,
    Spells,
    Fame,
    Notoriety,
    Gold,
    #[strum(to_string = "Sites looted")]
    Sites,
    Chapters,
    #[strum(to_string = "Dwellings left")]
    Dwellings,
    #[strum(to_string = "Advice taken")]
    Advice,
}

impl TableKey for Measure {
    const KIND: &'static str = "goal";
}

impl Measure {
    /// Those that a quest's points can be put on.
    pub const CHOSEN: [Self; 5] = [Self::GreatTreasures, Self::Spells, Self::Fame, Self::Notoriety, Self::Gold];

    /// How much of it is one victory point's worth.
    pub fn per_point(self, content: &Content) -> i32 {
        match self {
            Self::GreatTreasures => content.num(Num::GreatsPerPoint),
            Self::Spells => content.num(Num::SpellsPerPoint),
            Self::Fame => content.num(Num::FamePerPoint),
            Self::Notoriety => content.num(Num::NotorietyPerPoint),
            Self::Gold => content.num(Num::GoldPerPoint),
            Self::Sites | Self::Chapters | Self::Dwellings | Self::Advice => 1,
        }
    }
}

/// How a quest's victory points are spread.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Points(#[serde(deserialize_with = "distinct_keys")] pub BTreeMap<Measure, u8>);

impl Points {
    pub fn on(&self, measure: Measure) -> u8 {
        self.0.get(&measure).copied().unwrap_or_default()
    }

    pub fn total(&self) -> i32 {
        self.0.values().copied().map(i32::from).sum()
    }

    pub fn is_legal(&self, content: &Content) -> bool {
        let fits = |(measure, points): (&Measure, &u8)| {
            Measure::CHOSEN.contains(measure) && i32::from(*points) <= content.num(Num::MostPoints)
        };
        self.total() == content.num(Num::QuestPoints) && self.0.iter().all(fits)
    }

    /// What a quest that begins in `season` must gain, rounded up.
    pub fn needed(&self, content: &Content, season: SeasonId, measure: Measure) -> i32 {
        let whole = i64::from(self.on(measure)) * i64::from(measure.per_point(content));
        let share = i64::from(content.seasons[season].asks) * i64::from(content.num(Num::GoalPercent));
        ((whole * share + 9_999) / 10_000) as i32
    }
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ReadyQuest {
    pub name: String,
    pub text: String,
    pub points: Points,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Difficulty {
    pub name: String,
    pub text: String,
    /// New values for house numbers.
    #[serde(default, deserialize_with = "distinct_keys")]
    pub numbers: BTreeMap<Num, i32>,
}

/// One stop on the saga's trail.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chapter {
    pub title: String,
    /// The seed picks one.
    pub at: Vec<PlaceId>,
    /// The clue that leads here, with `{place}` for the place's name.
    pub lead: String,
    /// What the party does here, for a button.
    pub task: String,
    pub found: String,
    #[serde(default)]
    pub guard: Option<MeetingId>,
    #[serde(default)]
    pub gives: Option<ItemId>,
}

impl Content {
    /// These tables with the numbers of `difficulty`.
    pub(crate) fn at(self: &Arc<Self>, difficulty: Option<DifficultyId>) -> Arc<Self> {
        let changes = difficulty.and_then(|id| self.difficulties.get(id)).map(|own| &own.numbers);
        let Some(changes) = changes.filter(|changes| !changes.is_empty()) else { return self.clone() };
        let mut content = Self::clone(self);
        for (&number, &value) in changes {
            content.numbers.insert(number, Number { value, ..self.numbers[number].clone() });
        }
        content.index_numbers();
        Arc::new(content)
    }

    /// The first that changes nothing.
    pub(crate) fn usual_difficulty(&self) -> Option<DifficultyId> {
        self.difficulties.iter().find(|(_, own)| own.numbers.is_empty()).map(|(id, _)| id)
    }

    pub(crate) fn usual_points(&self) -> Points {
        self.quests.iter().next().map(|(_, quest)| quest.points.clone()).unwrap_or_default()
    }
}
