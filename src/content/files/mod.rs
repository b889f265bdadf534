//! Reading data files into tables, by id and within limits.

mod bounds;
mod fingerprint;
mod id;
mod load;
mod table;
mod text;

pub use self::{
    bounds::{Bounded, MAX_DATA_MEGABYTES, MAX_ENTRIES, MAX_ITEMS, MAX_TEXT_CHARS, distinct_keys, too_many},
    fingerprint::Fingerprint,
    id::{
        AbilityId, ArenaId, BandId, Catalogue, ChapterId, ConditionId, ContractId, CreatureId, DeedId, DifficultyId,
        EpisodeId, GroupId, HeroId, HistoryId, IdError, ItemId, MeetingId, MissionId, PlaceId, QuestId, RankId,
        ReadyPartyId, RivalId, RoomId, RuneId, RungId, ScenarioId, SchoolId, SeasonId, SpellId, StoryId, TableKey,
        TagId, WeatherId,
    },
    load::Content,
    table::Table,
    text::{Document, Excerpt, FileError, check_size, ron_options},
};
