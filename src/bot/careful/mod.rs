//! The careful bot: it plays to win, and decides afresh from the view each time, so it needs no memory.

mod career;
mod journey;
mod magic;
mod outfit;
mod society;

use strum::VariantArray;

use super::{Decision, Reason, reason::Because};
use crate::{
    content::{Chance, Condition, Content, CreatureId, Measure},
    rules::{
        game::{Action, Game},
        model::{
            battle::{Command, Side},
            campaign::{Mode, SiteAction},
            encounter::{Encounter, EncounterResponse, Engage, Notice},
            social::Approach,
            step::Prompt,
        },
        view::View,
    },
};

/// Foes with up to this share of the party's might, in percent, are fought by choice.
const WORTH_FIGHTING: i32 = 60;
/// Against less than this, a free round is not worth the risk of being cut off.
const WORTH_AMBUSHING: i32 = 20;
/// With no easy way out, foes up to this share are still fought rather than run from.
const WORTH_STANDING: i32 = 80;

/// It runs with this share of its boxes left, in percent, if the foes have so much more of theirs.
const LOSING: usize = 35;
const OUTLASTED: usize = 25;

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
        Some(Prompt::Orders) => command(game),
        None => return on_the_road(game, &game.view()),
    };
    let allowed = wishes.into_iter().flatten().find(|wish| game.check(&wish.action).is_ok());
    allowed.or_else(|| game.legal_actions().into_iter().next().because(Reason::NoChoice))
}

fn on_the_road(game: &Game, view: &View) -> Option<Decision> {
    let allowed = |wish: &Decision| game.check(&wish.action).is_ok();
    let hungry = days_of_food(view) < 12;
    let opportunities = [
        view.goals
            .iter()
            .all(|goal| goal.gained >= goal.needed)
            .then_some(Action::ClaimVictory)
            .because(Reason::GoalsMet),
        Action::Venture(SiteAction::Wonder).because(Reason::Opportunity),
        Action::Engage(Engage::Befriend).because(Reason::Opportunity),
        hungry.then_some(Action::Engage(Engage::Hunt)).because(Reason::Opportunity),
    ];
    (opportunities.into_iter().flatten().find(allowed))
        .or_else(|| career::choose(game, view).because(Reason::Career))
        .or_else(|| outfit::choose(game, view).because(Reason::Outfit).filter(allowed))
        .or_else(|| society::choose(game, view).because(Reason::Business))
        .or_else(|| magic::choose(game, view))
        .or_else(|| journey::choose(game, view).filter(allowed))
        .or_else(|| Action::Camp.because(Reason::DayIsDone).filter(allowed))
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
    // In a saga every fight is a step toward the next level.
    let rewarding = view.mode == Mode::Saga
        || (shortfall(view, Measure::Fame) > 0 && encounter.band.members.iter().any(|id| fresh_fame(id) > 0))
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
    match encounter.notice {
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
    let (ours, theirs) = (game.health_of(Side::Party), game.health_of(Side::Foes));
    let play = |reason| Action::PlayRound.because(reason);
    if game.is_retreating() {
        return vec![play(Reason::Losing)];
    }
    if ours <= LOSING && theirs >= ours + OUTLASTED {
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
