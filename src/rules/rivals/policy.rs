//! Where a rival goes. It reads only its own chart, knowledge and sightings, and builds no view.

use bevy::prelude::World;
use hexx::Hex;

use super::chores::chore;
use crate::{
    content::{Leagues, Num},
    rules::{
        battle::peril_of_guardian,
        campaign::{check_loot, guardian_battle, scout_test},
        engine::Lookup,
        figure::{heroes, members},
        model::{
            campaign::{Challenge, Loot, Scout},
            common::{PartyId, Uid, Wounds},
            contracts::{Contracts, Duty},
            news::Movements,
            party::PartyDay,
            realm::{Knowledge, Location},
            rivals::Rival,
            step::Step,
            travel::{Hunt, Search, ShortRest, Walk},
        },
        news::exploits_of,
        realm::{chart, dwelling_at, dwellings, here, is_the_last_week, knows_place, site_as_known, today, weather_on},
        travel::{check_leagues, check_rest, check_walk, first_step, hunt_test, is_harmful, search_test},
    },
};

/// With this share of its boxes marked, in percent, it makes for a dwelling.
const WORN_OUT: u32 = 45;
/// It hunts with fewer days of food than this.
const HUNGRY: i32 = 2;
/// Its rounds take in this many dwellings, one after another.
const MOST_CALLS: usize = 4;
const DAYS_A_CALL: u16 = 3;

fn marked_percent(world: &World) -> u32 {
    let wounds = || heroes(world).iter().map(|hero| world.component::<Wounds>(*hero));
    100 * wounds().map(|own| own.count()).sum::<u32>()
        / wounds().map(|own| own.boxes().count() as u32).sum::<u32>().max(1)
}

pub fn days_of_food(world: &World) -> i32 {
    world.pack().rations.0 / members(world).len().max(1) as i32
}

/// Where it knows or has heard the site to be.
fn supposed_hex(world: &World, site: Uid) -> Option<Hex> {
    if knows_place(world, site) {
        Some(world.component::<Location>(site).hex)
    } else {
        Some(world.own::<Knowledge>().leads.get(&site)?.near)
    }
}

/// It keeps to its course while that is worth keeping to.
pub fn choose_a_site(world: &World, rival: &Rival) -> Option<Uid> {
    let (kind, knowledge) = (&world.content().rivals[rival.kind], world.own::<Knowledge>());
    if let Some(pact) = rival.dealings.pact {
        return Some(pact.site);
    }
    let is_open = |site: &Uid| {
        site_as_known(world, *site).is_some_and(|view| !view.emptied)
            && rival.shuns.get(site).is_none_or(|until| *until < today(world))
    };
    let is_won = |site: &Uid| site_as_known(world, *site).is_some_and(|view| view.guardian.is_none());
    let is_content = || {
        (exploits_of(world).greats.len() as i32 >= world.num(Num::RivalGreats) && !is_the_last_week(world))
            || heroes(world).len() * 2 <= world.members().berths
    };
    if let Some(site) = rival.bound_for.filter(|site| is_open(site) && (is_won(site) || !is_content())) {
        return Some(site);
    } else if i32::from(today(world).0) < kind.dawdles.0 || is_content() || marked_percent(world) >= WORN_OUT {
        return None;
    }
    let is_beatable = |site: &Uid| {
        let guardian = site_as_known(world, *site).and_then(|view| view.guardian);
        guardian.is_none_or(|own| {
            peril_of_guardian(world, world.component::<Location>(*site).place, own) <= kind.daring.into()
        })
    };
    let heard_of = knowledge.leads.keys().chain(&knowledge.places).copied().filter(is_open).filter(is_beatable);
    heard_of.min_by_key(|site| {
        (!knowledge.leads.contains_key(site), supposed_hex(world, *site).map(|hex| hex.distance_to(here(world))))
    })
}

/// `None` to make camp.
pub fn rival_step(world: &World, rival: &Rival, site: Option<Uid>) -> Option<Step> {
    let (hex, tomorrow) = (here(world), today(world).next());
    let is_dwelling = |hex| dwelling_at(world, hex).is_some();
    if let Some(step) = chore(world) {
        return Some(step);
    } else if check_loot(world).is_ok() {
        return Some(Loot.into());
    } else if i32::from(today(world).0) < world.content().rivals[rival.kind].dawdles.0 && rival.dealings.pact.is_none()
    {
        return None;
    }
    let marked = marked_percent(world);
    if marked >= WORN_OUT / 2 && !is_dwelling(hex) && check_rest(world).is_ok() {
        return Some(ShortRest.into());
    } else if days_of_food(world) < HUNGRY && hunt_test(world).is_ok() {
        return Some(Hunt.into());
    }
    let storm_wounds = weather_on(world, tomorrow)
        .is_some_and(|day| day.severe && !world.content().weathers[day.weather].harms.is_empty());
    if storm_wounds {
        return walk(world, |hex| chart(world).tile(hex).is_some() && !is_harmful(world, tomorrow, hex));
    } else if marked >= WORN_OUT || days_of_food(world) == 0 || (is_dwelling(hex) && marked > 0) {
        return walk(world, is_dwelling);
    }
    let quarry = rival.dealings.threat.and_then(|_| world.own::<Movements>().parties.get(&PartyId::PLAYER)?.last);
    if let Some(last) = quarry.filter(|last| last.in_sight || (last.hex != hex && today(world) <= last.day.next())) {
        return walk(world, |hex| hex == last.hex);
    }
    let contract = world
        .resource::<Contracts>()
        .held_by(world.acting())
        .find(|own| own.hex != hex && !matches!(own.duty, Duty::Slay(_)));
    match (contract.filter(|_| rival.dealings.pact.is_none()), site) {
        (Some(contract), _) => walk(world, |hex| hex == contract.hex),
        (None, Some(site)) => go_for(world, rival, site),
        (None, None) => make_the_rounds(world),
    }
}

/// `None` once it is there, or can go no further today.
fn walk(world: &World, wanted: impl Fn(Hex) -> bool) -> Option<Step> {
    check_leagues(world, Leagues(1)).ok().or((world.own::<PartyDay>().spent == Leagues(0)).then_some(()))?;
    first_step(world, wanted).ok().flatten().filter(|to| check_walk(world, *to).is_ok()).map(|to| Walk(to).into())
}

fn go_for(world: &World, rival: &Rival, site: Uid) -> Option<Step> {
    let hex = supposed_hex(world, site)?;
    if !knows_place(world, site) {
        let region = chart(world).tile(hex)?.region;
        let is_in_it =
            |hex| chart(world).tile(hex).is_some_and(|tile| tile.region == region && tile.terrain().is_some());
        return if is_in_it(here(world)) {
            search_test(world).ok().map(|_| Search.into())
        } else {
            walk(world, is_in_it)
        };
    } else if hex != here(world) {
        return walk(world, |other| other == hex);
    } else if rival.dealings.pact.is_some() {
        return None;
    }
    match scout_test(world) {
        Ok(_) => Some(Scout.into()),
        Err(_) => guardian_battle(world).ok().map(|_| Challenge.into()),
    }
}

/// With nothing to go for, it goes from one dwelling to the next, for their news and their contracts.
fn make_the_rounds(world: &World) -> Option<Step> {
    let known = Vec::from_iter(
        dwellings(world).filter(|(uid, ..)| knows_place(world, *uid)).map(|(_, spot, _)| spot.hex).take(MOST_CALLS),
    );
    let next =
        *known.get((usize::from(today(world).0 / DAYS_A_CALL) + usize::from(world.acting().0)) % known.len().max(1))?;
    walk(world, |hex| hex == next)
}
