use serde_json::json;

use crate::program::Sandbox;

#[test]
fn lists_give_ids() {
    for (kind, count) in [("heroes", 19), ("seasons", 13), ("groups", 9)] {
        assert_eq!(Sandbox::new().json(&format!("rules list {kind}"))["ids"].as_array().unwrap().len(), count);
    }
}

#[test]
fn a_stat_block_is_found_in_any_letter_case() {
    let troll = Sandbox::new().json("rules creature Tremendous-TROLL");
    assert_eq!(json!([troll["kind"], troll["wounds"], troll["armor"]]), json!(["monster", 10, "heavy"]));
    assert_eq!(Sandbox::new().json("rules creature bats")["wounds"], "2d5k1");
}

#[test]
fn a_stat_block_says_which_of_its_parts_are_source() {
    let eagle = Sandbox::new().json("rules creature eagle");
    assert_eq!(json!([eagle["source"], eagle["house"]]), json!([["armour", "weapons"], ["kind", "wounds"]]));
}

#[test]
fn a_first_impression_depends_on_the_face() {
    for (face, attitude) in [("druid", "friendly"), ("captain", "neutral")] {
        let query = format!("rules impression --group lancers --party druid,pilgrim,captain --face {face}");
        assert_eq!(Sandbox::new().json(&query)["attitude"], attitude);
    }
}

#[test]
fn a_trade_cell_gives_multiples_of_the_fair_price() {
    let cell = |flags| Sandbox::new().json(&format!("rules trade {flags}"));
    assert_eq!(cell("--attitude allied --roll 2"), json!({ "result": "offer", "sell": 0.75, "buy": 1.25 }));
    assert_eq!(cell("--attitude Hostile --roll 3"), json!({ "result": "insult" }));
}

#[test]
fn a_spell_card_follows_emiels_example() {
    let card = |flags| Sandbox::new().json(&format!("rules spell aura creo --skill 3 {flags}"));
    assert_eq!(json!([card("")["name"], card("")["sp"]]), json!(["Dust Devil", 15]));
    let grown = card("--growth aura=1 --growth creo=1 --spellcraft 2");
    assert_eq!(json!([grown["sp"], grown["level"], grown["range_feet"], grown["lands_at"]]), json!([30, 12, 60, 11]));
}

#[test]
fn an_impossible_spell_is_refused_with_the_reason() {
    let sandbox = Sandbox::new();
    sandbox.refuses("rules spell creo aura", &["essence"]);
    sandbox.refuses("rules spell aura creo aura", &["already"]);
    sandbox.refuses("rules spell aura creo --growth aura=2", &["Aura", "level 1"]);
    sandbox.refuses("rules spell aura creo --growth ignis=1", &["not in this spell"]);
    sandbox.refuses("rules spell flight", &["Enchantment 2"]);
}

#[test]
fn a_sages_chance_keeps_its_half_points() {
    let chance = Sandbox::new().json("rules blue --seen 3 --studied 2 --suffered 1 --rune-level 3 --skill 2 --days 4");
    assert_eq!(chance["percent"], 17.5);
    Sandbox::new().refuses("rules blue --seen 1 --suffered 2", &["among the seen"]);
}

#[test]
fn the_table_of_spells_has_a_row_for_each_foe() {
    let table = Sandbox::new().json("rules spells --fights 1");
    let rows = table["foes"].as_array().unwrap();
    let led = rows.iter().filter(|row| row["best"] == table["leader"]).count();
    assert!(rows.len() > 20 && rows.iter().any(|row| row["foe"] == "troll"));
    assert!((table["largest_share"].as_f64().unwrap() - led as f64 / rows.len() as f64).abs() < 1e-9);
}

#[test]
fn a_hero_with_no_sp_casts_nothing() {
    let sandbox = Sandbox::new();
    let casts_nothing = |flags| {
        let report = sandbox.json(&format!("simulate --games 2 --party fighter,mage {flags}"));
        report["casts"] == json!({})
    };
    assert_eq!([casts_nothing(""), casts_nothing("--no-sp mage")], [false, true]);
    sandbox.refuses("simulate --games 1 --no-sp elf", &["not in the party"]);
}
