//! Routes, planned on the chart alone so that they give away nothing unseen.

use bevy::prelude::{World, default};
use hexx::{EdgeDirection, Hex};
use pathfinding::prelude::dijkstra;
use serde::Serialize;

use super::{
    camp::is_harmful,
    pace::{Leg, TravelPace},
};
use crate::{
    content::{Chance, Leagues, Terrain},
    rules::{
        encounter::danger_of,
        engine::Lookup,
        model::{
            common::Refusal,
            encounter::Hour,
            news::Movements,
            party::PartyDay,
            realm::{Border, DayWeather, Map, Tile},
        },
        realm::{chart, day_watch, here, night_watch, today, weather_on},
    },
};

/// What unseen land is taken to be.
const GUESS: Terrain = Terrain::Woods;
/// The leagues that a route will add to go round a monster that the party knows of.
const ROUND_A_BEAST: i32 = 6;

#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct Route {
    pub steps: Vec<Hex>,
    /// Where each night on the way falls.
    pub camps: Vec<Hex>,
    pub leagues: Leagues,
    /// Encounter rolls, by day and by night.
    pub rolls: u32,
    /// The chance of at least one meeting that needs a decision, by what the party knows.
    pub danger: Chance,
    /// Nights spent in the open in weather that wounds.
    pub exposed_nights: u32,
    pub crosses_unseen_land: bool,
    pub outlasts_the_forecast: bool,
}

/// `near` is the tile of `from`, which a search looks up once for all six sides.
#[inline]
fn leg(
    chart: &Map,
    gait: &TravelPace,
    seen: &Movements,
    near: Option<&Tile>,
    from: Hex,
    side: EdgeDirection,
) -> Option<Leg> {
    let far = chart.charted(from + side)?;
    let border = near.map(|tile| tile.border(side)).or_else(|| far.map(|tile| tile.border(-side))).unwrap_or_default();
    let ground = |tile: Option<&Tile>| tile.map_or(Some(GUESS), Tile::terrain);
    (border.is_passable() || (gait.fords && border == Border::River)).then_some(Leg {
        from: ground(near)?,
        to: ground(far)?,
        road: border.is_road(),
        barricaded: seen.barricades().any(|hex| hex == from + side),
    })
}

/// The quickest way to any hex that `wanted` accepts.
pub fn plan_route(world: &World, wanted: impl Fn(Hex) -> bool) -> Result<Route, Refusal> {
    let gait = &TravelPace::of(world);
    Ok(walk(world, gait, &quickest_path(world, gait, wanted)?))
}

/// The first hex of that way; `None` if the party is there already.
pub fn first_step(world: &World, wanted: impl Fn(Hex) -> bool) -> Result<Option<Hex>, Refusal> {
    Ok(quickest_path(world, &TravelPace::of(world), wanted)?.get(1).copied())
}

fn quickest_path(world: &World, gait: &TravelPace, wanted: impl Fn(Hex) -> bool) -> Result<Vec<Hex>, Refusal> {
    let (chart, seen) = (chart(world), world.own::<Movements>());
    // A league underground is weighed double: it is far likelier to meet something.
    let weight = |leg: Leg| gait.cost(leg).0 * if leg.to == Terrain::Cavern { 2 } else { 1 };
    let detour = |hex| if seen.beasts.contains(&hex) { ROUND_A_BEAST } else { 0 };
    let onward = |&from: &Hex| {
        let near = chart.tile(from);
        EdgeDirection::ALL_DIRECTIONS.into_iter().filter_map(move |side| {
            Some((from + side, weight(leg(chart, gait, seen, near, from, side)?) + detour(from + side)))
        })
    };
    dijkstra(&here(world), onward, |hex| wanted(*hex)).map(|(path, _)| path).ok_or(Refusal::NoWay)
}

fn walk(world: &World, gait: &TravelPace, path: &[Hex]) -> Route {
    let (chart, seen) = (chart(world), world.own::<Movements>());
    let mut route = Route { steps: path[1..].to_vec(), ..default() };
    let (mut day, mut spent, mut safe) = (today(world), world.own::<PartyDay>().spent, Chance::ALWAYS);
    let Some(mut weather) = weather_on(world, day) else { return route };
    for (from, to, leg) in path.windows(2).filter_map(|pair| {
        Some((
            pair[0],
            pair[1],
            leg(chart, gait, seen, chart.tile(pair[0]), pair[0], pair[0].neighbor_direction(pair[1])?)?,
        ))
    }) {
        while gait.allows(leg, weather, spent).is_err() {
            route.camps.push(from);
            route.rolls += 1;
            route.exposed_nights += u32::from(is_harmful(world, day, from));
            safe = safe * !danger_of(world, night_watch(world, from), from, day, Hour::Night);
            day = day.next();
            spent = Leagues(0);
            let forecast = weather_on(world, day);
            route.outlasts_the_forecast |= forecast.is_none();
            weather = forecast.unwrap_or(DayWeather { severe: false, ..weather });
        }
        let cost = gait.cost(leg);
        let each = !danger_of(world, day_watch(world, to, leg.to), to, day, Hour::Day);
        safe = (0..cost.0).fold(safe, |safe, _| safe * each);
        safe = if seen.beasts.contains(&to) { Chance::NEVER } else { safe };
        spent += cost;
        route.leagues += cost;
        route.rolls += cost.0 as u32;
        route.crosses_unseen_land |= chart.tile(to).is_none();
    }
    Route { danger: !safe, ..route }
}
