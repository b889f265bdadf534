//! The agenda of format 1, in which the step after a test lay beneath it and read one shared verdict.

use serde::Deserialize;

use crate::{
    content::{Awesome, Reaction},
    rules::{
        engine::StepStack,
        model::{
            battle::{
                Aftermath, BeginBattle, BrokeFree, CameRound, CloseRound, Damage, Disband, Endured, Escaped, Impeded,
                KeptFocus, LandSpell, NextTurn, OpenRound, PlayRound, Rallied, Reckon, Sear, Shift, Shoved, Strike,
                TakeTurn, Touch, Wound,
            },
            campaign::{CloseChapter, Finish, LiftSiege, SpreadChaos, TakeHaul, Unlocked},
            common::{AttributeTest, PartyId, Roll, RollTest, SettleTest, Uid, Verdict},
            encounter::{Befriended, Encounter, Evaded, Haunt, Noticed, Respond, RollEncounter, Stalked},
            figure::{Advice, Apply, Offer, Resisted},
            magic::{Backfire, Practise, Witness},
            party::{Handle, RaiseTheDead},
            realm::Survey,
            social::{
                Argued, Demand, Feud, Greet, Ingratiated, OpenParley, Persuaded, Pilfer, Pilfered, Pleaded, React,
                Retorted, TakeSide, Talk,
            },
            step::{Prompt, Sequel, Step},
            travel::{Dusk, Expose, Foraged, Searched, Sleep, Unstrand, Weathered},
        },
    },
};

#[derive(Deserialize)]
pub(super) struct AgendaV1 {
    stack: Vec<StepV1>,
}

macro_rules! steps_v1 {
    (unchanged { $($step:ident),* $(,)? } after_a_test { $($sequel:ident),* $(,)? }) => {
        /// Without those that an action begins with, or that only the turn of a day queues, as none of them can wait.
        #[derive(Deserialize)]
        enum StepV1 {
            Ask(PromptV1),
            Test(AttributeTest),
            Settle(SettleV1),
            $($step($step),)*
            $($sequel($sequel),)*
        }

        impl StepV1 {
            fn sorted(self) -> Sorted {
                match self {
                    Self::Ask(prompt) => Sorted::Prompt(prompt),
                    Self::Test(test) => Sorted::Roll(test),
                    Self::Settle(settle) => Sorted::Settlement(settle),
                    $(Self::$step(step) => Sorted::Unchanged(step.into()),)*
                    $(Self::$sequel(step) => Sorted::Sequel(step.into()),)*
                }
            }
        }
    };
}

steps_v1! {
    unchanged {
        Dusk, Expose, Sleep, Survey, Unstrand, RollEncounter, Respond, Haunt, Handle, RaiseTheDead,
        BeginBattle, OpenRound, PlayRound, NextTurn, TakeTurn, CloseRound, Reckon, Aftermath, Disband,
        Shift, Strike, Damage, Wound, Apply, LandSpell, Touch, Sear, Practise, Backfire, Witness,
        OpenParley, React, Greet, Retorted, Pilfer, TakeSide, TakeHaul, CloseChapter, LiftSiege, SpreadChaos, Finish,
    }
    after_a_test {
        Weathered, Searched, Foraged, Noticed, Evaded, Stalked, Befriended, Unlocked,
        CameRound, Impeded, Shoved, BrokeFree, Rallied, Endured, KeptFocus, Resisted, Escaped,
        Ingratiated, Persuaded, Pleaded, Argued, Pilfered,
    }
}

enum Sorted {
    Unchanged(Step),
    Sequel(Sequel),
    Roll(AttributeTest),
    Settlement(SettleV1),
    Prompt(PromptV1),
}

#[derive(Deserialize)]
struct SettleV1 {
    who: Uid,
    aim: String,
    roll: Roll,
}

#[derive(Deserialize)]
enum PromptV1 {
    Encounter(Encounter),
    Orders,
    Offer(OfferV1),
    Plea(Talk, Reaction),
    Standoff(Talk),
    Demand(Demand),
    Feud(Feud),
}

#[derive(Deserialize)]
struct OfferV1 {
    hero: Uid,
    question: String,
    roll: Roll,
    bids: Vec<BidV1>,
    declined: Box<StepV1>,
}

#[derive(Deserialize)]
struct BidV1 {
    cost: Awesome,
    text: String,
    advice: Advice,
    then: Vec<StepV1>,
}

impl AgendaV1 {
    /// A sequel whose test was cancelled keeps the verdict that it would have read.
    pub(super) fn upgrade(mut self, verdict: Verdict) -> StepStack {
        let mut steps = Vec::new();
        while let Some(step) = self.stack.pop() {
            let is_test = match &step {
                StepV1::Ask(PromptV1::Offer(offer)) => matches!(*offer.declined, StepV1::Settle(_)),
                step => matches!(step, StepV1::Test(_) | StepV1::Settle(_)),
            };
            let sequel = match self.stack.pop_if(|_| is_test).map(StepV1::sorted) {
                Some(Sorted::Sequel(sequel)) => Some(sequel),
                _ => None,
            };
            steps.extend(upgraded(step, sequel.as_ref(), verdict));
        }
        steps.reverse();
        StepStack::of(PartyId::PLAYER, steps)
    }
}

fn upgraded(step: StepV1, sequel: Option<&Sequel>, verdict: Verdict) -> Option<Step> {
    Some(match step.sorted() {
        Sorted::Unchanged(step) => step,
        Sorted::Sequel(sequel) => sequel.given(verdict),
        Sorted::Roll(test) => RollTest { test, sequel: sequel?.clone() }.into(),
        Sorted::Settlement(SettleV1 { who, aim, roll }) => {
            SettleTest { who, aim, roll, sequel: sequel?.clone() }.into()
        }
        Sorted::Prompt(prompt) => Step::Ask(match prompt {
            PromptV1::Encounter(encounter) => Prompt::Encounter(encounter),
            PromptV1::Orders => Prompt::Orders,
            PromptV1::Plea(talk, reaction) => Prompt::Plea(talk, reaction),
            PromptV1::Standoff(talk) => Prompt::Standoff(talk),
            PromptV1::Demand(demand) => Prompt::Demand(demand),
            PromptV1::Feud(feud) => Prompt::Feud(feud),
            PromptV1::Offer(OfferV1 { hero, question, roll, bids, declined }) => {
                let offer = Offer::new(hero, question, roll, upgraded(*declined, sequel, verdict)?);
                Prompt::Offer(bids.into_iter().fold(offer, |offer, BidV1 { cost, text, advice, then }| {
                    offer.bid(
                        cost,
                        text,
                        advice,
                        then.into_iter().filter_map(|step| upgraded(step, sequel, verdict)).collect(),
                    )
                }))
            }
        }),
    })
}
