//! The lab's presets, against the source's examples.

use crate::{
    content::Content,
    rules::analysis::rolled_year,
    ui::harness::{click, in_the_lab, window},
};

#[test]
fn six_awesome_points_lift_the_heavy_sword_s_wound_to_box_five_of_the_swarm() {
    let mut lab = in_the_lab();
    click(&mut lab, "The swarm and the heavy sword");
    let mut window = window(lab.state_mut().ui_state.lab_fight.take().unwrap().0);
    click(&mut window, "Play round");
    click(&mut window, "Spend 6: Raise it to box 5, a critical wound");
    assert!(window.state().game.chronicle().journal.iter().any(|event| event.text.contains("Bat Swarm marks box 5")));
}

#[test]
fn the_blizzard_is_three_severe_days_and_then_four_of_travel() {
    let mut window = in_the_lab();
    click(&mut window, "The Blizzard");
    let year = rolled_year(&Content::built_in(), window.state().tools.lab.as_ref().unwrap().seed);
    let week = year.chunks(7).find(|week| week[0].weather.as_ref() == "blizzard").unwrap();
    assert_eq!(Vec::from_iter(week.iter().map(|day| day.severe)), [true, true, true, false, false, false, false]);
}
