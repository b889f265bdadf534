//! Walking into a band, which is a meeting outside the encounter tables, and what comes of fighting one.

use bevy::prelude::{App, In, Res, ResMut, World};

use super::{marching::members_of_band, mischief::stock_of};
use crate::{
    content::{BandId, Days, Disposition, Num, Subject},
    rules::{
        encounter::{confront, disposition_of},
        engine::{ActingParty, AddRule, Agenda, Journal, Lookup, PartyDice, is_a_rival},
        model::{
            battle::{BattleSettled, Cause},
            common::take_from,
            contracts::{Contracts, Duty},
            encounter::{Band, BandPassed, BandSource},
            news::{Happened, Happening},
            party::PrizeWon,
            realm::{Calendar, Survey},
            roaming::{BandAim, BandBeaten, BandLeft, BandReached, BandSent, BootyRecovered, Roamer, Roamers},
            social::{Escorting, Stall, Ware},
        },
        realm::{dwelling_at, fresh_line, here, is_underground, today},
        social::ByGroup,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(run_into_a_band)
        .on(note_the_meeting)
        .on(bring_the_traveller_here)
        .on(settle_with_the_roamers)
        .on(give_up_the_booty);
}

fn run_into_a_band(_: In<Survey>, world: &World, mut dice: PartyDice, mut journal: Journal, mut agenda: Agenda) {
    let (content, party, hex) = (world.content(), world.acting(), here(world));
    let is_new_here =
        |(_, roamer): &(&BandId, &Roamer)| roamer.hex == hex && roamer.met.get(&party) != Some(&today(world));
    for (&band, roamer) in world.resource::<Roamers>().abroad.iter().filter(is_new_here) {
        let (kind, members) = (&content.bands[band], members_of_band(world, band));
        let is_a_traveller = kind.group.is_some_and(|group| content.groups[group].traveller);
        let is_escorted = world.own::<Escorting>().0.as_ref().is_some_and(|escort| Some(escort.group) == kind.group);
        // Only travellers are met within a dwelling.
        if members.is_empty() || is_escorted || (dwelling_at(world, hex).is_some() && !is_a_traveller) {
            continue;
        }
        let is_hunted = matches!(roamer.mission, BandAim::Avenge { party: quarry, .. } if quarry == party);
        let is_hunting = world.resource::<Contracts>().held_by(party).any(|contract| contract.duty == Duty::Beat(band));
        let disposition = match kind.group {
            Some(group) if !is_hunted && !is_hunting => disposition_of(world, group),
            _ => Disposition::Hostile,
        };
        let line = fresh_line(
            world,
            &mut dice,
            &mut journal,
            kind.group.map_or(Subject::Meeting(kind.meeting), Subject::Group),
        );
        let met = Band {
            meeting: kind.meeting,
            name: kind.name.clone(),
            line,
            members,
            group: kind.group,
            disposition,
            whence: BandSource::Abroad(band),
        };
        journal.record(BandReached { band });
        return confront(world, &mut dice, &mut journal, &mut agenda, met);
    }
}

/// Avengers try only once.
fn note_the_meeting(
    In(BandReached { band }): In<BandReached>,
    mut roamers: ResMut<Roamers>,
    party: Res<ActingParty>,
    calendar: Res<Calendar>,
) {
    if let Some(roamer) = roamers.abroad.get_mut(&band) {
        roamer.met.insert(party.id, calendar.today);
        if matches!(roamer.mission, BandAim::Avenge { party: quarry, .. } if quarry == party.id) {
            roamer.mission = BandAim::Rounds;
        }
    }
}

/// A traveller has no outriders, so one whom the player's roll names has come this way.
fn bring_the_traveller_here(In(BandPassed { band }): In<BandPassed>, world: &World, mut journal: Journal) {
    let (content, group) = (world.content(), band.group);
    let is_named =
        matches!(band.whence, BandSource::Row(_)) && group.is_some_and(|group| content.groups[group].traveller);
    if is_named && !is_a_rival(world) && !is_underground(world) {
        let figures = world.resource::<Roamers>().abroad.keys().filter(|band| content.bands[**band].group == group);
        let roamer =
            Roamer { met: [(world.acting(), today(world))].into(), ..Roamer::at(here(world), BandAim::Rounds) };
        journal.record_all(figures.map(|&band| BandSent { band, roamer: roamer.clone() }));
    }
}

/// A band that is beaten gives up its mission. One whose people were fought elsewhere comes looking for the party.
fn settle_with_the_roamers(In(BattleSettled { cause, won }): In<BattleSettled>, world: &World, mut journal: Journal) {
    let (content, abroad) = (world.content(), &world.resource::<Roamers>().abroad);
    match cause {
        Cause::Met(BandSource::Abroad(band), group) if won => {
            let Some(roamer) = abroad.get(&band) else { return };
            journal.record(BandBeaten { band });
            if group.is_none() || matches!(roamer.mission, BandAim::Raid { .. }) {
                journal.record(Happened { hex: roamer.hex, what: Happening::Vanquished { band }, ours: true });
            }
            let Some(from) = group else { return journal.record(BandLeft { band }) };
            let booty = roamer.booty.filter(|(item, _)| stock_of(world, from).any(|own| own == *item));
            journal.record_all(booty.map(|(item, _)| BootyRecovered { from, item }));
            journal.record(BandSent {
                band,
                roamer: Roamer { met: roamer.met.clone(), ..Roamer::at(roamer.hex, BandAim::Rounds) },
            });
        }
        Cause::Met(BandSource::Row(_), Some(foe)) | Cause::Quarrel(foe) | Cause::Feud { foe, .. }
            if won && !content.groups[foe].traveller =>
        {
            let is_theirs = |(band, roamer): &(&BandId, &Roamer)| {
                content.bands[**band].group == Some(foe) && roamer.mission == BandAim::Rounds
            };
            let Some((&band, roamer)) = abroad.iter().find(is_theirs) else { return };
            let (party, until) = (world.acting(), today(world).after(Days(world.num(Num::TroubleDays))));
            journal.record(BandSent {
                band,
                roamer: Roamer { mission: BandAim::Avenge { party, until }, ..roamer.clone() },
            });
            journal.record(Happened { hex: here(world), what: Happening::Vengeance { band, on: party }, ours: false });
        }
        _ => {}
    }
}

fn give_up_the_booty(
    In(BootyRecovered { from, item }): In<BootyRecovered>,
    mut stalls: ByGroup<&mut Stall>,
    mut journal: Journal,
) {
    if stalls.get_mut(from).is_some_and(|mut stall| take_from(&mut stall.stock, Ware::Item(item.into()))) {
        journal.record(PrizeWon { item });
    }
}
