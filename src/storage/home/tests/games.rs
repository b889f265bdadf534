//! Each game's saves, and what may never happen to them.

use std::time::{Duration, SystemTime};

use super::*;
use crate::{
    content::Document,
    rules::{
        game::{Action, Setup},
        model::campaign::Mode,
    },
    storage::{Replay, header::FORMAT},
};

#[test]
fn a_game_keeps_five_autosaves_and_every_save_by_hand_and_touches_no_other() {
    let (_folder, home) = scratch_home();
    let saga = Sitting::begin(&home, Setup { mode: Mode::Saga, ..Setup::new(1) }).play_to_day(3);
    let before = contents(&home.save_folder());
    // The same set-up is still another game.
    for setup in [Setup::new(1), Setup::new(1)] {
        let mut quest = Sitting::begin(&home, setup);
        quest.writer.copy(Occasion::ByHand);
        quest.play_to_day(9);
    }
    assert_untouched(&before, &home.save_folder());
    let games = home.library().games;
    assert_eq!((games.len(), hash_of(games[2].newest())), (3, saga));
    assert_eq!(Vec::from_iter(games[0].saves.iter().map(|save| save.header.day.0)), [9, 9, 8, 7, 6, 5, 1]);
}

#[test]
fn continue_goes_by_what_the_files_say_whatever_their_times() {
    let (_folder, home) = scratch_home();
    Sitting::begin(&home, Setup::new(2)).play_to_day(10);
    let last = Sitting::begin(&home, Setup::new(1)).play_to_day(8);
    for (nth, save) in (0..).zip(home.library().games.iter().flat_map(|game| &game.saves)) {
        let file = fs::File::options().write(true).open(&save.path).unwrap();
        file.set_modified(SystemTime::now() + Duration::from_secs(60 * nth)).unwrap();
    }
    assert_eq!(continued(&home).hash(), last);
}

#[test]
fn going_back_to_an_earlier_save_is_continued_and_keeps_the_later_play() {
    let (_folder, home) = scratch_home();
    let furthest = Sitting::begin(&home, Setup::new(1)).play_to_day(4);
    let earliest = home.library().games[0].saves.last().unwrap().path.clone();
    // Looking at it, however often, leaves one file.
    (0..3).for_each(|_| drop(Sitting::open(&home, &earliest)));
    assert_eq!((continued(&home).today().0, home.library().games[0].saves.len()), (2, 5));
    Sitting::open(&home, &earliest).play_to_day(12);
    assert!(home.library().games[0].saves.iter().any(|save| hash_of(save) == furthest));
}

#[test]
fn continue_passes_over_a_damaged_save_names_it_and_leaves_it() {
    let (_folder, home) = scratch_home();
    let played = Sitting::begin(&home, Setup::new(1)).play_to_day(3);
    let newest = home.library().games[0].newest().path.clone();
    let text = fs::read_to_string(&newest).unwrap();
    for damaged in [&text[..20], &text[..text.len() / 2]] {
        fs::write(&newest, damaged).unwrap();
        let (opened, faults) = home.open_last_played(&content()).unwrap();
        assert_eq!((opened.unwrap().game.hash(), &faults[0].path), (played, &newest));
    }
    let Opened { game, files, .. } = home.open_last_played(&content()).unwrap().0.unwrap();
    Sitting::with(&home, files, game).play_to_day(10);
    assert_eq!(fs::read_to_string(&newest).unwrap(), text[..text.len() / 2]);
}

#[test]
fn saves_of_a_later_version_are_listed_with_the_reason_and_never_replaced_or_deleted() {
    let (_folder, home) = scratch_home();
    Sitting::begin(&home, Setup::new(1)).play_to_day(8);
    let game = home.library().games.remove(0);
    let (own, later) = game.saves.split_last().unwrap();
    for save in later {
        let text = fs::read_to_string(&save.path).unwrap();
        fs::write(&save.path, text.replacen(&format!("format: {FORMAT}"), "format: 99", 1)).unwrap();
    }
    let mut before = contents(&home.save_folder());
    before.retain(|(_, text)| text.contains("format: 99"));
    assert!(home.library().games[0].newest().label.clone().unwrap_err().cause.contains("format 99"));
    Sitting::open(&home, &own.path).play_to_day(12);
    Sitting::begin(&home, Setup::new(1)).play_to_day(8);
    assert!(home.delete(game.id).is_err());
    assert_untouched(&before, &home.save_folder());
}

