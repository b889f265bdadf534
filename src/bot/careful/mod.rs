//! The careful bot: it plays to win, and decides afresh from the view each time, so it needs no memory.

mod calls;
mod career;
mod journey;
mod magic;
mod outfit;
mod rivalry;
mod society;
mod stories;
mod work;

use strum::VariantArray;

use super::{Decision, Reason, reason::Because};
use crate::{
    content::{Chance, Condition, Content, CreatureId, Measure},
    rules::{
        game::{Action, Game},
        model::{
            battle::Command,
            campaign::{Mode, SiteAction},
            contracts::Duty,
            encounter::{BandSource, Encounter, EncounterResponse, Engage, Notice},
            social::Approach,
            step::Prompt,
            travel::Pastime,
        },
        view::{ContractView, View},
    },
};

/// Foes with up to this share of the party's might, in percent, are fought by choice.
const WORTH_FIGHTING: i32 = 60;
/// Against less than this, a free round is not worth the risk of being cut off.
const WORTH_AMBUSHING: i32 = 20;
/// With no easy way out, foes up to this share are still fought rather than run from.
const WORTH_STANDING: i32 = 80;

/// What it counts on from each great foe that it has to fight anyway.
const GUARDIAN_FAME: i32 = 6;

/// `None` if no action is legal.
pub fn decide(game: &Game) -> Option<Decision> {
    let wishes = match game.prompt() {
        Some(Prompt::Encounter(encounter)) => {
            let (response, reason) = respond(game, &game.view(), encounter);
            vec![Action::Respond(response).because(reason)]
        }
        Some(Prompt::Offer(offer)) => vec![Action::Answer(offer.advised()).because(Reason::Awesome)],
        Some(Prompt::Plea(..)) => {
            let pleas = Approach::VARIANTS.iter().copied().map(Action::Plead);
            vec![pleas.max_by_key(|plea| chance(game, plea)).because(Reason::Talk)]
        }
        Some(Prompt::Standoff(_)) => vec![Action::Stand { fight: false }.because(Reason::Talk)],
        Some(Prompt::Demand(demand)) => {
            society::retorts(game, demand).into_iter().map(|retort| retort.because(Reason::Talk)).collect()
        }
        Some(Prompt::Feud(feud)) => vec![society::side(game, &game.view(), feud).because(Reason::Feud)],
        Some(Prompt::Proposal(proposal)) => {
            vec![Action::Reply(rivalry::reply(game, &game.view(), *proposal)).because(Reason::Rival)]
        }
        Some(Prompt::Story(telling)) => vec![stories::choose(game, &game.view(), *telling)],
        Some(Prompt::Orders) => command(game),
        None => return on_the_road(game, &game.view()),
    };
    let allowed = wishes.into_iter().flatten().find(|wish| game.check(&wish.action).is_ok());
    allowed.or_else(|| game.legal_actions().into_iter().next().because(Reason::NoChoice))
}

fn on_the_road(game: &Game, view: &View) -> Option<Decision> {
    let allowed = |wish: &Decision| game.check(&wish.action).is_ok();
    if let Some(delve) = &view.delve {
        return stories::go_on(game, view, delve);
    }
    let hungry = days_of_food(view) < 12;
    let opportunities = [
        view.goals
            .iter()
            .all(|goal| goal.gained >= goal.needed)
            .then_some(Action::ClaimVictory)
            .because(Reason::GoalsMet),
        Action::Venture(SiteAction::Wonder).because(Reason::Opportunity),
        Action::Engage(Engage::Befriend).because(Reason::Opportunity),
        magic::provoke_a_power(game.content(), view).because(Reason::Watching),
        hungry.then_some(Action::Engage(Engage::Hunt)).because(Reason::Opportunity),
    ];
    let decision = (opportunities.into_iter().flatten().find(allowed))
        .or_else(|| career::choose(game, view).because(Reason::Career))
        .or_else(|| outfit::choose(game, view).because(Reason::Outfit).filter(allowed))
        .or_else(|| rivalry::choose(game, view))
        .or_else(|| work::choose(game, view))
        .or_else(|| society::choose(game, view).because(Reason::Business))
        .or_else(|| magic::choose(game, view))
        .or_else(|| stories::enter(game, view))
        .or_else(|| journey::choose(game, view).filter(allowed))
        .or_else(|| Action::Camp.because(Reason::DayIsDone).filter(allowed))?;
    // With no use for one day of severe weather, it has none for the next, unless somebody is at a book.
    let wait = Decision { action: Action::Pass(Pastime::WaitOut), reason: Reason::Shelter };

    Some(if decision.action == Action::Camp && !view.party.day.given_up && allowed(&wait) { wait } else { decision })
}

