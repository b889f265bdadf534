//! Reading data files into tables, by id and within limits.

mod bounds;
mod fingerprint;
mod id;
mod load;
mod table;
mod text;

pub use self::{
    bounds::{Bounded, distinct_keys},
    fingerprint::Fingerprint,
    id::{
        AbilityId, ArenaId, BandId, ChapterId, ConditionId, ContractId, CreatureId, DeedId, DifficultyId, EpisodeId,
        GroupId, HeroId, HistoryId, IdError, ItemId, MeetingId, MissionId, PlaceId, QuestId, RankId, ReadyPartyId,
        RivalId, RoomId, RuneId, RungId, ScenarioId, SchoolId, SeasonId, SpellId, StoryId, TableKey, TagId, WeatherId,
    },
    load::Content,
    table::Table,
    text::{Document, FileError, check_size, ron_options},
};
