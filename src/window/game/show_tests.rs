//! Games on show: the bot's, replays and scenarios.

use std::sync::Arc;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::{GameControl, session::Session, shows::Recording, tests::launch};
use crate::{
    bot::Highlight,
    content::{Awesome, Content, Document},
    rules::{
        analysis::{Contingent, Matchup, default_contingents},
        game::{Action, Game, Setup},
        model::{common::Event, figure::Template, step::Prompt},
    },
    scenario::{Course, Scenario, ScenarioStage, ScriptMove},
    storage::Replay,
    ui::{Dialog, Flow, ScenarioRequest, Studied},
};

fn recording(replay: &Replay) -> Recording {
    Recording::open(&Document { path: "a.replay.ron".into(), text: replay.text() }, &Content::built_in(), None).unwrap()
}

fn run(control: &mut GameControl, frames: usize) {
    for _ in 0..frames {
        let session = control.session.0.as_mut().unwrap();
        session.play_for(100.0, |_, _, _| 0.0);
        if !session.stale && !control.follow_the_script() {
            control.let_the_pilot_go_on();
        }
    }
}

fn actions(control: &GameControl) -> usize {
    control.session.0.as_ref().unwrap().game.chronicle().actions.len()
}

#[test]
fn the_bot_plays_with_a_reason_holds_steps_once_and_is_saved_only_when_taken_over() {
    let folder = tempfile::tempdir().unwrap();
    let mut program = launch(folder.path());
    let mut control = program.control();
    control.watch_the_bot(Setup::new(1));
    run(&mut control, 40);
    control.set_flow(Flow::Held);
    run(&mut control, 5);
    let held_at = actions(&control);
    assert!(held_at > 10 && control.session.0.as_ref().unwrap().as_play().show.unwrap().caption.unwrap().why.is_some());
    control.session.0.as_mut().unwrap().catch_up();
    control.set_flow(Flow::Stepping);
    run(&mut control, 20);
    assert_eq!(actions(&control), held_at + 1);
    assert!(!folder.path().join("saves").exists());
    control.take_over();
    assert!(control.session.0.as_ref().is_some_and(|session| !session.is_piloted()));
    control.list_games();
    assert_eq!(control.ui_state.library.games[0].label().unwrap().actions, held_at + 1);
}

#[test]
fn a_watched_replay_comes_to_the_same_end_and_one_under_other_rules_is_read() {
    let (folder, mut game) = (tempfile::tempdir().unwrap(), Game::new(Content::built_in(), Setup::new(2)).unwrap());
    (0..30).for_each(|_| _ = game.apply(crate::bot::decide(&game).unwrap().action));
    let mut program = launch(folder.path());
    let mut control = program.control();
    control.watch(recording(&Replay::of(&game)));
    run(&mut control, 100);
    assert_eq!(control.session.0.as_ref().unwrap().game.hash(), game.hash());
    let mut older = Replay::of(&game);
    older.chronicle.rules = 0;
    control.watch(recording(&older));
    assert!(control.ui_state.dialogs.current() == Some(Dialog::Story) && !control.ui_state.story.is_empty());
}

fn session<'a>(control: &'a GameControl) -> &'a Session {
    control.session.0.as_ref().unwrap()
}

fn line(control: &GameControl) -> Option<usize> {
    session(control).scenario.as_ref().unwrap().run.progress.line
}

fn told(control: &GameControl) -> Vec<Event> {
    session(control).as_play().journal.to_vec()
}

fn step(control: &mut GameControl) {
    control.set_flow(Flow::Stepping);
    run(control, 5);
}

fn against_a_giant() -> Arc<Scenario> {
    let party = default_contingents(&Content::built_in()).into_iter();
    let matchup = Matchup {
        party: party.map(|own| Contingent { awesome: Some(Awesome(0)), ..own }).collect(),
        foes: vec![Contingent::one(Template::Creature("giant".parse().unwrap()))],
        ..Matchup::default()
    };
    Arc::new(Scenario::new("A giant", 1, ScenarioStage::Fight(matchup)))
}

#[test]
fn the_watcher_can_skip_to_each_kind_of_moment_and_sees_the_market() {
    let folder = tempfile::tempdir().unwrap();
    let mut program = launch(folder.path());
    let mut control = program.control();
    control.watch_the_bot(Setup::new(1));
    control.skip_to(Highlight::Story);
    assert!(matches!(session(&control).shown.prompt(), Some(Prompt::Story(_))));
    control.skip_to(Highlight::Battle);
    let battles = session(&control).game.chronicle().battles;
    assert_eq!(session(&control).shown.battle.as_ref().unwrap().round.0, 1);
    control.skip_to(Highlight::Battle);
    assert!(session(&control).game.chronicle().battles > battles);
    let sees_a_market = |_| {
        run(&mut control, 1);
        let open = control.ui_state.dialogs.current();
        session(&control).shown.groups.iter().any(|own| own.market.is_some() && open == Some(Dialog::Trade(own.id)))
    };
    assert!((0..2000).any(sees_a_market));
}

