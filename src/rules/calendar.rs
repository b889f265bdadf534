//! The calendar: thirteen seasons of 28 days, and the dawn that turns its page.

use super::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        During::Dawn,
        (turn_the_page, freshen_the_party, forget_old_lines, end_terms_of_service, call_for_weather).chain(),
    );
    app.on(break_the_day);
}

pub const SEASON_DAYS: u16 = 28;
pub const FULL_MOON: u16 = 14;
pub const PERIOD_DAYS: u16 = 7;

/// A day of play, counted from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Day(pub u16);

impl Day {
    pub const FIRST: Self = Self(1);

    pub fn next(self) -> Self {
        Self(self.0.saturating_add(1))
    }

    pub fn after(self, days: Days) -> Self {
        Self(self.0.saturating_add(days.0.clamp(0, u16::MAX.into()) as u16))
    }

    fn elapsed(self) -> u16 {
        self.0.saturating_sub(1)
    }

    /// From 1 to 28.
    pub fn of_season(self) -> u16 {
        self.elapsed() % SEASON_DAYS + 1
    }

    /// From 1 to 7.
    pub fn of_period(self) -> u16 {
        self.elapsed() % PERIOD_DAYS + 1
    }

    pub fn period(self) -> u16 {
        self.elapsed() / PERIOD_DAYS
    }

    pub fn next_full_moon(self) -> Self {
        Self(self.0.saturating_add((FULL_MOON + SEASON_DAYS - 1 - self.of_season()) % SEASON_DAYS + 1))
    }
}

#[derive(Resource, Debug, Clone, Serialize, Deserialize)]
pub struct Calendar {
    pub first_season: SeasonId,
    pub today: Day,
    /// From sunset until the next dawn.
    pub night: bool,
}

impl Calendar {
    pub fn season_on(&self, day: Day, content: &Content) -> SeasonId {
        let first = content.seasons.position(self.first_season).unwrap_or_default();
        let later = usize::from(day.elapsed() / SEASON_DAYS);
        content.seasons.ids().cycle().nth(first + later).unwrap_or(self.first_season)
    }
}

pub fn today(world: &World) -> Day {
    world.resource::<Calendar>().today
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Dawn;

fn turn_the_page(mut calendar: ResMut<Calendar>) {
    // The first dawn has no night before it.
    if calendar.night {
        calendar.today = calendar.today.next();
    }
    calendar.night = false;
}

fn freshen_the_party(mut party: ResMut<Party>, mut casters: Query<&mut Caster>) {
    party.day = default();
    casters.iter_mut().for_each(|mut caster| caster.regain_spellcraft());
}

fn call_for_weather(mut agenda: ResMut<Agenda>) {
    agenda.then(Forecast);
    agenda.then(Daybreak);
    agenda.then(Unstrand);
    agenda.then(Survey);
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Daybreak;

fn break_the_day(In(Daybreak): In<Daybreak>, world: &mut World) {
    fire_at_dawn(world);
    if today(world).of_season() == FULL_MOON {
        muse(world, Subject::FullMoon);
        world.then(RaiseTheDead);
        world.then(SpreadChaos);
    }
}

fn fire_at_dawn(world: &mut World) {
    let content = world.tables();
    let mut fired = Vec::new();
    for hero in heroes(world).to_vec() {
        for ability in abilities_of(world, hero).into_owned() {
            let due = |trigger: &&Trigger| {
                trigger.on == Moment::Dawn && trigger.when.is_none_or(|when| holds(world, when, &[hero], hero))
            };
            let effects: Vec<_> =
                content.abilities[ability].triggers.iter().filter(due).flat_map(|own| own.effects.clone()).collect();
            if !effects.is_empty() && !fired.contains(&ability) {
                fired.push(ability);
                let at = Target::Figure(hero);
                world.tell(say!(Detail, "{}.", content.abilities[ability].name).about(Fact::Used {
                    by: hero,
                    ability,
                    at,
                }));
                apply_all(world, &Origin::of(hero), at, &effects);
            }
        }
    }
}
