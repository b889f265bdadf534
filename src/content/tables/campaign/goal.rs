//! What a game is played for: the goals of a quest, its ranks, and the difficulties.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::Display;

use crate::content::{
    checks::MAX_HEROES,
    files::{Content, CreatureId, DifficultyId, SeasonId, TableKey, distinct_keys},
    values::Num,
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
    #[strum(to_string = "The terror")]
    Climax,
    Allies,
    #[strum(to_string = "Days to spare")]
    Days,
    #[strum(to_string = "Moons climbed")]
    Moons,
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
            _ => 1,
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

    /// What so many `heroes` must gain in a quest that begins in `season`, rounded up.
    pub fn needed(&self, content: &Content, season: SeasonId, heroes: usize, measure: Measure) -> i32 {
        let whole = i64::from(self.on(measure)) * i64::from(measure.per_point(content));
        let share = i64::from(content.seasons[season].asks) * i64::from(content.num(Num::GoalPercent));
        let let_off = MAX_HEROES.saturating_sub(heroes) as i64 * i64::from(content.num(Num::VacancyGoalPercent));
        ((whole * share * (100 - let_off) + 999_999) / 1_000_000) as i32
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

/// What a goal that has been met does for the party at a quest's climax.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GoalAid {
    pub text: String,
    pub aid: Aid,
}

#[derive(Debug, Clone, Deserialize)]
pub enum Aid {
    Allies(Vec<CreatureId>),
    /// So many of the foe's followers stay away.
    Thins(u8),
    /// The party has a free round.
    Surprise,
}

/// A title for any score from this one up.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ScoreRank {
    pub name: String,
    pub score: i32,
}

impl Content {
    pub(crate) fn rank_of(&self, score: i32) -> &str {
        let earned = self.ranks.iter().map(|(_, rank)| rank).filter(|rank| rank.score <= score);

        earned.max_by_key(|rank| rank.score).map_or("Nobody", |rank| &rank.name)
    }

    /// The first that changes nothing.
    pub(crate) fn usual_difficulty(&self) -> Option<DifficultyId> {
        self.difficulties.iter().find(|(_, own)| own.numbers.is_empty()).map(|(id, _)| id)
    }

    pub(crate) fn usual_points(&self) -> Points {
        self.quests.iter().next().map(|(_, quest)| quest.points.clone()).unwrap_or_default()
    }
}
