//! Patches, stacks, and what a mod's author is told.

use std::{fs, path::PathBuf, sync::Arc};

use super::{Mod, ModReport};
use crate::content::{Armor, Content, Creature, Document, Heft, Mark, Num, Terrain, Watch};

type Files<'a> = &'a [(&'a str, &'a str)];

/// The mods are named a, b and so on.
fn stack(mods: &[Files]) -> (Option<Arc<Content>>, ModReport) {
    let own = |(place, files): (usize, &Files)| {
        let document = |(table, entries): &(&str, &str)| Document {
            path: format!("{table}.ron").into(),
            text: format!("{{\n{entries}\n}}\n"),
        };
        Mod::of(place, &"abc"[place..=place], &Vec::from_iter(files.iter().map(document)))
    };
    let mut report = ModReport::default();
    (Content::with_mods(mods.iter().enumerate().map(own).collect(), &mut report).ok(), report)
}

#[track_caller]
fn sound(mods: &[Files]) -> (Arc<Content>, ModReport) {
    let (content, report) = stack(mods);
    (content.unwrap_or_else(|| panic!("{}", report.fault().unwrap())), report)
}

fn creature<'a>(content: &'a Content, id: &str) -> &'a Creature {
    &content.creatures[id.parse().unwrap()]
}

fn told(all: &[impl ToString]) -> Vec<String> {
    all.iter().map(ToString::to_string).collect()
}

#[track_caller]
fn refuses(table: &str, entries: &str, cause: &str) {
    let faults = stack(&[&[(table, entries)]]).1.faults;
    assert!(faults.iter().any(|own| own.cause.contains(cause) && own.excerpt().is_some()), "{:#?}", told(&faults));
}

#[track_caller]
fn warns(table: &str, entries: &str, cause: &str) {
    let warnings = sound(&[&[(table, entries)]]).1.warnings;
    assert!(warnings.iter().any(|own| own.cause.contains(cause)), "{:#?}", told(&warnings));
}

#[test]
fn a_change_touches_only_the_fields_that_it_names() {
    let patch = r#""Ogre": Change(wounds: 9, weapon: Change(heft: Light), hide: Remove, abilities: Add(["rage"]))"#;
    let (content, report) = sound(&[&[("creatures", patch), ("numbers", "Sight: Change(value: 5)")]]);
    let usual = Content::built_in();
    let (before, after) = (creature(&usual, "ogre"), creature(&content, "ogre"));

    assert_eq!((after.wounds.most(), after.hide, &after.name, after.fame), (9, Armor::None, &before.name, before.fame));
    let [old, new] = [before, after].map(|own| own.weapon.as_ref().unwrap());
    assert_eq!((&new.name, new.heft), (&old.name, Heft::Light));
    assert_eq!(after.abilities, [&before.abilities[..], &["rage".parse().unwrap()]].concat());
    assert_eq!((content.num(Num::Sight), content.numbers[Num::Sight].mark), (5, Mark::House));
    assert!(told(&report.changes).concat().contains("weapon heft goes from Heavy to Light"), "{:?}", report.changes);
}

