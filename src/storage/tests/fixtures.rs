//! Files of each released format.

use super::*;

/// The fixtures are never written again: each later version must open them as they are.
fn fixture(name: &str) -> Document {
    Document::read(&Path::new("tests/fixtures/format-1").join(name)).unwrap()
}

#[test]
fn saves_of_format_1_open_whole_and_play_on_to_an_end() {
    for (name, waits_on) in [("travel", "travel"), ("battle", "mid-round offer"), ("parley", "plea")] {
        let file = fixture(&format!("{name}.save.ron"));
        let mut game = open_save(&file, &content()).unwrap();
        assert_eq!(moment(&game), waits_on);
        // Once the format has changed, compare with what the migrations make of it.
        assert_eq!(Fingerprint::of([&*save_text(&game)]), Fingerprint::of([&*file.text]), "{name}");
        while let Some(decision) = crate::bot::decide(&game) {
            game.apply(decision.action).unwrap();
            game.audit().unwrap();
        }
        assert!(game.is_over(), "{name}");
    }
}

#[test]
fn a_replay_of_format_1_keeps_its_journal_and_the_hall_its_plaque() {
    let replay = Replay::open(&fixture("travel.replay.ron"), &content()).unwrap();
    let game = open_save(&fixture("travel.save.ron"), &content()).unwrap();
    assert!(replay.chronicle.journal.len() > 10 && replay.chronicle.journal == game.chronicle().journal);
    let hall: Hall = fixture("hall.ron").parse().unwrap();
    assert_eq!((hall.games.len(), hall.games[0].seed), (1, 1));
}
