//! The `rules` subcommands give the same figures as the lab.

use serde_json::Value;

use crate::{
    content::{Content, Role},
    ui::{
        Lab,
        harness::{at_the_title, click, in_the_lab, shows},
    },
};

fn printed(arguments: &str) -> Value {
    crate::cli::json_of(&format!("rules {arguments}"))
}

#[test]
fn emiel_s_dust_devil_is_as_the_source_and_the_command_line_have_it() {
    let mut window = in_the_lab();
    click(&mut window, "Emiel's Dust Devil");
    let card = printed("spell aura creo --skill 3 --growth aura=1 --growth creo=1 --spellcraft 2");
    let resisted = 100.0 * card["resist_chance"].as_f64().unwrap();
    shows(&window, &format!("30 SP, level 12, 60 feet; lands at count {}; resisted {resisted:.0}%", card["lands_at"]));
    assert_eq!([&card["sp"], &card["level"], &card["range_feet"]], [30, 12, 60]);
}

#[test]
fn the_lancers_impression_is_the_command_line_s_for_each_speaker() {
    let mut window = in_the_lab();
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
    let mut window = in_the_lab();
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
    let lab = Lab::at_work(&content, 4);
    // The lab opens with the default party against the first guardian.
    let guardian = content.places.iter().find_map(|(_, place)| match place.role {
        Role::Site { guardian, .. } => Some(guardian),
        _ => None,
    });
    let printed = printed(&format!("battle --foes {} --fights {} --seed 4", guardian.unwrap(), Lab::OPENING_FIGHTS));
    while lab.is_working() {
        std::thread::yield_now();
    }
    let mut window = at_the_title();
    let harness = window.state_mut();
    harness.tools.open_lab(&mut harness.ui_state, lab);
    window.run_steps(3);
    let figure = |key: &str| printed[key].as_f64().unwrap();
    shows(&window, &format!("fights: {:.1}% won", 100.0 * figure("win_rate")));
    shows(&window, &format!("a median of {}", printed["median_rounds"]));
    shows(&window, &format!("Boxes marked: {:.2}", figure("mean_wounds")));
}
