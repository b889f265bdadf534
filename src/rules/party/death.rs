//! Death: burial, and the ghosts of the unburied.

use bevy::prelude::{App, In, Res, World};

use crate::{
    content::{Leagues, Num, Trait},
    rules::{
        engine::{Acting, AddRule, Agenda, ByUid, Journal, Lookup, Tables},
        figure::{heroes, party_has},
        model::{
            campaign::Finish,
            common::Refusal,
            figure::{FigureName, Gear, History, Template},
            party::{
                Burial, CairnRaised, DayGivenUp, Died, Fallen, GhostRose, Grave, Graves, Hired, HirelingLeft,
                LaidToRest, Members, Pack, Parting, PartyDay, Position, RaiseTheDead, Repose,
            },
            realm::Calendar,
            social::{Memory, Remembered},
        },
        realm::here,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(lose_the_dead).on(mourn).on(hold_a_burial).on(put_to_rest).on(raise_the_dead);
}

pub fn graves(world: &World, reach: i32, wanted: impl Fn(Repose) -> bool) -> Vec<Grave> {
    let near = |dead: &Fallen| wanted(dead.repose) && dead.hex.distance_to(here(world)) <= reach;
    world.own::<Graves>().0.iter().enumerate().filter(|(_, dead)| near(dead)).map(|(at, _)| Grave(at)).collect()
}

pub fn name_on(world: &World, Grave(at): Grave) -> &str {
    world.own::<Graves>().0.get(at).map_or("", |dead| &dead.name)
}

fn unburied(world: &World) -> Vec<Grave> {
    graves(world, world.num(Num::HauntReach), |repose| repose == Repose::Unburied)
}

pub fn check_burial(world: &World) -> Result<(), Refusal> {
    if unburied(world).is_empty() { Err(Refusal::NobodyToBury) } else { check_whole_day(world) }
}

/// Several things can share a day that is given up, but none can share one with travel.
pub fn check_whole_day(world: &World) -> Result<(), Refusal> {
    let day = world.own::<PartyDay>();
    if day.spent > Leagues(0) && !day.given_up { Err(Refusal::NeedsWholeDay) } else { Ok(()) }
}

/// Reaches those who have risen too, as a burial does not.
pub fn lay_to_rest(world: &World, journal: &mut Journal, reach: i32) {
    journal.record_all(
        graves(world, reach, |repose| repose != Repose::AtRest).into_iter().map(|grave| LaidToRest { grave }),
    );
}

pub fn give_last_rites(world: &World, journal: &mut Journal) {
    if !world.own::<Graves>().0.is_empty() && party_has(world, Trait::LaysToRest) {
        lay_to_rest(world, journal, world.num(Num::HauntReach));
    }
}

/// A hero's entity stays, since a battle may still refer to it.
fn lose_the_dead(
    In(Died { who, .. }): In<Died>,
    mut party: Acting<(&mut Members, &mut Pack, &mut Graves, &Position)>,
    mut figures: ByUid<(&mut Gear, &Template, &FigureName, Option<&Hired>, Option<&History>)>,
    calendar: Res<Calendar>,
    content: Res<Tables>,
    mut journal: Journal,
) {
    let (mut gear, template, name, hired, history) = figures.get_mut(who);
    if let Some(&Hired { group, .. }) = hired {
        journal.record(HirelingLeft { who, why: Parting::Dead });
        return journal.record(Remembered { group, memory: Memory::LostHireling });
    }
    let (mut members, mut pack, mut graves, position) = party.get_mut();
    members.heroes.retain(|other| *other != who);
    pack.things.append(&mut gear.0);
    if let Template::Hero(hero) = *template {
        graves.0.push(Fallen {
            hero,
            name: name.0.clone(),
            day: calendar.today,
            hex: position.hex,
            repose: Repose::Unburied,
            byname: history.and_then(|own| own.byname(&content)),
        });
    }
}

fn mourn(In(Died { who, .. }): In<Died>, world: &World, mut journal: Journal, mut agenda: Agenda) {
    if !matches!(world.maybe(who), Some(Template::Hero(_))) {
        return;
    }
    if heroes(world).is_empty() { agenda.then(Finish::Wiped) } else { give_last_rites(world, &mut journal) }
}

fn hold_a_burial(_: In<Burial>, world: &World, mut journal: Journal) {
    journal.record(DayGivenUp);
    journal.record(CairnRaised);
    journal.record_all(unburied(world).into_iter().map(|grave| LaidToRest { grave }));
}

fn put_to_rest(In(LaidToRest { grave }): In<LaidToRest>, mut graves: Acting<&mut Graves>) {
    if let Some(dead) = graves.get_mut().0.get_mut(grave.0) {
        dead.repose = Repose::AtRest;
    }
}

fn raise_the_dead(_: In<RaiseTheDead>, mut graves: Acting<&mut Graves>, mut journal: Journal) {
    for (at, dead) in graves.get_mut().0.iter_mut().enumerate().filter(|(_, dead)| dead.repose == Repose::Unburied) {
        dead.repose = Repose::Risen;
        journal.record(GhostRose { grave: Grave(at) });
    }
}
