//! The careful bot's contracts: which it takes, and where they send it.

use hexx::Hex;

use super::{WORTH_FIGHTING, shortfall};
use crate::{
    bot::reason::{Because, Decision, Reason},
    content::{ContractTask, GroupId, Lore, Measure},
    rules::{
        game::{Action, Game},
        model::{
            campaign::Mode,
            contracts::{Duty, Keeper, Undertake},
            magic::Study,
            social::{Basket, Deal, Ware},
        },
        view::{BandView, ContractView, View},
    },
};

/// While it still needs great treasures, it goes no more hexes than this out of its way, and otherwise twice that.
/// A treasure is worth a hex more.
const DETOUR: i32 = 5;
/// A monster with up to this share of the party's might, in percent, is worth its price.
pub const WORTH_HUNTING: i32 = 130;

pub fn choose(game: &Game, view: &View) -> Option<Decision> {
    let wishes = view
        .contracts
        .iter()
        .filter_map(|own| if own.is_held { see_to(game, view, own) } else { take(game, view, own) });
    wishes.into_iter().find(|action| game.check(action).is_ok()).because(Reason::Contract)
}

/// It haggles first, where that is unlikely to end badly.
fn take(game: &Game, view: &View, offer: &ContractView) -> Option<Action> {
    let take = Action::Contract(Undertake::Take(offer.number));
    if !is_worth_taking(game, view, offer) || game.check(&take).is_err() {
        return None;
    }
    let group = view.groups.iter().find(|group| group.id == offer.terms.group)?;
    let is_welcome = game.standing(group.id).impression.attitude.warmth() >= 0;
    (!group.spoken && is_welcome).then(|| game.best_opening(group.id)).flatten().map(Action::Parley).or(Some(take))
}

fn is_worth_taking(game: &Game, view: &View, ContractView { terms, .. }: &ContractView) -> bool {
    let (content, here) = (game.content(), view.party.hex);
    let is_pressed = view.mode == Mode::Quest && shortfall(view, Measure::GreatTreasures) > 0;
    let onward = |from: Hex| {
        view.leads.iter().filter(|_| is_pressed).map(|lead| lead.hex.distance_to(from)).min().unwrap_or_default()
    };
    let detour = if is_pressed { DETOUR } else { 2 * DETOUR } + i32::from(terms.prize.is_some());
    let is_near = here.distance_to(terms.hex) + onward(terms.hex) - onward(here) <= detour;
    let is_a_lead = || {
        view.leads.iter().min_by_key(|lead| lead.hex.distance_to(here)).is_some_and(|lead| {
            lead.hex == terms.hex || terms.about.1.ends_with(content.places[lead.place].name.trim_start_matches("The "))
        })
    };
    match terms.duty {
        Duty::Reach | Duty::Deliver | Duty::Clear => is_near,
        Duty::Feed(food) => is_near && view.party.rations.0 >= food.0 + 3 * view.members().count() as i32,
        Duty::Beat(band) | Duty::Free(band) => is_near && game.peril_of_band(band) <= WORTH_HUNTING,
        Duty::Slay(_) | Duty::Fetch(_, Keeper::Site(_)) => is_a_lead(),
        Duty::Fetch(item, _) => is_near && content.items[item].price * 2 <= view.party.gold,
        Duty::Find(_) => is_pressed && is_near,
        Duty::Show(_) => {
            view.party.day.spent.0 == 0 && (view.party.day.given_up || view.leagues.is_none() || !is_pressed)
        }
        Duty::Defeat(_) => {
            let ContractTask::Campaign { foes, .. } = &content.contracts[terms.kind].task else { return false };
            let is_weak =
                |foe: &_| content.groups[*foe].bands().iter().all(|band| game.peril_of(band) <= WORTH_FIGHTING);
            let has_a_use =
                shortfall(view, Measure::Notoriety) > 0 || (!is_pressed && shortfall(view, Measure::Gold) > 0);
            has_a_use && foes.iter().any(is_weak)
        }
    }
}

/// What can be done toward it here.
fn see_to(game: &Game, view: &View, ContractView { terms, .. }: &ContractView) -> Option<Action> {
    match terms.duty {
        Duty::Show(root) => {
            let casters = view
                .heroes
                .iter()
                .filter(|hero| hero.caster.as_ref().is_some_and(|own| !own.training.spells.is_empty()));
            casters
                .map(|hero| Action::Study(Study(hero.uid, Lore::Spell(root.into()))))
                .find(|study| game.check(study).is_ok())
        }
        Duty::Fetch(item, Keeper::Group(id)) if terms.hex != terms.home => {
            let group = view.groups.iter().find(|group| group.id == id)?;
            let buy = Action::Deal(Deal(id, Basket { buy: vec![Ware::Item(item.into())], ..Basket::default() }));
            if group.spoken { Some(buy) } else { game.best_opening(id).map(Action::Parley) }
        }
        _ => None,
    }
}

/// Whether a contract asks the party to beat this group.
pub fn is_a_foe(game: &Game, view: &View, group: GroupId) -> bool {
    let tasks =
        view.contracts.iter().filter(|own| own.is_held).map(|own| &game.content().contracts[own.terms.kind].task);
    tasks.into_iter().any(|task| matches!(task, ContractTask::Campaign { foes, .. } if foes.contains(&group)))
}

/// Where its contracts call it, but for the sites that it is bound for anyway.
pub fn destinations(game: &Game, view: &View) -> Vec<Hex> {
    let hex_of = |band| view.bands.iter().find(|own| own.id == band).map(|own| own.last.hex);
    let is_a_foes =
        |band: &&BandView| game.content().bands[band.id].group.is_some_and(|group| is_a_foe(game, view, group));
    let hexes =
        view.contracts.iter().filter(|own| own.is_held).filter_map(|ContractView { terms, .. }| match terms.duty {
            Duty::Beat(band) | Duty::Free(band) => hex_of(band),
            Duty::Slay(_) | Duty::Find(_) => None,
            Duty::Fetch(..)
                if terms.hex == terms.home
                    && shortfall(view, Measure::GreatTreasures) > 0
                    && terms.hex.distance_to(view.party.hex) > DETOUR =>
            {
                None
            }
            Duty::Fetch(_, Keeper::Site(_)) if terms.hex != terms.home => None,
            Duty::Feed(food) if view.party.rations < food => None,
            Duty::Defeat(_) => view.bands.iter().filter(is_a_foes).map(|band| band.last.hex).next(),
            _ => Some(terms.hex),
        });
    hexes.filter(|hex| *hex != view.party.hex).collect()
}
