//! Autosaves in the background, and what a crash leaves.

use super::*;

/// Plays on as the window does, with an autosave after each action.
fn follow(scribe: &Scribe, game: &mut Game, actions: usize) {
    let mut copied = Bookmark::default();
    for _ in 0..actions {
        game.apply(crate::bot::decide(game).unwrap().action).unwrap();
        scribe.follow(game, &mut copied);
        scribe.write(Duty::Autosave);
    }
}

fn replay_at(path: &Path) -> Replay {
    Replay::open(&Document::read(path).unwrap(), &content()).unwrap()
}

#[test]
fn the_scribe_writes_what_the_game_itself_would_and_follows_it_into_another() {
    let home = tempdir().unwrap();
    let folder = Folder::at(home.path());
    let scribe = Scribe::new(folder.clone(), content());
    for mut game in [played(20), Game::new(content(), Setup::new(2)).unwrap()] {
        follow(&scribe, &mut game, 15);
        scribe.write(Duty::Replay);
        scribe.wait();
        assert_eq!(fs::read_to_string(&folder.list(&content())[0].path).unwrap(), save_text(&game));
        let replay = home.path().join(format!("replays/seed-{}-1.replay.ron", game.chronicle().setup.seed));
        assert_eq!(fs::read_to_string(replay).unwrap(), Replay::of(&game).text());
    }
    assert_eq!(scribe.take_faults(), []);
}

#[test]
fn a_failed_autosave_is_reported() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("saves"), "in the way").unwrap();
    let scribe = Scribe::new(Folder::at(home.path()), content());
    follow(&scribe, &mut played(0), 1);
    scribe.wait();
    assert!(scribe.take_faults()[0].cause.contains("could not be written"));
}

#[test]
fn a_game_that_was_never_closed_leaves_its_autosave_and_a_replay() {
    let (home, mut game) = (tempdir().unwrap(), played(0));
    let launch = || Scribe::new(Folder::at(home.path()), content());
    let first = launch();
    follow(&first, &mut game, 10);
    first.wait();
    assert_eq!(launch().last_crash, None, "the first is still running");
    drop(first);

    let second = launch();
    assert_eq!(replay_at(second.last_crash.as_ref().unwrap()).verify(&content()).unwrap().hash(), game.hash());
    assert_eq!(Folder::at(home.path()).latest(&content()).0.unwrap().hash(), game.hash());
    follow(&second, &mut game, 1);
    second.close();
    drop(second);
    assert_eq!(launch().last_crash, None);
}

#[test]
fn a_second_copy_of_the_game_leaves_the_replay_of_the_first_alone() {
    let (home, mut game) = (tempdir().unwrap(), played(0));
    let launch = || Scribe::new(Folder::at(home.path()), content());
    let (first, second) = (launch(), launch());
    follow(&first, &mut game, 10);
    first.wait();
    follow(&second, &mut played(0), 1);
    second.close();
    drop((first, second));
    assert_eq!(replay_at(launch().last_crash.as_ref().unwrap()).verify(&content()).unwrap().hash(), game.hash());
}

#[test]
fn the_replay_of_a_panic_ends_with_the_action_that_was_under_way() {
    let (home, mut game) = (tempdir().unwrap(), played(0));
    let scribe = Scribe::new(Folder::at(home.path()), content());
    assert_eq!(scribe.last_words()(), None);
    follow(&scribe, &mut game, 3);
    scribe.attempt(Action::Camp);
    let actions = replay_at(&scribe.last_words()().unwrap()).chronicle.actions;
    assert_eq!(actions, [&game.chronicle().actions[..], &[Action::Camp]].concat());
}
