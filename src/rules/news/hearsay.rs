//! News spreads from where it happened, and is heard at dwellings and from those on the road. All of it is true.

use bevy::prelude::{App, In, IntoSystem, Res, ResMut, World};

use super::sighting::exploits_of;
use crate::{
    content::{Days, Num},
    rules::{
        engine::{Acting, AddRule, Journal, Lookup, Tables},
        model::{
            battle::Routed,
            campaign::SiteEmptied,
            encounter::BandPassed,
            news::{DeedCameBack, Happened, Happening, LastSeen, Movements, Tiding, TidingHeard, Tidings},
            party::Position,
            realm::{Knowledge, SiteView, Survey},
            rivals::Rivalry,
            roaming::{TroubleKind, TroubleSpot},
            social::{Memory, Remembered},
        },
        realm::{dwelling_at, here, reveal, site_at, today},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(word_the_tiding.pipe(spread_it)).on(listen).on(ask_the_passers).on(believe_the_tiding).on(chart_the_tiding);
    app.on(talk_of_the_plunder).on(talk_of_the_rout);
}

fn talk_of_the_plunder(_: In<SiteEmptied>, world: &World, mut journal: Journal) {
    let hex = here(world);
    journal.record_all(site_at(world, hex).map(|site| Happened {
        hex,
        what: Happening::Plundered { site },
        ours: true,
    }));
}

fn talk_of_the_rout(_: In<Routed>, party: Acting<(&Position, &Rivalry)>, mut journal: Journal) {
    let (position, rivalry) = party.get();
    journal.record_all(rivalry.0.as_ref().map(|_| Happened {
        hex: position.hex,
        what: Happening::PutToFlight,
        ours: true,
    }));
}

fn word_the_tiding(In(Happened { hex, what, ours }): In<Happened>, world: &World) -> Tiding {
    Tiding {
        serial: world.resource::<Tidings>().told,
        day: today(world),
        hex,
        what,
        by: ours.then(|| (world.acting(), exploits_of(world))),
    }
}

fn spread_it(In(tiding): In<Tiding>, mut tidings: ResMut<Tidings>, content: Res<Tables>) {
    tidings.fresh.retain(|old| tiding.day <= old.day.after(Days(content.num(Num::NewsDays))));
    tidings.told += 1;
    tidings.fresh.push(tiding);
}

/// Those that the party has not heard, and that are still told.
pub fn unheard(world: &World) -> impl Iterator<Item = &Tiding> {
    let (heard, days) = (&world.own::<Movements>().heard, Days(world.num(Num::NewsDays)));
    let is_new = move |tiding: &&Tiding| {
        today(world) <= tiding.day.after(days) && heard.iter().all(|old| old.serial != tiding.serial)
    };
    world.resource::<Tidings>().fresh.iter().filter(is_new)
}

fn is_our_own(world: &World, tiding: &Tiding) -> bool {
    tiding.by.as_ref().is_some_and(|(party, _)| *party == world.acting())
}

fn has_come_this_far(world: &World, tiding: &Tiding) -> bool {
    let days = i32::from(today(world).0 - tiding.day.0) + 1;
    tiding.hex.distance_to(here(world)) <= days * world.num(Num::NewsHexes)
}

/// In the wilds, a party learns only of what happened where it stands.
fn listen(_: In<Survey>, world: &World, mut journal: Journal) {
    let garrison = dwelling_at(world, here(world));
    for tiding in unheard(world) {
        let is_told = garrison.is_some() && has_come_this_far(world, tiding);
        match (is_our_own(world, tiding), garrison) {
            (true, Some(group)) if is_told => {
                journal.record(TidingHeard { tiding: tiding.clone() });
                let memory = match tiding.what {
                    Happening::Plundered { .. } | Happening::Vanquished { .. } => Memory::Renowned,
                    Happening::Robbery { .. } => Memory::Outlawry,
                    _ => continue,
                };
                journal.record(DeedCameBack { group, what: tiding.what });
                journal.record(Remembered { group, memory });
            }
            (false, _) if is_told || tiding.hex.distance_to(here(world)) <= 1 => {
                journal.record(TidingHeard { tiding: tiding.clone() })
            }
            _ => {}
        }
    }
}

fn ask_the_passers(In(BandPassed { band }): In<BandPassed>, world: &World, mut journal: Journal) {
    let told = unheard(world)
        .filter(|tiding| band.group.is_some() && !is_our_own(world, tiding) && has_come_this_far(world, tiding));
    journal.record_all(told.map(|tiding| TidingHeard { tiding: tiding.clone() }));
}

/// All that is being told anywhere, but for the party's own deeds.
pub fn hear_everything(world: &World, journal: &mut Journal) {
    journal.record_all(
        unheard(world).filter(|tiding| !is_our_own(world, tiding)).map(|tiding| TidingHeard { tiding: tiding.clone() }),
    );
}

fn believe_the_tiding(
    In(TidingHeard { tiding }): In<TidingHeard>,
    mut party: Acting<(&mut Movements, &mut Knowledge)>,
    content: Res<Tables>,
) {
    let (listener, Tiding { day, hex, what, .. }) = (party.id(), tiding.clone());
    let (mut seen, mut knowledge) = party.get_mut();
    let there = LastSeen { hex, day, in_sight: false };
    if let Some((doer, exploits)) = tiding.by.clone().filter(|(doer, _)| *doer != listener) {
        let known = seen.parties.entry(doer).or_default();
        known.perished |= what == Happening::Perished;
        if known.exploits.as_ref().is_none_or(|(then, _)| *then <= day) {
            known.exploits = Some((day, exploits));
            known.bound_for = if let Happening::BoundFor { site } = what { Some(site) } else { None };
        }
        if known.last.is_none_or(|last| last.day < day) || (what == Happening::Perished) {
            known.last = Some(there);
        }
    }
    let trouble = |kind, by| TroubleSpot { hex, kind, by, until: day.after(Days(content.num(Num::TroubleDays))) };
    match what {
        Happening::Plundered { site } if tiding.by.as_ref().is_some_and(|(doer, _)| *doer != listener) => {
            knowledge.places.insert(site);
            knowledge.sites.insert(site, SiteView { guardian: None, emptied: true });
        }
        Happening::Roused { band, .. } | Happening::OnTheRoad { band, .. } => {
            _ = seen.bands.entry(band).or_insert(there)
        }
        Happening::Vanquished { band } if content.bands[band].group.is_none() => _ = seen.bands.remove(&band),
        Happening::RaidFell { band, repulsed: false, .. } if seen.troubles.iter().all(|known| known.hex != hex) => {
            seen.troubles.push(trouble(TroubleKind::Raided, band));
        }
        _ => {}
    }
    seen.heard.push(tiding);
}

fn chart_the_tiding(In(TidingHeard { tiding }): In<TidingHeard>, mut journal: Journal) {
    reveal(&mut journal, [tiding.hex]);
}
