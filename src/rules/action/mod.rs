//! Actions: everything that a player can do, whether it is allowed, and the step that it begins.

mod candidates;

pub(super) use candidates::candidate_actions;

use super::prelude::*;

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
    Venture(Venture),
    /// Spends a level that has been earned.
    Advance(Advance),
    /// Gives the day to burying the party's dead who lie near.
    Bury,
    /// Takes on a hero at the Inn, in place of a dead one.
    Recruit(HeroId),
    Respond(Response),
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
    if world.resource::<Quest>().ending.is_some() {
        return Err(Refusal::GameOver);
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
        (_, Some(_)) => Err(Refusal::ChoicePending),
        (Action::Study(study), None) => check_study(world, *study),
        (Action::Step(to), None) => check_stride(world, *to),
        (Action::Camp | Action::Standing(_), None) => Ok(()),
        (Action::Rest, None) => check_rest(world),
        (Action::Search, None) => search_test(world).map(drop),
        (Action::Hunt, None) => hunt_test(world).map(drop),
        (Action::Challenge, None) => guardian_battle(world).map(drop),
        (Action::Loot, None) => check_loot(world).map(drop),
        (Action::Engage(how), None) => engage_test(world, *how).map(drop),
        (Action::Handle(handle), None) => check_handle(world, *handle),
        (Action::Parley(parley), None) => check_parley(world, *parley),
        (Action::Deal(deal), None) => check_deal(world, deal),
        (Action::Escort(group), None) => check_escort(world, *group).map(drop),
        (Action::Dismiss(who), None) => hirelings(world).contains(who).then_some(()).ok_or(Refusal::NoSuchHireling),
        (Action::ClaimVictory, None) => goals_are_met(world).then_some(()).ok_or(Refusal::GoalsUnmet),
        (Action::Retire, None) => check_retirement(world),
        (Action::Venture(venture), None) => check_venture(world, *venture),
        (Action::Advance(advance), None) => check_advance(world, *advance),
        (Action::Bury, None) => check_burial(world),
        (Action::Recruit(hero), None) => check_recruit(world, *hero),
        (_, None) => Err(Refusal::NotAsked),
    }
}

/// Queues the first step of an action that has been checked.
pub(super) fn begin_action(world: &mut World, action: Action) {
    // Orders can be changed until the round is played, so their prompt stays.
    let prompt = if matches!(action, Action::Command(_) | Action::Cast(_) | Action::Declare(_)) {
        None
    } else {
        world.resource_mut::<Agenda>().take_prompt()
    };
    match (action, prompt) {
        (Action::Step(to), _) => world.then(Stride(to)),
        (Action::Cast(cast), _) => world.then(cast),
        (Action::Study(study), _) => world.then(study),
        (Action::Declare(declare), _) => world.then(declare),
        (Action::Camp, _) => world.then(Dusk),
        (Action::Rest, _) => world.then(ShortRest),
        (Action::Search, _) => world.then(Search),
        (Action::Hunt, _) => world.then(Hunt),
        (Action::Challenge, _) => world.then(Challenge),
        (Action::Loot, _) => world.then(Loot),
        (Action::Engage(how), _) => world.then(how),
        (Action::Handle(handle), _) => world.then(handle),
        (Action::Parley(parley), _) => world.then(parley),
        (Action::Deal(deal), _) => world.then(deal),
        (Action::Standing(order), _) => world.resource_mut::<Party>().standing_order = order,
        (Action::Escort(group), _) => world.then(AgreeToEscort(group)),
        (Action::Dismiss(who), _) => world.then(PayOff(who)),
        (Action::ClaimVictory | Action::Retire, _) => world.then(Finish::Claimed),
        (Action::Venture(venture), _) => world.then(venture),
        (Action::Advance(advance), _) => world.then(advance),
        (Action::Bury, _) => world.then(Burial),
        (Action::Recruit(hero), _) => world.then(Recruit(hero)),
        (Action::Command(command), _) => world.then(command),
        (Action::PlayRound, _) => world.then(PlayRound(Auto::Off)),
        (Action::AutoResolve, _) => world.then(PlayRound(Auto::UntilDanger)),
        (Action::Respond(response), Some(Prompt::Encounter(encounter))) => {
            world.then(Respond { encounter, response, auto: false })
        }
        (Action::Plead(approach), Some(Prompt::Plea(talk, reaction))) => world.then(Plead(talk, reaction, approach)),
        (Action::Stand { fight }, Some(Prompt::Standoff(talk))) => world.then(Stand { talk, fight }),
        (Action::Answer(bid), Some(Prompt::Offer(offer))) => world.then(Answer { offer, bid }),
        (Action::Retort(retort), Some(Prompt::Demand(demand))) => world.then(Retorted(demand, retort)),
        (Action::Side(friend), Some(Prompt::Feud(feud))) => world.then(TakeSide(feud, friend)),
        (
            Action::Retort(_)
            | Action::Side(_)
            | Action::Respond(_)
            | Action::Plead(_)
            | Action::Stand { .. }
            | Action::Answer(_),
            _,
        ) => {}
    }
}
