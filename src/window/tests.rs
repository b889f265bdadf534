//! Keeping a game, from the shell down to the files.

use std::{fs, path::Path};

use super::{requests::act, *};
use crate::{
    content::Fingerprint,
    rules::{Action, Life, Setup, StandingOrder},
    storage::{home::Occasion, load},
    ui::{Overlay, Speed},
};

pub fn launch(home: &Path) -> Shell {
    let mut shell = Shell::new(Content::built_in(), 1, None);
    shell.move_into(Home::at(home));
    shell
}

fn hash(shell: &Shell) -> Fingerprint {
    shell.session.as_ref().unwrap().game.hash()
}

fn hash_on_disk(home: &Path) -> Fingerprint {
    load(&Home::at(home).library().games[0].newest().path, &Content::built_in()).unwrap().hash()
}

#[test]
fn a_game_that_cannot_be_saved_says_so_once_and_can_then_be_left() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("saves"), "in the way").unwrap();
    let mut shell = launch(home.path());
    shell.begin_anew(Setup::new(1));
    act(&mut shell, Action::Camp);
    shell.go_to_title();
    assert!(shell.session.is_some() && shell.memo.trouble.game.is_some() && shell.memo.faults.is_empty());
    assert_eq!(shell.memo.overlay, Some(Overlay::Menu));
    shell.go_to_title();
    assert!(shell.session.is_none() && shell.memo.trouble.game.is_none());
}

#[test]
fn a_game_is_whole_on_the_disk_after_a_new_game_a_show_or_the_end_of_the_world() {
    let home = tempfile::tempdir().unwrap();
    // Quit on macOS and a GPU error only drop the world.
    let ways: [fn(Shell); 3] = [|mut shell| shell.begin_anew(Setup::new(9)), |mut shell| shell.watch_the_bot(), drop];
    for leave in ways {
        let mut shell = launch(home.path());
        assert_eq!(shell.memo.faults, [""; 0]);
        shell.begin_anew(Setup::new(1));
        act(&mut shell, Action::Standing(StandingOrder::Ask));
        let (played, id) = (hash(&shell), shell.memo.game_in_play.unwrap());
        leave(shell);
        let path = Home::at(home.path()).library().game(id).unwrap().newest().path.clone();
        let kept = load(&path, &Content::built_in()).unwrap();
        assert_eq!((kept.hash(), kept.chronicle().actions.len()), (played, 1));
    }
}

#[test]
fn in_a_game_of_one_life_a_result_is_on_the_disk_before_it_is_shown_or_skipped_to() {
    let home = tempfile::tempdir().unwrap();
    let mut shell = launch(home.path());
    shell.begin_anew(Setup { one_life: Some(Life(0)), ..Setup::new(1) });
    for nth in 0..20 {
        let action = crate::bot::decide(&shell.session.as_ref().unwrap().game).unwrap().action;
        act(&mut shell, action);
        let has_result = !shell.session.as_ref().unwrap().queue.is_empty();
        while nth % 2 == 0 && shell.holds_back_result() {
            std::thread::yield_now();
        }
        shell.skip_to_the_result();
        assert!(!has_result || hash_on_disk(home.path()) == hash(&shell), "action {nth}");
    }
    shell.save();
    assert_eq!(Home::at(home.path()).library().games[0].saves.len(), 1);
}

#[test]
fn a_dawn_and_a_save_by_hand_can_each_be_gone_back_to() {
    let home = tempfile::tempdir().unwrap();
    let mut shell = launch(home.path());
    shell.begin_anew(Setup::new(1));
    shell.save();
    let first_morning = hash(&shell);
    act(&mut shell, Action::Camp);
    shell.list_games();
    let saves = shell.memo.library.games[0].saves.clone();
    let occasions = Vec::from_iter(saves.iter().filter_map(|save| save.occasion()));
    assert_eq!(occasions, [Occasion::Latest, Occasion::Dawn, Occasion::ByHand]);
    shell.load(&saves[2].path);
    assert_eq!(hash(&shell), first_morning);
}

#[test]
fn each_damaged_file_of_the_profile_is_named() {
    let (home, names) = (tempfile::tempdir().unwrap(), ["settings.ron", "keys.ron", "spellbook.ron", "hints.ron"]);
    names.iter().for_each(|name| fs::write(home.path().join(name), "(((").unwrap());
    let faults = launch(home.path()).memo.faults.join("\n");
    assert!(names.iter().all(|name| faults.contains(name)), "{faults}");
}

#[test]
fn the_settings_spellbook_and_hints_of_format_1_open_whole_and_outlast_a_change() {
    let home = tempfile::tempdir().unwrap();
    for name in ["settings.ron", "spellbook.ron", "hints.ron"] {
        fs::copy(Path::new("tests/fixtures/format-1").join(name), home.path().join(name)).unwrap();
    }
    let mut shell = launch(home.path());
    let text = ron::to_string(&shell.settings).unwrap();
    let released = "(quality:Some(High),full_screen:true,text_size:120,speed:Fast,reduced_motion:true,\
                    ambience_volume:10,effects_volume:20,minimap:false,hints:false,brief_journal:true,";
    assert!(text.starts_with(released), "{text}");
    assert_eq!((shell.memo.spellbook.spells.len(), shell.memo.hints.seen.len()), (1, 2));
    shell.settings.speed = Speed::Slow;
    shell.memo.hints.seen.remove(0);
    shell.keep_in_step();
    let kept = (shell.settings, shell.memo.spellbook.clone(), shell.memo.hints.clone());
    drop(shell);
    let shell = launch(home.path());
    assert_eq!((shell.settings, shell.memo.spellbook, shell.memo.hints), kept);
}
