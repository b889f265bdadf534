//! The lab's presets against the source's examples, and a scenario built by pointing.

use bevy_egui::egui::{Event, accesskit::Role};
use egui_kittest::kittest::Queryable;

use crate::{
    content::{ArenaKind, Content, Feature},
    rules::{
        analysis::rolled_year,
        model::{battle::Side, common::WoundBox},
    },
    ui::harness::{Window, click, in_the_lab, shows, staged_by},
};

#[test]
fn six_awesome_points_lift_the_heavy_sword_s_wound_to_box_five_of_the_swarm() {
    let mut lab = in_the_lab();
    click(&mut lab, "The swarm and the heavy sword");
    let mut window = staged_by(&lab);
    click(&mut window, "Play round");
    click(&mut window, "Spend 6: Raise it to box 5, a critical wound");
    assert!(window.state().game.chronicle().journal.iter().any(|event| event.text.contains("Bat Swarm marks box 5")));
}

#[test]
fn the_blizzard_is_three_severe_days_and_then_four_of_travel() {
    let mut window = in_the_lab();
    click(&mut window, "The Blizzard");
    let year = rolled_year(&Content::built_in(), window.state().tools.lab.as_ref().unwrap().rooms.seed);
    let week = year.chunks(7).find(|week| week[0].weather.as_ref() == "blizzard").unwrap();
    assert_eq!(Vec::from_iter(week.iter().map(|day| day.severe)), [true, true, true, false, false, false, false]);
}

fn type_into(window: &mut Window, label: &str, text: &str) {
    window.get_by_role_and_label(Role::TextInput, label).focus();
    window.run_steps(2);
    window.event(Event::Text(text.into()));
    window.run_steps(2);
}

#[test]
fn a_fight_is_built_by_pointing_and_outlasts_an_example() {
    let mut lab = in_the_lab();
    for label in ["Add an arena at 2, 0", "Dense", "Fire"] {
        click(&mut lab, label);
    }
    type_into(&mut lab, &format!("{}Find", egui_phosphor::regular::MAGNIFYING_GLASS), "OGRE");
    type_into(&mut lab, "Seed", "7");
    let clicks = ["Ogre", "Select Ogre", "Mark box 2", "The Blizzard", "My set-up", "Battle", "Play it"];
    clicks.into_iter().for_each(|label| click(&mut lab, label));
    let window = staged_by(&lab);
    let field = window.state().game.view().battle.unwrap();
    let ogre = field.figures.iter().rfind(|who| who.is_on(Side::Foes)).unwrap();
    assert_eq!((&*ogre.name, ogre.fighter.as_ref().unwrap().arena.index()), ("Ogre", 2));
    assert_eq!(Vec::from_iter(ogre.wounds.marked()), [WoundBox(2)]);
    assert_eq!((field.arenas[2].kind, &field.arenas[2].features[..]), (ArenaKind::Dense, &[Feature::Fire][..]));
    assert!([17, 71].contains(&window.state().run.as_ref().unwrap().scenario.seed));
    shows(&window, "A fight in the lab");
}

#[test]
fn a_parley_is_rolled_with_the_group_that_was_chosen() {
    let mut lab = in_the_lab();
    for label in ["The Lancers' impression", "Roll it"] {
        click(&mut lab, label);
    }
    let view = staged_by(&lab).state().game.view();
    assert!(view.groups.iter().any(|group| group.id.as_ref() == "lancers" && group.spoken));
}
