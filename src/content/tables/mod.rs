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
mod meeting;
mod prose;
mod season;
mod spell;
mod trade;

pub use self::{
    ability::{Ability, Aim, Bar, Condition, Limit, Moment, Once, Pace, Power, Stat, Trait, Trigger, When},
    arena::{ArenaKind, ArenaTemplate, Feature, FeatureRule},
    campaign::{Chapter, Difficulty, Measure, Points, ReadyQuest},
    creature::{BlockPart, Creature, Kind, Nature, Size},
    gear::{Armor, Grade, Heft, Item, ItemKind, Range, Slot, Sort},
    group::{Custom, Destination, Group, Levy, LevyOccasion, Reprisal, School, Service, Take, Topic, Want},
    hero::{HeroTemplate, ReadyParty},
    lair::{Bane, DrawnLair, Lair, LairHazard, Twist, Weakness},
    land::{Place, RegionNames, Role, Siting, Sound, Terrain, Warning, Wonder},
    meeting::{Bargain, Disposition, Meeting, Row, Watch, Who},
    prose::Subject,
    season::{Likelihood, Outlook, Quirk, Season, Weather},
    spell::{
        Blue, Change, Growth, Lore, Mishap, Rider, Rune, RuneClass, RunePart, Sorcery, Spell, Style, Toward, Training,
    },
    trade::{Attitude, Column, Rate, Reaction},
};
