//! Typed tables, read from RON and checked once.

mod checks;
mod files;
mod grammar;
mod mods;
mod summaries;
mod tables;
mod values;
mod wording;

#[cfg(test)]
pub use self::values::RATIONS_A_STEP;
pub use self::{
    checks::{MAX_AMOUNT, MAX_FIGURES_A_SIDE, MAX_HEROES, MAX_WOUND_BOXES},
    files::{
        AbilityId, ArenaId, BandId, Bounded, Catalogue, ChapterId, ConditionId, Content, ContractId, CreatureId,
        DeedId, DifficultyId, Document, EpisodeId, FileError, Fingerprint, GroupId, HeroId, HistoryId, IdError, ItemId,
        MeetingId, MissionId, PlaceId, QuestId, RankId, ReadyPartyId, RivalId, RoomId, RuneId, RungId, ScenarioId,
        SchoolId, SeasonId, SpellId, StoryId, Table, TableKey, TagId, WeatherId, check_size, ron_options,
    },
    grammar::{a, agreeing, capitalised, counted, is_plural, listed, mid_sentence, plural, the},
    mods::{ChangeKind, DataFile, LOOKS_FILES, Layer, MOST_MODS, Mod, ModReport, Node, TableText},
    summaries::{attribute_words, item_words, reaction_words, toughness, weapon_words},
    tables::{
        Ability, Achievement, Aid, Aim, ArenaKind, ArenaTemplate, Armor, Attitude, BandWays, Bane, Bar, Bargain,
        Battling, Blank, BlockPart, Blue, Change, ChapterWay, Column, Condition, ContractTask, ContractTwist, Creature,
        Custom, Delve, Destination, Disposition, DrawnLair, Epilogues, Fate, Feature, FeatureRule, Grade, Group,
        Growth, Heft, HeroFit, HeroTemplate, HistoryEntry, HistoryKind, Item, ItemKind, Kind, LairHazard, Levy,
        LevyOccasion, Likelihood, Limit, Lore, MOST_DEPTH, Measure, Meeting, Mishap, MissionRole, Moment, Moon, Nature,
        Once, Outlook, Pace, Part, Place, Points, Power, Quirk, Range, Rate, Reaction, RegionNames, Reprisal, Rider,
        RivalLines, Role, RoomKind, Row, RuneClass, RunePart, SceneProp, Season, Service, Siting, Size, Slot, Sorcery,
        Sort, Sound, Spell, Stake, Stat, Story, StoryChoice, StoryCost, StoryKey, StoryNeed, StoryOccasion,
        StoryOutcome, StoryText, Style, Subject, Take, Temper, Terrain, Topic, Toward, Training, Trait, Trigger, Twist,
        Want, Warning, Watch, Weakness, Weather, When, Who, Wonder,
    },
    values::{
        Attack, Attribute, Attributes, Awesome, Chance, Crowd, Days, Dice, Effect, Fame, Formula, Gold, Hazard,
        Leagues, Load, MOST_RIDERS, Mark, Misspelling, Notoriety, Num, Number, Pool, Rations, Sp, Span, Works,
    },
    wording::{effects_formula_words, effects_words, regard_words},
};
