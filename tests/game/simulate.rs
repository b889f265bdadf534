use crate::program::Sandbox;

#[test]
fn both_bots_finish_every_game_and_meet_things_at_the_sources_rates() {
    for bot in ["careful", "random"] {
        let report = Sandbox::new().json(&format!("simulate --games 12 --bot {bot} --audit"));
        let ended: u64 = ["won", "lost", "died"].iter().map(|ending| report[ending].as_u64().unwrap()).sum();
        assert_eq!((ended, report["stuck"].as_u64()), (12, Some(0)), "{bot}");
        assert!(bot == "random" || report["won"].as_u64() > Some(0));
        for (table, chance) in [("road", 6.0 / 20.0), ("night", 14.0 / 20.0)] {
            let [rolls, met] = ["rolls", "met"].map(|key| report[table][key].as_f64().unwrap());
            let standard_error = (chance * (1.0 - chance) / rolls).sqrt();
            assert!((met / rolls - chance).abs() < 4.0 * standard_error, "{bot}, {table}: {met} of {rolls}");
        }
    }
}

#[test]
fn reloading_and_a_second_process_give_the_same_hash() {
    let hash = |flags| Sandbox::new().json(&format!("simulate --games 1 {flags}"))["hash"].clone();
    assert_eq!(hash("--reload"), hash(""));
    assert_eq!(hash("--rivals 3 --reload"), hash("--rivals 3"));
    assert_eq!(hash("--bot random"), hash("--bot RANDOM"));
    assert_ne!(hash("--seed 2"), hash(""));
}

#[test]
fn other_parties_seasons_and_realms_are_played_to_an_end() {
    for flags in [
        "--party Elf --season snow",
        "--party dwarf,dwarf,druid --season swelter",
        "--realm vast",
        "--varied --difficulty GRIM",
        "--mode saga --bot random",
    ] {
        assert_eq!(Sandbox::new().json(&format!("simulate --games 2 --audit {flags}"))["stuck"], 0, "{flags}");
    }
}

#[test]
fn a_lone_swordsman_on_grim_in_the_heat_comes_to_an_end() {
    let flags = "--party swordsman --season swelter --difficulty grim --seed 5000000008";
    assert_eq!(Sandbox::new().json(&format!("simulate --games 1 {flags} --audit"))["stuck"], 0);
}

#[test]
fn rivals_and_contracts_are_counted_and_can_be_left_out() {
    let counts = |flags| {
        let report = Sandbox::new().json(&format!("simulate --games 4 {flags}"));
        [&report["rivals"]["sites_looted"], &report["rivals"]["meetings"], &report["contracts"]["done"]]
            .map(|count| count.as_u64().unwrap() > 0)
    };
    assert_eq!(counts(""), [true, true, true]);
    assert_eq!(counts("--rivals 0"), [false, false, true]);
    assert_eq!(counts("--rivals 0 --no-contracts"), [false, false, false]);
}
