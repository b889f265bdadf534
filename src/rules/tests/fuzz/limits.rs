//! Data that contradicts itself or passes a limit, and what its author is told.

use super::*;
use crate::{
    content::{Content, Terrain},
    rules::{
        analysis::BattleForecast,
        figure::side_of,
        model::{
            battle::{BeginBattle, Side},
            figure::Template,
        },
    },
};

const RUNES: &str = r#"runes: [(rune: "ignis", sp: 1, growth_sp: 1, growth: Wider), (rune: "creo", sp: 1, growth_sp: 1, growth: Wider)]"#;

/// The entry is on the third line, after a note that looks like it.
#[track_caller]
fn refuses(table: &str, entry: &str, cause: &str) {
    let key = entry.split(':').next().unwrap_or_default();
    let error = Content::with_files(&[file(table, format!("// {key}:\n{{\n{entry},\n}}\n"))]).map(drop).unwrap_err();
    let told = error.to_string();
    assert!(told.starts_with(&format!("{table}.ron:3: ")) && told.contains(cause), "{told}");
}

#[test]
fn an_ability_that_would_loop_or_do_nothing_is_refused() {
    let faults = [
        ("triggers: [(on: Entering, effects: [Scatter(1)])]", "Scatter in a trigger on Entering"),
        ("triggers: [(on: Entering, effects: [On(Enemies, [Attack(())])])]", "fires itself"),
        ("triggers: [(on: Struck, effects: [If(Severe, [], [Attack(())])])]", "fires itself"),
        ("triggers: [(on: Dawn, effects: [Summon(\"bear\", 1)])]", "Summon outside battle"),
        ("triggers: [(on: EachRound, effects: [On(Arena, [On(Arena, [Bleed])])])]", "a crowd within a crowd"),
        ("triggers: [(on: EachRound, effects: [OneOf([])])]", "0 outcomes"),
        ("triggers: [(on: EachRound, effects: [Points(\"1d6\", 0)])]", "come to nothing"),
        ("power: (step: Attack, aim: Foe(2, 1), effects: [Bleed])", "least range"),
        ("traits: [Limbs(\"lurker\", 2)]", "limbs that have limbs"),
        ("traits: [Grants(\"rage\")]", "only in a condition"),
        ("blue: (-5, \"ignis\", Glamour)", "a cost of -5"),
    ];
    for (fields, cause) in faults {
        refuses("abilities", &format!(r#""name" : (name: "A", text: "", {fields})"#), cause);
    }
}

#[test]
fn an_entry_that_contradicts_itself_or_the_rest_is_refused() {
    let spell = |fields: &str| format!(r#""a": (name: "A", {RUNES}, {fields})"#);
    let hero = |fields: &str| format!(r#""a": (title: "A", name: "A", text: "", attributes: (), {fields})"#);
    let meeting = |kinds: &str| format!(r#""a": (name: "A", who: Creatures([{kinds}]))"#);
    let faults = [
        ("meetings", meeting(r#"("goblin", "1000000")"#), "is not dice"),
        ("meetings", meeting(r#"("goblin", "0d0")"#), "is not dice"),
        ("meetings", meeting(r#"("goblin", "30d100")"#), "3000 figures"),
        ("meetings", meeting(r#"("lurker", "5")"#), "45 figures"),
        ("meetings", meeting(""), "0 figures"),
        ("spells", spell("level: 255, styles: [Glamour], battle: [Bleed]"), "a level of 255"),
        ("spells", spell("level: 1, styles: [Glamour, Glamour], battle: [Bleed]"), "a style twice"),
        ("spells", spell("level: 1, styles: [Glamour]"), "does nothing"),
        ("spells", spell("level: 1, styles: [Glamour], road: [Bleed]"), "Bleed outside battle"),
        ("heroes", hero(r#"gear: ["spear", "dagger"]"#), "only one can be in use"),
        ("heroes", hero("gear: [], magic: (styles: {Glamour: 255})"), "a skill of 255"),
        ("heroes", hero(r#"gear: [], relationships: {"order": Allied, "Order": Hostile}"#), "given twice"),
        ("quests", r#""a": (name: "A", text: "", points: {Gold: 2, Gold: 1})"#.into(), "given twice"),
        ("difficulties", r#""a": (name: "A", text: "", numbers: {HeroPoints: 9})"#.into(), "before a difficulty"),
        ("saga", r#""a": (title: "", at: ["razed"], lead: "", task: "", found: "")"#.into(), "needs a place"),
        ("groups", r#""a": (name: "A", roster: ["frog"], stock: [("tent", 255)])"#.into(), "255 items"),
        ("numbers", r#"Sight: (value: 0, text: "")"#.into(), "limits are 1 to 20"),
    ];
    faults.iter().for_each(|(table, entry, cause)| refuses(table, entry, cause));
}

#[test]
fn a_limb_cannot_have_limbs_through_its_gear() {
    let items = file("items", r#"{"hat": (name: "Hat", kind: Kit, price: 1, abilities: ["tentacles"])}"#);
    let limb = file("creatures", r#"{"lurker-tentacle": (name: "T", kind: Tough, wounds: "3", gear: ["hat"])}"#);
    assert!(Content::with_files(&[items, limb]).map(drop).unwrap_err().cause.contains("limbs that have limbs"));
}

#[test]
fn a_file_that_is_too_long_or_too_deep_is_refused() {
    refuses("prose", &format!("FullMoon: [\"{}\"]", "a".repeat(1001)), "at most 1000 characters");
    refuses("prose", &format!("FullMoon: [{}]", "\"a\",".repeat(101)), "at most 100 items");
    let schools: String = (0..=1000).map(|nth| format!("\"s{nth}\": (), ")).collect();
    refuses("schools", &format!("{schools}\"last\": ()"), "at most 1000 entries");
    let (open, close) = ("On(User, [".repeat(100), "])".repeat(100));
    refuses("items", &format!(r#""a": (name: "A", kind: Kit, price: 1, consumed: [{open}{close}])"#), "nested deeper");
    let huge = file("prose", format!("{{}}{}", " ".repeat(1 << 20)));
    assert_eq!(Content::with_files(&[huge]).map(drop).unwrap_err().cause, "a data file has at most 1 MB");
}

#[test]
fn a_creature_that_summons_itself_calls_no_more_than_two() {
    let call = r#"{"call": (name: "Call", text: "", triggers: [(on: EachRound, effects: [Summon("frog", 255)])])}"#;
    let frog = r#"{"frog": (name: "Frog", kind: Monster, wounds: "30", abilities: ["call", "harmless"])}"#;
    let content = Content::with_files(&[file("abilities", call), file("creatures", frog)]).unwrap();
    let muster = BeginBattle::new(vec![Template::Creature(id("frog"))], Terrain::Valley);
    let forecast = BattleForecast::fresh(content, &[Template::Hero(id("sage"))], muster);
    let mut stage = forecast.stage();
    assert!(forecast.fight(&mut stage, 1).is_ok());
    assert_eq!(side_of(&stage.world, Side::Foes).count(), 1 + 2);
}

#[test]
fn hidden_files_are_passed_over_and_a_table_saved_as_text_is_not() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| std::fs::write(folder.path().join(name), text).unwrap();
    write("items.ron", "{}");
    write("._items.ron", "\0\u{5}");
    assert!(Content::with_folder(folder.path()).is_ok());
    write("heroes.ron.txt", "{}");
    assert!(Content::with_folder(folder.path()).map(drop).unwrap_err().cause.contains("did you mean \"heroes.ron\""));
}