#[test]
fn two_copies_play_two_games_but_neither_opens_or_deletes_that_of_the_other() {
    let (_folder, home) = scratch_home();
    let (mut first, mut second) = (Sitting::begin(&home, Setup::new(1)), Sitting::begin(&home, Setup::new(2)));
    let hashes = [first.play_to_day(3), second.play_to_day(3)];
    drop(second);
    let [free, held] = <[_; 2]>::try_from(home.library().games).unwrap();
    assert_eq!([hash_of(held.newest()), hash_of(free.newest())], hashes);
    assert!(home.open(&held.newest().path, &content(), None).err().unwrap().cause.contains("another window"));
    assert!(home.delete(held.id).is_err());
    home.delete(free.id).unwrap();
    assert_eq!(Vec::from_iter(home.library().games.iter().map(|game| game.id)), [held.id]);
}

#[test]
fn what_could_not_be_written_is_written_once_it_can_be() {
    let (_folder, home) = scratch_home();
    fs::write(home.save_folder(), "in the way").unwrap();
    let mut sitting = Sitting::begin(&home, Setup::new(1));
    let played = sitting.play_to_day(3);
    assert!(sitting.writer.flush().game.unwrap().cause.contains("could not be written"));
    fs::remove_file(home.save_folder()).unwrap();
    assert_eq!(sitting.writer.flush(), Trouble::default());
    assert_eq!(hash_of(home.library().games[0].newest()), played);
}

#[test]
fn play_reaches_the_disk_with_no_further_word_to_the_writer() {
    let (_folder, home) = scratch_home();
    let mut sitting = Sitting::begin(&home, Setup::new(1));
    sitting.act(Action::Camp);
    while !sitting.writer.is_settled() {
        std::thread::sleep(Duration::from_millis(20));
    }
    assert_eq!(hash_of(home.library().games[0].newest()), sitting.game.hash());
}

#[test]
fn only_a_game_that_was_never_closed_counts_as_a_crash() {
    let (folder, home) = scratch_home();
    let (running, mut sitting) = (folder.path().join("running.replay.ron"), Sitting::begin(&home, Setup::new(1)));
    let (played, left_by_a_kill) = (sitting.play_to_day(3), fs::read(&running).unwrap());
    assert_eq!(SaveWriter::new(home.clone()).last_crash, None, "the first copy is still running");
    drop(sitting);
    assert_eq!(SaveWriter::new(home.clone()).last_crash, None);
    fs::write(&running, left_by_a_kill).unwrap();
    let replay = Document::read(&SaveWriter::new(home).last_crash.clone().unwrap()).unwrap();
    assert_eq!(Replay::open(&replay, &content()).unwrap().verify(&content()).unwrap().hash(), played);
}

#[test]
fn a_panic_saves_the_game_and_leaves_a_replay_that_ends_with_the_fatal_action() {
    let (_folder, home) = scratch_home();
    let mut sitting = Sitting::begin(&home, Setup::new(1));
    sitting.act(Action::Camp);
    sitting.writer.attempt(Action::Search);
    let replay = Document::read(&sitting.writer.crash_reporter()().unwrap()).unwrap();
    assert_eq!(Replay::open(&replay, &content()).unwrap().chronicle.actions, [Action::Camp, Action::Search]);
    assert_eq!(hash_of(home.library().games[0].newest()), sitting.game.hash());
}

#[test]
fn a_finished_game_leaves_one_replay_and_one_line_in_the_hall() {
    let (_folder, home) = scratch_home();
    let mut sitting = Sitting::begin(&home, Setup { mode: Mode::Wander, ..Setup::new(4) });
    sitting.act(Action::Camp);
    sitting.act(Action::Retire);
    drop(sitting);
    drop(Sitting::open(&home, &home.library().games[0].newest().path));
    assert_eq!(Vec::from_iter(home.hall().unwrap().games.iter().map(|entry| entry.seed)), [4]);
    let [entry] = &home.replays()[..] else { panic!("there is not one replay") };
    let replay = Replay::open(&Document::read(&entry.path).unwrap(), &content()).unwrap();
    assert!(replay.verify(&content()).unwrap().is_over());
}
