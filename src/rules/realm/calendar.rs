//! The world's day, which turns once every party has ended its own.

use bevy::prelude::{App, EntityRef, In, ResMut, World};

use crate::{
    content::Num,
    rules::{
        engine::{AddRule, Agenda, Lookup, playing},
        model::{
            campaign::{Mode, Quest, SpreadChaos},
            contracts::PostContracts,
            party::{PartyDay, TimeOfDay},
            realm::{BeginDay, Calendar, Dawn, Day, FULL_MOON, LAST_WEEK, RollWeather, SEASON_DAYS, Survey},
            roaming::MoveBands,
            travel::{Daybreak, Rise, Unstrand, Wake},
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(advance_day).on(begin_day);
}

pub fn today(world: &World) -> Day {
    world.resource::<Calendar>().today
}

pub fn date_of(world: &World, day: Day) -> String {
    world.resource::<Calendar>().date(day, world.content())
}

/// `None` for a game with no clock.
pub fn last_day(world: &World) -> Option<Day> {
    match world.own::<Quest>().mode {
        Mode::Quest => Some(Day(SEASON_DAYS)),
        Mode::Saga => Some(Day(SEASON_DAYS * world.num(Num::SagaSeasons) as u16)),
        Mode::Wander => None,
    }
}

/// Even a wanderer's calendar runs out, after some 170 years.
pub fn is_last_day(world: &World) -> bool {
    today(world) >= last_day(world).unwrap_or(Day(u16::MAX - 2_000))
}

pub fn is_the_last_week(world: &World) -> bool {
    world.own::<Quest>().mode == Mode::Quest && today(world) >= LAST_WEEK
}

pub fn is_night(world: &World) -> bool {
    world.own::<PartyDay>().time != TimeOfDay::Daylight
}

/// Call it when a party has gone to sleep or left the game. The first party's dice are the world's too.
pub fn dawn_if_all_sleep(world: &World, agenda: &mut Agenda) {
    let is_asleep = |party: EntityRef| party.get::<PartyDay>().is_some_and(|day| day.time == TimeOfDay::Asleep);
    if let Some((first, _)) = playing(world).next()
        && playing(world).all(|(_, party)| is_asleep(party))
    {
        agenda.then_for(first, Dawn);
    }
}

fn advance_day(_: In<Dawn>, mut calendar: ResMut<Calendar>, mut agenda: Agenda) {
    calendar.today = calendar.today.next();
    agenda.then(BeginDay);
}

fn begin_day(_: In<BeginDay>, world: &World, mut agenda: Agenda) {
    let parties = Vec::from_iter(playing(world).map(|(party, _)| party));
    for &party in &parties {
        agenda.then_for(party, Wake);
    }
    agenda.then(RollWeather);
    for &party in &parties {
        agenda.then_for(party, Daybreak);
    }
    if today(world).of_season() == FULL_MOON {
        agenda.then(SpreadChaos);
    }
    agenda.then(MoveBands);
    agenda.then(PostContracts);
    // The player is last, as that morning may bring a choice, or another night.
    for party in parties.into_iter().rev() {
        agenda.then_for(party, Unstrand);
        agenda.then_for(party, Survey);
        agenda.then_for(party, Rise);
    }
}
