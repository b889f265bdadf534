//! The saga's trail: each chapter's clue leads to the next, and the last to Thore.

use bevy::prelude::{App, In, Res, World};

use crate::rules::{
    encounter::roll_members,
    engine::{Acting, AddRule, Agenda, Journal, Lookup, PartyDice, Tables},
    model::{
        battle::{BeginBattle, Cause},
        campaign::{ChapterBegan, ChapterClosed, CloseChapter, Finish, Hoard, LeadGiven, Saga, Stop},
        common::{Refusal, Stream},
        figure::{Deed, DeedDone},
        party::{Members, PrizeWon},
        realm::{Clue, SiteLocated},
    },
    realm::{here, knows_place, places, reveal, site_at},
    travel::nearest_place,
};

pub(super) fn plugin(app: &mut App) {
    app.on(close_chapter).on(open_next_chapter);
}

pub fn next_stop(world: &World) -> Option<&Stop> {
    let saga = world.own::<Saga>();
    saga.trail.get(saga.done)
}

pub fn check_chapter(world: &World) -> Result<(), Refusal> {
    next_stop(world).filter(|stop| stop.hex == here(world)).ok_or(Refusal::NotHere)?;
    let guardian = site_at(world, here(world)).and_then(|site| world.component::<Hoard>(site).guardian);
    guardian.map_or(Ok(()), |guardian| Err(Refusal::Guarded(world.content().creatures[guardian].name.clone())))
}

pub fn chapter_battle(world: &World) -> Option<BeginBattle> {
    let stop = next_stop(world).filter(|stop| !stop.guards.is_empty())?;
    Some(BeginBattle { cause: Cause::Chapter, ..BeginBattle::here(world, &stop.guards) })
}

/// A chapter none of whose places is in the realm is left out.
pub fn lay_the_trail(world: &World, mut dice: PartyDice) -> Saga {
    let mut trail = Vec::new();
    for (id, chapter) in world.content().saga.iter() {
        let choices =
            Vec::from_iter(chapter.at.iter().filter_map(|place| Some((*place, nearest_place(world, *place)?))));
        if let Some(&(place, hex)) = dice.pick(Stream::Realm, &choices) {
            let guards = chapter.guard.map(|guard| roll_members(world.content(), &mut dice, guard)).unwrap_or_default();
            trail.push(Stop { chapter: id, place, hex, guards });
        }
    }
    Saga { trail, done: 0 }
}

pub fn take_up_the_trail(In(saga): In<Saga>, mut party: Acting<&mut Saga>) {
    *party.get_mut() = saga;
}

pub fn open_chapter(world: &World, mut journal: Journal, mut agenda: Agenda) {
    let Some(stop) = next_stop(world) else { return agenda.then(Finish::Claimed) };
    journal.record(ChapterBegan { chapter: stop.chapter });
    journal.record(LeadGiven { stop: stop.clone() });
    match places(world).find(|(uid, spot, _)| {
        spot.hex == stop.hex && !knows_place(world, *uid) && world.maybe::<Hoard>(*uid).is_some()
    }) {
        Some((site, ..)) => journal.record(SiteLocated { site, clue: Clue::Map }),
        None => reveal(&mut journal, stop.hex.range(1)),
    }
}

fn close_chapter(
    _: In<CloseChapter>,
    mut party: Acting<(&mut Saga, &Members)>,
    content: Res<Tables>,
    mut journal: Journal,
) {
    let (mut saga, members) = party.get_mut();
    let Some(&Stop { chapter, .. }) = saga.trail.get(saga.done) else { return };
    saga.done += 1;
    journal.record(ChapterClosed { chapter });
    journal.record_all(content.saga[chapter].gives.map(|item| PrizeWon { item }));
    journal.record_all(members.heroes.iter().map(|&who| DeedDone { who, deed: Deed::Chapter }));
}

fn open_next_chapter(_: In<CloseChapter>, world: &World, journal: Journal, agenda: Agenda) {
    open_chapter(world, journal, agenda);
}
