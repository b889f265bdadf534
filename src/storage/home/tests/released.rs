//! A home of format 1: a finished life, a life on day 4, a saga on day 6, and last a quest on day 4.

use super::*;
use crate::rules::model::campaign::Mode;

fn released_home() -> (TempDir, Home) {
    let ((folder, home), source) = (scratch_home(), Path::new("tests/fixtures/format-1/home"));
    for inner in ["", "saves", "replays"] {
        fs::create_dir_all(folder.path().join(inner)).unwrap();
        for file in files_in(&source.join(inner)).filter(|path| path.is_file()) {
            fs::copy(&file, folder.path().join(inner).join(file.file_name().unwrap())).unwrap();
        }
    }
    (folder, home)
}

#[test]
fn its_saves_are_sorted_into_their_games_and_the_last_played_is_continued() {
    let (_folder, home) = released_home();
    let library = home.library();
    let about =
        |game: &SavedGame| (game.label().unwrap().mode, game.label().unwrap().one_life, game.newest().header.day.0);
    let games = Vec::from_iter(library.games.iter().map(about));
    assert_eq!(games[..2], [(Mode::Quest, false, 4), (Mode::Saga, false, 6)]);
    assert!(games.len() == 4 && games.contains(&(Mode::Quest, true, 4)) && library.strays.is_empty());
    assert_eq!(library.games.iter().map(|game| game.saves.len()).sum::<usize>(), contents(&home.save_folder()).len());
    assert_eq!(continued(&home).chronicle().setup.seed, 3);
    assert_eq!(Vec::from_iter(home.hall().unwrap().games.iter().map(|entry| entry.seed)), [4]);
    assert!(matches!(home.replays()[..], [ReplayEntry { header: Ok(_), .. }]));
}

#[test]
fn each_of_its_games_is_played_on_and_only_a_life_has_its_file_replaced() {
    let (_folder, home) = released_home();
    let mut before = contents(&home.save_folder());
    before.retain(|(name, _)| !name.starts_with("one-life"));
    assert_eq!(before.len(), 6);
    for game in home.library().games.iter().filter(|game| !game.newest().header.finished) {
        let played = Sitting::open(&home, &game.newest().path).play_to_day(13);
        assert_eq!((continued(&home).hash(), home.library().games[0].id), (played, game.id));
    }
    assert_untouched(&before, &home.save_folder());
    assert_eq!(home.library().games.len(), 4);
}
