//! Routes, planned on the chart alone so that they give away nothing unseen.

use pathfinding::prelude::dijkstra;

use super::prelude::*;

/// What unseen land is taken to be.
const GUESS: Terrain = Terrain::Woods;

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

fn leg(chart: &Map, gait: &Gait, from: Hex, to: Hex) -> Option<Leg> {
    if !chart.contains(to) {
        return None;
    }
    let known = |near: Hex, far: Hex| Some(chart.tile(near)?.border(near.neighbor_direction(far)?));
    let border = known(from, to).or_else(|| known(to, from)).unwrap_or_default();
    let ground = |hex| chart.tile(hex).map_or(Some(GUESS), Tile::terrain);
    (border.is_passable() || (gait.fords && border == Border::River)).then_some(Leg {
        from: ground(from)?,
        to: ground(to)?,
        road: border.is_road(),
    })
}

/// The quickest way to any hex that `wanted` accepts.
pub fn plan_route(world: &World, wanted: impl Fn(Hex) -> bool) -> Result<Route, Refusal> {
    let gait = &Gait::of(world);
    Ok(walk(world, gait, &quickest_path(world, gait, wanted)?))
}

/// The first hex of that way; `None` if the party is there already.
pub fn first_step(world: &World, wanted: impl Fn(Hex) -> bool) -> Result<Option<Hex>, Refusal> {
    Ok(quickest_path(world, &Gait::of(world), wanted)?.get(1).copied())
}

fn quickest_path(world: &World, gait: &Gait, wanted: impl Fn(Hex) -> bool) -> Result<Vec<Hex>, Refusal> {
    let chart = chart(world);
    // A league underground is weighed double: it is far likelier to meet something.
    let weight = |leg: Leg| gait.cost(leg).0 * if leg.to == Terrain::Cavern { 2 } else { 1 };
    let onward = |&from: &Hex| {
        from.all_neighbors().into_iter().filter_map(move |to| Some((to, weight(leg(chart, gait, from, to)?))))
    };
    dijkstra(&here(world), onward, |hex| wanted(*hex)).map(|(path, _)| path).ok_or(Refusal::NoWay)
}

fn walk(world: &World, gait: &Gait, path: &[Hex]) -> Route {
    let chart = chart(world);
    let mut route = Route { steps: path[1..].to_vec(), ..default() };
    let (mut day, mut spent, mut safe) = (today(world), world.resource::<Party>().day.spent, Chance::ALWAYS);
    let Some(mut weather) = weather_on(world, day) else { return route };
    for (from, to, leg) in
        path.windows(2).filter_map(|pair| Some((pair[0], pair[1], leg(chart, gait, pair[0], pair[1])?)))
    {
        while gait.allows(leg, weather, spent).is_err() {
            route.camps.push(from);
            route.rolls += 1;
            route.exposed_nights += u32::from(is_harmful(world, day, from));
            safe = safe * !danger_of(world, night_watch(world, from), from, day, Hour::Night);
            (day, spent) = (day.next(), Leagues(0));
            let forecast = weather_on(world, day);
            route.outlasts_the_forecast |= forecast.is_none();
            weather = forecast.unwrap_or(DayWeather { severe: false, ..weather });
        }
        let cost = gait.cost(leg);
        let each = !danger_of(world, day_watch(world, to, leg.to), to, day, Hour::Day);
        safe = (0..cost.0).fold(safe, |safe, _| safe * each);
        spent += cost;
        route.leagues += cost;
        route.rolls += cost.0 as u32;
        route.crosses_unseen_land |= chart.tile(to).is_none();
    }
    Route { danger: !safe, ..route }
}
