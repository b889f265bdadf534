//! Actions: everything that a player can do, whether it is allowed, and the step that it begins.

use bevy::prelude::World;
use hexx::Hex;
use serde::{Deserialize, Serialize};

use crate::{
    content::{GroupId, HeroId, MissionId},
    rules::{
        battle::check_command,
        campaign::{check_loot, check_retirement, check_site_action, goals_are_met, guardian_battle, scout_test},
        contracts::check_undertaking,
        encounter::{engage_test, response_test},
        engine::{Lookup, StepStack},
        figure::hirelings,
        magic::{check_declare, check_road_cast, check_study},
        missions::check_attempt,
        model::{
            battle::{Auto, Command, PlayRound},
            campaign::{Attempt, Challenge, Finish, Loot, Quest, Scout, SiteAction},
            common::{Refusal, Uid},
            contracts::Undertake,
            encounter::{EncounterResponse, Engage, Respond, StandingOrder},
            figure::Answer,
            magic::{Declare, RoadCast, Study},
            party::{Advance, Burial, Handle, PartyDay, PayOff, Recruit, TimeOfDay},
            rivals::{Replied, Reply, Treat},
            social::{AgreeToEscort, Approach, Deal, OpenParley, Plead, Retort, Retorted, Stand, TakeSide},
            step::{Prompt, Step},
            story::{Choose, DelveAction},
            travel::{Dusk, Hunt, Pastime, Search, ShortRest, Walk},
        },
        party::{check_advance, check_burial, check_handle, check_recruit},
        rivals::{check_overture, reply_test},
        social::{check_deal, check_escort, check_parley, retort_test},
        story::{check_delve, choice_terms, descent},
        travel::{check_pastime, check_rest, check_walk, hunt_test, search_test},
    },
};

/// One thing that the player does. [`Game::legal_actions`] gives examples of those allowed now.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Action {
    /// Walks to an adjacent hex.
    Step(Hex),
    /// Ends the day.
    Camp,
    Rest,
    Search,
    Hunt,
    /// Fights the guardian of the site on this hex.
    Challenge,
    /// Watches that guardian, to learn its weakness.
    Scout,
    Loot,
    Engage(Engage),
    Handle(Handle),
    Parley(OpenParley),
    Deal(Deal),
    /// Agrees to escort a traveller who asks for it.
    Escort(GroupId),
    /// Sends a hireling home.
    Dismiss(Uid),
    Standing(StandingOrder),
    /// Casts outside battle: on the map, facing an encounter, or in a parley.
    Cast(RoadCast),
    Study(Study),
    /// A Sage declares what is being studied; allowed in battle too.
    Declare(Declare),
    /// Ends a quest whose goals are reached.
    ClaimVictory,
    /// Ends a game that has no goal.
    Retire,
    Venture(SiteAction),
    /// Takes up the mission that is to be done on this hex.
    Mission(MissionId),
    /// Lets several days go by.
    Pass(Pastime),
    /// Spends a level that has been earned.
    Advance(Advance),
    /// Gives the day to burying the party's dead who lie near.
    Bury,
    /// Takes on a hero at the Inn, in place of a dead one.
    Recruit(HeroId),
    /// Takes a contract, or gives one up.
    Contract(Undertake),
    /// Deals with a rival who is at hand.
    Treat(Treat),
    /// Answers a rival.
    Reply(Reply),
    /// Makes one of a story's choices, by its place in the list.
    Choose(usize),
    /// Goes into the place on this hex, or acts inside it.
    Delve(DelveAction),
    Respond(EncounterResponse),
    Plead(Approach),
    /// Answers a demand.
    Retort(Retort),
    /// Joins one side of a feud, or neither.
    Side(Option<GroupId>),
    /// Fights natives who demand it, or backs down.
    Stand {
        fight: bool,
    },
    /// Pays for one of an offer's bids, or for none.
    Answer(Option<usize>),

    Command(Command),
    PlayRound,
    /// Plays rounds on default orders until the battle ends or a hero is in danger.
    AutoResolve,
}

