use crate::program::Sandbox;

fn recorded() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.text("simulate --games 1 --seed 7 --record games");
    sandbox
}

#[test]
fn a_recorded_game_replays_and_its_save_checks() {
    let sandbox = recorded();
    let replayed = sandbox.json("replay games/7.replay.ron");
    assert_eq!(replayed["actions"], sandbox.json("simulate --games 1 --seed 7")["actions"]);
    assert_eq!(replayed, sandbox.json("check games/7.replay.ron"));
    let save = sandbox.json("check games/7.save.ron");
    assert!(save["day"].as_u64() > Some(1) && save["hex"].is_array());
    assert!(save["phase"].is_string() && save["hash"].is_string());
}

#[test]
fn recording_again_replaces_the_files() {
    let sandbox = recorded();
    let first = sandbox.read("games/7.replay.ron");
    sandbox.text("simulate --games 1 --seed 7 --party elf --record games");
    assert_ne!(sandbox.read("games/7.replay.ron"), first);
}

#[test]
fn under_other_data_a_replay_is_only_a_story_and_a_save_plays_on() {
    let sandbox = recorded();
    sandbox.write("mod/numbers.ron", r#"{Sight: (value: 3, text: "")}"#);
    sandbox.refuses("replay games/7.replay.ron --data mod", &["other rules or data"]);
    assert!(sandbox.text("replay games/7.replay.ron --data mod --story").contains("Day 2"));
    assert_eq!(sandbox.json("simulate --from games/7.save.ron --data mod --audit")["stuck"], 0);
}

#[test]
fn a_save_made_under_a_mod_opens_while_all_that_it_uses_exists_and_otherwise_names_what_is_missing() {
    const KIT: &str = r#"{"kit": (name: "Kit", kind: Kit, price: 1, load: 0)}"#;
    let sandbox = Sandbox::new();
    sandbox.text("export-data all");
    let heroes = sandbox.read("all/heroes.ron").replace("gear: [", "gear: [\"kit\", ");
    sandbox
        .write("mod/items.ron", KIT)
        .write("mod/heroes.ron", heroes)
        .text("simulate --games 1 --data mod --record games");
    let saved = sandbox.json("check games/1.save.ron --data mod");
    sandbox.write("mod/items.ron", format!("// Second thoughts.\n{}", KIT.replace("price: 1", "price: 2")));
    assert_eq!(sandbox.json("check games/1.save.ron --data mod"), saved);
    sandbox.refuses("check games/1.save.ron", &["\"kit\"", "--data"]);
}

#[test]
fn a_bad_file_is_named_with_the_cause_and_left_as_it_was() {
    let sandbox = recorded();
    let half: String = sandbox.read("games/7.save.ron").chars().take(5000).collect();
    sandbox.write("half.save.ron", &half).write("empty.ron", "").write("picture.ron", b"\x89PNG\xff\x00");
    sandbox.refuses("check half.save.ron", &[&format!("half.save.ron:{}:", half.split('\n').count())]);
    sandbox.refuses("check empty.ron", &["empty.ron:1:"]);
    sandbox.refuses("check picture.ron", &["picture.ron", "UTF-8"]);
    sandbox.refuses("check missing.ron", &["missing.ron"]);
    sandbox.refuses("replay games", &["not a file"]);
    sandbox.refuses("replay games/7.save.ron", &["a save, not a replay"]);
    sandbox.refuses("simulate --games 1 --record half.save.ron", &["could not be written"]);
    assert_eq!(sandbox.read("half.save.ron"), half);
}

#[cfg(feature = "window")]
#[test]
fn every_sound_is_exported_as_a_wav_file() {
    let sandbox = Sandbox::new();
    let report = sandbox.json("export-sounds sounds");
    let files = report["files"].as_array().unwrap();
    assert_eq!(files.len(), std::fs::read_dir(sandbox.path("sounds")).unwrap().count());
    assert!(std::fs::read(sandbox.path("sounds/music-title.wav")).unwrap().starts_with(b"RIFF"));
}
