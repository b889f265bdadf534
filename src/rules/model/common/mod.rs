//! What the data of every topic is made of.

mod attribute_test;
mod budget;
mod dice;
mod dice_totals;
mod event;
mod ids;
mod lists;
mod message;
mod refusal;
mod wounds;

pub use self::{
    attribute_test::{AttributeTest, D12, Judged, RollTest, SettleTest, Verdict},
    budget::{MOST_STEPS, Runaway},
    dice::{D10, Die, DieNo, Modifiers, RandomStreams, Roll, Stream, best_two_reach, d9_chance},
    dice_totals::totals_of,
    event::{Audience, Event, Tone, Words},
    ids::{MOST_RIVALS, PartyId, Uid},
    lists::{stacked, take_from},
    message::{Message, MessageKind},
    refusal::Refusal,
    wounds::{WoundBox, Wounds},
};
