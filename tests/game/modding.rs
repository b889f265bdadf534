//! Mods as the manual tells of them: its guide works, and its reference is whole.

use std::{fs, path::Path};

use crate::{layout::code_in, program::Sandbox};

/// Each block of the guide that begins with its file's name.
fn write_the_guides_mod(sandbox: &Sandbox, within: &str) {
    let guide = fs::read_to_string("docs/modding.md").unwrap();
    let blocks = guide.split("```ron\n// ").skip(1).filter_map(|rest| rest.split("```").next()?.split_once('\n'));
    assert_eq!(blocks.map(|(name, text)| sandbox.write(&format!("{within}{name}"), text)).count(), 7);
}

#[test]
fn the_guides_mod_is_sound_and_is_played_together_with_the_example() {
    let sandbox = Sandbox::new();
    write_the_guides_mod(&sandbox, "");
    sandbox.copy_the_example_mod();
    let checked = sandbox.json("--data mod check bog-wight");
    let looks = usize::from(cfg!(feature = "window"));
    assert_eq!(checked["changes"].as_array().unwrap().len(), 5 + 6 + 2 * looks, "{checked}");
    assert_eq!([&checked["clashes"], &checked["warnings"]], [&serde_json::json!([]); 2]);

    let played = sandbox.json("--data mod simulate --games 30 --data bog-wight");
    let unused = played["unused"].as_array().unwrap();
    assert!(["bog-wight", "moon-hound"].iter().all(|id| !unused.contains(&(*id).into())), "{unused:?}");
    assert!(played["stories"]["a-light-in-the-reeds"].as_u64() > Some(0));
    assert!(sandbox.text("rules list contracts --data bog-wight").contains("bog-bounty"));
}

#[test]
fn a_save_opens_with_the_mods_that_it_remembers() {
    let sandbox = Sandbox::new();
    write_the_guides_mod(&sandbox, "");
    sandbox.write(
        "bog-wight/heroes.ron",
        r#"{"reeve": (title: "Reeve", name: "Ann", text: "", attributes: (), gear: [], looks_like: "elf")}"#,
    );
    sandbox.text("simulate --games 1 --party reeve --bot random --data bog-wight --record games");
    sandbox.refuses("check games/1.save.ron", &["the hero \"reeve\"", "it was saved with bog-wight"]);

    fs::create_dir_all(sandbox.path("home/mods")).unwrap();
    fs::rename(sandbox.path("bog-wight"), sandbox.path("home/mods/Bog-Wight")).unwrap();
    assert!(sandbox.text("check games/1.save.ron").contains("a valid save"));
    assert!(sandbox.text("replay games/1.replay.ron").contains("actions verified"));
}

#[test]
fn every_table_can_be_listed_and_is_in_the_reference() {
    let (sandbox, reference) = (Sandbox::new(), fs::read_to_string("docs/reference.md").unwrap());
    for file in fs::read_dir("assets/rules").unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap()) {
        assert!(reference.contains(&format!("`{file}`")), "{file}");
        let listed = sandbox.json(&format!("rules list {}", file.trim_end_matches(".ron")));
        assert!(!listed["ids"].as_array().unwrap().is_empty(), "{file}");
    }
}

/// The name of each type that a file can write, with its fields or its words. It counts on rustfmt's layout.
fn written_types(code: &str) -> Vec<(String, Vec<String>)> {
    let name = |text: &str| String::from_iter(text.chars().take_while(|own| own.is_alphanumeric() || *own == '_'));
    let of_item = |item: &str| {
        let (derived, rest) = item.split_once(")]")?;
        let (head, body) = rest.split("\n}\n").next()?.split_once(" {\n")?;
        let own = head.lines().last()?.rsplit(' ').next()?;
        let members = body
            .lines()
            .map(|line| name(line.trim_start().trim_start_matches("pub ")))
            .filter(|own| !own.is_empty() && own != "pub");
        let is_written_so = derived.contains("Deserialize") && !head.contains(';') && !head.contains("from = ");
        is_written_so.then(|| (own.to_owned(), members.collect()))
    };
    code.split("\n#[derive(").skip(1).filter_map(of_item).collect()
}

#[test]
fn the_reference_has_every_field_and_word() {
    let reference = fs::read_to_string("docs/reference.md").unwrap();
    let looks = ["src/scene/miniatures", "src/scene/parts"].into_iter().flat_map(code_in);
    let looks = looks
        .flat_map(|(_, code)| written_types(&code))
        .filter(|(own, _)| ["Look", "ItemLook", "ModelPart"].contains(&&**own));
    let tables = ["src/content/tables", "src/content/values"].into_iter().flat_map(code_in);
    let types = Vec::from_iter(tables.flat_map(|(_, code)| written_types(&code)).chain(looks));
    assert!(types.len() > 120 && types.iter().any(|(own, words)| own == "ModelPart" && words.contains(&"Tube".into())));

    let mut missing = Vec::new();
    for (own, members) in types {
        let section = reference.split_once(&format!("\n### {own}\n")).and_then(|(_, rest)| rest.split("\n##").next());
        let is_there = |member: &String| {
            ["`", "(", ":"].iter().any(|end| section.is_some_and(|text| text.contains(&format!("`{member}{end}"))))
        };
        missing.extend(members.iter().filter(|member| !is_there(member)).map(|member| format!("{own} {member}")));
    }
    assert_eq!(missing, [""; 0]);
}

#[test]
fn the_reference_names_every_body_livery_and_kit_of_a_figure() {
    let reference = fs::read_to_string("docs/reference.md").unwrap();
    for file in ["bodies", "liveries", "kits/heads", "kits/dress", "kits/arms", "kits/gear", "kits/anatomy"] {
        let text = fs::read_to_string(Path::new("assets/looks").join(format!("{file}.ron"))).unwrap();
        let names = Vec::from_iter(text.lines().filter_map(|line| line.strip_prefix("    \"")?.split('"').next()));
        assert!(!names.is_empty());
        assert_eq!(names.iter().find(|name| !reference.contains(&format!("`{name}`"))), None, "{file}");
    }
}
