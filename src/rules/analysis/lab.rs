//! Experiments for the lab. Each sets up a scratch game, and runs the rules' own functions on it.

use std::sync::Arc;

use bevy::prelude::World;

use super::battle_forecast::{BattleForecast, gather_heroes};
use crate::{
    content::{
        ArenaKind, Chance, Content, CreatureId, GroupId, HeroId, HeroTemplate, Num, Reaction, Terrain, Toward, Training,
    },
    rules::{
        engine::{Alter, run_now},
        figure::{heroes, side_of},
        game::{Action, Game, default_season},
        magic::Card,
        model::{
            battle::{BeginBattle, Command, Count, FieldLayout, Order, Side},
            common::{AttributeTest, Modifiers, Refusal},
            figure::Template,
            magic::{Caster, Casting, Manner, Sightings, chance_to_learn},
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

/// A fight in which a lone caster has been ordered to cast at `foe`. A reckless casting goes wrong.
pub fn spell_demonstration(
    content: &Arc<Content>,
    training: &Training,
    casting: &Casting,
    foe: CreatureId,
    seed: u64,
) -> Result<Game, Refusal> {
    let card = Card::new(content, casting.spell, training, &casting.growths, casting.spellcraft)?;
    let studied = |(_, hero): &(HeroId, &HeroTemplate)| hero.magic.as_ref().map(|magic| magic.sp);
    let (caster, _) = content.heroes.iter().max_by_key(studied).ok_or(Refusal::NoSuchHero)?;
    let spells = if casting.reckless { Vec::new() } else { vec![casting.spell] };
    let training = Training { sp: card.sp, spellcraft: casting.spellcraft, spells, ..training.clone() };
    let apart = card.arenas > 0 && !casting.reckless;
    let layout = Some(FieldLayout::row(&[(ArenaKind::Neutral, &[][..]); 3], apart.into()));
    let muster = BeginBattle { layout, ..BeginBattle::new(vec![Template::Creature(foe)], Terrain::Valley) };
    let mut stage = Game::stage(content.clone(), seed);
    let train = |world: &mut World| {
        let hero = heroes(world)[0];
        world.by_uid(hero).insert(Caster { manner: Manner::Innate, ..Caster::new(training) });
    };
    BattleForecast::fitted_on(&mut stage, &[Template::Hero(caster)], muster, false, train).open(&mut stage, seed)?;
    let hero = heroes(&stage.world)[0];
    let target = side_of(&stage.world, Side::Foes).next().filter(|_| card.toward == Toward::Foe).unwrap_or(hero);
    stage.apply(Action::Command(Command::Order(hero, Order::Cast(Casting { target, ..casting.clone() }))))?;
    Ok(stage)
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
    let world = &mut Game::stage(content.clone(), seed).world;
    let seasons = content.seasons.ids().take(usize::from(u8::MAX));
    world.resource_mut::<Calendar>().first_season = seasons.clone().next().unwrap_or(default_season(content));
    let year = Foretelling::ahead(world, seasons.len() as u16 * SEASON_DAYS / PERIOD_DAYS - 1);
    run_now(world, foretell, Some(year));
    (1..).map_while(|day| weather_on(world, Day(day))).collect()
}

/// One sighting on a Sage's way to learning something.
#[derive(Debug, Clone)]
pub struct Lesson {
    /// Of its last roll.
    pub halves: Modifiers,
    /// That one of its rolls succeeds.
    pub learned_now: Chance,
    pub learned_by_now: Chance,
}

/// Each sighting, from the first. The first `suffered` are on the Sage.
pub fn learning_curve(content: &Content, last: Sightings, rune_level: u16, skill: u16) -> Vec<Lesson> {
    let after = |seen| Sightings { seen, studied: last.studied.min(seen), suffered: last.suffered.min(seen), ..last };
    let mut unlearned = Chance::ALWAYS;
    let lesson = |seen: u16| {
        let halves = after(seen).halves(content, rune_level, skill);
        let rolls = after(seen).rolls_since(after(seen - 1), content, halves.total());
        let missed = rolls.fold(Chance::ALWAYS, |missed, halves| missed * !chance_to_learn(halves));
        unlearned = unlearned * missed;
        Lesson { halves, learned_now: !missed, learned_by_now: !unlearned }
    };
    (1..=last.seen).map(lesson).collect()
}
