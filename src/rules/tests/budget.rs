//! Data whose triggers feed one another.

use super::*;
use crate::{
    content::{Content, Document, Terrain},
    rules::{
        engine::Lookup,
        figure::heroes,
        game::{Action, Game, Setup},
        model::{
            battle::{BeginBattle, Command, Order},
            common::Refusal,
            figure::Template,
            step::Prompt,
        },
    },
};

/// The default party among forty goblins, each of which sets off every other.
fn in_a_storm() -> Game {
    let often = |effect: &str| [effect; 16].join(", ");
    let storm = format!(
        r#"{{"storm": (name: "Storm", text: "Loud.", triggers: [
            (on: EachRound, effects: [On(Arena, [{}])]),
            (on: Struck, effects: [On(Arena, [{}])]),
            (on: Entering, effects: [On(Arena, [{}])])])}}"#,
        often("Attack((sure: true, damage: []))"),
        often("Scatter(1)"),
        often(r#"Inflict("soaked", Round)"#),
    );
    let goblin = r#"{"goblin": (name: "Goblin", kind: Tough, wounds: "5", abilities: ["storm"])}"#.to_owned();
    let files = [("abilities.ron", storm), ("creatures.ron", goblin)];
    let content = Content::with_files(&files.map(|(name, text)| Document { path: name.into(), text })).unwrap();
    let mut game = Game::new(content, Setup::new(1)).unwrap();
    game.stage_battle(BeginBattle::new(vec![Template::Creature(id("goblin")); 40], Terrain::Valley)).unwrap();
    game
}

#[test]
fn an_action_that_runs_away_is_refused_names_its_data_and_leaves_the_game_as_it_was() {
    let mut game = in_a_storm();
    let state = |game: &Game| (game.hash(), format!("{:?}", (game.chronicle().bookmark(), game.view())));
    for _ in 0..100 {
        let (before, action) = (state(&game), crate::bot::decide(&game).unwrap().action);
        if let Err(refusal) = game.apply(action.clone()) {
            assert!(refusal.to_string().contains(r#"the ability "storm" in abilities.ron"#), "{refusal}");
            assert_eq!(state(&game), before);
            game.audit().unwrap();
            return assert_eq!(game.apply(action), Err(refusal));
        }
    }
    panic!("the storm never broke");
}

#[test]
fn the_actions_before_one_that_runs_away_are_kept() {
    let mut game = in_a_storm();
    for _ in 0..100 {
        if game.world.prompt().is_some_and(|prompt| matches!(prompt, Prompt::Orders)) {
            game.apply(Action::Command(Command::Retreat(false))).unwrap();
            game.apply(Action::Command(Command::Order(heroes(&game.world)[0], Order::Defend))).unwrap();
        }
        let before = game.hash();
        if let Err(refusal) = game.apply(game.suggested_action().unwrap()) {
            assert!(matches!(refusal, Refusal::Runaway(_)) && game.chronicle.actions.len() > 1);
            return assert_eq!(game.hash(), before);
        }
    }
    panic!("the storm never broke");
}
