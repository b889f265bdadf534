use bevy::prelude::default;

use super::*;
use crate::{
    content::{ArenaKind, Content, Dice, Quirk, Sp, Terrain, Training},
    rules::{
        analysis::{Matchup, default_contingents, learning_curve, rolled_year, spell_demonstration},
        figure::battle,
        game::{Action, Game},
        model::{
            common::{Event, Uid},
            figure::Template,
            magic::{Casting, Sightings},
            step::Prompt,
        },
    },
};

fn emiel(reckless: bool) -> Game {
    let content = Content::built_in();
    let casting = Casting { growths: vec![1, 1], spellcraft: 2, reckless, ..Casting::plain(id("dust-devil"), Uid(0)) };
    spell_demonstration(&content, &Training::even(&content, 3, 1), &casting, id("ogre"), 1).unwrap()
}

fn played(mut game: Game) -> Vec<Event> {
    let mut events = game.apply(Action::PlayRound).unwrap();
    while matches!(game.view().prompt(), Some(Prompt::Offer(_))) {
        events.extend(game.apply(Action::Answer(None)).unwrap());
    }
    events
}

#[test]
fn a_trial_orders_the_spell_with_its_growths() {
    let view = emiel(false).view();
    let card = &view.battle.as_ref().unwrap().prospect_of(view.heroes[0].uid).unwrap().spell.as_ref().unwrap().card;
    assert_eq!((card.sp, card.level.total(), card.feet), (Sp(30), 12, 60));
}

#[test]
fn only_a_reckless_trial_is_a_mishap() {
    let goes_wrong = |reckless| played(emiel(reckless)).iter().any(|event| event.text.contains("get away from"));
    assert_eq!((goes_wrong(false), goes_wrong(true)), (false, true));
}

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
        foes: vec![(Template::Creature(id("goblin")), Dice::flat(3))],
        terrain: Some(Terrain::Woods),
        arenas: vec![ArenaKind::Tight, ArenaKind::Open],
        weather: Some(id("rain")),
        ..default()
    };
    let game = matchup.begun(&Content::built_in(), 1).unwrap();
    let field = game.view().battle.unwrap();
    assert_eq!(Vec::from_iter(field.arenas.iter().map(|arena| arena.kind)), matchup.arenas);
    assert_eq!((field.terrain, field.figures.len()), (Terrain::Woods, 7));
    assert!(battle(&game.world).quirks.contains(&Quirk::Wet));
}
