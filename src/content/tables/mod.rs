//! The entries of each table.

mod ability;
mod arena;
mod campaign;
mod creature;
mod gear;
mod group;
mod hero;
mod lair;
mod land;
mod living;
mod meeting;
mod prose;
mod season;
mod spell;
mod stories;
mod trade;

pub use self::{
    ability::{Ability, Aim, Bar, Condition, Limit, Moment, Once, Pace, Power, Stat, Trait, Trigger, When},
    arena::{ArenaKind, ArenaTemplate, Feature, FeatureRule},
    campaign::{
        Achievement, Aid, Chapter, ChapterWay, Difficulty, GoalAid, Measure, MissionKind, MissionRole, Moon, Points,
        ReadyQuest, Rung, ScoreRank,
    },
    creature::{BlockPart, Creature, Kind, Naming, Nature, Size},
    gear::{Armor, Grade, Heft, Item, ItemKind, Range, Slot, Sort},
    group::{Custom, Destination, Group, Levy, LevyOccasion, Reprisal, School, Service, Take, Topic, Want},
    hero::{HeroTemplate, ReadyParty},
    lair::{Bane, DrawnLair, Lair, LairHazard, Twist, Weakness},
    land::{Place, RegionNames, Role, Siting, Sound, Terrain, Warning, Wonder},
    living::{BandKind, BandWays, ContractKind, ContractTask, ContractTwist, RivalKind, RivalLines, Stake, Temper},
    meeting::{Bargain, Disposition, Meeting, Row, Watch, Who},
    prose::{Subject, Voice},
    season::{Likelihood, Outlook, Quirk, Season, Weather},
    spell::{
        Blue, Change, Growth, Lore, Mishap, Rider, Rune, RuneClass, RunePart, Sorcery, Spell, Style, Toward, Training,
    },
    stories::{
        Battling, Blank, Delve, Epilogues, Fate, HeroFit, HistoryEntry, HistoryKind, MOST_DEPTH, Part, RoomKind,
        SceneProp, Story, StoryChoice, StoryCost, StoryKey, StoryNeed, StoryOccasion, StoryOutcome, StoryText,
    },
    trade::{Attitude, Column, Rate, Reaction},
};
