//! Experiments for the lab. Each sets up a scratch game, and runs the rules' own functions on it.

use std::sync::Arc;

use super::battle_forecast::gather_heroes;
use crate::{
    content::{Chance, Content, GroupId, HeroId, Num, Reaction},
    rules::{
        engine::run_now,
        figure::heroes,
        game::{Game, default_season},
        model::{
            battle::Count,
            common::{AttributeTest, Modifiers},
            magic::{Sightings, chance_to_learn},
            realm::{Calendar, Day, DayWeather, PERIOD_DAYS, SEASON_DAYS},
            social::{Approach, OpenParley},
        },
        realm::{Foretelling, foretell, weather_on},
        social::{Impression, impression_of, opening_tests, parley_odds},
    },
};

/// For the landing count outside battle, where nobody has rolled.
pub const USUAL_INITIATIVE: i32 = 3;

/// The count at which a spell of this level lands, for a caster in no heavy armour.
pub fn lands_at(content: &Content, initiative: i32, level: i32) -> Count {
    Count(content.num(Num::FocusCount) + initiative - level)
}

/// How a parley would open.
#[derive(Debug, Clone)]
pub struct ParleyPreview {
    pub impression: Impression,
    pub charm: Option<AttributeTest>,
    pub test: AttributeTest,
    pub odds: Vec<(Reaction, Chance)>,
}

/// A first meeting. `face` is a place in `party`.
pub fn parley_preview(
    content: &Arc<Content>,
    party: &[HeroId],
    face: usize,
    group: GroupId,
    ingratiate: bool,
    approach: Approach,
) -> Option<ParleyPreview> {
    let world = &mut Game::stage(content.clone(), 0).world;
    gather_heroes(world, party.iter().copied());
    let parley = OpenParley { group, face: *heroes(world).get(face)?, ingratiate, approach, hiring: false };
    let (charm, test) = opening_tests(world, parley);
    Some(ParleyPreview {
        impression: impression_of(world, group, Some(parley.face)),
        charm,
        test,
        odds: parley_odds(world, parley),
    })
}

/// Each day of a year, from the first of the first season.
pub fn rolled_year(content: &Arc<Content>, seed: u64) -> Vec<DayWeather> {
    let mut stage = Game::stage(content.clone(), seed);
    stage.world.resource_mut::<Calendar>().first_season =
        content.seasons.ids().next().unwrap_or(default_season(content));
    year_ahead(&mut stage)
}

/// Rolls it as play would, from the game's first day.
pub(super) fn year_ahead(game: &mut Game) -> Vec<DayWeather> {
    let seasons = game.content().seasons.iter().len().min(u8::MAX.into());
    let world = &mut game.world;
    let year = Foretelling::ahead(world, seasons as u16 * SEASON_DAYS / PERIOD_DAYS - 1);
    run_now(world, foretell, Some(year));
    (1..).map_while(|day| weather_on(world, Day(day))).collect()
}

/// One sighting on a Sage's way to learning something.
#[derive(Debug, Clone)]
pub struct LearningStep {
    /// Of its last roll.
    pub halves: Modifiers,
    /// That one of its rolls succeeds.
    pub learned_now: Chance,
    pub learned_by_now: Chance,
}

/// Each sighting, from the first. The first `suffered` are on the Sage.
pub fn learning_curve(content: &Content, last: Sightings, rune_level: u16, skill: u16) -> Vec<LearningStep> {
    let after = |seen| Sightings { seen, studied: last.studied.min(seen), suffered: last.suffered.min(seen), ..last };
    let mut unlearned = Chance::ALWAYS;
    let step = |seen: u16| {
        let halves = after(seen).halves(content, rune_level, skill);
        let rolls = after(seen).rolls_since(after(seen - 1), content, halves.total());
        let missed = rolls.fold(Chance::ALWAYS, |missed, halves| missed * !chance_to_learn(halves));
        unlearned = unlearned * missed;
        LearningStep { halves, learned_now: !missed, learned_by_now: !unlearned }
    };
    (1..=last.seen).map(step).collect()
}