#[test]
fn a_scenario_is_stepped_by_counts_both_ways_and_runs_again_the_same() {
    let folder = tempfile::tempdir().unwrap();
    let mut program = launch(folder.path());
    let mut control = program.control();
    control.serve_scenario(ScenarioRequest::Open(against_a_giant(), Flow::Held));
    let mut seen = vec![told(&control)];
    for _ in 0..9 {
        step(&mut control);
        assert!(told(&control).len() > seen.last().unwrap().len() && session(&control).is_held());
        seen.push(told(&control));
    }
    for earlier in seen.iter().rev().skip(1) {
        control.serve_scenario(ScenarioRequest::Back);
        run(&mut control, 3);
        assert_eq!(told(&control), *earlier);
    }
    for (request, is_the_same) in [(ScenarioRequest::Again, true), (ScenarioRequest::NewDice, false)] {
        control.serve_scenario(request);
        (0..9).for_each(|_| step(&mut control));
        assert_eq!(told(&control) == seen[9], is_the_same);
    }
    assert!(!folder.path().join("saves").exists());
}

#[test]
fn a_die_that_is_set_in_the_middle_of_a_round_is_the_next_to_fall() {
    let folder = tempfile::tempdir().unwrap();
    let mut program = launch(folder.path());
    let mut control = program.control();
    for face in [1, 10] {
        control.serve_scenario(ScenarioRequest::Open(against_a_giant(), Flow::Held));
        step(&mut control);
        let before = told(&control);
        assert!(session(&control).stale);
        control.serve_scenario(ScenarioRequest::FixDice(vec![face, face]));
        control.set_flow(Flow::Running);
        run(&mut control, 5);
        let after = told(&control);
        let roll = after[before.len()..].iter().find_map(Event::roll).unwrap();
        assert!(after.starts_with(&before));
        assert_eq!([roll.dice[0].face, roll.dice[1].face], [face, face]);
    }
}

#[test]
fn next_alone_finishes_each_lesson_and_the_tour_however_the_player_strays() {
    let (folder, mut dice) = (tempfile::tempdir().unwrap(), Xoshiro256PlusPlus::seed_from_u64(1));
    let mut program = launch(folder.path());
    let mut control = program.control();
    for shelved in Course::Lessons.scenarios().chain(Course::Tour.scenarios()) {
        let mut endings = Vec::new();
        for strays in [0, 6] {
            control.serve_scenario(ScenarioRequest::OffTheShelf(shelved));
            for _ in &shelved.scenario.script {
                for _ in 0..strays {
                    let game = &session(&control).game;
                    let is_open = line(&control).is_some() && (game.prompt().is_some() || !game.is_in_battle());
                    let legal = if is_open { game.legal_actions() } else { Vec::<Action>::new() };
                    if let Some(action) = legal.choose(&mut dice) {
                        control.act(action.clone());
                        run(&mut control, 3);
                    }
                }
                control.serve_scenario(ScenarioRequest::Next);
                run(&mut control, 150);
            }
            assert_eq!(line(&control), None, "{}", shelved.id);
            endings.push(told(&control));
        }
        // A last choice that is the player's own stands.
        let last_moves =
            shelved.scenario.script.iter().rfind(|line| !line.moves.is_empty()).map(|line| &line.moves[..]);
        assert!(endings[0] == endings[1] || last_moves == Some(&[ScriptMove::AsAdvised]), "{}", shelved.id);
        assert!(control.ui_state.schooling.studied.contains(&Studied::Finished(shelved.id)));
    }
}

#[test]
fn doing_what_a_caption_asks_brings_the_next() {
    let folder = tempfile::tempdir().unwrap();
    let mut program = launch(folder.path());
    let mut control = program.control();
    for shelved in Course::Lessons.scenarios() {
        control.serve_scenario(ScenarioRequest::OffTheShelf(shelved));
        while let Some(at) = line(&control) {
            let asked = session(&control).scenario.as_ref().unwrap().run.actions().to_vec();
            if asked.is_empty() {
                control.serve_scenario(ScenarioRequest::Next);
            }
            for action in asked {
                if line(&control) == Some(at) {
                    control.act(action);
                    run(&mut control, 4);
                }
            }
            assert_ne!(line(&control), Some(at), "{}", shelved.id);
        }
    }
}

#[test]
fn a_saved_scenario_is_there_after_a_restart_and_a_game_goes_on_after_one() {
    let folder = tempfile::tempdir().unwrap();
    let scenario = Arc::new(Scenario { title: "../Zoë's \"giant\"".into(), ..(*against_a_giant()).clone() });
    launch(folder.path()).control().serve_scenario(ScenarioRequest::Save(scenario.clone(), None));
    let mut program = launch(folder.path());
    let mut control = program.control();
    control.serve_scenario(ScenarioRequest::List);
    let (_, files) = control.ui_state.scenarios.clone().unwrap();
    assert_eq!(files[0].path, folder.path().join("scenarios/seed-1-1.scenario.ron"));
    assert_eq!(files[0].scenario.as_ref().unwrap(), &scenario);

    control.begin_game(Setup::new(5));
    control.act(Action::Camp);
    let hash = session(&control).game.hash();
    control.serve_scenario(ScenarioRequest::Open(scenario, Flow::Held));
    control.serve_scenario(ScenarioRequest::Again);
    control.leave_the_game();
    assert_eq!(session(&control).game.hash(), hash);
}
