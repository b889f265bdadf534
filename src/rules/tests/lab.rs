use bevy::prelude::default;

use super::*;
use crate::{
    content::{ArenaKind, Content, Dice, Quirk, Terrain},
    rules::{
        analysis::{Contingent, Matchup, StagedArena, default_contingents, learning_curve, rolled_year},
        figure::battle,
        model::{figure::Template, magic::Sightings},
    },
};

#[test]
fn a_rolled_year_has_364_days_each_of_its_own_season_s_table() {
    let content = Content::built_in();
    let year = rolled_year(&content, 5);
    assert_eq!(year.len(), 364);
    for ((_, season), days) in content.seasons.iter().zip(year.chunks(28)) {
        assert!(days.iter().step_by(7).all(|day| season.weather.iter().any(|outlook| outlook.0 == day.weather)));
    }
}

#[test]
fn the_chance_to_have_learned_compounds_each_sighting() {
    // 1% a sighting, 1% for the style and a lost half for the rune: 2%, then 3%.
    let curve = learning_curve(&Content::built_in(), Sightings { seen: 2, ..default() }, 1, 1);
    assert!((curve[1].learned_by_now.fraction() - (1.0 - 0.98 * 0.97)).abs() < 1e-6);
    // A use on the Sage is six points, and so six rolls.
    let curve = learning_curve(&Content::built_in(), Sightings { seen: 2, suffered: 1, ..default() }, 0, 0);
    let missed = 0.99 * 0.98 * 0.97 * 0.96 * 0.95 * 0.94;
    assert!((curve[0].learned_now.fraction() - (1.0 - missed)).abs() < 1e-6);
    assert!((curve[1].learned_by_now.fraction() - (1.0 - missed * 0.93)).abs() < 1e-6);
}

#[test]
fn a_matchup_is_fought_on_the_ground_and_in_the_weather_that_it_names() {
    let matchup = Matchup {
        party: default_contingents(&Content::built_in()),
        foes: vec![Contingent::new(Template::Creature(id("goblin")), Dice::flat(3))],
        terrain: Some(Terrain::Woods),
        arenas: StagedArena::row(&[ArenaKind::Tight, ArenaKind::Open]),
        weather: Some(id("rain")),
        ..default()
    };
    let game = matchup.begun(&Content::built_in(), 1).unwrap();
    let field = game.view().battle.unwrap();
    assert_eq!(Vec::from_iter(field.arenas.iter().map(|arena| arena.kind)), [ArenaKind::Tight, ArenaKind::Open]);
    assert_eq!((field.terrain, field.figures.len()), (Terrain::Woods, 7));
    assert!(battle(&game.world).quirks.contains(&Quirk::Wet));
}
