//! Answering an encounter: fighting, sneaking past, withdrawing or talking.

use bevy::prelude::{App, In, World};

use super::roll::roll_members;
use crate::{
    content::{
        Armor, Attribute, Bar, Bargain, Creature, Disposition, Effect, Nature, Num, Quirk, Rations, Stat, Trait,
        capitalised,
    },
    rules::{
        battle::escorted,
        engine::{Acting, AddRule, Agenda, Journal, Lookup, PartyDice},
        figure::{able_heroes, armor_of, check_bar, heroes, innate_traits, party_has},
        model::{
            battle::{Auto, Battle, BeginBattle, Cause, SettleOr, Side},
            common::{AttributeTest, Judged, Refusal, Stream, Verdict},
            encounter::{
                AmbushSpoiled, Band, BandGone, BandPassed, BandSource, Encounter, EncounterResponse, Evaded, GotAway,
                Notice, Respond, SlippedPast, TalkedPast,
            },
            figure::RoadEffect,
            party::Pack,
            travel::FellBack,
        },
        party::is_mounted,
        realm::{has_quirk, is_underground},
        social::{best_opening, tell_of_a_weakness, todays_terms},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(respond).on(get_away).on(hand_over_the_food).on(pick_a_fight);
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
        (EncounterResponse::Parley, _) if band.group.is_none() => bargain_test(world, band).map(Some),
        (EncounterResponse::Parley, _) => match todays_terms(world, band.group.ok_or(Refusal::Speechless)?) {
            Some(_) => Err(Refusal::AlreadySpoken),
            _ => able_heroes(world).first().map(|_| None).ok_or(Refusal::NobodyAble),
        },
        (EncounterResponse::Sneak | EncounterResponse::Ambush, Notice::Seen | Notice::Ambushed) => {
            Err(Refusal::AlreadySeen)
        }
        (EncounterResponse::Sneak, Notice::Unseen) if has_quirk(world, Quirk::Tracks) => Err(Refusal::TracksShow),
        (EncounterResponse::Sneak, Notice::Unseen) => {
            Ok(Some(stealth_test(world, band, "lead the party past unseen")?.at("unseen", world.num(Num::SneakBonus))))
        }
        (EncounterResponse::Ambush, Notice::Unseen) => Ok(Some(
            stealth_test(world, band, "lay an ambush")?
                .against("getting close", world.num(Num::AmbushDifficulty))
                .routine(),
        )),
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

fn stealth_test(world: &World, band: &Band, aim: &str) -> Result<AttributeTest, Refusal> {
    check_bar(world, Bar::Sneaking)?;
    let clanking = heroes(world).iter().filter(|hero| armor_of(world, **hero) >= Armor::Heavy).count() as i32;
    let test = AttributeTest::by_best(world, Attribute::Cunning, Stat::Sneak, aim, Stream::Encounters)
        .ok_or(Refusal::NobodyAble)?;
    let test = test.at("heavy armour", -clanking * world.num(Num::ClankPenalty));
    Ok(test.against("their Awareness", band.attribute(world.content(), Attribute::Awareness)))
}

/// With brutes who can be bought with food, or with any beasts for a friend of theirs.
fn bargain_test(world: &World, band: &Band) -> Result<AttributeTest, Refusal> {
    let content = world.content();
    let test = AttributeTest::by_best(world, Attribute::Charm, Stat::Social, "talk them round", Stream::Encounters)
        .ok_or(Refusal::NobodyAble)?;
    let test = test.against("their temper", world.num(Num::BargainDifficulty));
    match &content.meetings[band.meeting].bargain {
        Some(bargain) if bargain.food > world.pack().rations => Err(Refusal::TooLittleFood(bargain.food)),
        Some(_) => Ok(test),
        None if party_has(world, Trait::CalmsBeasts)
            && band.creatures(content).all(|own| own.nature == Nature::Beast) =>
        {
            let fiercest = band.creatures(content).map(|own| own.wounds.most()).max().unwrap_or_default();
            Ok(test.at("a friend of beasts", world.num(Num::BeastFriendBonus)).against("their size", fiercest / 2))
        }
        None => Err(Refusal::Speechless),
    }
}

/// The battle that fighting would begin.
pub fn encounter_battle(world: &World, encounter: &Encounter) -> BeginBattle {
    let surprised = (encounter.notice == Notice::Ambushed).then_some(Side::Party);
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
        let battle = encounter_battle(world, &encounter);
        let played =
            BeginBattle { auto: if auto { Auto::UntilDanger } else { Auto::Off }, ..battle.clone() }.with_aftermath();
        // A fight with creatures has been weighed before the player was asked.
        return if auto || encounter.band.group.is_some() {
            agenda.then(SettleOr(battle, played.into()))
        } else {
            agenda.then_all(played)
        };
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
    let battle = encounter_battle(world, &encounter);
    let Band { whence: source, name: band, meeting, .. } = encounter.band;
    match (response, verdict.passed()) {
        (EncounterResponse::Ambush, true) => {
            return agenda.then_all(BeginBattle { surprised: Some(Side::Foes), ..battle }.with_aftermath());
        }
        (_, false) => {
            journal.record_all((response == EncounterResponse::Ambush).then_some(AmbushSpoiled));
            let cut_off = matches!(response, EncounterResponse::Sneak | EncounterResponse::Ambush);
            return agenda.then_all(BeginBattle { cut_off, ..battle }.with_aftermath());
        }
        (EncounterResponse::Sneak, true) => journal.record(SlippedPast { band }),
        (EncounterResponse::Parley, true) => match &world.content().meetings[meeting].bargain {
            Some(Bargain { food, line }) => {
                journal.record(TalkedPast { line: line.clone(), food: *food });
                tell_of_a_weakness(world, &mut journal, &capitalised(&band));
            }
            None => journal.record(TalkedPast { line: format!("A soft word turns {band} away."), food: Rations(0) }),
        },
        (_, true) => {
            journal.record(GotAway { band });
            journal.record(FellBack);
        }
    }
    journal.record(BandGone { source, beaten: false });
}

fn hand_over_the_food(In(TalkedPast { food, .. }): In<TalkedPast>, mut pack: Acting<&mut Pack>) {
    pack.get_mut().rations -= food;
}

fn pick_a_fight(In(RoadEffect { effect, .. }): In<RoadEffect>, world: &World, mut dice: PartyDice, mut agenda: Agenda) {
    let (Effect::Fight(meeting), None) = (effect, world.get_resource::<Battle>()) else { return };
    let foes = roll_members(world.content(), &mut dice, meeting);
    let battle = BeginBattle { cause: Cause::Met(BandSource::Twist, None), ..BeginBattle::here(world, &foes) };
    agenda.then_all((!foes.is_empty()).then(|| SettleOr(battle.clone(), battle.with_aftermath().into())));
}
