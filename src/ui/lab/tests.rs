//! The lab's figures, against the source's examples and against the `rules` subcommands.

use egui_kittest::kittest::Queryable;
use serde_json::Value;

use super::*;
use crate::ui::tests::{Window, at_the_title, click, window};

fn lab() -> Window {
    let mut window = at_the_title();
    click(&mut window, "Lab");
    window
}

fn printed(arguments: &str) -> Value {
    crate::cli::json_of(&format!("rules {arguments}"))
}

#[track_caller]
fn shows(window: &Window, words: &str) {
    assert!(window.query_all_by_label_contains(words).next().is_some(), "{words}");
}

#[test]
fn emiel_s_dust_devil_is_as_the_source_and_the_command_line_have_it() {
    let mut window = lab();
    click(&mut window, "Emiel's Dust Devil");
    let card = printed("spell aura creo --skill 3 --growth aura=1 --growth creo=1 --spellcraft 2");
    let resisted = 100.0 * card["resist_chance"].as_f64().unwrap();
    shows(&window, &format!("30 SP, level 12, 60 feet; lands at count {}; resisted {resisted:.0}%", card["lands_at"]));
    assert_eq!([&card["sp"], &card["level"], &card["range_feet"]], [30, 12, 60]);
}

#[test]
fn the_lancers_impression_is_the_command_line_s_for_each_speaker() {
    let mut window = lab();
    click(&mut window, "The Lancers' impression");
    for (face, button, attitude) in
        [("druid", "Druid (Friendly)", "Friendly"), ("pilgrim", "Pilgrim (Neutral)", "Neutral")]
    {
        click(&mut window, button);
        shows(&window, &format!("First impression: {attitude}"));
        let printed = printed(&format!("impression --group lancers --party druid,pilgrim,captain --face {face}"));
        assert_eq!(printed["attitude"], attitude.to_lowercase());
    }
}

#[test]
fn a_sage_s_chance_is_the_command_line_s() {
    let mut window = lab();
    for label in ["Blue Magic", "More Suffered", "More Rune level", "More Days", "Declared"] {
        click(&mut window, label);
    }
    let percent =
        printed("blue --seen 10 --studied 10 --suffered 1 --rune-level 2 --days 1")["percent"].as_f64().unwrap();
    shows(&window, &format!("At sighting 10, the chance is {percent}%"));
}

#[test]
fn a_run_of_fights_is_the_command_line_s() {
    let content = Content::built_in();
    let mut lab = Lab::new(&content, 4);
    lab.battle.matchup.foes = vec![(Template::Creature("ogre".parse().unwrap()), Dice::flat(3))];
    lab.battle.start(&content, 4, 12);
    let printed = printed("battle --foes ogre:3 --fights 12 --seed 4");
    while lab.is_working() {
        std::thread::yield_now();
    }
    let mut window = at_the_title();
    window.state_mut().memo.lab = Some(lab);
    window.run_steps(3);
    shows(&window, &format!("a median of {}", printed["median_rounds"]));
    shows(&window, &format!("Boxes marked: {:.2}", printed["mean_wounds"].as_f64().unwrap()));
    let bouts = window.state().memo.lab.as_ref().and_then(|lab| lab.battle.run.as_ref()?.bouts()).unwrap();
    assert_eq!(printed["win_rate"], crate::bot::Summary::of(bouts).win_rate);
}

#[test]
fn six_awesome_points_lift_the_heavy_sword_s_wound_to_box_five_of_the_swarm() {
    let mut lab = lab();
    click(&mut lab, "The swarm and the heavy sword");
    let mut window = window(lab.state_mut().memo.staged.take().unwrap().0);
    click(&mut window, "Play round");
    click(&mut window, "Spend 6: Raise it to box 5, a critical wound");
    assert!(window.state().game.chronicle().journal.iter().any(|event| event.text.contains("Bat Swarm marks box 5")));
}

#[test]
fn the_blizzard_is_three_severe_days_and_then_four_of_travel() {
    let mut window = lab();
    click(&mut window, "The Blizzard");
    let year = rolled_year(&Content::built_in(), window.state().memo.lab.as_ref().unwrap().seed);
    let week = year.chunks(7).find(|week| week[0].weather.as_ref() == "blizzard").unwrap();
    assert_eq!(Vec::from_iter(week.iter().map(|day| day.severe)), [true, true, true, false, false, false, false]);
}
