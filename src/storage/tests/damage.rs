//! Files that were cut short, edited or made to contradict themselves.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use super::*;
use crate::rules::game::Game;

fn cause(text: impl Into<String>) -> String {
    open_save(&document(text), &content()).err().expect("the save is refused").cause
}

#[test]
fn an_edited_save_is_refused() {
    let text = save_text(&played(0));
    assert!(cause(text.replacen("gold: 40", "gold: 4000", 1)).contains("checksum"));
    assert!(cause(text.replacen("\"medium-armor\"", "\"medium-armour\"", 1)).contains("checksum"));
    let party = r#"party: ["amazon", "fighter", "mage", "sage"]"#;
    assert!(cause(text.replace(party, "party: []")).contains("checksum"));
    assert!(cause(text.replace(party, r#"party: ["nobody"]"#)).contains("checksum"));
}

#[test]
fn a_truncated_save_is_refused_wherever_it_was_cut() {
    let text = save_text(&played(20));
    for (cut, _) in text.trim_end().char_indices().step_by(997) {
        assert!(open_save(&document(&text[..cut]), &content()).err().unwrap().line.is_some());
    }
}

#[test]
fn huge_and_deeply_nested_files_are_refused_in_a_few_words() {
    let home = tempdir().unwrap();
    let path = home.path().join("huge.save.ron");
    fs::File::create(&path).unwrap().set_len(65 << 20).unwrap();
    assert!(Game::load(&path, &content()).err().unwrap().cause.contains("64 MB"));
    assert!(write_atomically(&path, &" ".repeat(65 << 20)).unwrap_err().cause.contains("64 MB"));
    assert!(cause(format!("(state: {}", "[".repeat(100_000))).contains("nested deeper"));
    assert!(cause(format!("(header: (kind: {}))", "Long".repeat(100_000))).len() < 400);
}

#[test]
fn a_save_that_contradicts_itself_is_refused_with_the_contradiction() {
    let game = played(0);
    let (text, hex) = (save_text(&game), game.view().party.hex);
    let moved =
        text.replacen(&format!("position: (hex: (x: {}, y: {})", hex.x, hex.y), "position: (hex: (x: 900, y: 0)", 1);
    assert!(cause(moved).contains("(900, 0), which is not land"));
    assert!(cause(text.replacen("heroes: [", "heroes: [99999, ", 1)).contains("entity 99999"));
    assert!(cause(text.replacen("uids: ", "uids: 99999999", 1)).contains("more than"));
}

/// `text` with one word, number or bracket replaced, dropped or doubled.
fn mutated(text: &str, dice: &mut Xoshiro256PlusPlus) -> String {
    const SWAPS: &[&str] = &[
        "",
        "0",
        "-1",
        "1",
        "7",
        "255",
        "65535",
        "2147483647",
        "-2147483648",
        "1e99",
        "None",
        "[]",
        "()",
        "\"0d0\"",
        "é",
    ];
    let mut words = Vec::from_iter(text.split_inclusive(|c: char| !c.is_alphanumeric()));
    // The journal is most of the text, and the least of what can go wrong.
    let before_journal = words.iter().position(|word| *word == "journal:").unwrap();
    let filled = Vec::from_iter((0..before_journal).filter(|at| !words[*at].trim().is_empty()));
    let at = *filled.choose(dice).unwrap();
    let ending = words[at].trim_start_matches(char::is_alphanumeric);
    let other = match dice.random_range(0..4) {
        0 => words[*filled.choose(dice).unwrap()].to_owned(),
        1 => words[at].repeat(2),
        _ => format!("{}{ending}", SWAPS.choose(dice).unwrap()),
    };
    words[at] = &other;
    words.concat()
}

#[test]
fn a_mutated_save_is_refused_or_is_the_same_game() {
    let (game, mut dice) = (played(40), Xoshiro256PlusPlus::seed_from_u64(1));
    let text = save_text(&game);
    for _ in 0..300 {
        match open_save(&document(mutated(&text, &mut dice)), &content()) {
            Ok(opened) => assert_eq!(save_text(&opened), text),
            Err(fault) => assert!(!fault.cause.is_empty()),
        }
    }
}

#[test]
fn a_mutated_replay_is_refused_or_comes_to_the_same_end() {
    let (game, mut dice) = (played(25), Xoshiro256PlusPlus::seed_from_u64(1));
    let text = Replay::of(&game).text();
    for _ in 0..300 {
        let replay = Replay::open(&document(mutated(&text, &mut dice)), &content());
        if let Ok(Ok(rerun)) = replay.map(|replay| replay.verify(&content())) {
            assert_eq!(rerun.hash(), game.hash());
        }
    }
}

#[test]
fn lines_that_end_in_a_bare_carriage_return_are_named_as_the_cause() {
    assert!(document("// Mine\r(games: [])\r").parse::<Header>().unwrap_err().cause.contains("carriage return"));
}
