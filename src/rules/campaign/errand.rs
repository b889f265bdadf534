//! Of a traveller's wishes, the one that a party has time for.

use std::{
    cmp::Reverse,
    collections::{BTreeSet, BinaryHeap},
};

use bevy::prelude::{App, In, World};
use hexx::Hex;

use crate::{
    content::{Leagues, Terrain},
    rules::{
        engine::{AddRule, Journal, Lookup},
        model::{
            party::PartyDay,
            realm::{Calendar, Day, DayWeather, PERIOD_DAYS, Realm},
            social::{Escort, EscortAsked, EscortWished, Escorting},
        },
        realm::{here, is_night, last_day, today, ways_from, weather_on},
        travel::{Leg, TravelPace},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(ask_for_what_can_be_done);
}

fn ask_for_what_can_be_done(In(EscortWished { group, wishes }): In<EscortWished>, world: &World, mut journal: Journal) {
    let in_time = |wish: &Escort| {
        arrival(world, wish.hex, wish.last_day).is_some_and(|day| last_day(world).is_none_or(|last| day < last))
    };
    let (request, free) = (wishes.into_iter().find(in_time), world.own::<Escorting>().0.is_none());
    journal.record(EscortAsked { group, request, free });
}

/// A day, and the leagues spent of it.
type Moment = (Day, Leagues);

/// The soonest that the party could walk to `goal`, if that is by `deadline`. The traveller knows the land, so the
/// way is found on the true map.
fn arrival(world: &World, goal: Hex, deadline: Day) -> Option<Day> {
    let (map, pace) = (&world.resource::<Realm>().map, TravelPace::of(world));
    let now = match is_night(world) {
        true => (today(world).next(), Leagues(0)),
        false => (today(world), world.own::<PartyDay>().spent),
    };
    let (mut open, mut reached) = (BinaryHeap::from([Reverse((now, here(world).to_array()))]), BTreeSet::new());
    while let Some(Reverse((moment, at))) = open.pop() {
        let from = Hex::from_array(at);
        if from == goal {
            return Some(moment.0);
        } else if !reached.insert(at) {
            continue;
        }
        let onward = |to: Hex| {
            let road = map.tile(from)?.border(from.neighbor_direction(to)?).is_road();
            let leg = Leg { from: map.terrain(from)?, to: map.terrain(to)?, road };
            Some(Reverse((after_walking(world, &pace, leg, moment, deadline)?, to.to_array())))
        };
        open.extend(ways_from(world, from).filter(|to| !reached.contains(&to.to_array())).filter_map(onward));
    }
    None
}

fn after_walking(world: &World, pace: &TravelPace, leg: Leg, (first, spent): Moment, deadline: Day) -> Option<Moment> {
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
