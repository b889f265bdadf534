//! Leagues that are lost: out of today as far as it goes, and then out of the days that follow.

use bevy::prelude::{App, In, IntoSystem, World};

use super::{pace::leagues_today, sojourn::is_abed};
use crate::{
    content::{Effect, Leagues},
    rules::{
        engine::{Acting, AddRule, Journal, Lookup},
        model::{
            figure::RoadEffect,
            party::{PartyDay, Position},
            travel::{Delayed, Effort, LeaguesSpent, Rise},
        },
        realm::{is_night, today},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(fall_behind.pipe(lose_the_time)).on(start_late.pipe(lose_the_time));
}

/// What is newly owed, and what today has left to pay with.
type Debit = Option<(Leagues, Leagues)>;

fn leagues_to_spare(world: &World) -> Leagues {
    let is_free = !is_night(world) && world.battle().is_none();
    let whole = leagues_today(world).filter(|_| is_free).unwrap_or_default();
    (whole - world.own::<PartyDay>().spent).max(Leagues(0))
}

fn fall_behind(In(RoadEffect { effect, .. }): In<RoadEffect>, world: &World) -> Debit {
    if let Effect::Delay(lost) = effect { Some((Leagues(lost.into()), leagues_to_spare(world))) } else { None }
}

fn start_late(_: In<Rise>, world: &World) -> Debit {
    (world.own::<Position>().owed > Leagues(0) && !is_abed(world)).then(|| (Leagues(0), leagues_to_spare(world)))
}

pub fn is_laid_up(world: &World) -> bool {
    world.own::<Position>().laid_up.is_some_and(|last| today(world) <= last)
}

fn lose_the_time(In(debit): In<Debit>, mut position: Acting<&mut Position>, mut journal: Journal) {
    let Some((more, spare)) = debit else { return };
    let owed = &mut position.get_mut().into_inner().owed;
    let leagues = spare.min(*owed + more);
    *owed += more - leagues;
    if leagues > Leagues(0) {
        journal.record(Delayed { leagues });
        journal.record(LeaguesSpent { leagues, effort: Effort::Still });
    }
}
