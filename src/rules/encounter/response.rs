//! Answering an encounter: fighting, sneaking past, withdrawing or talking.

use bevy::prelude::{App, In, World};

use crate::{
    content::{Armor, Attribute, Bar, Creature, Disposition, Num, Quirk, Stat, Trait},
    rules::{
        battle::escorted,
        engine::{AddRule, Agenda, Journal, Lookup},
        figure::{able_heroes, armor_of, check_bar, heroes, innate_traits},
        model::{
            battle::{Auto, BeginBattle, Cause, Side},
            common::{AttributeTest, Judged, Refusal, Stream, Verdict},
            encounter::{
                Band, BandGone, BandPassed, Encounter, EncounterResponse, Evaded, GotAway, Notice, Respond, SlippedPast,
            },
            travel::FellBack,
        },
        party::is_mounted,
        realm::{has_quirk, is_underground},
        social::{best_opening, todays_terms},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(respond).on(get_away);
}

/// The test that a response needs, if it needs one.
pub fn response_test(
    world: &World,
    encounter: &Encounter,
    response: EncounterResponse,
) -> Result<Option<AttributeTest>, Refusal> {
    let (content, band) = (world.content(), &encounter.band);
    let stream = Stream::Encounters;
    match (response, encounter.notice) {
        (EncounterResponse::Fight, _) | (EncounterResponse::Withdraw, Notice::Unseen) => Ok(None),
        (EncounterResponse::Parley, _) => match todays_terms(world, band.group.ok_or(Refusal::Speechless)?) {
            Some(_) => Err(Refusal::AlreadySpoken),
            _ => able_heroes(world).first().map(|_| None).ok_or(Refusal::NobodyAble),
        },
        (EncounterResponse::Sneak, Notice::Seen | Notice::Ambushed) => Err(Refusal::AlreadySeen),
        (EncounterResponse::Sneak, Notice::Unseen) if has_quirk(world, Quirk::Tracks) => Err(Refusal::TracksShow),
        (EncounterResponse::Sneak, Notice::Unseen) => {
            check_bar(world, Bar::Sneaking)?;
            let clanking = heroes(world).iter().filter(|hero| armor_of(world, **hero) >= Armor::Heavy).count() as i32;
            let test =
                AttributeTest::by_best(world, Attribute::Cunning, Stat::Sneak, "lead the party past unseen", stream);
            let test = test.ok_or(Refusal::NobodyAble)?.at("unseen", world.num(Num::SneakBonus));
            let test = test.at("heavy armour", -clanking * world.num(Num::ClankPenalty));
            Ok(Some(test.against("their Awareness", band.attribute(content, Attribute::Awareness))))
        }
        (EncounterResponse::Withdraw, Notice::Seen | Notice::Ambushed) => {
            let swift =
                |own: &Creature| innate_traits(content, own).any(|own| matches!(own, Trait::Flies | Trait::Mounted));
            let chase = world.num(Num::ChasePenalty);
            let test = |hero| AttributeTest::new(world, hero, Attribute::Daring, "get the party away", stream);
            let test = able_heroes(world)
                .into_iter()
                .map(test)
                .max_by_key(AttributeTest::chance)
                .ok_or(Refusal::NobodyAble)?;
            let test = test.at("mounted", chase * i32::from(is_mounted(world) && !is_underground(world)));
            let test = test.against("belligerent", chase * i32::from(band.disposition == Disposition::Belligerent));
            Ok(Some(test.against("swift pursuers", chase * i32::from(band.creatures(content).any(swift)))))
        }
    }
}

/// The battle that fighting would begin.
pub fn encounter_battle(world: &World, encounter: &Encounter) -> BeginBattle {
    let surprised = match encounter.notice {
        Notice::Unseen => Some(Side::Foes),
        Notice::Seen => None,
        Notice::Ambushed => Some(Side::Party),
    };
    let band = &encounter.band;
    let ward = escorted(world).or(world.content().meetings[band.meeting].ward);
    BeginBattle {
        surprised,
        ward,
        cause: Cause::Met(band.whence, band.group),
        ..BeginBattle::here(world, &band.members)
    }
}

fn respond(
    In(Respond { encounter, response, auto }): In<Respond>,
    world: &World,
    mut journal: Journal,
    mut agenda: Agenda,
) {
    if response == EncounterResponse::Fight {
        let auto = if auto { Auto::UntilDanger } else { Auto::Off };
        return agenda.then_all(BeginBattle { auto, ..encounter_battle(world, &encounter) }.with_aftermath());
    }
    if let (EncounterResponse::Parley, Some(group)) = (response, encounter.band.group) {
        journal.record(BandPassed {
            band: Band { line: format!("The party hails {}.", encounter.band.name), ..encounter.band },
        });
        return agenda.then_all(best_opening(world, group));
    }
    match response_test(world, &encounter, response) {
        Ok(Some(test)) => agenda.test(test, Evaded(encounter, response)),
        _ => agenda.then(Judged(Verdict::PASSED, Evaded(encounter, response))),
    }
}

fn get_away(
    In(Judged(verdict, Evaded(encounter, response))): In<Judged<Evaded>>,
    world: &World,
    mut journal: Journal,
    mut agenda: Agenda,
) {
    if !verdict.passed() {
        let battle = encounter_battle(world, &encounter);
        let surprised = battle.surprised.filter(|side| *side == Side::Party);
        return agenda.then_all(
            BeginBattle { surprised, cut_off: response == EncounterResponse::Sneak, ..battle }.with_aftermath(),
        );
    }
    let Band { whence: source, name: band, .. } = encounter.band;
    journal.record(BandGone { source, beaten: false });
    if response == EncounterResponse::Sneak {
        journal.record(SlippedPast { band });
    } else {
        journal.record(GotAway { band });
        journal.record(FellBack);
    }
}
