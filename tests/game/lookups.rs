use serde_json::json;

use crate::program::Sandbox;

#[test]
fn lists_give_ids() {
    for (kind, count) in [("heroes", 12), ("seasons", 13), ("groups", 9)] {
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
