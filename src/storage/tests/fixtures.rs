//! Files of each released format.

use super::*;

/// The fixtures are never written again: each later version must open them as they are.
fn fixture(name: &str) -> Document {
    Document::read(&Path::new("tests/fixtures/format-1").join(name)).unwrap()
}

/// All of a save but its checksum and header.
fn body(text: &str) -> Fingerprint {
    Fingerprint::of([text.split_once("\nstate: ").unwrap().1])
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
        // Once the state has changed its shape, compare with what the migration makes of it.
        assert_eq!(body(&save_text(&game)), body(&file.text), "{}", file.path.display());
    }
}

#[test]
fn a_replay_of_format_1_keeps_its_journal() {
    let story = Story::open(&fixture("travel.replay.ron")).unwrap().told();
    let game = open_save(&fixture("travel.save.ron"), &content()).unwrap();
    let told = game.chronicle().journal.iter().filter(|event| event.tone != Tone::Detail);
    assert!(story.len() > 5 && story.iter().eq(told));
}
