//! Where the careful bot goes: to shelter, to healing, to treasure, or to look for some.

use hexx::Hex;

use super::{
    Because, Decision, Reason,
    calls::{BotCall, most_pressing},
    conditions, days_of_food, is_asked, outfit, shortfall, work,
};
use crate::{
    content::{Bar, Condition, Content, Days, Group, Measure, Num, Role, Service, Terrain, Trait},
    rules::{
        game::{Action, Game},
        model::{
            campaign::{Mode, SiteAction},
            common::Refusal,
            realm::{DayWeather, SiteView},
            story::DelveAction,
            travel::Pastime,
        },
        view::{FigureView, LeadView, PlaceView, RegionView, RivalView, View},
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
/// A site this many hexes off is on the way.
const CLOSE: i32 = 1;
/// So is a contract this far from a chapter's road.
const ON_THE_WAY: i32 = 6;
/// It waits for a partner until the pact has only this long to run.
const PATIENCE: Days = Days(4);
/// Moons of a saga in which it looks for sites that it has no lead to.
const YOUNG_MOONS: u16 = 1;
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

    let storm =
        view.stop.as_ref().filter(|stop| stop.breached > 0).and_then(|_| allowed(Action::Venture(SiteAction::Chapter)));
    if storm.is_some() {
        return allowed(Action::Rest).or(storm).because(Reason::LastBattle);
    }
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
    let can_cash_in =
        only_gold_is_short && (1..=outfit::saleable_worth(game, view)).contains(&shortfall(view, Measure::Gold));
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
    let errands = work::destinations(game, view);
    // A chapter will keep, and a contract will not.
    let can_wait = |call: &BotCall| {
        call.action == Action::Venture(SiteAction::Chapter)
            && call.hex != here
            && errands.iter().any(|hex| hex.distance_to(here) <= ON_THE_WAY)
    };
    if let Some(BotCall { action, hex, peril }) = most_pressing(game, view).filter(|call| !can_wait(call)) {
        let next = match game.check(&action) {
            _ if hex != here => toward(&|other| other == hex),
            _ if stricken => allowed(Action::Rest).or(Some(Action::Camp)),
            Err(Refusal::NotDelved) => allowed(Action::Delve(DelveAction::Enter)).or(Some(Action::Camp)),
            _ => Some(action),
        };
        if next.is_some() {
            return next.because(Reason::SiteAction(peril));
        }
    }
    let only_notoriety_is_short = view.goals.iter().all(|goal| {
        matches!(goal.measure, Measure::Notoriety | Measure::Gold | Measure::Climax) || goal.gained >= goal.needed
    });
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
    let is_short = shortfall(view, Measure::GreatTreasures) > 0;
    let is_tempting =
        |lead: &&LeadView| is_short && tempting(lead.place, SiteView { guardian: lead.guardian, emptied: false });
    let leads = Vec::from_iter(view.leads.iter().filter(is_tempting));
    // With a lead to follow, it turns aside only for a site that is close, unguarded or paid for.
    let is_worth_the_walk = |place: &&PlaceView| {
        leads.is_empty()
            || place.hex.distance_to(here) <= CLOSE
            || leads.iter().any(|lead| lead.hex == place.hex)
            || place.site.is_some_and(|site| site.guardian.is_none())
            || view.contracts.iter().any(|own| own.is_held && own.terms.hex == place.hex)
    };
    let sites = view.places.iter().filter(|place| place.site.is_some_and(|site| tempting(place.id, site)));
    let sites = Vec::from_iter(sites.filter(is_worth_the_walk).map(|place| place.hex));
    if sites.contains(&here) {
        let peril = game.peril().unwrap_or_default();
        if peril >= WORTH_SCOUTING
            && let Some(scout) = allowed(Action::Scout)
        {
            return scout.because(Reason::Scout);
        }
        let is_coming = |rival: &RivalView| {
            rival.wares.is_none()
                && rival.pact.is_some_and(|(_, hex, until)| hex == here && view.day.after(PATIENCE) < until)
        };
        if view.rivals.iter().any(is_coming) {
            return Action::Camp.because(Reason::Rival);
        }
        // What could be seen from afar was worth the walk, so only wounds are a reason to wait.
        let ready = (peril <= limit || marked <= 1) && !stricken;
        return if ready {
            Action::Challenge.because(Reason::Site)
        } else {
            allowed(Action::Rest).because(Reason::Mend)
        };
    }
    let region_of = |hex| {
        view.region_at(hex).filter(|region| !region.combed && view.chart.terrain(hex).is_some()).map(|region| region.id)
    };
    let rumoured = Vec::from_iter(leads.iter().filter(|lead| !lead.is_found).filter_map(|lead| region_of(lead.hex)));
    let is_rumoured = |hex| region_of(hex).is_some_and(|id| rumoured.contains(&id));
    if is_rumoured(here) && errands.is_empty() {
        return Action::Search.because(Reason::Search);
    }
    if !sites.is_empty() || !rumoured.is_empty() || !errands.is_empty() {
        // A contract has a term, so it comes first.
        let step = if errands.is_empty() {
            toward(&|hex| sites.contains(&hex) || is_rumoured(hex))
        } else {
            toward(&|hex| errands.contains(&hex))
        };
        if step.is_some() {
            return step.because(if errands.is_empty() { Reason::Site } else { Reason::Contract });
        }
    }
    if view.mode == Mode::Saga && view.stop.is_none() && view.day.moons() >= YOUNG_MOONS {
        let step = allowed(Action::Pass(pastime(content, view))).or_else(|| toward(&is_dwelling));
        if step.is_some() {
            return step.because(Reason::Pastime);
        }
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

/// Gold if it has little, then levels while there are any to gain, and then SP.
fn pastime(content: &Content, view: &View) -> Pastime {
    let can_rise =
        |hero: &FigureView| hero.awesome_points.is_some_and(|own| own.level(content) < content.num(Num::MostLevel));
    if view.party.gold.0 < content.num(Num::RecruitGold) {
        Pastime::Work
    } else if view.heroes.iter().any(can_rise) {
        Pastime::Train
    } else {
        Pastime::Read
    }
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