fn days_of_food(view: &View) -> i32 {
    view.days_of_food().0
}

fn chance(game: &Game, action: &Action) -> Chance {
    match game.check(action) {
        Ok(()) => game.test_for(action).map_or(Chance::ALWAYS, |test| test.chance()),
        Err(_) => Chance::NEVER,
    }
}

fn shortfall(view: &View, measure: Measure) -> i32 {
    view.goals.iter().filter(|goal| goal.measure == measure).map(|goal| goal.needed - goal.gained).sum()
}

fn is_asked(view: &View, measure: Measure) -> bool {
    view.goals.iter().any(|goal| goal.measure == measure && goal.needed > 0)
}

fn conditions<'a>(content: &'a Content, view: &'a View) -> impl Iterator<Item = &'a Condition> {
    view.heroes.iter().flat_map(|hero| &hero.conditions).map(|id| &content.conditions[*id])
}

fn respond(game: &Game, view: &View, encounter: &Encounter) -> (EncounterResponse, Reason) {
    let (content, peril) = (game.content(), game.peril().unwrap_or_default());
    let fresh_fame = |id: &CreatureId| {
        content.creatures[*id].fame.0 >> view.party.slain.get(id).copied().unwrap_or_default().min(30)
    };
    let fame_ahead =
        GUARDIAN_FAME * (shortfall(view, Measure::GreatTreasures).max(0) + shortfall(view, Measure::Climax));
    // In a saga every fight is a step toward the next level.
    let rewarding = view.mode == Mode::Saga
        || (shortfall(view, Measure::Fame) > fame_ahead && encounter.band.members.iter().any(|id| fresh_fame(id) > 0))
        || (shortfall(view, Measure::Notoriety) > 0 && encounter.band.group.is_some());
    let sneak = chance(game, &Action::Respond(EncounterResponse::Sneak));
    let odds = |response| chance(game, &Action::Respond(response));
    let (talk, flight) = (odds(EncounterResponse::Parley), odds(EncounterResponse::Withdraw));
    let attack = if odds(EncounterResponse::Ambush) >= Chance::of(1, 3) && peril >= WORTH_AMBUSHING {
        EncounterResponse::Ambush
    } else {
        EncounterResponse::Fight
    };
    let can_feed = content.meetings[encounter.band.meeting]
        .bargain
        .as_ref()
        .is_none_or(|own| own.food.0 + 2 * view.members().count() as i32 <= view.party.rations.0);
    let is_quarry = |own: &ContractView| {
        own.is_held
            && matches!(own.terms.duty, Duty::Beat(band) | Duty::Free(band) if encounter.band.whence == BandSource::Abroad(band))
    };
    let is_paid_for = view.contracts.iter().any(is_quarry)
        || encounter.band.group.is_some_and(|group| work::is_a_foe(game, view, group));
    match encounter.notice {
        _ if is_paid_for && peril <= 2 * work::WORTH_HUNTING => (attack, Reason::Contract),
        _ if peril <= WORTH_FIGHTING && rewarding && encounter.band.group.is_none() => {
            (attack, Reason::EasyFight(peril))
        }
        Notice::Unseen if peril <= WORTH_FIGHTING && rewarding => (attack, Reason::EasyFight(peril)),
        Notice::Unseen if sneak >= Chance::of(1, 2) && peril <= 2 * WORTH_STANDING => {
            (EncounterResponse::Sneak, Reason::SlipBy(sneak))
        }
        _ if talk >= Chance::of(1, 2) && can_feed && (peril > WORTH_AMBUSHING || encounter.band.group.is_some()) => {
            (EncounterResponse::Parley, Reason::Talk)
        }
        _ if peril <= WORTH_FIGHTING || (peril <= WORTH_STANDING && flight < Chance::of(1, 2)) => {
            (attack, Reason::StandGround(peril))
        }
        _ => (EncounterResponse::Withdraw, Reason::Outmatched(peril)),
    }
}

/// Takes its ground, gives the orders that are worth most, and runs once the fight has clearly turned.
fn command(game: &Game) -> Vec<Option<Decision>> {
    let play = |reason| Action::PlayRound.because(reason);
    if game.is_retreating() {
        return vec![play(Reason::Losing)];
    }
    if game.is_losing() {
        return vec![Action::Command(Command::Retreat(true)).because(Reason::Losing)];
    }
    if let Some((who, at)) = game.careful_deployment() {
        return vec![Action::Command(Command::Deploy(who, at)).because(Reason::Ground)];
    }
    match game.careful_orders() {
        Some(orders) => vec![Action::Command(Command::Orders(orders)).because(Reason::Orders), play(Reason::Orders)],
        None => vec![magic::cast_for_the_quest(game).because(Reason::SpellGoal), play(Reason::Orders)],
    }
}