#[test]
fn a_whole_entry_replaces_the_old_and_what_it_loses_is_told() {
    let (content, report) = sound(&[&[("creatures", r#""ogre": (name: "Ogre", kind: Monster, wounds: "7")"#)]]);

    assert!(creature(&content, "ogre").weapon.is_none());
    let change = report.changes[0].to_string();
    assert!(change.contains("loses weapon") && change.contains("loses hide"), "{change}");
}

#[test]
fn two_mods_that_add_to_one_list_both_count_and_do_not_clash() {
    let adds =
        ["wolves", "bears"].map(|id| format!("Traveling(Valley): Change({{3: Change(usual: Add([\"{id}\"]))}})"));
    let (content, report) = sound(&[&[("encounters", &adds[0])], &[("encounters", &adds[1])]]);
    let usual_of = |content: &Content| told(&content.encounters[Watch::Traveling(Terrain::Valley)][2].usual);

    assert_eq!(usual_of(&content), [usual_of(&Content::built_in()), told(&["wolves", "bears"])].concat());
    assert_eq!(report.clashes, []);
}

#[test]
fn the_later_of_two_mods_wins_and_the_clash_is_named() {
    let (first, second) = (r#""ogre": Change(fame: 7, food: 3)"#, r#""ogre": Change(fame: 8)"#);
    let (content, report) = sound(&[&[("creatures", first)], &[("creatures", second)]]);

    assert_eq!((creature(&content, "ogre").fame.0, creature(&content, "ogre").food.0), (8, 3));
    assert_eq!(told(&report.clashes), ["creatures.ron \"ogre\" fame: b overrides a"]);
}

#[test]
fn an_entry_can_be_removed_unless_something_needs_it() {
    let removal = ("parties", r#""circle": Remove"#);
    assert!(sound(&[&[removal], &[removal]]).0.parties.find("circle").is_err());
    let (content, report) = stack(&[&[removal], &[("parties", r#""circle": Change(name: "O")"#)]]);
    assert!(content.is_none() && report.faults[0].cause == "a has removed this entry");

    refuses("creatures", r#""wolf": Remove"#, "removes \"wolf\", but \"wolves\" still uses it");
    refuses("numbers", "Sight: Remove", "can be changed, but not removed");
    refuses("seasons", r#""snow": Remove"#, "can be changed, but not removed");
    refuses("creatures", r#""wolff": Remove"#, "did you mean \"wolf\"");
    let every = String::from_iter(Content::built_in().ranks.ids().map(|id| format!("\"{id}\": Remove,")));
    refuses("ranks", &every, "at least one rank must be left");
}

#[test]
fn a_creature_can_be_removed_with_all_that_uses_it() {
    let (content, _) = sound(&[&[
        ("creatures", r#""frog": Remove"#),
        ("meetings", r#""frog": Remove"#),
        ("prose", r#"Meeting("frog"): Remove"#),
        ("encounters", r#"Traveling(Valley): Change({2: Change(usual: Change(Remove(["frog"]), Add(["deer"])))})"#),
    ]]);

    assert_eq!(told(&content.encounters[Watch::Traveling(Terrain::Valley)][1].usual), ["cat", "bees", "deer"]);
}

#[test]
fn a_new_chapter_is_placed_where_it_says() {
    let chapter = r#"(title: "T", at: ["inn"], lead: "L", task: "Do", found: "F")"#;
    let (content, report) = sound(&[&[("saga", &format!(r#""mine": Before("the-sealing", {chapter})"#))]]);

    assert!(told(&Vec::from_iter(content.saga.ids())).ends_with(&told(&["mine", "the-sealing"])));
    assert_eq!(report.warnings, []);
    warns("saga", &format!(r#""mine": {chapter}"#), "comes after the finale");
}

#[test]
fn what_can_mean_only_one_thing_is_accepted() {
    let (content, _) = sound(&[&[("creatures", r#""ogre": Change(Fame: 3.0, wounds: 4, food: "2", hide: heavy)"#)]]);
    let ogre = creature(&content, "ogre");

    assert_eq!((ogre.fame.0, ogre.wounds.most(), ogre.food.0, ogre.hide), (3, 4, 2, Armor::Heavy));
}

#[test]
fn a_slip_is_given_in_plain_words() {
    let ogre = |fields: &str| format!(r#""ogre": Change({fields})"#);
    let effect = |effect: &str| format!(r#""a": (name: "A", kind: Kit, price: 1, consumed: [{effect}])"#);
    let nested = format!("{}Food(1){}", "On(User, [".repeat(12), "])".repeat(12));
    let slips = [
        ("creatures", ogre("name: “Ogre”"), "curly quote"),
        ("creatures", ogre("fame: 1,, food: 2"), "one comma too many"),
        ("creatures", ogre("fame: 1 food: 2"), "a comma or a closing bracket is missing"),
        ("creatures", ogre("fame = 1"), "takes a colon"),
        ("creatures", ogre("wounds: 2d6"), "dice go in quotes"),
        ("creatures", ogre("abilities: [\"rage\""), "does not match the bracket"),
        ("creatures", ogre("name: \"Ogre"), "no closing quote"),
        ("creatures", ogre("kind: \"Monster\""), "write Monster with no quotes"),
        ("creatures", ogre("armor: Light"), "the choices are name, "),
        ("creatures", ogre("fame: 2.5"), "a whole number"),
        ("creatures", ogre("fame: Add([1])"), "has no parts"),
        ("creatures", ogre("abilities: Add(\"rage\")"), "takes a list in square brackets"),
        ("creatures", r#""a": (name: "A", kind: Tough, wounds: 1, abilities: Add([]))"#.into(), "inside Change"),
        ("items", effect("Inflict(\"blind\", 3)"), "the choices are Round"),
        ("items", effect("Inflict(\"blind\")"), "Inflict takes 2 values"),
        ("items", effect("Damage(3)"), "the choices are Attack"),
        ("items", effect("Food(300)"), "from 0 to 255"),
        ("items", effect(&nested), "13 effects within one another; the limits are 0 to 12"),
        ("encounters", "Sunset: Change({7: Remove})".into(), "the list has 6 items"),
        ("groups", r#""rogues": Change(enemies: Add(["rogues"]))"#.into(), "is its own enemy"),
    ];
    slips.iter().for_each(|(table, entries, cause)| refuses(table, entries, cause));
}

#[test]
fn a_fault_shows_its_line_and_marks_the_place() {
    let fault =
        stack(&[&[("creatures", r#""ogre": Change(name: "Ögre", hide: Thick)"#)]]).1.fault().unwrap().to_string();
    let lines = Vec::from_iter(fault.lines());
    let column = |line: &str, of: &str| line[..line.find(of).unwrap()].chars().count();

    assert!(
        lines[0].starts_with("creatures.ron:2: there is no word \"Thick\"; the choices are None, Light"),
        "{fault}"
    );
    assert_eq!(column(lines[2], "Thick"), column(lines[3], "^^^^^"), "{fault}");

    let unclosed = Document { path: "items.ron".into(), text: "{\r\n\"tent\": Change(price: 2),\r\n\r\n".into() };
    let fault = Content::with_files(&[unclosed]).map(drop).unwrap_err();
    assert!(fault.line == Some(2) && fault.cause.contains("a table ends with }"), "{fault}");
}

#[test]
fn every_fault_is_reported_at_once_and_none_twice() {
    let creatures =
        "\"a\": (name: \"A\", kind: Big,\nwonds: 2,\nabilities: [\"rag\",\n\"flys\"]),\n\"ogre\": Change(wounds: 99)";
    let meetings = r#""a": (name: "A", who: Creatures([("a", 1)]), disposition: Cross)"#;
    let faults = stack(&[&[("creatures", creatures), ("meetings", meetings), ("items", ",")]]).1.faults;
    let mut places = Vec::from_iter(faults.iter().map(|own| format!("{}:{}", own.path.display(), own.line.unwrap())));
    places.sort();

    let in_creatures = (2..=6).map(|line| format!("creatures.ron:{line}"));
    assert_eq!(places, Vec::from_iter(in_creatures.chain(told(&["items.ron:2", "meetings.ron:2"]))), "{faults:#?}");
}

#[test]
fn what_would_never_matter_brings_a_warning() {
    let spell = |rare: bool, growth: &str| {
        let runes = format!(
            r#"(rune: "ignis", sp: 1, growth_sp: 1, growth: {growth}), (rune: "creo", sp: 1, growth_sp: 1, growth: Wider)"#
        );
        format!(r#""a": (name: "A", level: 1, styles: [Glamour], rare: {rare}, battle: [Bleed], runes: [{runes}])"#)
    };
    warns("spells", &spell(false, "Wider"), "has the runes of fire-bolt");
    warns("spells", &spell(true, "Lasting"), "costs SP and changes nothing");
    warns("weathers", r#""frogs": (name: "Frogs", text: "")"#, "is in no season");
    warns("creatures", r#""a": (name: "A", kind: Tough, wounds: 2)"#, "is in no meeting");
    warns("creatures", r#""ogre": Change(abilities: Remove(["rage"]))"#, "nothing here to remove");
    warns("conditions", r#""prone": Change(triggers: Add([(on: Dawn, effects: [Food(1)])]))"#, "only in battle");
    warns("features", "Cover: Change(traits: Add([Grants(\"rage\")]))", "only in a condition");
    warns("encounters", &format!("Traveling(Cavern): [{}]", r#"(usual: ["bats"]),"#.repeat(3)), "is never rolled");
}

#[test]
fn a_long_name_is_cut_to_fit() {
    let (content, report) = sound(&[&[("creatures", &format!(r#""ogre": Change(name: "{}")"#, "é".repeat(300)))]]);

    assert_eq!(creature(&content, "ogre").name, format!("{}…", "é".repeat(35)));
    assert_eq!(report.warnings.len(), 1);
}

#[test]
fn a_copy_of_the_games_tables_changes_nothing_and_is_said_to_pin_them() {
    let copy = Content::built_in_files().map(|(path, text)| Document { path: path.to_owned(), text: text.to_owned() });
    let mut report = ModReport::default();
    Content::with_mods(vec![Mod::of(0, "copy", &Vec::from_iter(copy))], &mut report).unwrap();

    assert!(report.changes.is_empty() && !report.warnings.is_empty());
    let other = report.warnings.iter().filter(|own| !own.cause.contains("keep these values in later versions"));
    assert_eq!(Vec::from_iter(other.map(|own| &own.cause)), [""; 0]);
}

#[test]
fn a_folder_says_what_it_read_and_why_not_the_rest() {
    let read = |names: &[&str], asked: &str| {
        let folder = tempfile::tempdir().unwrap();
        for path in names.iter().map(|name| folder.path().join(name)) {
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, "{}").unwrap();
        }
        let mut report = ModReport::default();
        Mod::all_in(&[folder.path().join(asked)], &mut report);
        let names = Vec::from_iter(report.read.iter().map(|path| PathBuf::from(path.file_name().unwrap())));
        (names, told(&report.warnings).concat(), told(&report.faults).concat())
    };

    let (names, warnings, faults) = read(&["m/Items.RON", "m/creatures.txt", "m/README.md", "m/Looks/kits.ron"], "m");
    assert_eq!((names, &*faults), (vec!["Items.RON".into(), "kits.ron".into()], ""));
    assert!(warnings.ends_with("it must be named creatures.ron") && !warnings.contains("README"), "{warnings}");
    assert!(read(&["m.zip"], "m.zip").2.contains("unpack it"));
    assert!(read(&["m/m/items.ron"], "m").2.contains("one folder further down"));
    assert!(read(&["m/looks/creature.ron"], "m").2.contains("did you mean \"looks/creatures.ron\""));
    // Some systems cannot hold both.
    let (names, _, faults) = read(&["m/items.ron", "m/Items.ron"], "m");
    assert!(names.len() == 1 && (cfg!(not(target_os = "linux")) || faults.contains("is the same table")));
}
