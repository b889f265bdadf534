//! Letting days pass in one choice. Each night is an ordinary one, with all of its rolls.

use bevy::prelude::{App, In, Res, World};

use super::{delay::is_laid_up, pace::leagues_today};
use crate::{
    content::{Days, Effect, MAX_HEROES, Num, Sp},
    rules::{
        engine::{Acting, AddRule, Agenda, ByUid, Journal, Lookup, Tables},
        figure::heroes,
        model::{
            battle::BattleEnded,
            campaign::{Mode, Quest},
            common::Refusal,
            figure::RoadEffect,
            magic::Caster,
            party::{Died, Members},
            realm::{Day, PERIOD_DAYS},
            travel::{
                DayPassedOver, Daybreak, Dusk, Expose, HexLeft, Pastime, Rise, Sojourn, SojournBegan, SojournEnded,
                WeekSpent, WentHungry,
            },
        },
        realm::{dwelling_at, here, today},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(settle_in).on(note_the_sojourn).on(end_when_due).on(stay_another_day).on(count_the_night);
    app.on(reward_the_week).on(widen_their_reading).on(break_off::<SojournEnded>).on(break_off::<Died>);
    app.on(break_off::<WentHungry>).on(break_off::<HexLeft>).on(break_off_for_a_fight);
}

/// Gives the morning on which it would end at the latest.
pub fn check_pastime(world: &World, pastime: Pastime) -> Result<Day, Refusal> {
    let day = today(world);
    if pastime == Pastime::WaitOut {
        let week_on = day.after(Days(PERIOD_DAYS.into()));
        return leagues_today(world).map_or(Ok(week_on), |_| Err(Refusal::NothingToWaitOut));
    }
    let is_housed = world.own::<Quest>().mode == Mode::Saga && dwelling_at(world, here(world)).is_some();

    is_housed.then(|| day.next_full_moon().min(day.next_new_moon())).ok_or(Refusal::NoSojourn)
}

/// Whether a dwelling feeds the party, for the safety of having it there.
pub fn is_boarded(world: &World) -> bool {
    world.own::<Sojourn>().now.is_some_and(|(pastime, _)| pastime != Pastime::WaitOut)
}

/// Whether the party will go from morning to night with no choice to make.
pub fn is_abed(world: &World) -> bool {
    is_laid_up(world) || world.own::<Sojourn>().now.is_some()
}

fn settle_in(In(pastime): In<Pastime>, world: &World, mut journal: Journal, mut agenda: Agenda) {
    if let Ok(until) = check_pastime(world, pastime) {
        journal.record(SojournBegan { pastime, until });
        agenda.then(Dusk);
    }
}

fn note_the_sojourn(In(SojournBegan { pastime, until }): In<SojournBegan>, mut sojourn: Acting<&mut Sojourn>) {
    sojourn.get_mut().now = Some((pastime, until));
}

fn end_when_due(_: In<Daybreak>, world: &World, mut journal: Journal) {
    if let Some((pastime, until)) = world.own::<Sojourn>().now
        && (today(world) >= until || check_pastime(world, pastime).is_err())
    {
        journal.record(SojournEnded);
    }
}

fn stay_another_day(_: In<Rise>, world: &World, mut journal: Journal, mut agenda: Agenda) {
    if world.own::<Sojourn>().now.is_some() && !is_laid_up(world) {
        journal.record(DayPassedOver);
        agenda.then(Dusk);
    }
}

fn break_off<F>(_: In<F>, mut sojourn: Acting<&mut Sojourn>) {
    sojourn.get_mut().now = None;
}

fn break_off_for_a_fight(In(BattleEnded { on_the_map, .. }): In<BattleEnded>, mut sojourn: Acting<&mut Sojourn>) {
    sojourn.get_mut().now.take_if(|_| !on_the_map);
}

fn count_the_night(_: In<Expose>, mut sojourn: Acting<&mut Sojourn>, mut journal: Journal) {
    let Sojourn { now, nights } = sojourn.get_mut().into_inner();
    if let Some((pastime, _)) = now.filter(|(pastime, _)| *pastime != Pastime::WaitOut) {
        *nights = (*nights + 1) % PERIOD_DAYS;
        journal.record_all((*nights == 0).then_some(WeekSpent { pastime }));
    }
}

fn reward_the_week(In(WeekSpent { pastime }): In<WeekSpent>, world: &World, mut agenda: Agenda) {
    let (takers, effect) = match pastime {
        Pastime::Work => (1, Effect::Gold((world.num(Num::WorkGold) * heroes(world).len() as i32) as i8)),
        Pastime::Train => (MAX_HEROES, Effect::Experience(world.num(Num::TrainingExperience) as u8)),
        Pastime::Read | Pastime::WaitOut => return,
    };
    agenda.then_all(heroes(world).iter().take(takers).map(|&who| RoadEffect {
        user: who,
        who,
        effect: effect.clone(),
    }));
}

fn widen_their_reading(
    In(WeekSpent { pastime }): In<WeekSpent>,
    members: Acting<&Members>,
    mut casters: ByUid<&mut Caster>,
    content: Res<Tables>,
) {
    for &hero in members.get().heroes.iter().filter(|_| pastime == Pastime::Read) {
        let training = &mut casters.get_mut(hero).into_inner().training;
        if !training.spells.is_empty() {
            training.sp += Sp(content.num(Num::StudyWeekSp));
        }
    }
}
