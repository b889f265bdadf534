use std::sync::Arc;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use strum::VariantArray;

use super::{
    Course, GoalState, Scenario, ScenarioRun, ScriptMove, Shelved, is_a_scenario, moves::is_played_out, transcript,
};
use crate::{
    content::{Content, Document, FileError, Sp, Training},
    rules::{
        game::{Action, Game},
        model::{
            battle::{BattleFact, Outcome},
            common::{Uid, WoundBox},
            fact::Fact,
            magic::Casting,
        },
    },
};

const OGRE: &str = r#"(format: 1, scenario: (title: "Zoë's ogre", seed: 4, dice: [9, 9, 2], stage: Fight((
    party: [(who: Hero("fighter"), initiative: 5, awesome: 0, wounds: [1])],
    foes: [(who: Creature("ogre"), at: 0, initiative: 1, boxes: 6, wounds: [2, 3], conditions: ["soaked"])],
    arenas: [(cell: (0, 0), kind: Neutral, exit: true), (cell: (1, 0), kind: Open)],
)), script: [(say: "Look.", moves: [PlayRound])]))"#;

fn read(text: &str) -> Result<Scenario, FileError> {
    Scenario::read(&Document { path: "a.scenario.ron".into(), text: text.to_owned() }, &Content::built_in())
}

fn at_its_end(scenario: Scenario) -> Game {
    let (mut run, mut game) = ScenarioRun::open(&Content::built_in(), scenario.into()).unwrap();
    run.turn_to(usize::MAX, &mut game);
    game
}

#[test]
fn figures_begin_as_they_are_posted_and_fixed_dice_fall_first() {
    let game = at_its_end(read(OGRE).unwrap());
    let ogre = game.view().battle.unwrap().figures.remove(1);
    // 18 hits, and a 2 climbs past boxes 2 and 3.
    assert_eq!(Vec::from_iter(ogre.wounds.marked()), [2, 3, 4].map(WoundBox));
    assert_eq!((ogre.wounds.top, ogre.conditions[0].as_ref()), (WoundBox(6), "soaked"));
}

#[test]
fn a_file_as_players_save_it_is_the_same_scenario_with_the_same_result() {
    let (folder, scenario) = (tempfile::tempdir().unwrap(), read(OGRE).unwrap());
    let path = folder.path().join("a.scenario.ron");
    scenario.write(&path).unwrap();
    let text = std::fs::read_to_string(&path).unwrap().replace('\n', "\r\n").replace("\"ogre\"", "\"OGRE\"");
    std::fs::write(&path, format!("\u{feff}{text}")).unwrap();
    let file = Document::read(&path).unwrap();
    let again = Scenario::read(&file, &Content::built_in()).unwrap();
    assert!(is_a_scenario(&file) && again == scenario);
    assert_eq!(at_its_end(again).hash(), at_its_end(scenario).hash());
}

#[test]
fn a_faulty_file_is_refused_with_its_cause() {
    let faults = [
        ("\"ogre\"", "\"orge\"", "did you mean \"ogre\""),
        ("at: 0", "at: 2", "an arena that is not there"),
        ("(1, 0)", "(3, 0)", "must join up"),
        ("(1, 0)", "(0, 0)", "must join up"),
        (", exit: true", "", "must be an exit"),
        ("boxes: 6", "boxes: 99", "from 1 to 30"),
        ("initiative: 5", "initiative: 0", "from 1 to 5"),
        ("initiative: 1", "awesome: 3", "Only the party's heroes"),
        ("format: 1", "format: 9", "format 9"),
        ("seed: 4", "seed: 4, hint: \"Duck.\"", "needs a goal"),
    ];
    for (good, bad, cause) in faults {
        let fault = read(&OGRE.replace(good, bad)).unwrap_err();
        assert!(fault.cause.contains(cause), "{bad}: {fault}");
    }
    for moves in ["Attack(0, 7)", "Move(0, 9)", "Spend(0)", "FightOn, Do(Camp)", "PlayUntil(Story)", "Walk(1, 0)"] {
        let scenario = read(&OGRE.replace("PlayRound", moves)).unwrap();
        let fault = ScenarioRun::open(&Content::built_in(), scenario.into()).err().unwrap();
        assert!(fault.to_string().contains("of caption 1 cannot be made"), "{fault}");
    }
}

