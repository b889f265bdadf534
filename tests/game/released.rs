//! Every save of a released format can be played to its end.

use std::path::{Path, PathBuf};

use crate::program::Sandbox;

fn saves_in(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let paths = paths.flat_map(|path| if path.is_dir() { saves_in(&path) } else { vec![path] });
    paths.filter(|path| path.to_string_lossy().ends_with(".save.ron")).collect()
}

#[test]
fn every_save_of_format_1_is_played_to_its_end_and_again_after_being_saved_once_more() {
    let (sandbox, saves) = (Sandbox::new(), saves_in(Path::new("tests/fixtures/format-1")));
    assert!(saves.len() > 20);
    sandbox.copy_the_example_mod();
    for path in saves {
        let data = if path.ends_with("house-rules.save.ron") { "--data mod" } else { "" };
        sandbox.write("old.save.ron", std::fs::read(&path).unwrap());
        let first = sandbox.json(&format!("simulate --from old.save.ron --audit --record again {data}"));
        assert_eq!((&first["rivals"]["sites_looted"], &first["rivals"]["meetings"]), (&0.into(), &0.into()));
        assert!(sandbox.read("again/1.save.ron").contains("format: 2"));
        let second = sandbox.json(&format!("simulate --from again/1.save.ron --audit {data}"));
        assert_eq!(
            (&first["games"], &first["stuck"], &first["hash"]),
            (&1.into(), &0.into(), &second["hash"]),
            "{path:?}"
        );
    }
}

#[test]
fn every_save_of_format_2_is_played_to_its_end() {
    let (sandbox, saves) = (Sandbox::new(), saves_in(Path::new("tests/fixtures/format-2")));
    assert!(saves.len() >= 15);
    for path in saves {
        let report =
            sandbox.write("old.save.ron", std::fs::read(&path).unwrap()).json("simulate --from old.save.ron --audit");
        assert_eq!((&report["games"], &report["stuck"]), (&1.into(), &0.into()), "{path:?}");
    }
}

/// The checksum is the first string, and covers all that follows it but for white space.
fn with_a_fresh_checksum(save: &str) -> String {
    let [head, _, rest] = Vec::from_iter(save.splitn(3, '"'))[..] else { panic!("it has no checksum") };
    let covered = Vec::from_iter(rest.bytes().filter(|byte| !byte.is_ascii_whitespace()));
    format!("{head}\"{:016x}\"{rest}", xxhash_rust::xxh3::xxh3_64(&covered))
}

#[test]
fn a_saga_of_format_1_goes_on_from_any_chapter() {
    let (sandbox, save) = (Sandbox::new(), std::fs::read_to_string("tests/fixtures/format-1/siege.save.ron").unwrap());
    let (before, after) = save.split_once("done: ").unwrap();
    let finished = (0..6).map(|done| {
        sandbox.write("old.save.ron", with_a_fresh_checksum(&format!("{before}done: {done}{}", &after[1..])));
        let report = sandbox.json("simulate --from old.save.ron");
        assert_eq!(report["stuck"], 0);
        assert!(report["won"] == 0 || report["chapter_days"].as_array().unwrap().len() == 6 - done);
        report["won"] == 1
    });

    assert!(finished.filter(|won| *won).count() >= 3);
}
