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
        assert!(sandbox.read("again/1.save.ron").contains("format: 2"));
        let second = sandbox.json(&format!("simulate --from again/1.save.ron --audit {data}"));
        assert_eq!(
            (&first["games"], &first["stuck"], &first["hash"]),
            (&1.into(), &0.into(), &second["hash"]),
            "{path:?}"
        );
    }
}
