//! Weather: one roll decides the next seven days.

use super::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Skies>();
    let forecast = (
        roll_this_period,
        announce_the_day,
        describe_a_change,
        roll_next_period,
        forget_the_slain.run_if(period_begins),
        (restock, change_lodgings).chain().run_if(|calendar: Res<Calendar>| calendar.today.of_period() == 1),
    );
    app.add_systems(During::Forecast, forecast.chain());
    app.on(expose_the_unsheltered).on(mark_the_weathered);
}

/// The outlook of every period that has been rolled. All of them are known to the player.
#[derive(Resource, Debug, Clone, Default, Serialize, Deserialize)]
pub struct Skies(pub Vec<Outlook>);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct DayWeather {
    pub weather: WeatherId,
    pub severe: bool,
    /// Above ground, on a travel day.
    pub leagues: Leagues,
}

impl Skies {
    /// `None` for a day whose period has not been rolled.
    pub fn on(&self, day: Day, content: &Content) -> Option<DayWeather> {
        let Outlook(weather, travel_days, leagues) = *self.0.get(usize::from(day.period()))?;
        let severe_days = i32::from(PERIOD_DAYS) - travel_days.0;
        let severe = i32::from(day.of_period()) <= severe_days;
        let cleared = content.weathers[weather].clears_to.filter(|_| !severe && severe_days > 0);
        Some(DayWeather { weather: cleared.unwrap_or(weather), severe, leagues })
    }
}

pub fn weather_on(world: &World, day: Day) -> Option<DayWeather> {
    world.resource::<Skies>().on(day, world.content())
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

/// Whether the weather of `day` wounds those who spend it on `hex`.
pub fn is_harmful(world: &World, day: Day, hex: Hex) -> bool {
    let weather = weather_on(world, day).filter(|day| day.severe).map(|day| &world.content().weathers[day.weather]);
    let harms = |terrain| weather.is_some_and(|weather| weather.harms.contains(&terrain));
    let warded = || day == today(world) && party_has(world, Trait::Sheltered);
    chart(world).terrain(hex).is_some_and(harms) && dwelling_at(world, hex).is_none() && !warded()
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Forecast;

fn period_begins(calendar: Res<Calendar>) -> bool {
    calendar.today.of_period() == 1 && calendar.today != Day::FIRST
}

fn roll_this_period(world: &mut World) {
    if weather_on(world, today(world)).is_none() {
        roll_period(world, today(world));
    }
}

fn roll_next_period(world: &mut World) {
    if today(world).of_period() == PERIOD_DAYS
        && !is_last_day(world)
        && weather_on(world, today(world).next()).is_none()
    {
        roll_period(world, today(world).next());
    }
}

/// Rolls the weather of so many periods after this one, where that is not yet known.
pub fn foresee_weather(world: &mut World, periods: u16) {
    let rolled = world.resource::<Skies>().0.len() as u16;
    (rolled..=today(world).period() + periods).for_each(|period| roll_period(world, Day(period * PERIOD_DAYS + 1)));
}

/// Shortens this period's severe days; if they are over, its weather becomes the season's commonest.
pub fn turn_weather(world: &mut World, days: Days) {
    let (content, today) = (world.tables(), today(world));
    let severe = weather_on(world, today).is_some_and(|day| day.severe);
    let usual = content.seasons[world.resource::<Calendar>().season_on(today, &content)].outlook(Season::DIE);
    let mut skies = world.resource_mut::<Skies>();
    let Some(outlook) = skies.0.get_mut(usize::from(today.period())) else { return };
    let week = Days(PERIOD_DAYS.into());
    *outlook = if severe {
        Outlook(outlook.0, (outlook.1 + days).min(week), outlook.2)
    } else {
        Outlook(usual.0, week, usual.2)
    };
    let Outlook(weather, travel_days, leagues) = *outlook;
    world.tell(say!(
        Good,
        "The weather turns: {}, with {travel_days} of travel at {leagues}.",
        content.weathers[weather].name
    ));
}

fn roll_period(world: &mut World, first_day: Day) {
    let content = world.tables();
    let season = &content.seasons[world.resource::<Calendar>().season_on(first_day, &content)];
    let roll = world.fate().die(Stream::Weather, Season::DIE);
    let outlook @ Outlook(weather, travel_days, leagues) = season.outlook(roll.dice[0].face);
    world.resource_mut::<Skies>().0.push(outlook);
    let weather = &content.weathers[weather];
    let from = match first_day.0 - today(world).0 {
        0 => "The week's weather".to_owned(),
        1 => "From tomorrow".to_owned(),
        _ => format!("From day {}", first_day.of_season()),
    };
    let event = match Days(i32::from(PERIOD_DAYS)) - travel_days {
        Days(0) => say!(Plain, "{from}: {}, at {leagues} a day.", weather.name),
        severe if weather.harms.is_empty() => {
            say!(Bad, "{from}: {}. No travel above ground for {severe}, then {leagues} a day.", weather.name)
        }
        severe => {
            let name = &weather.name;
            let harmed = listed(weather.harms.iter().map(|terrain| terrain.to_string().to_lowercase()));
            say!(Bad, "{from}: {name}. No travel above ground for {severe}, and it wounds in the open ({harmed}).")
                .about(Fact::Alarm)
        }
    };
    world.tell(event.rolled(roll));
}

fn announce_the_day(calendar: Res<Calendar>, skies: Res<Skies>, content: Res<Tables>, mut log: ResMut<Log>) {
    let day = calendar.today;
    let Some(DayWeather { weather, .. }) = skies.on(day, &content) else { return };
    let moon = if day.of_season() == FULL_MOON { ", full moon" } else { "" };
    let season = &content.seasons[calendar.season_on(day, &content)].name;
    let date = if day.0 > SEASON_DAYS { format!("{season} {}", day.of_season()) } else { format!("Day {}", day.0) };
    log.tell(say!(Heading, "{date}: {}{moon}", content.weathers[weather].name).about(Fact::Dawn(weather)));
}

fn describe_a_change(world: &mut World) {
    let (day, weather) = (today(world), |day| weather_on(world, day).map(|day| day.weather));
    if let Some(new) = weather(day).filter(|new| day == Day::FIRST || weather(Day(day.0 - 1)) != Some(*new)) {
        muse(world, Subject::Weather(new));
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Expose;

/// A hero takes the weather's wound, unless the test of a tent was passed.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Weathered {
    hero: Uid,
    tested: bool,
}

fn expose_the_unsheltered(In(Expose): In<Expose>, world: &mut World) {
    if !is_harmful(world, today(world), here(world)) {
        return;
    }
    let tested = party_has(world, Trait::Tent);
    for hero in members(world) {
        if tested {
            let test = Test::new(world, hero, Attribute::Commitment, "weather it in the tent", Stream::Weather);
            world.then(test.routine());
        }
        world.then(Weathered { hero, tested });
    }
}

fn mark_the_weathered(In(Weathered { hero, tested }): In<Weathered>, world: &mut World) {
    if tested && verdict(world).passed() {
        return;
    }
    world.resource_mut::<Party>().day.sleepless.push(hero);
    let mut wounds = *world.part::<Wounds>(hero);
    let Some(lowest) = wounds.boxes().find(|at| !wounds.is_marked(*at)) else {
        return perish(world, hero, "dies of exposure");
    };
    wounds.mark(lowest);
    world.by_uid(hero).insert(wounds);
    world.tell(say!(Bad, "The weather marks {}'s {lowest}.", world.name(hero)).about(Fact::Wounded(hero, wounds)));
}
