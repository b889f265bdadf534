//! Meeting something dangerous: whether it stops the party, and who notices first.

use bevy::prelude::{App, In, World};
use hexx::Hex;

use super::response::{encounter_battle, response_test};
use crate::{
    content::{
        Attitude, Attribute, Chance, Creature, Disposition, GroupId, Kind, MeetingId, Num, Quirk, Stat, Terrain, Trait,
        Who,
    },
    rules::{
        engine::{Acting, AddRule, Agenda, Journal, Lookup},
        figure::{heroes, party_has},
        model::{
            battle::SettleOr,
            common::{AttributeTest, Judged, RandomStreams, Stream, Verdict},
            encounter::{
                Band, BandPassed, Confronted, Encounter, EncounterResponse, Hour, Met, Notice, Noticed, Respond,
                StandingOrder, StopFor, Stopped,
            },
            realm::Day,
            social::Greet,
            step::Prompt,
        },
        realm::{chart, here, is_night, locals, today, weather_on},
        social::{ask_for_an_escort, impression_of},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(size_each_other_up).on(stop_and_ask).on(take_the_standing_order);
}

/// What keeps creatures away from the party, and what hides them from it.
#[derive(Clone, Copy)]
pub struct Wards {
    swarms: bool,
    is_gloomy: bool,
}

impl Wards {
    pub fn at(world: &World, hex: Hex, day: Day, hour: Hour) -> Self {
        let wet = weather_on(world, day)
            .is_some_and(|day| world.content().weathers[day.weather].quirks.contains(&Quirk::Wet));
        let campfire = hour == Hour::Night && !wet && chart(world).terrain(hex) != Some(Terrain::Cavern);
        Self {
            swarms: campfire || party_has(world, Trait::WardsOffSwarms),
            is_gloomy: hour == Hour::Night || chart(world).terrain(hex) == Some(Terrain::Cavern),
        }
    }

    fn keep_off(self, creature: &Creature) -> bool {
        self.swarms && creature.kind == Kind::Swarm
    }
}

pub fn disposition_of(world: &World, group: GroupId) -> Disposition {
    match heroes(world).iter().map(|face| impression_of(world, group, Some(*face)).attitude).max() {
        _ if world.content().groups[group].traveller => Disposition::Evasive,
        Some(Attitude::Belligerent) => Disposition::Belligerent,
        Some(Attitude::Hostile) => Disposition::Hostile,
        _ => Disposition::Evasive,
    }
}

fn notice_test(world: &World, wards: Wards, their_awareness: i32) -> Option<AttributeTest> {
    let test =
        AttributeTest::by_best(world, Attribute::Awareness, Stat::Notice, "notice them first", Stream::Encounters)?;
    let test =
        test.against("their Awareness", their_awareness).against("their own ground", world.num(Num::NoticeDifficulty));
    Some(test.against("the gloom", world.num(Num::GloomDifficulty) * i32::from(wards.is_gloomy)).routine())
}

/// The chance that a meeting, once rolled, stops the party.
pub fn threat_of(world: &World, meeting: MeetingId, hex: Hex, wards: Wards) -> Chance {
    let content = world.content();
    let meeting = &content.meetings[meeting];
    let share_hostile = |groups: &[GroupId]| {
        let hostile = groups.iter().filter(|group| disposition_of(world, **group) != Disposition::Evasive);
        Chance::of(hostile.count() as u64, groups.len() as u64)
    };
    match &meeting.who {
        Who::Natives(groups) => share_hostile(groups),
        Who::Locals => share_hostile(locals(world, hex).as_slice()),
        Who::Tellers(_) | Who::Signs => Chance::NEVER,
        Who::Creatures(kinds) => {
            let creatures = || kinds.iter().map(|(id, _)| &content.creatures[*id]);
            match meeting.disposition {
                _ if creatures().all(|creature| wards.keep_off(creature)) => Chance::NEVER,
                Disposition::Evasive => Chance::NEVER,
                Disposition::Belligerent | Disposition::Hostile => Chance::ALWAYS,
                Disposition::IfDisturbed => {
                    let awareness =
                        creatures().map(|own| own.attributes[Attribute::Awareness]).max().unwrap_or_default();
                    notice_test(world, wards, awareness.into()).map_or(Chance::ALWAYS, |test| !test.chance())
                }
            }
        }
    }
}

pub fn confront(world: &World, dice: &mut RandomStreams, journal: &mut Journal, agenda: &mut Agenda, band: Band) {
    let content = world.content();
    journal.record(Met { creatures: band.members.clone() });
    if band.disposition == Disposition::Evasive {
        let (group, line) = (
            band.group,
            if band.line.is_empty() { format!("The party meets {}.", band.name) } else { band.line.clone() },
        );
        agenda.then_all(group.map(|group| Greet { group, roaming: true }));
        journal.record(BandPassed { band: Band { line, ..band } });
        let traveller = group.filter(|group| !content.groups[*group].escorts.is_empty());
        return journal.record_all(traveller.map(|group| ask_for_an_escort(world, dice, group)));
    }
    let wards = Wards::at(world, here(world), today(world), if is_night(world) { Hour::Night } else { Hour::Day });
    if band.creatures(content).all(|creature| wards.keep_off(creature)) {
        return journal
            .record(BandPassed { band: Band { line: format!("The firelight keeps {} away.", band.name), ..band } });
    }
    journal.record(Confronted { band: band.clone() });
    match notice_test(world, wards, band.attribute(content, Attribute::Awareness)) {
        Some(test) => agenda.test(test, Noticed(band)),
        None => agenda.then(Judged(Verdict::HOPELESS, Noticed(band))),
    }
}

fn size_each_other_up(
    In(Judged(verdict, Noticed(band))): In<Judged<Noticed>>,
    world: &World,
    mut journal: Journal,
    mut agenda: Agenda,
) {
    let notice = match band.disposition {
        Disposition::IfDisturbed if verdict.passed() => {
            let line = format!("The party steps carefully around {}.", band.name);
            return journal.record(BandPassed { band: Band { line, ..band } });
        }
        _ if verdict.passed() => Notice::Unseen,
        Disposition::Belligerent
            if verdict.0 <= -world.num(Num::AmbushedMargin) && !party_has(world, Trait::Vigilant) =>
        {
            Notice::Ambushed
        }
        _ => Notice::Seen,
    };
    let encounter = Encounter { band, notice };
    match *world.own::<StandingOrder>() {
        // Natives remember a fight, so the player is always asked about them.
        StandingOrder::Ask if encounter.band.group.is_some() => agenda.then(StopFor(encounter)),
        StandingOrder::Ask => {
            agenda.then(SettleOr(encounter_battle(world, &encounter), vec![StopFor(encounter).into()]))
        }
        StandingOrder::AutoResolve => {
            agenda.then(Respond { encounter, response: EncounterResponse::Fight, auto: true })
        }
        StandingOrder::Avoid => {
            let odds = |response| {
                Some(response_test(world, &encounter, response).ok()?.map_or(Chance::ALWAYS, |test| test.chance()))
            };
            // Sneaking keeps the journey going, so it is tried whenever it is likelier than not.
            let sneaks = odds(EncounterResponse::Sneak).is_some_and(|chance| chance > Chance::of(1, 2));
            let fallback = if odds(EncounterResponse::Withdraw).is_some() {
                EncounterResponse::Withdraw
            } else {
                EncounterResponse::Fight
            };
            agenda.then(Respond {
                response: if sneaks { EncounterResponse::Sneak } else { fallback },
                encounter,
                auto: false,
            });
        }
    }
}

fn stop_and_ask(In(StopFor(encounter)): In<StopFor>, mut journal: Journal, mut agenda: Agenda) {
    journal.record(Stopped);
    agenda.then(Prompt::Encounter(encounter));
}

fn take_the_standing_order(In(order): In<StandingOrder>, mut party: Acting<&mut StandingOrder>) {
    *party.get_mut() = order;
}
