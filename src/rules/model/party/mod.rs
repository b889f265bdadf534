//! The data of a party.

mod career;
mod components;
mod facts;
mod steps;

pub use self::{
    career::Career,
    components::{Fallen, Grave, Graves, Hired, Members, Pack, PartyDay, Position, Purse, Renown, Repose, TimeOfDay},
    facts::{
        Advanced, CairnRaised, Consumed, DayGivenUp, Died, Dropped, Equipped, FameKept, FameWon, FoodFound, FoodKept,
        FortunesChanged, GhostRose, GiftReceived, GoldWon, HeroJoined, HirelingEngaged, HirelingJoined, HirelingLeft,
        HirelingsPaid, ItemGained, KeptAwake, LaidToRest, NeedsEquipping, PartyAfflicted, PartyFact, PrizeWon,
        TalentGained, Tired,
    },
    steps::{Advance, Build, Burial, Death, Gain, Handle, MOST_NAME_CHARS, Parting, PayOff, RaiseTheDead, Recruit},
};
