//! Typed tables, read from RON and checked once.

mod checks;
mod files;
mod tables;
mod values;
mod wording;

#[cfg(test)]
pub use self::values::RATIONS_A_STEP;
pub use self::{
    checks::{MAX_FIGURES_A_SIDE, MAX_HEROES, MAX_WOUND_BOXES},
    files::{
        AbilityId, ArenaId, ChapterId, ConditionId, Content, CreatureId, DifficultyId, Document, FileError,
        Fingerprint, GroupId, HeroId, IdError, ItemId, MeetingId, PlaceId, QuestId, ReadyPartyId, RuneId, SchoolId,
        SeasonId, SpellId, Table, TableKey, WeatherId, check_size, ron_options,
    },
    tables::{
        Aim, ArenaKind, ArenaTemplate, Armor, Attitude, Bane, Bar, Bargain, BlockPart, Blue, Change, Column, Condition,
        Creature, Custom, Destination, Disposition, DrawnLair, Feature, FeatureRule, Grade, Group, Growth, Heft,
        HeroTemplate, Item, ItemKind, Kind, LairHazard, Levy, LevyOccasion, Likelihood, Limit, Lore, Measure, Meeting,
        Mishap, Moment, Nature, Once, Outlook, Pace, Place, Points, Power, Quirk, Range, Rate, Reaction, RegionNames,
        Reprisal, Rider, Role, Row, RuneClass, RunePart, Season, Service, Siting, Size, Slot, Sorcery, Sort, Sound,
        Spell, Stat, Style, Subject, Take, Terrain, Topic, Toward, Training, Trait, Trigger, Twist, Want, Warning,
        Watch, Weakness, Weather, When, Who, Wonder,
    },
    values::{
        Attack, Attribute, Attributes, Awesome, Chance, Crowd, Days, Dice, Effect, Fame, Formula, Gold, Hazard,
        Leagues, Load, MOST_RIDERS, Mark, Misspelling, Notoriety, Num, Number, Pool, Rations, Sp, Span, Works,
    },
    wording::effects_words,
};
