//! The tree keeps to what its docs say of it.

use std::{fs, path::Path};

/// Each may import only those of a later rank.
const RANKS: [&[&str]; 7] = [&["cli"], &["window"], &["ui"], &["scene"], &["bot", "storage"], &["rules"], &["content"]];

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
        let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap().replace("Hotkey::", "");
        let names_a_key = code.contains("Key::") || code.contains("KeyCode::");
        assert!(!names_a_key || path.contains("tests"), "{path}");
    }
}
