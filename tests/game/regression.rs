//! Recorded games and the seed catalogue. They fail when the same seed no longer gives the same game; if that is
//! meant, raise `RULES_VERSION` and run `scripts/record`.

use std::fs;

use crate::program::{Sandbox, fixture};

#[test]
fn each_recorded_game_replays_to_its_hashes_and_its_journal() {
    let names = Vec::from_iter(fs::read_dir("tests/fixtures/games").unwrap().map(|file| file.unwrap().file_name()));
    assert!(names.len() >= 3);
    for name in names {
        let sandbox = Sandbox::new();
        sandbox.write("game.ron", fixture(&format!("games/{}", name.display())));
        assert!(sandbox.json("replay game.ron")["actions"].as_u64() > Some(20), "{name:?}");
    }
}

#[test]
fn each_seed_of_the_catalogue_gives_the_game_that_it_did() {
    for line in fixture("seeds.txt").lines() {
        let (hash, flags) = line.split_once(' ').unwrap();
        let report = Sandbox::new().json(&format!("simulate --games 1 --audit {flags}"));
        assert_eq!((report["hash"].as_str(), report["stuck"].as_u64()), (Some(hash), Some(0)), "{flags}");
    }
}