#[test]
fn there_are_eight_lessons_twelve_puzzles_and_a_tour_of_a_quarter_of_an_hour() {
    assert!(Course::Lessons.scenarios().count() >= 8 && Course::Puzzles.scenarios().count() == 12);
    let lines = Vec::from_iter(Course::Tour.scenarios().flat_map(|own| &own.scenario.script));
    let words: usize = lines.iter().map(|line| line.say.split_whitespace().count()).sum();
    // Read aloud at 150 words a minute, with a few seconds for each move.
    let seconds = words * 60 / 150 + 5 * lines.iter().filter(|line| !line.moves.is_empty()).count();
    assert!((12 * 60..=16 * 60).contains(&seconds), "{seconds}");
    for own in Shelved::all() {
        assert_eq!(Shelved::find(own.id), Some(own));
    }
}

#[test]
fn following_a_script_never_loses() {
    for course in Course::VARIANTS.iter().filter(|course| **course != Course::Puzzles) {
        for shelved in course.scenarios() {
            let (mut run, mut game) = ScenarioRun::off_the_shelf(shelved).unwrap();
            while let Some(line) = run.progress.line {
                for action in run.actions().to_vec() {
                    let is_lost = |fact: &Fact| {
                        matches!(
                            fact,
                            Fact::Battle(BattleFact::BattleEnded { outcome: Outcome::Beaten | Outcome::Routed, .. })
                        )
                    };
                    assert!(
                        !game.apply(action).unwrap().iter().flat_map(|own| &own.fact).any(is_lost),
                        "{}",
                        shelved.id
                    );
                }
                run.turn_to(line + 1, &mut game);
            }
            assert!(!game.is_over() && !matches!(run.progress.goal, GoalState::Missed(_)), "{}", shelved.id);
        }
    }
}

#[test]
fn random_actions_never_lock_a_lesson() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(7);
    for shelved in Course::Lessons.scenarios() {
        let (mut run, mut game) = ScenarioRun::off_the_shelf(shelved).unwrap();
        for line in 0..shelved.scenario.script.len() {
            run.turn_to(line, &mut game);
            let before = game.hash();
            for _ in 0..25 {
                if !is_played_out(&game) {
                    game.apply(game.legal_actions().choose(&mut dice).unwrap().clone()).unwrap();
                    run.follow(&game);
                }
            }
            run.turn_to(line, &mut game);
            assert_eq!(game.hash(), before, "{}", shelved.id);
            assert!(run.actions().iter().all(|action| game.apply(action.clone()).is_ok()), "{}", shelved.id);
        }
    }
}

#[test]
fn each_puzzle_is_won_by_its_answer_and_lost_by_the_default_orders() {
    for shelved in Course::Puzzles.scenarios() {
        let played = transcript(&Content::built_in(), Arc::clone(&shelved.scenario)).unwrap();
        assert!(shelved.scenario.is_a_puzzle(), "{}", shelved.id);
        assert_eq!(played.goal_met, Some([true, false]), "{}", shelved.id);
    }
}

fn emiel(reckless: bool) -> Game {
    let (content, plain) = (Content::built_in(), Casting::plain("dust-devil".parse().unwrap(), Uid(0)));
    let (training, casting) =
        (Training::even(&content, 3, 1), Casting { growths: vec![1, 1], spellcraft: 2, reckless, ..plain });
    at_its_end(Scenario::trial_of(&content, &training, &casting, "ogre".parse().unwrap(), 1).unwrap())
}

#[test]
fn a_trial_orders_the_spell_with_its_growths() {
    let view = emiel(false).view();
    let card = &view.battle.as_ref().unwrap().prospect_of(view.heroes[0].uid).unwrap().spell.as_ref().unwrap().card;
    assert_eq!((card.sp, card.level.total(), card.feet), (Sp(30), 12, 60));
}

#[test]
fn only_a_reckless_trial_is_a_mishap() {
    let goes_wrong = |reckless| {
        let mut game = emiel(reckless);
        game.apply(Action::PlayRound).unwrap();
        _ = ScriptMove::PlayRound.make(&mut game);
        game.journal().iter().any(|event| event.text.contains("get away from"))
    };
    assert_eq!((goes_wrong(false), goes_wrong(true)), (false, true));
}
