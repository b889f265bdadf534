//! Weather: one roll decides the next seven days.

use std::ops::Range;

use bevy::prelude::{App, In, IntoSystem, Res, ResMut, World, default};

use super::{
    calendar::{is_last_day, today},
    flavour::tell_flavour,
    land::is_underground,
};
use crate::{
    content::{Content, Days, Effect, Likelihood, Outlook, Quirk, Season, Subject, Terrain},
    rules::{
        engine::{AddRule, Journal, Lookup, Parties, PartyDice, Tables, playing},
        model::{
            common::{PartyId, Stream},
            figure::RoadEffect,
            realm::{
                Calendar, Day, DayBegan, DayWeather, PERIOD_DAYS, RollWeather, WeatherForetold, WeatherRecord,
                WeatherTurned, WeekBegan,
            },
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(this_period.pipe(foretell)).on(announce_the_day).on(next_period.pipe(foretell)).on(begin_the_week);
    app.on(foreseen_periods.pipe(foretell)).on(turn_the_weather);
}

/// `None` for a day that the party has no forecast of.
pub fn weather_on(world: &World, day: Day) -> Option<DayWeather> {
    forecast_for(world.acting(), world.resource(), world.content(), day)
}

/// From the first day to the last that the party has a forecast of.
pub fn known_weather(world: &World) -> impl Iterator<Item = DayWeather> {
    let (party, record, content) = (world.acting(), world.resource(), world.content());
    (1..=u16::MAX).map_while(move |day| forecast_for(party, record, content, Day(day)))
}

fn forecast_for(party: PartyId, record: &WeatherRecord, content: &Content, day: Day) -> Option<DayWeather> {
    let is_known = record.foreseen.get(&day.period()).is_none_or(|knowers| knowers.contains(&party));
    record.on(day, content).filter(|_| is_known)
}

/// Weather's quirks do not reach underground.
pub fn has_quirk(world: &World, quirk: Quirk) -> bool {
    let weather = weather_on(world, today(world)).map(|day| &world.content().weathers[day.weather]);
    weather.is_some_and(|weather| weather.quirks.contains(&quirk)) && !is_underground(world)
}

pub fn likelihood_on(world: &World, day: Day, terrain: Terrain) -> Likelihood {
    let weather = weather_on(world, day).map(|day| &world.content().weathers[day.weather]);
    weather.and_then(|weather| weather.likelihood.get(&terrain).copied()).unwrap_or_default()
}

/// Weather periods that are to be made known, and to whom.
pub struct Foretelling {
    periods: Range<u16>,
    parties: Vec<PartyId>,
    is_public: bool,
}

impl Foretelling {
    fn public(world: &World, periods: Range<u16>) -> Self {
        Self { periods, parties: playing(world).map(|(party, _)| party).collect(), is_public: true }
    }

    /// Of so many periods after this one, to the acting party alone.
    pub fn ahead(world: &World, periods: u16) -> Self {
        Self {
            periods: today(world).period()..today(world).period() + periods + 1,
            parties: vec![world.acting()],
            is_public: false,
        }
    }
}

fn this_period(_: In<RollWeather>, world: &World) -> Option<Foretelling> {
    let period = today(world).period();
    Some(Foretelling::public(world, period..period + 1))
}

fn next_period(_: In<RollWeather>, world: &World) -> Option<Foretelling> {
    let next = today(world).period() + 1;
    (today(world).of_period() == PERIOD_DAYS && !is_last_day(world)).then(|| Foretelling::public(world, next..next + 1))
}

fn foreseen_periods(In(RoadEffect { effect, .. }): In<RoadEffect>, world: &World) -> Option<Foretelling> {
    if let Effect::Foresee(periods) = effect { Some(Foretelling::ahead(world, periods.into())) } else { None }
}

/// Rolls those that nobody has rolled yet.
pub fn foretell(
    In(foretelling): In<Option<Foretelling>>,
    mut record: ResMut<WeatherRecord>,
    everyone: Res<Parties>,
    calendar: Res<Calendar>,
    content: Res<Tables>,
    mut dice: PartyDice,
    mut journal: Journal,
) {
    let Some(Foretelling { periods, parties, is_public }) = foretelling else { return };
    for period in periods {
        let (from, mut roll) = (Day(period * PERIOD_DAYS + 1), None);
        while record.periods.len() <= period.into() {
            let die = roll.insert(dice.die(Stream::Weather, Season::DIE));
            record.periods.push(content.seasons[calendar.season_on(from, &content)].outlook(die.dice[0].face));
            record.foreseen.insert(period, default());
        }
        let outlook = record.periods[usize::from(period)];
        let wounds = outlook.1 != Days(PERIOD_DAYS.into()) && !content.weathers[outlook.0].harms.is_empty();
        let Some(knowers) = record.foreseen.get_mut(&period) else { continue };
        for &party in parties.iter().filter(|party| knowers.insert(**party)) {
            journal.record_for(
                party,
                WeatherForetold { from: from.max(calendar.today), outlook, wounds },
                roll.clone(),
            );
        }
        if is_public || knowers.len() == everyone.0.len() {
            record.foreseen.remove(&period);
        }
    }
}

fn announce_the_day(_: In<RollWeather>, world: &World, mut dice: PartyDice, mut journal: Journal) {
    let (day, weather_of) = (today(world), |day| weather_on(world, day).map(|day| day.weather));
    let Some(weather) = weather_of(day) else { return };
    journal.record(DayBegan { weather });
    if day == Day::FIRST || weather_of(Day(day.0 - 1)) != Some(weather) {
        tell_flavour(world, &mut dice, &mut journal, Subject::Weather(weather));
    }
}

fn begin_the_week(_: In<RollWeather>, calendar: Res<Calendar>, mut journal: Journal) {
    if calendar.today.of_period() == 1 {
        journal.record(WeekBegan);
    }
}

/// Shortens this period's severe days; if they are over, its weather becomes the season's commonest.
fn turn_the_weather(
    In(RoadEffect { effect, .. }): In<RoadEffect>,
    mut record: ResMut<WeatherRecord>,
    calendar: Res<Calendar>,
    content: Res<Tables>,
    mut journal: Journal,
) {
    let Effect::TurnWeather(days) = effect else { return };
    let is_severe = record.on(calendar.today, &content).is_some_and(|day| day.severe);
    let usual = content.seasons[calendar.season_on(calendar.today, &content)].outlook(Season::DIE);
    let Some(outlook) = record.periods.get_mut(usize::from(calendar.today.period())) else { return };
    let week = Days(PERIOD_DAYS.into());
    *outlook = if is_severe {
        Outlook(outlook.0, (outlook.1 + Days(days.into())).min(week), outlook.2)
    } else {
        Outlook(usual.0, week, usual.2)
    };
    journal.record(WeatherTurned { outlook: *outlook });
}
