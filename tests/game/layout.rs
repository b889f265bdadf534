//! The tree keeps to what its docs say of it.

use std::{fs, path::Path};

/// Each may import only those of a later rank.
const RANKS: [&[&str]; 8] = [
    &["cli"],
    &["window"],
    &["ui"],
    &["scenario", "sheets"],
    &["scene"],
    &["bot", "storage"],
    &["rules"],
    &["content"],
];
const RULES: &str = "analysis > game > view > narration > missions > story > rivals > contracts > news > roaming > campaign > travel > \
                     encounter > social > battle > magic > party > figure > realm > engine > model";
const UI: &str = "menus > tools > play > shared > state > widgets > input";
/// The driver, snapshots and set-up, scratch games, and the battle interpreters.
const MAY_CHANGE_THE_WORLD: [&str; 7] = [
    "engine/driver.rs",
    "engine/handlers.rs",
    "game/snapshot.rs",
    "game/mod.rs",
    "game/trial.rs",
    "analysis/",
    "battle/interpreter/",
];

fn sources(folder: &Path) -> Vec<(String, String)> {
    let read = |path: &Path| match path.is_dir() {
        true => sources(path),
        false => vec![(path.display().to_string(), fs::read_to_string(path).unwrap())],
    };
    fs::read_dir(folder).unwrap().flat_map(|entry| read(&entry.unwrap().path())).collect()
}

/// The first name of each path that follows `crate::`.
fn roots(after_crate: &str) -> Vec<String> {
    let name = |text: &str| String::from_iter(text.trim_start().chars().take_while(char::is_ascii_alphabetic));
    let Some(group) = after_crate.strip_prefix('{') else { return vec![name(after_crate)] };
    let (mut names, mut depth) = (vec![name(group)], 0);
    for (at, letter) in group.char_indices() {
        match letter {
            '{' => depth += 1,
            '}' if depth == 0 => break,
            '}' => depth -= 1,
            ',' if depth == 0 => names.push(name(&group[at + 1..])),
            _ => {}
        }
    }
    names
}

#[test]
fn no_module_imports_one_that_ranks_above_it() {
    assert_eq!(roots("{rules::{a, b}, ui::*};"), ["rules", "ui"]);
    for (rank, modules) in RANKS.iter().enumerate() {
        for (path, text) in modules.iter().flat_map(|module| sources(&Path::new("src").join(module))) {
            // Tests of the rules let a bot play.
            let is_barred = |root: &String| {
                RANKS[..rank].concat().contains(&root.as_str()) && !(root == "bot" && path.contains("tests"))
            };
            assert_eq!(text.split("crate::").skip(1).flat_map(roots).find(is_barred), None, "{path}");
        }
    }
}

#[test]
fn the_readme_lists_the_packages_that_the_scripts_install() {
    let (readme, script) = (fs::read_to_string("README.md").unwrap(), fs::read_to_string("scripts/common.sh").unwrap());
    let lists = script.split("_packages=(").skip(1).map(|rest| rest.split(')').next().unwrap());
    let packages = Vec::from_iter(lists.flat_map(str::split_whitespace));
    assert!(packages.len() > 10);
    assert_eq!(packages.iter().find(|package| !readme.contains(**package)), None);
}

#[test]
fn nothing_but_the_keymap_names_a_key() {
    for (path, text) in sources(Path::new("src")).into_iter().filter(|(path, _)| !path.contains("input")) {
        let code =
            text.split("#[cfg(test)]\nmod tests {").next().unwrap().replace("Hotkey::", "").replace("StoryKey::", "");
        let names_a_key = code.contains("Key::") || code.contains("KeyCode::");
        assert!(!names_a_key || path.contains("tests"), "{path}");
    }
}

/// Without tests and comments.
pub fn code_in(folder: &str) -> Vec<(String, String)> {
    let code = |text: &str| {
        let lines = text.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
        String::from_iter(lines.filter(|line| !line.trim_start().starts_with("//")).flat_map(|line| [line, "\n"]))
    };
    let files =
        sources(Path::new(folder)).into_iter().filter(|(path, _)| !path.contains("tests") && !path.contains("harness"));
    files.map(|(path, text)| (path.replace('\\', "/"), code(&text))).collect()
}

#[test]
fn a_topic_imports_only_from_those_beneath_it() {
    let manual = fs::read_to_string("docs/architecture.md").unwrap().replace('\n', " ");
    for (module, order) in [("rules", RULES), ("ui", UI)] {
        assert!(manual.contains(order), "{module}");
        let topics = Vec::from_iter(order.split(" > "));
        for folder in fs::read_dir(format!("src/{module}")).unwrap().flatten().filter(|entry| entry.path().is_dir()) {
            let name = folder.file_name().into_string().unwrap();
            assert!(name == "tests" || topics.contains(&&*name), "{name}");
        }
        for (rank, topic) in topics.iter().enumerate() {
            for (path, code) in code_in(&format!("src/{module}/{topic}")) {
                let prefix = format!("{module}::");
                let mut imported = code.split(&prefix).skip(1).flat_map(roots);
                assert_eq!(imported.find(|other| topics[..rank].contains(&&**other)), None, "{path}");
                assert!(!code.contains("super::super"), "{path}");
                assert!(!(path.ends_with(&format!("{module}/{topic}/mod.rs")) && code.contains("super::")), "{path}");
            }
        }
    }
}

#[test]
fn our_own_names_are_imported_one_by_one() {
    for (path, code) in code_in("src") {
        let imports = code.split("use ").skip(1).filter_map(|rest| rest.split(';').next());
        let is_ours = |import: &&str| ["crate::", "super::", "self::"].iter().any(|root| import.starts_with(root));
        assert_eq!(imports.filter(is_ours).find(|import| import.contains('*')), None, "{path}");
        assert!(!code.contains("mod prelude"), "{path}");
    }
}

#[test]
fn no_folder_has_more_than_fifteen_loose_files() {
    let mut counts = std::collections::BTreeMap::<_, usize>::new();
    for (path, _) in sources(Path::new("src")) {
        *counts.entry(Path::new(&path).parent().unwrap().to_owned()).or_default() += 1;
    }
    assert_eq!(counts.iter().find(|(_, count)| **count > 15), None);
}

#[test]
fn few_functions_can_change_the_whole_world() {
    let mut count = 0;
    for (path, code) in code_in("src/rules") {
        let here = code.matches("&mut World").count();
        assert!(here == 0 || MAY_CHANGE_THE_WORLD.iter().any(|allowed| path.contains(allowed)), "{path}");
        count += here;
    }
    assert!(count < 70, "{count}");
}
