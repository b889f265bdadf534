//! Where the careful bot goes: to shelter, to healing, to treasure, or to look for some.

use hexx::Hex;

use super::{Because, Decision, Reason, conditions, days_of_food, is_asked, outfit, shortfall};
use crate::{
    content::{Bar, Condition, Days, Group, Measure, Num, Role, Service, Terrain, Trait},
    rules::{
        game::{Action, Game},
        model::{
            campaign::{Mode, SiteAction},
            realm::{DayWeather, SiteView},
        },
        view::{PlaceView, RegionView, View},
    },
};

/// Guardians with up to this share of the party's might, in percent, are challenged.
const WORTH_CHALLENGING: i32 = 400;
/// Late in a quest that is far from won, a worse fight is better than none.
const LAST_RESORT: i32 = 800;
/// With this share of its boxes marked, in percent, it goes home: the wilds would mend them too slowly.
const WORN_OUT: i32 = 50;
/// It hunts with fewer days of food than this.
const HUNGRY: i32 = 2;
/// What each marked box takes from a peril that it is still on the way to.
const MENDING: i32 = 8;
/// A guardian with less of the party's might than this is not worth the risk of watching.
const WORTH_SCOUTING: i32 = 60;
const LAST_DAYS: Days = Days(10);
/// In a saga the limit rises by this much each day, as waiting gets dearer.
const SAGA_HASTE: i32 = 2;

pub fn choose(game: &Game, view: &View) -> Option<Decision> {
    let tomorrow = view.day.next();
    let harmful = |day: DayWeather| day.severe && !game.content().weathers[day.weather].harms.is_empty();
    if !view.weather_on(tomorrow).is_some_and(harmful) {
        return pursue_the_quest(game, view);
    }
    let safe = |hex| view.chart.tile(hex).is_some() && !game.is_exposed(hex, tomorrow);
    match game.route(safe).ok().filter(|route| route.camps.is_empty()).map(|route| route.steps.first().copied()) {
        Some(Some(step)) => Action::Step(step).because(Reason::Shelter),
        // In shelter the day is still of use, so long as no step leaves it.
        Some(None) => pursue_the_quest(game, view).filter(|wish| !matches!(wish.action, Action::Step(to) if !safe(to))),
        None => pursue_the_quest(game, view),
    }
}

fn pursue_the_quest(game: &Game, view: &View) -> Option<Decision> {
    let (here, content) = (view.party.hex, game.content());
    let allowed = |action: Action| game.check(&action).is_ok().then_some(action);
    let toward =
        |wanted: &dyn Fn(Hex) -> bool| game.first_step(wanted).ok().map(|step| step.map_or(Action::Camp, Action::Step));
    let dwellings: Vec<_> = view
        .places
        .iter()
        .filter(|place| matches!(content.places[place.id].role, Role::Dwelling { .. }))
        .map(|place| place.hex)
        .collect();
    let is_dwelling = |hex| dwellings.contains(&hex);

    if let Some(loot) = allowed(Action::Loot) {
        return loot.because(Reason::Plunder);
    }
    let marked: u32 = view.heroes.iter().map(|hero| hero.wounds.count()).sum();
    let stricken = conditions(content, view).any(Condition::is_ailment);
    let critical = view.heroes.iter().filter(|hero| hero.wounds.is_marked(hero.wounds.top)).count();
    let boxes: usize = view.heroes.iter().map(|hero| hero.wounds.boxes().count()).sum();
    let worn = (100 * marked as usize / boxes.max(1)) as i32;

    let resting_helps = stricken || marked as usize > critical + view.heroes.len() / 2;
    if resting_helps
        && !is_dwelling(here)
        && let Some(rest) = allowed(Action::Rest)
    {
        return rest.because(Reason::Mend);
    }
    if days_of_food(view) < HUNGRY
        && let Some(hunt) = allowed(Action::Hunt)
    {
        return hunt.because(Reason::Hunger);
    }
    let only_gold_is_short = view.goals.iter().all(|goal| goal.measure == Measure::Gold || goal.gained >= goal.needed);
    let can_cash_in = only_gold_is_short && outfit::saleable_worth(game, view) >= shortfall(view, Measure::Gold);
    if let Some(step) = cure(game, view).or_else(|| inn(game, view)).and_then(|hex| toward(&|other| other == hex)) {
        return step.because(Reason::Remedy);
    }
    if critical * 2 >= view.heroes.len().max(2)
        || worn >= WORN_OUT
        || (is_dwelling(here) && marked > 1)
        || can_cash_in
        || days_of_food(view) == 0
    {
        return toward(&is_dwelling).because(Reason::Dwelling);
    }

    if let Some(step) = view.party.escort.as_ref().and_then(|escort| toward(&|hex| hex == escort.hex)) {
        return step.because(Reason::Escort);
    }
    let limit = match view.days_left() {
        _ if view.mode == Mode::Saga => WORTH_CHALLENGING + i32::from(view.day.0) * SAGA_HASTE,
        Some(left) if left <= LAST_DAYS => LAST_RESORT,
        _ => WORTH_CHALLENGING,
    };
    for (site_action, hex) in site_actions(view) {
        let guardian = view.place_at(hex).and_then(|place| Some((place.id, place.site?.guardian?)));
        let peril = guardian
            .map(|(place, guardian)| game.peril_of_guardian(place, guardian))
            .or(game.site_action_peril(site_action))
            .unwrap_or_default();
        if hex == here && peril <= limit && !stricken {
            let action = if guardian.is_some() { Action::Challenge } else { Action::Venture(site_action) };
            return action.because(Reason::SiteAction(peril));
        } else if peril <= limit + MENDING * marked as i32 {
            return if hex == here {
                allowed(Action::Rest).because(Reason::Mend)
            } else {
                toward(&|other| other == hex).because(Reason::SiteAction(peril))
            };
        }
    }
    let only_notoriety_is_short = view
        .goals
        .iter()
        .all(|goal| matches!(goal.measure, Measure::Notoriety | Measure::Gold) || goal.gained >= goal.needed);
    if only_notoriety_is_short && shortfall(view, Measure::Notoriety) > 0 {
        // Natives ride the valleys by night.
        return toward(&|hex| view.chart.terrain(hex) == Some(Terrain::Valley)).because(Reason::Notoriety);
    }
    // Wounds mend on the way, so a site is judged with some allowance for them.
    let tempting = |place, site: SiteView| {
        !site.emptied
            && site
                .guardian
                .is_none_or(|guardian| game.peril_of_guardian(place, guardian) <= limit + MENDING * marked as i32)
    };
    let sites: Vec<_> = view
        .places
        .iter()
        .filter(|place| place.site.is_some_and(|site| tempting(place.id, site)))
        .map(|place| place.hex)
        .collect();
    if sites.contains(&here) {
        let peril = game.peril().unwrap_or_default();
        if peril >= WORTH_SCOUTING
            && let Some(scout) = allowed(Action::Scout)
        {
            return scout.because(Reason::Scout);
        }
        // What could be seen from afar was worth the walk, so only wounds are a reason to wait.
        let ready = (peril <= limit || marked <= 1) && !stricken;
        return if ready {
            Action::Challenge.because(Reason::Site)
        } else {
            allowed(Action::Rest).because(Reason::Mend)
        };
    }
    if !sites.is_empty() {
        return toward(&|hex| sites.contains(&hex)).because(Reason::Site);
    }
    let promising =
        |hex| view.region_at(hex).is_some_and(|region| may_hide_a_site(region) && view.chart.terrain(hex).is_some());
    if promising(here) {
        return Action::Search.because(Reason::Search);
    }
    // Caverns are harder to get into and far more dangerous, so known mountains come first.
    // A search for what is nowhere would cover the whole map.
    let has_any = |terrain: Option<Terrain>| {
        view.regions.iter().any(|region| may_hide_a_site(region) && terrain.is_none_or(|own| own == region.terrain))
    };
    let toward_mountains = || toward(&|hex| view.chart.terrain(hex) == Some(Terrain::Mountain) && promising(hex));
    (has_any(Some(Terrain::Mountain)).then(toward_mountains).flatten())
        .or_else(|| has_any(None).then(|| toward(&promising)).flatten())
        .or_else(|| toward(&|hex| view.chart.tile(hex).is_none()))
        .because(Reason::Explore)
        .or_else(|| toward(&is_dwelling).because(Reason::Dwelling))
}

