//! Every kind of step that the agenda can hold.

use std::any::TypeId;

use serde::{Deserialize, Serialize};

use crate::{
    content::Reaction,
    rules::model::{
        battle::{
            Aftermath, BeginBattle, BrokeFree, CameRound, CloseRound, Command, Crawled, Damage, Disband, Endured,
            Escaped, Impeded, KeptFocus, LandSpell, NextTurn, OpenRound, PlanRound, PlayRound, Rallied, Reckon, Sear,
            SettleOr, Shift, Shoved, Strike, TakeTurn, Touch, Withstand, Wound,
        },
        campaign::{
            Attempt, Challenge, CloseChapter, Finish, FinishMission, LiftSiege, Loot, OpenChapter, Scout, Scouted,
            SiteAction, SpreadChaos, TakeHaul, Unlocked,
        },
        common::{Judged, Message, MessageKind, RollTest, SettleTest, Verdict},
        contracts::{PostContracts, ReviewContracts, Undertake},
        encounter::{
            Befriended, Encounter, Engage, Evaded, Haunt, Noticed, Respond, RollEncounter, Stalked, StandingOrder,
            StopFor,
        },
        figure::{Answer, Apply, Offer, Resisted, RoadEffect},
        magic::{Backfire, Declare, Practise, RoadCast, Study, Witness},
        news::LookAbout,
        party::{Advance, Burial, Handle, PayOff, RaiseTheDead, Recruit},
        realm::{BeginDay, Dawn, RollWeather, Survey},
        rivals::{Outfaced, Proposal, Replied, RivalActs, TendTheFallen, Treat, WarnedOff},
        roaming::MoveBands,
        social::{
            AgreeToEscort, Argued, Deal, Demand, Feud, Greet, Ingratiated, OpenParley, Persuaded, Pilfer, Pilfered,
            Plead, Pleaded, React, Retorted, Stand, TakeSide, Talk,
        },
        story::{Choose, DelveAction, Doing, MeetFate, OfferStory, Sneaked, Succumb, TellEpisode, Telling},
        travel::{
            Daybreak, Dusk, Expose, Foraged, Hunt, Pastime, Rise, Search, Searched, ShortRest, Sleep, Unstrand, Wake,
            Walk, Weathered,
        },
    },
};

macro_rules! steps {
    (steps { $($step:ident),* $(,)? } after_a_test { $($sequel:ident),* $(,)? }) => {
        #[derive(Debug, Clone, Serialize, Deserialize)]
        pub enum Step {
            Ask(Prompt),
            $($step($step),)*
            $($sequel(Judged<$sequel>),)*
        }

        /// A step that waits for the result of a test.
        #[derive(Debug, Clone, Serialize, Deserialize)]
        pub enum Sequel { $($sequel($sequel)),* }

        impl Sequel {
            pub fn given(self, verdict: Verdict) -> Step {
                match self { $(Self::$sequel(step) => Judged(verdict, step).into()),* }
            }
        }

        impl Message for Step {
            fn kind(&self) -> TypeId {
                match self {
                    Self::Ask(_) => TypeId::of::<Prompt>(),
                    $(Self::$step(_) => TypeId::of::<$step>(),)*
                    $(Self::$sequel(_) => TypeId::of::<Judged<$sequel>>(),)*
                }
            }
        }

        $(steps!(@kind $step, $step);)*
        $(steps!(@kind $sequel, Judged<$sequel>);)*
        $(impl From<$sequel> for Sequel {
            fn from(step: $sequel) -> Self {
                Self::$sequel(step)
            }
        })*
    };
    (@kind $variant:ident, $kind:ty) => {
        impl From<$kind> for Step {
            fn from(step: $kind) -> Self {
                Self::$variant(step)
            }
        }

        impl MessageKind for $kind {
            type Family = Step;
            fn from_message(step: &Step) -> Option<Self> {
                if let Step::$variant(step) = step { Some(Self::clone(step)) } else { None }
            }
        }
    };
}

steps! {
    steps {
        RollTest, SettleTest, Answer,
        Dawn, BeginDay, Wake, RollWeather, Daybreak, Rise, Survey, Dusk, Expose, Sleep, ShortRest,
        Walk, Search, Hunt, Unstrand, StandingOrder, RollEncounter, StopFor, Respond, Engage, Haunt,
        Handle, Advance, Burial, Recruit, RaiseTheDead, PayOff,
        SettleOr, BeginBattle, OpenRound, PlanRound, Withstand, Command, PlayRound, NextTurn, TakeTurn, CloseRound, Reckon, Aftermath, Disband,
        Shift, Strike, Damage, Wound, Apply, RoadEffect, LandSpell, Touch, Sear,
        RoadCast, Study, Practise, Backfire, Witness, Declare,
        OpenParley, React, Plead, Stand, Deal, Greet, Retorted, Pilfer, TakeSide, AgreeToEscort,
        Challenge, Scout, Loot, TakeHaul, SiteAction, CloseChapter, LiftSiege, SpreadChaos, Finish,
        MoveBands, LookAbout, PostContracts, ReviewContracts, Undertake,
        RivalActs, Treat, Replied, TendTheFallen,
        OfferStory, Choose, Succumb, MeetFate, DelveAction,
        TellEpisode, OpenChapter, Attempt, FinishMission, Pastime,
    }
    after_a_test {
        Weathered, Searched, Foraged, Noticed, Evaded, Stalked, Befriended, Unlocked, Scouted,
        Crawled, CameRound, Impeded, Shoved, BrokeFree, Rallied, Endured, KeptFocus, Resisted, Escaped,
        Ingratiated, Persuaded, Pleaded, Argued, Pilfered, WarnedOff, Outfaced, Doing, Sneaked,
    }
}

/// A choice that the rules wait on. With none on the agenda, the party is free to travel.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Prompt {
    Encounter(Encounter),
    Orders,
    Offer(Offer),
    /// A last word to the natives, after an Insult, Trouble or an Opportunity.
    Plea(Talk, Reaction),
    /// The natives want a fight.
    Standoff(Talk),
    Demand(Demand),
    Feud(Feud),
    /// A rival wants an answer.
    Proposal(Proposal),
    /// A story, or a room of a delve.
    Story(Telling),
}

impl From<Prompt> for Step {
    fn from(prompt: Prompt) -> Self {
        Self::Ask(prompt)
    }
}

/// A rival's prompts are answered by a system.
impl MessageKind for Prompt {
    type Family = Step;

    fn from_message(step: &Step) -> Option<Self> {
        if let Step::Ask(prompt) = step { Some(prompt.clone()) } else { None }
    }
}
