//! Games of one life.

use super::*;
use crate::rules::game::{Life, Setup};

fn one_life() -> Setup {
    Setup { one_life: Some(Life(7)), ..Setup::new(1) }
}

#[test]
fn a_life_keeps_to_one_file_and_is_in_one_window_at_a_time() {
    let (_folder, home) = scratch_home();
    let mut first = Sitting::begin(&home, one_life());
    let played = first.play_to_day(4);
    assert!(home.open_last_played(&content()).err().unwrap().cause.contains("another window"));
    drop(first);
    drop(Sitting::open(&home, &home.library().games[0].newest().path));
    assert_eq!((contents(&home.save_folder()).len(), continued(&home).hash()), (1, played));
}

#[test]
fn an_old_copy_of_a_life_opens_where_the_life_has_got_to() {
    let (folder, home) = scratch_home();
    Sitting::begin(&home, one_life()).play_to_day(2);
    let path = home.library().games[0].newest().path.clone();
    let copies = [folder.path().join("outside.save.ron"), home.save_folder().join("inside.save.ron")];
    copies.iter().for_each(|copy| _ = fs::copy(&path, copy).unwrap());
    let played = Sitting::open(&home, &path).play_to_day(5);
    for copy in copies {
        let opened = home.open(&copy, &content(), None).unwrap();
        assert_eq!((opened.game.hash(), opened.moved_on), (played, true));
    }
}