pub(super) fn check_action(world: &World, action: &Action) -> Result<(), Refusal> {
    if world.own::<Quest>().ending.is_some() {
        return Err(Refusal::GameOver);
    }
    if world.own::<PartyDay>().time == TimeOfDay::Asleep {
        return Err(Refusal::Asleep);
    }
    if world.resource::<StepStack>().prompt().is_some_and(|(party, _)| party != world.acting()) {
        return Err(Refusal::ChoicePending);
    }
    match (action, world.prompt()) {
        (Action::Respond(response), Some(Prompt::Encounter(met))) => response_test(world, met, *response).map(drop),
        (Action::Answer(bid), Some(Prompt::Offer(offer))) if bid.is_none_or(|bid| bid < offer.bids.len()) => Ok(()),
        (Action::Retort(retort), Some(Prompt::Demand(demand))) => retort_test(world, demand, *retort).map(drop),
        (Action::Side(friend), Some(Prompt::Feud(feud))) if friend.is_none_or(|friend| feud.involves(friend)) => Ok(()),
        (Action::Command(command), Some(Prompt::Orders)) => check_command(world, command),
        (Action::PlayRound | Action::AutoResolve, Some(Prompt::Orders))
        | (Action::Plead(_), Some(Prompt::Plea(..)))
        | (Action::Stand { .. }, Some(Prompt::Standoff(_))) => Ok(()),
        (Action::Cast(cast), None | Some(Prompt::Encounter(_) | Prompt::Plea(..))) => {
            check_road_cast(world, cast).map(drop)
        }
        (Action::Declare(declare), None | Some(Prompt::Encounter(_) | Prompt::Orders)) => {
            check_declare(world, *declare)
        }
        (Action::Reply(reply), Some(Prompt::Proposal(proposal))) => reply_test(world, *proposal, *reply).map(drop),
        (Action::Choose(nth), Some(Prompt::Story(telling))) => choice_terms(world, *telling, *nth).map(drop),
        (_, Some(_)) => Err(Refusal::ChoicePending),
        (Action::Delve(action), None) => check_delve(world, *action).map(drop),
        (_, None) if descent(world).is_some_and(|(own, plan)| !is_done_inside(action, own.at == plan.heart())) => {
            Err(Refusal::InADelve)
        }
        (Action::Contract(undertake), None) => check_undertaking(world, *undertake).map(drop),
        (Action::Treat(treat), None) => check_overture(world, *treat).map(drop),
        (Action::Study(study), None) => check_study(world, *study),
        (Action::Step(to), None) => check_walk(world, *to),
        (Action::Camp | Action::Standing(_), None) => Ok(()),
        (Action::Rest, None) => check_rest(world),
        (Action::Search, None) => search_test(world).map(drop),
        (Action::Hunt, None) => hunt_test(world).map(drop),
        (Action::Challenge, None) => guardian_battle(world).map(drop),
        (Action::Scout, None) => scout_test(world).map(drop),
        (Action::Loot, None) => check_loot(world).map(drop),
        (Action::Engage(how), None) => engage_test(world, *how).map(drop),
        (Action::Handle(handle), None) => check_handle(world, *handle),
        (Action::Parley(parley), None) => check_parley(world, *parley),
        (Action::Deal(deal), None) => check_deal(world, deal),
        (Action::Escort(group), None) => check_escort(world, *group).map(drop),
        (Action::Dismiss(who), None) => hirelings(world).contains(who).then_some(()).ok_or(Refusal::NoSuchHireling),
        (Action::ClaimVictory, None) => goals_are_met(world).then_some(()).ok_or(Refusal::GoalsUnmet),
        (Action::Retire, None) => check_retirement(world),
        (Action::Venture(site_action), None) => check_site_action(world, *site_action),
        (Action::Advance(advance), None) => check_advance(world, *advance),
        (Action::Mission(id), None) => check_attempt(world, *id),
        (Action::Pass(pastime), None) => check_pastime(world, *pastime).map(drop),
        (Action::Bury, None) => check_burial(world),
        (Action::Recruit(hero), None) => check_recruit(world, *hero),
        (_, None) => Err(Refusal::NotAsked),
    }
}

