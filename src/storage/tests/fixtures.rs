//! Files of each released format.

use super::*;
use crate::{
    content::Document,
    rules::{game::Game, model::common::Tone},
};

/// The fixtures are never written again: each later version must open them as they are.
fn fixture(name: &str) -> Document {
    Document::read(&Path::new("tests/fixtures/format-1").join(name)).unwrap()
}

#[test]
fn saves_of_format_1_open_whole() {
    for (name, waits_on) in [("travel", "travel"), ("battle", "mid-round offer"), ("parley", "plea")] {
        assert_eq!(moment(&open_save(&fixture(&format!("{name}.save.ron")), &content()).unwrap()), waits_on);
    }
    let waiting = fs::read_dir("tests/fixtures/format-1/waiting").unwrap().map(|entry| entry.unwrap().path());
    let named = ["travel", "battle", "parley", "siege"].map(|name| fixture(&format!("{name}.save.ron")));
    for file in waiting.map(|path| Document::read(&path).unwrap()).chain(named) {
        let game = open_save(&file, &content()).unwrap();
        // While the rules are those of format 1, its actions lead to just the state that the migration gives.
        let mut again = Game::new(content(), game.chronicle().setup.clone()).unwrap();
        for action in &game.chronicle().actions {
            again.apply(action.clone()).unwrap();
        }
        let (migrated, played) = (save_text(&game), save_text(&again));
        assert_eq!(
            migrated.lines().zip(played.lines()).skip(2).find(|(one, other)| one != other),
            None,
            "{:?}",
            file.path
        );
        assert_eq!(game.hash(), again.hash());
    }
}

#[test]
fn a_replay_of_format_1_keeps_its_journal() {
    let story = Story::open(&fixture("travel.replay.ron")).unwrap().told();
    let game = open_save(&fixture("travel.save.ron"), &content()).unwrap();
    let told = game.chronicle().journal.iter().filter(|event| event.tone != Tone::Detail);
    assert!(story.len() > 5 && story.iter().eq(told));
    assert!(Replay::open(&fixture("travel.replay.ron"), &content()).unwrap().verify(&content()).is_ok());
}
