//! Choosing mods, from the window down to the files.

use std::{fs, path::Path};

use super::{GameControl, tests::launch};
use crate::{
    content::{Content, Num},
    rules::game::Setup,
    storage::home::Home,
    ui::ModChoice,
};

fn add_mod(home: &Path, name: &str, sight: &str) {
    fs::create_dir_all(home.join("mods").join(name)).unwrap();
    fs::write(home.join("mods").join(name).join("numbers.ron"), format!("{{Sight: Change(value: {sight})}}")).unwrap();
}

fn tick(control: &mut GameControl, names: &[&str]) {
    control.choose_mods(Some(ModChoice { ticked: names.iter().map(|own| (*own).to_owned()).collect(), shown: None }));
}

fn sight_in_play(control: &GameControl) -> i32 {
    control.session.0.as_ref().unwrap().game.content().num(Num::Sight)
}

#[test]
fn ticked_mods_are_used_in_order_and_kept_and_a_faulty_one_changes_nothing() {
    let home = tempfile::tempdir().unwrap();
    [("far", "9"), ("near", "1"), ("broken", "99")].iter().for_each(|(name, sight)| add_mod(home.path(), name, sight));
    let mut program = launch(home.path());
    let mut control = program.control();
    tick(&mut control, &["near", "far"]);
    assert_eq!((control.content.num(Num::Sight), control.ui_state.mods.report.clashes.len()), (9, 1));

    tick(&mut control, &["near", "broken"]);
    assert!(control.ui_state.mods.is_refused && control.content.num(Num::Sight) == 9);
    assert_eq!(control.settled_home().unwrap().chosen_content().unwrap().mod_names(), ["near", "far"]);
}

#[test]
fn a_game_goes_on_with_its_own_mods_and_says_if_one_has_gone() {
    let home = tempfile::tempdir().unwrap();
    add_mod(home.path(), "far", "9");
    let mut program = launch(home.path());
    let mut control = program.control();
    tick(&mut control, &["far"]);
    control.begin_game(Setup::new(1));
    control.go_to_title();
    tick(&mut control, &[]);
    control.resume_latest();
    assert_eq!((sight_in_play(&control), control.ui_state.faults.len()), (9, 0));

    control.go_to_title();
    fs::remove_dir_all(Home::at(home.path()).mod_folder()).unwrap();
    control.resume_latest();
    assert_eq!(sight_in_play(&control), Content::built_in().num(Num::Sight));
    assert!(control.ui_state.faults[0].contains("saved with far"));
}
