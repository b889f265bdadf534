use super::*;
use crate::{
    content::{Content, Points, Subject, Terrain, Who},
    rules::{
        game::Action,
        model::{campaign::Mode, common::stacked, realm::SEASON_DAYS},
        realm::fresh_line,
    },
};

#[test]
fn no_line_is_told_twice_in_a_season() {
    let mut scene = Scene::new(Terrain::Valley).day(SEASON_DAYS);
    set_goals(scene.world(), Mode::Wander, &Points::default());
    let bats = Subject::Meeting(id("bats"));
    let lines: Vec<_> = std::iter::from_fn(|| {
        perform(scene.world(), |world, dice, journal, _| {
            Some(fresh_line(world, dice, journal, bats)).filter(|line| !line.is_empty())
        })
    })
    .take(100)
    .collect();
    assert_eq!(stacked(&lines.iter().collect::<Vec<_>>()).len(), lines.len());
    assert_eq!(lines.len(), Content::built_in().prose[bats].len());
    assert!(
        perform(scene.act(Action::Camp, &[CALM]).world(), |world, dice, journal, _| Some(fresh_line(
            world, dice, journal, bats
        ))
        .filter(|line| !line.is_empty()))
        .is_some()
    );
}

#[test]
fn every_kind_of_creature_that_can_be_met_has_a_line() {
    let content = Content::built_in();
    for (meeting, _) in content.meetings.iter().filter(|(_, own)| matches!(own.who, Who::Creatures(_))) {
        assert!(content.prose.get(Subject::Meeting(meeting)).is_some(), "{meeting}");
    }
}
