use crate::program::Sandbox;

#[test]
fn a_data_folder_replaces_and_adds_entries_by_id() {
    let sandbox = Sandbox::new();
    let creatures = "\u{feff}{\r\n\"Ogre\": (name: \"Ogre\", kind: Tough, wounds: \"2\"),\r\n\
                     \"yeti\": (name: \"Yeti\", kind: Monster, wounds: \"9\"),\r\n}\r\n";
    sandbox.write("mod/Creatures.RON", creatures).write("mod/notes.txt", "not data");
    let wounds = |id| sandbox.json(&format!("rules creature {id} --data mod"))["wounds"].as_u64();
    assert_eq!(["ogre", "yeti", "troll"].map(wounds), [Some(2), Some(9), Some(8)]);
    assert!(sandbox.text("check mod").contains("valid"));
    sandbox.refuses("check mod/Creatures.RON", &["check the folder"]);
}

#[test]
fn a_broken_data_file_gives_its_name_line_cause_and_the_nearest_name() {
    let faults = [
        ("parties", r#""a": (name: "A", heroes: ["amazone"])"#, "did you mean \"amazon\""),
        ("parties", r#""a": (name: "A", heros: ["elf"])"#, "did you mean \"heroes\""),
        ("parties", r#""a": (name: "A", heroes: [])"#, "limits are 1 to 4"),
        ("parties", r#""a": (name: "A" heroes: [])"#, "comma"),
        ("numbers", r#"Sihgt: (value: 2, text: "")"#, "did you mean \"Sight\""),
        ("numbers", r#"RationsPerLoad: (value: 0, text: "")"#, "limits are 1 to 100"),
        ("creatures", r#""a": (name: "A", kind: Tough, wounds: "999999d6")"#, "is not dice"),
        ("trade", "Neutral: (Trouble, Trouble, Opportunity, Trouble)", "not rolled again"),
        (
            "abilities",
            r#""a": (name: "A", text: "", triggers: [(on: Wounding, effects: [Attack(())])])"#,
            "fires itself",
        ),
        ("encounters", "Sunset: []", "needs 6 rows"),
        (
            "seasons",
            r#""a": (name: "A", mountain_hex: 2, asks: 9, weather:
                (("hot", 0, 5), ("hot", 0, 5), ("hot", 0, 5), ("hot", 0, 5)))"#,
            "travel days of 0",
        ),
    ];
    for (file, entry, cause) in faults {
        let name = format!("mod/{file}.ron");
        let line = format!("{file}.ron:3:");
        Sandbox::new().write(&name, format!("// A note.\n{{\n{entry},\n}}\n")).refuses("check mod", &[&line, cause]);
    }
    Sandbox::new().write("mod/heros.ron", "{}").refuses("check mod", &["did you mean \"heroes.ron\""]);
}

#[test]
fn extreme_data_within_the_limits_still_plays_to_an_end() {
    let presence = |traits| format!(r#""presence": (name: "P", text: "", traits: [{traits}])"#);
    let extremes = [
        ("abilities", presence("Bonus(Leagues, -128), Bonus(Sight, -128), Bonus(Social, -128)")),
        ("abilities", presence("Bonus(Leagues, 127), Bonus(Sight, 127), Bonus(Search, 127), Bonus(Hit, 127)")),
        ("abilities", presence("Helpless")),
        ("places", r#""inn": (name: "Inn", text: "", role: Landmark(Remote(Cavern)))"#.into()),
        ("region-names", "Valley: (first: [], last: [])".into()),
        ("groups", r#""rogues": (name: "Rogues", traveller: true, roster: ["frog"])"#.into()),
    ];
    for (file, entry) in extremes {
        let sandbox = Sandbox::new();
        sandbox.write(&format!("mod/{file}.ron"), format!("{{{entry}}}"));
        for flags in ["--bot careful", "--bot random --party amazon"] {
            assert_eq!(sandbox.json(&format!("simulate --games 1 --data mod {flags}"))["stuck"], 0, "{entry}");
        }
    }
}

#[test]
fn the_example_house_rules_are_met_found_and_cast() {
    let sandbox = Sandbox::new();
    sandbox.copy_the_example_mod();
    assert_eq!(sandbox.json("rules spell moonfire --data mod")["sp"], 10);
    let played = sandbox.json("simulate --games 40 --quest runesmith --data mod --record games");
    let unused = played["unused"].as_array().unwrap();
    assert!(["moon-hound", "hound-collar", "moonfire"].iter().all(|id| !unused.contains(&(*id).into())), "{unused:?}");
    sandbox.refuses("check games/1.save.ron", &["moon-hound", "--data"]);
}

#[test]
fn exported_data_plays_as_the_built_in_does_and_is_never_written_over() {
    let sandbox = Sandbox::new();
    sandbox.text("export-data mine");
    let hash = |flags| sandbox.json(&format!("simulate --games 1 --bot random {flags}"))["hash"].clone();
    assert_eq!(hash("--data mine"), hash(""));
    sandbox.write("mine/heroes.ron", "edited").refuses("export-data mine", &["already there"]);
    assert_eq!(sandbox.read("mine/heroes.ron"), "edited");
}
