//! Reading data files into tables, by id and within limits.

mod bounds;
mod fingerprint;
mod id;
mod load;
mod table;
mod text;

pub use self::{
    bounds::distinct_keys,
    fingerprint::Fingerprint,
    id::{
        AbilityId, ArenaId, ChapterId, ConditionId, CreatureId, DifficultyId, GroupId, HeroId, IdError, ItemId,
        MeetingId, PlaceId, QuestId, ReadyPartyId, RuneId, SchoolId, SeasonId, SpellId, TableKey, WeatherId,
    },
    load::Content,
    table::Table,
    text::{Document, FileError, check_size, ron_options},
};
