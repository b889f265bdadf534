//! The facts of a party's members and belongings.

use super::{
    components::Grave,
    steps::{Death, Gain, Parting},
};
use crate::{
    content::{AbilityId, ConditionId, CreatureId, Days, Fame, Gold, GroupId, HeroId, ItemId, Notoriety, Rations, Sp},
    rules::model::{common::Uid, fact::facts, figure::Thing},
};

facts! {
    Fact::Party(PartyFact) {
        ItemGained { thing: Thing },
        PrizeWon { item: ItemId },
        NeedsEquipping,
        Equipped { who: Uid, item: ItemId },
        Consumed { who: Uid, item: ItemId },
        Dropped { item: ItemId },
        FoodFound { food: Rations },
        FoodKept { found: Rations, kept: Rations },
        /// Gold that has reached the purse, of which hirelings have a share.
        GoldWon { gold: Gold },
        HirelingsPaid { share: Gold },
        FameWon { fame: Fame },
        FameKept { kept: Fame, share: Fame },
        TalentGained { ability: AbilityId },
        Advanced { who: Uid, level: i32, gain: Gain, tougher: bool },
        Died { who: Uid, cause: Death },
        CairnRaised,
        LaidToRest { grave: Grave },
        GhostRose { grave: Grave },
        HeroJoined { who: Uid, kind: HeroId },
        HirelingEngaged { group: GroupId, kind: CreatureId },
        HirelingJoined { who: Uid, term: Days },
        HirelingLeft { who: Uid, why: Parting },
        PartyAfflicted { condition: ConditionId },
        KeptAwake,
        DayGivenUp,
        /// Each is what the party really gains or loses.
        /// It comes of an effect, and from no pile or stall.
        GiftReceived { item: ItemId },
        FortunesChanged { gold: Gold, fame: Fame, notoriety: Notoriety, food: Rations },
        Tired { who: Uid, sp: Sp },
    }
}
