//! Moving a party, and the encounter rolls that leagues bring.

use bevy::prelude::{App, In, IntoSystem, Res, ResMut, World};
use hexx::Hex;
use pathfinding::prelude::bfs_reach;

use super::pace::{Leg, TravelPace, leagues_today};
use crate::{
    content::{Days, Effect, Leagues, Num, Role, Trait, Watch},
    rules::{
        engine::{Acting, AddRule, Agenda, Journal, Lookup, PartyDice, StepStack, Tables},
        figure::party_has,
        model::{
            common::Stream,
            encounter::{Haunt, RollEncounter},
            figure::RoadEffect,
            party::{DayGivenUp, KeptAwake, PartyDay, Position, TimeOfDay},
            realm::{Calendar, Location, Survey},
            step::Step,
            travel::{
                CarriedBack, DayLengthened, Effort, FellBack, FordingEnded, HexLeft, LeaguesSpent, NightSpentRunning,
                RanForShelter, ReachedShelter, Scattered, Unstrand, Walk, Walked,
            },
        },
        realm::{day_watch, dwellings, here, knows_place, places, terrain_here, today, ways_from, weather_on},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(price_leg.pipe(move_party)).on(spend_leagues).on(roll_for_each_league);
    app.on(run_for_shelter.pipe(move_party))
        .on(abandon_the_day::<RanForShelter>)
        .on(abandon_the_day::<FellBack>)
        .on(way_back.pipe(move_party));
    app.on(scatter.pipe(move_party)).on(carry_back_the_stranded.pipe(move_party)).on(end_fording);
    app.on(lengthen_the_day).on(take_to_bed);
    app.on(measure_the_day.pipe(give_up_the_day));
}

enum Move {
    Walk {
        to: Hex,
        cost: Leagues,
        fords: bool,
    },
    /// With no way to fall back from it.
    Jump(Hex),
}

fn price_leg(In(Walk(to)): In<Walk>, world: &World) -> Option<Move> {
    let gait = TravelPace::of(world);
    Some(Move::Walk { to, cost: gait.cost(Leg::between(world, here(world), to).ok()?), fords: gait.fords })
}

fn move_party(
    In(movement): In<Option<Move>>,
    mut position: Acting<&mut Position>,
    mut journal: Journal,
    mut agenda: Agenda,
) {
    let (Some(movement), mut position) = (movement, position.get_mut()) else { return };
    journal.record(HexLeft { hex: position.hex });
    match movement {
        Move::Walk { to, cost, fords } => {
            *position =
                Position { hex: to, came_from: Some(position.hex), forded: position.forded || fords, ..*position };
            journal.record(Walked { to, cost });
            journal.record(LeaguesSpent { leagues: cost, effort: Effort::Walking });
            agenda.then(Survey);
            agenda.then(Haunt);
        }
        Move::Jump(to) => {
            *position = Position { hex: to, came_from: None, ..*position };
            journal.record(Walked { to, cost: Leagues(0) });
            agenda.then(Survey);
        }
    }
}

fn spend_leagues(In(LeaguesSpent { leagues, .. }): In<LeaguesSpent>, mut day: Acting<&mut PartyDay>) {
    day.get_mut().spent += leagues;
}

/// Keeping still meets nobody on the Traveling table.
fn roll_for_each_league(In(LeaguesSpent { leagues, effort }): In<LeaguesSpent>, world: &World, mut agenda: Agenda) {
    let watch = day_watch(world, here(world), terrain_here(world));
    if effort == Effort::Walking || !matches!(watch, Watch::Traveling(_)) {
        agenda.then_all((0..leagues.0).map(|_| RollEncounter(watch)));
    }
}

/// A night spent running heals nobody.
fn abandon_the_day<F>(_: In<F>, day: Acting<&PartyDay>, mut steps: ResMut<StepStack>, mut journal: Journal) {
    steps.cancel(day.id(), |step| matches!(step, Step::RollEncounter(_)));
    if day.get().time != TimeOfDay::Daylight {
        journal.record(KeptAwake);
        journal.record(NightSpentRunning);
    }
}

/// To the nearest dwelling that the party knows, which takes what is left of the day.
fn run_for_shelter(_: In<RanForShelter>, world: &World, mut journal: Journal) -> Option<Move> {
    journal.record(DayGivenUp);
    let known = dwellings(world).filter(|(uid, ..)| knows_place(world, *uid));
    let (_, &Location { place, hex }, _) = known.min_by_key(|(_, spot, _)| spot.hex.distance_to(here(world)))?;
    journal.record(ReachedShelter { place });
    Some(Move::Jump(hex))
}

fn take_to_bed(
    _: In<ReachedShelter>,
    mut position: Acting<&mut Position>,
    calendar: Res<Calendar>,
    content: Res<Tables>,
) {
    position.get_mut().laid_up = Some(calendar.today.after(Days(content.num(Num::RoutDays))));
}

/// To the hex before, if the weather allows.
fn way_back(_: In<FellBack>, world: &World) -> Option<Move> {
    let back = world.own::<Position>().came_from?;
    (Leg::between(world, here(world), back).ok()?.is_underground() || !weather_on(world, today(world))?.severe)
        .then_some(Move::Jump(back))
}

/// All the land from which the first dwelling can be reached on foot.
fn mainland(world: &World) -> Vec<Hex> {
    let start = places(world)
        .find(|(.., place)| matches!(place.role, Role::Dwelling { start: true, .. }))
        .map(|(_, spot, _)| spot.hex);

    bfs_reach(start.unwrap_or(here(world)), |hex| ways_from(world, *hex)).collect()
}

fn scatter(
    In(RoadEffect { effect, .. }): In<RoadEffect>,
    world: &World,
    mut dice: PartyDice,
    mut journal: Journal,
) -> Option<Move> {
    let (Effect::Scatter(radius), from) = (effect, here(world)) else { return None };
    let near =
        Vec::from_iter(mainland(world).into_iter().filter(|hex| (1..=radius.into()).contains(&hex.distance_to(from))));
    let to = *dice.pick(Stream::Encounters, &near)?;
    journal.record(Scattered { hexes: Leagues(to.distance_to(from)) });
    Some(Move::Jump(to))
}

fn carry_back_the_stranded(_: In<Unstrand>, world: &World, mut journal: Journal) -> Option<Move> {
    if !world.own::<Position>().forded || party_has(world, Trait::Fords) {
        return None;
    }
    journal.record(FordingEnded);
    let to =
        mainland(world).into_iter().min_by_key(|hex| hex.distance_to(here(world))).filter(|to| *to != here(world))?;
    journal.record(CarriedBack);
    Some(Move::Jump(to))
}

fn end_fording(_: In<FordingEnded>, mut position: Acting<&mut Position>) {
    position.get_mut().forded = false;
}

fn lengthen_the_day(
    In(RoadEffect { effect, .. }): In<RoadEffect>,
    mut day: Acting<&mut PartyDay>,
    mut journal: Journal,
) {
    if let Effect::Hasten(leagues) = effect {
        let by = Leagues(leagues.into());
        day.get_mut().granted += by;
        journal.record(DayLengthened { by });
    }
}

fn measure_the_day(_: In<DayGivenUp>, world: &World) -> Leagues {
    leagues_today(world).unwrap_or_default().max(Leagues(1))
}

fn give_up_the_day(In(whole_day): In<Leagues>, mut day: Acting<&mut PartyDay>) {
    let mut day = day.get_mut();
    day.spent = day.spent.max(whole_day);
    day.given_up = true;
}
