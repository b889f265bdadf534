//! The data of natives and travellers.

mod facts;
mod standing;
mod steps;
mod trade;

pub use self::{
    facts::{
        BackedDown, BoonTaken, CustomFollowed, DealStruck, DebtChanged, DebtFellDue, DebtWithheld, Demanded, DrivenOut,
        EscortAgreed, EscortAsked, EscortCalledOff, EscortFailed, EscortFinished, EscortWished, FeudBrokeOut,
        FeudFought, FeudLost, GiftMade, GiftRepaid, HandedOver, InsultsTraded, LetOff, Lodged, MemberAway, MoodShifted,
        NewsRefunded, NoNewsHeard, Paid, ParleyOpened, PartedInPeace, PurseLightened, Remembered, RumourHeard,
        Serenaded, SocialFact, Swayed, TableRolled, Tended, TermsSet, WareDelivered, WaresBought, WaresSold,
    },
    standing::{
        Debt, Escort, EscortFailure, Escorting, Memory, Natives, Relations, Rumour, Rumours, Society, Standing,
    },
    steps::{
        AgreeToEscort, Approach, Argued, Demand, Due, Feud, Greet, Ingratiated, Landing, OpenParley, Persuaded, Pilfer,
        Pilfered, Plead, Pleaded, React, Retort, Retorted, Stand, TakeSide, Talk,
    },
    trade::{Basket, Bill, Boon, Deal, Stall, Terms, Ware, inventory},
};
