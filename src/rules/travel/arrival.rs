//! How soon a party could truly be somewhere, so that nobody asks of it what cannot be done.

use std::{
    cmp::Reverse,
    collections::{BTreeSet, BinaryHeap},
};

use bevy::prelude::World;
use hexx::Hex;

use super::pace::{Leg, TravelPace};
use crate::{
    content::{Leagues, Terrain},
    rules::{
        engine::Lookup,
        model::{
            party::PartyDay,
            realm::{Calendar, Day, DayWeather, PERIOD_DAYS, Realm},
            roaming::{TroubleKind, Troubles},
        },
        realm::{here, is_night, today, ways_from, weather_on},
    },
};

/// A day, and the leagues spent of it.
type TimeOfTravel = (Day, Leagues);

/// The soonest that the party could walk to each of `stops` in turn, if that is by `deadline`. Whoever asks knows the
/// land, so the way is found on the true map.
pub fn arrival(world: &World, stops: &[Hex], deadline: Day) -> Option<Day> {
    let pace = TravelPace::of(world);
    let now = match is_night(world) {
        true => (today(world).next(), Leagues(0)),
        false => (today(world), world.own::<PartyDay>().spent),
    };
    let onward = |(then, from), to: &Hex| Some((quickest_walk(world, &pace, then, from, *to, deadline)?, *to));
    stops.iter().try_fold((now, here(world)), onward).map(|((day, _), _)| day)
}

fn quickest_walk(
    world: &World,
    pace: &TravelPace,
    now: TimeOfTravel,
    start: Hex,
    goal: Hex,
    deadline: Day,
) -> Option<TimeOfTravel> {
    let (map, troubles) = (&world.resource::<Realm>().map, &world.resource::<Troubles>().0);
    let (mut open, mut reached) = (BinaryHeap::from([Reverse((now, start.to_array()))]), BTreeSet::new());
    while let Some(Reverse((moment, at))) = open.pop() {
        let from = Hex::from_array(at);
        if from == goal {
            return Some(moment);
        } else if !reached.insert(at) {
            continue;
        }
        let onward = |to: Hex| {
            let road = map.tile(from)?.border(from.neighbor_direction(to)?).is_road();
            let leg = Leg {
                from: map.terrain(from)?,
                to: map.terrain(to)?,
                road,
                barricaded: troubles.iter().any(|own| own.hex == to && own.kind == TroubleKind::Barricade),
            };
            Some(Reverse((after_walking(world, pace, leg, moment, deadline)?, to.to_array())))
        };
        open.extend(ways_from(world, from).filter(|to| !reached.contains(&to.to_array())).filter_map(onward));
    }
    None
}

fn after_walking(
    world: &World,
    pace: &TravelPace,
    leg: Leg,
    (first, spent): TimeOfTravel,
    deadline: Day,
) -> Option<TimeOfTravel> {
    let (content, calendar) = (world.content(), world.resource::<Calendar>());
    (first.0..=deadline.0).map(Day).find_map(|day| {
        // The pace is today's, but its magic will have lapsed tomorrow, and the season may have turned.
        let (mut cost, mut leagues) = (pace.cost(leg), pace.day(leg, worst_weather(world, day))?);
        if day > calendar.today {
            leagues -= world.own::<PartyDay>().granted;
            if leg.to == Terrain::Mountain {
                cost = cost.max(content.seasons[calendar.season_on(day, content)].mountain_hex);
            }
        }
        let spent = if day == first { spent } else { Leagues(0) };
        (spent == Leagues(0) || spent + cost <= leagues).then_some((day, spent + cost))
    })
}

/// The forecast, or beyond it the season's longest storm and shortest day, so that no roll makes the errand hopeless.
fn worst_weather(world: &World, day: Day) -> DayWeather {
    weather_on(world, day).unwrap_or_else(|| {
        let content = world.content();
        let outlooks = content.seasons[world.resource::<Calendar>().season_on(day, content)].weather;
        DayWeather {
            weather: outlooks[0].0,
            severe: outlooks.iter().any(|outlook| i32::from(day.of_period()) + outlook.1.0 <= PERIOD_DAYS.into()),
            leagues: outlooks.iter().map(|outlook| outlook.2).min().unwrap_or_default(),
        }
    })
}
