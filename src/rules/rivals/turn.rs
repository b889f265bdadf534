//! Rivals play their days one after another, once the player is asleep.

use bevy::prelude::{App, In, Res, World};
use hexx::Hex;
use rand::seq::SliceRandom;

use super::policy::{choose_a_site, rival_step};
use crate::{
    content::{Days, Num, RivalId, Terrain},
    rules::{
        engine::{Acting, AddRule, Agenda, AsParty, Journal, Lookup, PartyDice, Tables, is_a_rival, playing},
        model::{
            battle::{BattleSettled, Cause},
            campaign::{GameEnded, Quest},
            common::{PartyId, Stream},
            news::{Happened, Happening, Spoor},
            party::{PartyDay, Position, TimeOfDay},
            realm::{Calendar, Realm},
            rivals::{CourseSet, RivalActs, Rivalry},
            travel::{Dusk, NightFell, Sleep, Walked},
        },
        realm::here,
        roaming::dwellings_around,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(wake_a_rival::<Sleep>).on(wake_a_rival::<GameEnded>).on(act).on(set_the_course);
    app.on(leave_tracks).on(leave_a_camp).on(lose_heart);
}

/// A bound on the things that a rival does in a day, whatever the data.
const MOST_ACTS: u8 = 60;

/// As many as there are to be, with different tempers where that can be.
pub fn draw_rivals(In(count): In<usize>, world: &World, mut dice: PartyDice) -> Vec<(RivalId, Hex)> {
    let mut kinds = Vec::from_iter(world.content().rivals.iter());
    kinds.shuffle(dice.stream(Stream::Realm));
    let is_a_repeat = |nth: usize| kinds[..nth].iter().any(|(_, earlier)| earlier.temper == kinds[nth].1.temper);
    let mut order = Vec::from_iter(0..kinds.len());
    order.sort_by_key(|nth| is_a_repeat(*nth));
    // Each has a dwelling of its own to set out from, so that the Inn's food is the player's.
    let homes = dwellings_around(world, here(world));
    let is_settled = |hex: &Hex| world.resource::<Realm>().map.terrain(*hex) == Some(Terrain::Valley);
    let homes = homes.iter().skip(1).map(|(spot, _)| spot.hex).filter(is_settled).chain([here(world)]).cycle();
    order.into_iter().take(count).map(|nth| kinds[nth].0).zip(homes).collect()
}

fn wake_a_rival<M>(_: In<M>, world: &World, mut agenda: Agenda) {
    let is_awake = |party: &PartyId| AsParty::of(world, *party).own::<PartyDay>().time != TimeOfDay::Asleep;
    let first_awake = playing(world).map(|(party, _)| party).find(is_awake);
    if let Some(rival) = first_awake.filter(|party| is_a_rival(&AsParty::of(world, *party))) {
        agenda.then_for(rival, RivalActs(0));
    }
}

fn act(In(RivalActs(done)): In<RivalActs>, world: &World, mut journal: Journal, mut agenda: Agenda) {
    let Some(rival) = world.own::<Rivalry>().0.as_ref().filter(|_| world.own::<Quest>().ending.is_none()) else {
        return;
    };
    let site = choose_a_site(world, rival);
    if site != rival.bound_for {
        journal.record(CourseSet { site });
        journal.record_all(site.map(|site| Happened {
            hex: here(world),
            what: Happening::BoundFor { site },
            ours: true,
        }));
    }
    match rival_step(world, rival, site).filter(|_| done < MOST_ACTS) {
        Some(step) => agenda.then_all([step, RivalActs(done + 1).into()]),
        None => agenda.then(Dusk),
    }
}

fn set_the_course(In(CourseSet { site }): In<CourseSet>, mut party: Acting<&mut Rivalry>) {
    if let Some(rival) = &mut party.get_mut().0 {
        rival.bound_for = site;
    }
}

fn leave_tracks(
    In(Walked { to, .. }): In<Walked>,
    mut party: Acting<(&mut Rivalry, &Position)>,
    calendar: Res<Calendar>,
) {
    let (of, (mut rivalry, position)) = (party.id(), party.get_mut());
    if let Some((rival, hex)) = rivalry.0.as_mut().zip(position.came_from) {
        rival.trail.push(Spoor { of, day: calendar.today, hex, toward: Some(to) });
    }
}

fn leave_a_camp(
    _: In<NightFell>,
    mut party: Acting<(&mut Rivalry, &Position)>,
    realm: Res<Realm>,
    calendar: Res<Calendar>,
    content: Res<Tables>,
) {
    let (of, (mut rivalry, &Position { hex, .. })) = (party.id(), party.get_mut());
    if let Some(rival) = &mut rivalry.0 {
        rival.trail.retain(|spoor| calendar.today <= spoor.day.after(Days(content.num(Num::SpoorDays))));
        rival.trail.extend(realm.places.iter().all(|(_, at)| *at != hex).then_some(Spoor {
            of,
            day: calendar.today,
            hex,
            toward: None,
        }));
    }
}

/// A guardian that has beaten them is left for a while.
fn lose_heart(
    In(BattleSettled { cause, won }): In<BattleSettled>,
    mut party: Acting<&mut Rivalry>,
    calendar: Res<Calendar>,
    content: Res<Tables>,
) {
    if let (Cause::Guardian(site), false, Some(rival)) = (cause, won, &mut party.get_mut().0) {
        rival.shuns.insert(site, calendar.today.after(Days(content.num(Num::PledgeDays))));
    }
}
