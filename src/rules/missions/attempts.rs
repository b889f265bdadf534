//! Doing a mission, or letting its day go by.

use bevy::prelude::{App, In, World};

use super::terror::muster_for_the_climax;
use crate::{
    content::{Effect, MissionId, MissionRole, Num},
    rules::{
        engine::{Acting, AddRule, Agenda, Journal, Lookup},
        figure::{able_heroes, heroes},
        model::{
            battle::{BeginBattle, Cause},
            campaign::{AllyWon, Attempt, FinishMission, Mission, MissionDone, MissionLapsed, Missions, PlotFoiled},
            common::Refusal,
            encounter::Stopped,
            figure::{Origin, Target, Template},
            story::{Ensemble, TagsSet, TellEpisode},
            travel::Daybreak,
        },
        realm::{here, today},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(attempt).on(finish).on(note_the_success).on(let_the_day_pass).on(note_the_lapse).on(count_the_ally);
}

fn open(world: &World, id: MissionId) -> Option<&Mission> {
    world.own::<Missions>().open.iter().find(|own| own.id == id)
}

pub fn check_attempt(world: &World, id: MissionId) -> Result<(), Refusal> {
    open(world, id).filter(|own| own.hex == here(world)).ok_or(Refusal::NotHere)?;

    able_heroes(world).first().map(drop).ok_or(Refusal::NobodyAble)
}

/// The battle that it would begin, wherever the party stands.
pub fn mission_battle(world: &World, id: MissionId) -> Option<BeginBattle> {
    let (mission, kind) = (open(world, id)?, &world.content().missions[id]);
    let (&leader, followers) = kind.foes.split_first()?;
    let mut foes = kind.foes.clone();
    if matches!(kind.kind, MissionRole::Threat) {
        let more = (i32::from(today(world).moons()) / world.num(Num::EscortMoons)) as usize;
        foes.extend(followers.iter().cycle().take(more.min(kind.foes.len())));
    }
    let mut battle = BeginBattle { cause: Cause::Mission(id), ..BeginBattle::here(world, &foes) };
    if let Some(veteran) = &mission.about {
        battle.names.push((Template::Creature(leader), format!("{}'s ghost", veteran.name)));
    }
    muster_for_the_climax(world, mission, &mut battle);

    Some(battle)
}

fn attempt(In(Attempt(id)): In<Attempt>, world: &World, mut journal: Journal, mut agenda: Agenda) {
    match mission_battle(world, id) {
        Some(battle) => {
            journal.record(Stopped);
            agenda.then_all(battle.with_aftermath());
        }
        None => agenda.then(FinishMission(id)),
    }
}

pub(super) fn befall(world: &World, agenda: &mut Agenda, effects: &[Effect]) {
    if let Some(&who) = heroes(world).first() {
        agenda.then_all(Origin::of(who).applying(Target::Figure(who), effects));
    }
}

fn finish(In(FinishMission(id)): In<FinishMission>, world: &World, mut journal: Journal, mut agenda: Agenda) {
    let (Some(mission), Some(&hero)) = (open(world, id), heroes(world).first()) else { return };
    let kind = &world.content().missions[id];
    let cast = Ensemble { hero, other: None, hireling: None, native: None, rival: None, treasure: None };
    journal.record(MissionDone { mission: mission.clone() });
    journal.record(TagsSet { tags: kind.tags.clone(), cast });
    journal.record_all(kind.ally.map(|group| AllyWon { group }));
    journal.record_all(matches!(kind.kind, MissionRole::Plot { .. }).then_some(PlotFoiled));
    befall(world, &mut agenda, &kind.reward);
    agenda.then_all(kind.episode.map(TellEpisode));
}

fn note_the_success(In(MissionDone { mission }): In<MissionDone>, mut missions: Acting<&mut Missions>) {
    let mut missions = missions.get_mut();
    missions.open.retain(|own| own.id != mission.id);
    missions.done.push(mission.id);
    missions.veterans.extend(mission.about.filter(|veteran| veteran.lived));
}

fn let_the_day_pass(_: In<Daybreak>, world: &World, mut journal: Journal, mut agenda: Agenda) {
    for mission in world.own::<Missions>().open.iter().filter(|own| own.due.is_some_and(|due| due < today(world))) {
        journal.record(MissionLapsed { mission: mission.clone() });
        befall(world, &mut agenda, &world.content().missions[mission.id].cost);
    }
}

fn note_the_lapse(In(MissionLapsed { mission }): In<MissionLapsed>, mut missions: Acting<&mut Missions>) {
    let mut missions = missions.get_mut();
    missions.open.retain(|own| own.id != mission.id);
    missions.lapsed.push(mission.id);
}

fn count_the_ally(In(AllyWon { group }): In<AllyWon>, mut missions: Acting<&mut Missions>) {
    missions.get_mut().allies.insert(group);
}
