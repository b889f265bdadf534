//! How far a party has come toward its goals, and what that scores.

use bevy::prelude::World;

use crate::{
    content::{Bar, Grade, Measure, Num},
    rules::{
        engine::Lookup,
        figure::check_bar,
        model::{
            campaign::{Goal, Missions, Mode, Progress, Quest, Saga},
            figure::Thing,
            party::Purse,
            realm::SEASON_DAYS,
        },
        party::{possessions, renown},
        realm::{dwellings, today},
    },
};

/// Of one goal, so that no house rules can make the sum overflow.
const MOST_SCORE: i64 = 100_000_000;

pub fn held(world: &World, measure: Measure) -> i32 {
    let unless = |bar, amount| if check_bar(world, bar).is_ok() { amount } else { 0 };
    let content = world.content();
    let is_great = |thing: &Thing| content.items[thing.id].treasure == Some(Grade::Great);
    match measure {
        Measure::GreatTreasures => possessions(world).filter(is_great).count() as i32,
        Measure::Spells => world.own::<Quest>().mastered.len() as i32,
        Measure::Fame => unless(Bar::Fame, renown(world).0.0),
        Measure::Notoriety => renown(world).1.0,
        Measure::Gold => unless(Bar::Gold, world.own::<Purse>().gold.0),
        Measure::Sites => world.own::<Quest>().looted.len() as i32,
        Measure::Chapters => world.own::<Saga>().done as i32,
        Measure::Dwellings => dwellings(world).count() as i32,
        Measure::Climax => {
            world.own::<Missions>().done.iter().filter(|id| content.missions[**id].is_a_climax()).count() as i32
        }
        Measure::Allies => world.own::<Missions>().allies.len() as i32,
        Measure::Days => i32::from(SEASON_DAYS.saturating_sub(today(world).0)),
        Measure::Moons => world.own::<Quest>().moon.0.into(),
        Measure::Advice => world.own::<Quest>().advice.into(),
    }
}

/// A goal scores by the points that were put on it, so that a game is judged on what it was about.
fn measured(world: &World, &Goal { measure, at_start, needed, points }: &Goal) -> Progress {
    let (num, points) = (|number| i64::from(world.num(number)), i64::from(points));
    // What was not asked for cannot fall short.
    let gained = (held(world, measure) - at_start).max(if needed == 0 { 0 } else { i32::MIN });
    let percent = match points {
        _ if gained < needed => 100 * num(Num::ShortfallWeight),
        0 => num(Num::UnaskedPercent),
        points => 100 * points,
    };
    let margin = i64::from(gained - needed) * num(Num::ScorePerPoint) * percent
        / 100
        / i64::from(measure.per_point(world.content()));
    let reward = if needed > 0 && gained >= needed { points * num(Num::GoalScore) } else { 0 };

    Progress { measure, gained, needed, score: (margin + reward).clamp(-MOST_SCORE, MOST_SCORE) as i32 }
}

/// The goals, and then whatever else is counted in the score.
pub fn progress(world: &World) -> Vec<Progress> {
    let quest = world.own::<Quest>();
    let mut all = Vec::from_iter(quest.goals.iter().map(|goal| measured(world, goal)));
    let is_won = quest.mode != Mode::Wander && all.iter().all(|goal| goal.gained >= goal.needed);
    let extras = [
        (Measure::Days, world.num(Num::DayScore), is_won && quest.mode == Mode::Quest),
        (Measure::Moons, world.num(Num::MoonScore), is_won),
        (Measure::Advice, -world.num(Num::AdviceScore), true),
    ];
    for (measure, each, _) in extras.into_iter().filter(|(.., counts)| *counts) {
        let gained = held(world, measure);
        all.extend((gained * each != 0).then_some(Progress { measure, gained, needed: 0, score: gained * each }));
    }

    all
}

pub fn goals_are_met(world: &World) -> bool {
    world.own::<Quest>().mode != Mode::Wander && progress(world).iter().all(|goal| goal.gained >= goal.needed)
}
