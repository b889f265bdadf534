//! The facts of natives and travellers.

use hexx::Hex;

use super::{
    standing::{Escort, EscortFailure, Memory},
    steps::{Due, Talk},
    trade::{Bill, Terms, Ware},
};
use crate::{
    content::{CreatureId, Days, Destination, Gold, GroupId, Reaction, Topic},
    rules::model::{common::Uid, fact::facts, realm::Day},
};

facts! {
    Fact::Social(SocialFact) {
        /// Gold has gone from the party to a group; back, if it is less than zero.
        Paid { group: GroupId, gold: Gold },
        DebtChanged { group: GroupId, by: Gold, due: Day },
        Remembered { group: GroupId, memory: Memory },
        Swayed { group: GroupId, steps: u8 },
        /// With no days, the member is back at once.
        MemberAway { group: GroupId, who: CreatureId, days: Days },
        Lodged { group: GroupId, at: Option<Hex> },
        DrivenOut { group: GroupId },
        ParleyOpened { talk: Talk },
        MoodShifted { talk: Talk, warmer: bool },
        TableRolled { talk: Talk, rolled: Reaction, result: Reaction },
        /// With `None`, the group has said all that it will today.
        TermsSet { group: GroupId, terms: Option<Terms> },
        PartedInPeace { group: GroupId },
        BackedDown,
        DealStruck { group: GroupId, bill: Bill },
        WaresSold { group: GroupId, lines: Vec<(Ware, Gold)> },
        WaresBought { group: GroupId, lines: Vec<(Ware, Gold)> },
        BoonTaken { unpaid: Gold },
        GiftMade { repaid: Gold },
        DebtWithheld { gold: Gold },
        WareDelivered { group: GroupId, hero: Option<Uid>, ware: Ware, price: Gold },
        NewsRefunded { topic: Topic },
        RumourHeard { teller: String, text: String, hex: Option<Hex> },
        NoNewsHeard { teller: String },
        /// `nth` is its place in the group's list.
        CustomFollowed { group: GroupId, nth: usize },
        Tended { group: GroupId },
        DebtFellDue { group: GroupId },
        GiftRepaid { group: GroupId, gold: Gold },
        Demanded { group: GroupId, name: String, due: Due },
        HandedOver { due: Due },
        Serenaded,
        LetOff,
        PurseLightened { group: GroupId, gold: Gold },
        InsultsTraded { one: GroupId, other: GroupId },
        FeudBrokeOut { one: GroupId, other: GroupId, members: Vec<CreatureId> },
        FeudFought { group: GroupId },
        FeudLost { group: GroupId },
        /// Where a traveller would like to go, first choice first, however long the way.
        EscortWished { group: GroupId, wishes: Vec<Escort> },
        /// `free` is whether the party has nobody else to escort.
        EscortAsked { group: GroupId, request: Option<Escort>, free: bool },
        EscortAgreed { escort: Escort },
        EscortFinished { group: GroupId, destination: Destination, reward: Gold },
        EscortCalledOff { group: GroupId, destination: Destination },
        EscortFailed { group: GroupId, why: EscortFailure },
    }
}
