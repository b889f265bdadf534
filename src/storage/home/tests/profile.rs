//! The files that all games share.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::{scratch_home, *};
use crate::{
    content::{Content, Moon},
    rules::{
        game::Setup,
        model::campaign::{Ending, Veteran},
    },
    storage::home::{Edit, Hall, HallEntry, Home, ProfileFile},
};

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Volumes {
    music: u8,
    effects: u8,
}

fn released_entry() -> HallEntry {
    Home::at(Path::new("tests/fixtures/format-1")).hall().unwrap().games.remove(0)
}

#[test]
fn two_copies_that_each_change_something_both_keep_it() {
    let (_folder, home) = scratch_home();
    let edit = |edit: Edit| home.edit(edit.file, [&edit]).unwrap();
    edit(Edit::of_list(ProfileFile::Spellbook, &[], &[1, 2]));
    edit(Edit::of_list(ProfileFile::Spellbook, &[1, 2], &[1, 2, 3]));
    edit(Edit::of_list(ProfileFile::Spellbook, &[1, 2], &[2, 4]));
    assert_eq!(home.read_list::<i32>(ProfileFile::Spellbook).unwrap(), [2, 3, 4]);
    edit(Edit::of_fields(ProfileFile::Settings, &Volumes::default(), &Volumes { music: 1, effects: 0 }));
    edit(Edit::of_fields(ProfileFile::Settings, &Volumes::default(), &Volumes { music: 0, effects: 2 }));
    assert_eq!(home.read(ProfileFile::Settings), Ok(Volumes { music: 1, effects: 2 }));
}

#[test]
fn fields_and_entries_of_a_later_version_outlast_a_change() {
    let (folder, home) = scratch_home();
    let novelties = ["epitaph: Some(Carved(\"é\"))", "(duel: Won(by: 2))", "medals: {Gold: [1.5]}"];
    let known = fs::read_to_string("tests/fixtures/format-1/hall.ron").unwrap();
    let later = known.replacen("seed: 1,", &format!("seed: 1, {},", novelties[0]), 1).replacen(
        " ],\n",
        &format!("  {},\n ],\n {},\n", novelties[1], novelties[2]),
        1,
    );
    fs::write(folder.path().join("hall.ron"), format!("\u{feff}{}", later.replace('\n', "\r\n"))).unwrap();
    home.edit(ProfileFile::Hall, [&HallEntry { seed: 2, ..released_entry() }.addition()]).unwrap();
    let kept = fs::read_to_string(folder.path().join("hall.ron")).unwrap();
    assert!(novelties.iter().all(|novelty| kept.contains(novelty)), "{kept}");
    assert_eq!(Vec::from_iter(home.hall().unwrap().games.iter().map(|entry| entry.seed)), [1, 2]);
}

#[test]
fn the_hall_keeps_every_game() {
    let ((_folder, home), entry) = (scratch_home(), released_entry());
    let many = Vec::from_iter((0..600).map(|seed| HallEntry { seed, ..entry.clone() }));
    let worst = HallEntry { score: -1, ..entry };
    home.edit(ProfileFile::Hall, [&Edit::of_list(ProfileFile::Hall, &[], &many), &worst.clone().addition()]).unwrap();
    assert_eq!(home.hall().unwrap().games.get(600), Some(&worst));
}

#[test]
fn a_file_that_cannot_be_read_is_named_and_never_written_over() {
    let (folder, home) = scratch_home();
    let path = folder.path().join("hall.ron");
    fs::write(&path, "(games: [(heroes: [").unwrap();
    assert_eq!(home.edit(ProfileFile::Hall, [&released_entry().addition()]).unwrap_err().path, path);
    assert_eq!(fs::read_to_string(path).unwrap(), "(games: [(heroes: [");
}

#[test]
fn the_hall_opens_the_moon_above_its_best_win_and_lends_its_heroes_to_later_games() {
    let (content, setup) = (Content::built_in(), Setup::new(1).completed(&Content::built_in()).unwrap());
    let veterans = vec![Veteran { calling: "amazon".parse().unwrap(), name: "Thessaly".into(), lived: true }];
    let game = |moon, ending| HallEntry { moon: Moon(moon), ending, veterans: veterans.clone(), ..released_entry() };
    let hall = Hall { games: vec![game(2, Ending::Won), game(9, Ending::Lost)] };

    assert_eq!([Hall::default().open_moon(&content), hall.open_moon(&content)], [Moon(0), Moon(3)]);
    assert_eq!(hall.veterans_for(&setup), [Veteran { name: "Old Thessaly".into(), ..veterans[0].clone() }]);
}
