//! A quest's terror: in its stronghold until the full moon, then at a dwelling's door, and growing in the last week.

use bevy::prelude::{App, In, World};

use super::attempts::befall;
use crate::{
    content::{Aid, MAX_HEROES, Measure, MissionRole, Num},
    rules::{
        campaign::progress,
        engine::{Acting, AddRule, Agenda, Journal, Lookup},
        model::{
            battle::{BeginBattle, Side},
            campaign::{LastWeekBegan, Mission, Missions, Progress, TerrorCameDown},
            figure::Template,
            realm::{FULL_MOON, LAST_WEEK, PERIOD_DAYS},
            travel::Daybreak,
        },
        realm::{is_the_last_week, reveal, today},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(come_down).on(take_up_its_post).on(sound_the_last_week);
}

/// Each goal of the quest that would help against the terror, and whether it is met.
pub fn aids_won(world: &World) -> Vec<(Measure, bool)> {
    let helps = |goal: &Progress| goal.needed > 0 && world.content().goals.get(goal.measure).is_some();

    progress(world).into_iter().filter(helps).map(|goal| (goal.measure, goal.gained >= goal.needed)).collect()
}

/// Leaves the battle of any other mission as it is.
pub(super) fn muster_for_the_climax(world: &World, mission: &Mission, battle: &mut BeginBattle) {
    let content = world.content();
    let MissionRole::Climax { host, joiner, .. } = &content.missions[mission.id].kind else { return };
    if mission.bound_for.is_some() {
        battle.foes.extend(host.iter().copied().map(Template::Creature));
    }
    if is_the_last_week(world) {
        let joiners = i32::from(today(world).0 - LAST_WEEK.0) / world.num(Num::JoinerDays) + 1;
        battle.foes.extend(vec![Template::Creature(*joiner); joiners.min(PERIOD_DAYS.into()) as usize]);
    }
    let followers = battle.foes.len() - 1;
    battle.foes.truncate(1 + followers * world.members().heroes.len() / MAX_HEROES);
    for (measure, _) in aids_won(world).into_iter().filter(|(_, is_met)| *is_met) {
        match &content.goals[measure].aid {
            Aid::Allies(allies) => battle.allies.extend(allies.iter().copied().map(Template::Creature)),
            Aid::Thins(fewer) => battle.foes.truncate(battle.foes.len().saturating_sub((*fewer).into()).max(1)),
            Aid::Surprise => battle.surprised = Some(Side::Foes),
        }
    }
    battle.call_up(&world.own::<Missions>().veterans);
}

fn come_down(_: In<Daybreak>, world: &World, mut journal: Journal, mut agenda: Agenda) {
    for mission in world.own::<Missions>().open.iter().filter(|_| today(world).of_season() == FULL_MOON) {
        if let Some((place, hex)) = mission.bound_for
            && let MissionRole::Climax { blight, .. } = &world.content().missions[mission.id].kind
        {
            journal.record(TerrorCameDown { mission: Mission { place, hex, bound_for: None, ..mission.clone() } });
            befall(world, &mut agenda, blight);
        }
    }
}

fn take_up_its_post(
    In(TerrorCameDown { mission }): In<TerrorCameDown>,
    mut missions: Acting<&mut Missions>,
    mut journal: Journal,
) {
    reveal(&mut journal, mission.hex.range(1));
    if let Some(own) = missions.get_mut().open.iter_mut().find(|own| own.id == mission.id) {
        *own = mission;
    }
}

fn sound_the_last_week(_: In<Daybreak>, world: &World, mut journal: Journal) {
    if today(world) == LAST_WEEK && is_the_last_week(world) {
        journal.record(LastWeekBegan);
    }
}