/// Whether a party can do it in a delve, besides delving and casting.
fn is_done_inside(action: &Action, at_the_heart: bool) -> bool {
    matches!(action, Action::Handle(_) | Action::Advance(_) | Action::Standing(_))
        || (at_the_heart && *action == Action::Challenge)
}

/// Orders can be changed until the round is played, and a spell answers nothing.
pub(super) fn keeps_its_prompt(action: &Action) -> bool {
    matches!(action, Action::Command(_) | Action::Cast(_) | Action::Declare(_))
}

/// Of an action that has been checked, with the prompt that it answers.
pub(super) fn opening_step(action: Action, prompt: Option<Prompt>) -> Option<Step> {
    Some(match (action, prompt) {
        (Action::Step(to), _) => Walk(to).into(),
        (Action::Cast(cast), _) => cast.into(),
        (Action::Study(study), _) => study.into(),
        (Action::Declare(declare), _) => declare.into(),
        (Action::Camp, _) => Dusk.into(),
        (Action::Rest, _) => ShortRest.into(),
        (Action::Search, _) => Search.into(),
        (Action::Hunt, _) => Hunt.into(),
        (Action::Challenge, _) => Challenge.into(),
        (Action::Scout, _) => Scout.into(),
        (Action::Loot, _) => Loot.into(),
        (Action::Engage(how), _) => how.into(),
        (Action::Handle(handle), _) => handle.into(),
        (Action::Parley(parley), _) => parley.into(),
        (Action::Deal(deal), _) => deal.into(),
        (Action::Standing(order), _) => order.into(),
        (Action::Escort(group), _) => AgreeToEscort(group).into(),
        (Action::Dismiss(who), _) => PayOff(who).into(),
        (Action::ClaimVictory | Action::Retire, _) => Finish::Claimed.into(),
        (Action::Venture(site_action), _) => site_action.into(),
        (Action::Advance(advance), _) => advance.into(),
        (Action::Mission(id), _) => Attempt(id).into(),
        (Action::Pass(pastime), _) => pastime.into(),
        (Action::Bury, _) => Burial.into(),
        (Action::Contract(undertake), _) => undertake.into(),
        (Action::Treat(treat), _) => treat.into(),
        (Action::Delve(action), _) => action.into(),
        (Action::Choose(nth), Some(Prompt::Story(telling))) => Choose(telling, nth).into(),
        (Action::Reply(reply), Some(Prompt::Proposal(proposal))) => Replied(proposal, reply).into(),
        (Action::Recruit(hero), _) => Recruit(hero).into(),
        (Action::Command(command), _) => command.into(),
        (Action::PlayRound, _) => PlayRound(Auto::Off).into(),
        (Action::AutoResolve, _) => PlayRound(Auto::UntilDanger).into(),
        (Action::Respond(response), Some(Prompt::Encounter(encounter))) => {
            Respond { encounter, response, auto: false }.into()
        }
        (Action::Plead(approach), Some(Prompt::Plea(talk, reaction))) => Plead(talk, reaction, approach).into(),
        (Action::Stand { fight }, Some(Prompt::Standoff(talk))) => Stand { talk, fight }.into(),
        (Action::Answer(bid), Some(Prompt::Offer(offer))) => Answer { offer, bid }.into(),
        (Action::Retort(retort), Some(Prompt::Demand(demand))) => Retorted(demand, retort).into(),
        (Action::Side(friend), Some(Prompt::Feud(feud))) => TakeSide(feud, friend).into(),
        (
            Action::Retort(_)
            | Action::Reply(_)
            | Action::Choose(_)
            | Action::Side(_)
            | Action::Respond(_)
            | Action::Plead(_)
            | Action::Stand { .. }
            | Action::Answer(_),
            _,
        ) => return None,
    })
}