/// A siege comes before the trail.
fn site_actions(view: &View) -> impl Iterator<Item = (SiteAction, Hex)> {
    let siege = view.chaos.siege.iter().map(|siege| (SiteAction::Siege, siege.hex));
    siege.chain(view.stop.iter().map(|stop| (SiteAction::Chapter, stop.hex)))
}

fn dwelling(game: &Game, view: &View, fits: impl Fn(&Group, bool) -> bool) -> Option<Hex> {
    let content = game.content();
    let fitting = |place: &&PlaceView| matches!(content.places[place.id].role, Role::Dwelling { garrison, start, .. } if fits(&content.groups[garrison], start));
    view.places.iter().filter(fitting).map(|place| place.hex).min_by_key(|hex| hex.distance_to(view.party.hex))
}

/// Where to have a curse lifted, once it is what stands in the way.
fn cure(game: &Game, view: &View) -> Option<Hex> {
    let looted = shortfall(view, Measure::GreatTreasures) <= 0 && shortfall(view, Measure::Sites) <= 0;
    let blocks = |own: &Trait| match own {
        Trait::Barred(Bar::Searching) => !looted,
        Trait::Barred(Bar::Gold) => looted && is_asked(view, Measure::Gold),
        Trait::Barred(Bar::Fame) => looted && is_asked(view, Measure::Fame),
        _ => false,
    };
    conditions(game.content(), view).flat_map(|own| &own.traits).find(|own| blocks(own))?;
    dwelling(game, view, |group, _| group.services.iter().any(|(service, _)| *service == Service::RemoveCurse))
}

/// Where to fill an empty place, in a game long enough for the walk.
fn inn(game: &Game, view: &View) -> Option<Hex> {
    let barred = conditions(game.content(), view).any(|own| own.traits.contains(&Trait::Barred(Bar::Gold)));
    let affordable = view.party.gold.0 >= game.content().num(Num::RecruitGold) && !barred;
    dwelling(game, view, |_, start| start)
        .filter(|_| view.mode != Mode::Quest && view.heroes.len() < view.party.berths && affordable)
}

/// A region holds one sound or site, unless it is a stronghold, which holds five.
fn may_hide_a_site(region: &RegionView) -> bool {
    let wild = matches!(region.terrain, Terrain::Mountain | Terrain::Cavern);
    wild && !region.combed && region.signs.as_ref().is_none_or(|signs| signs.sounds.len() != 1)
}
