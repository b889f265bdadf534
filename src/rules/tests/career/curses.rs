use hexx::Hex;

use super::*;
use crate::{
    content::{Content, Fame, Gold, Measure, Service, Terrain},
    rules::{
        engine::Alter,
        game::Action,
        model::{
            campaign::SiteAction,
            common::Refusal,
            encounter::EncounterResponse,
            figure::Cursed,
            party::{Handle, PrizeWon, Purse, Renown},
        },
        social::serve,
    },
};

fn cursed(scene: Scene, with: &str) -> Scene {
    let (mut scene, with) = (scene, id(with));
    let hero = scene.hero();
    scene.world().record(Cursed { who: hero, condition: with });
    scene
}

fn is_barred(refusal: Option<Refusal>) -> bool {
    matches!(refusal, Some(Refusal::Cursed(..)))
}

#[test]
fn there_are_six_curses_and_each_takes_something_away() {
    let mountain = || Scene::new(Terrain::Mountain).wounded(&[1]);
    assert_eq!(Content::built_in().conditions.iter().filter(|(_, own)| own.curse).count(), 6);
    assert!(is_barred(cursed(mountain(), "dim-eyed").refusal(Action::Search)));
    assert!(is_barred(cursed(mountain(), "restless").refusal(Action::Rest)));
    // An ogre, which the party sees first.
    assert!(is_barred(
        cursed(mountain(), "belled").act(Action::Camp, &[4, 12]).refusal(Action::Respond(EncounterResponse::Sneak))
    ));
    assert_eq!(mountain().game.view().capacity.total() - cursed(mountain(), "wasted").game.view().capacity.total(), 3);
    for (with, measure) in [("ashen", Measure::Gold), ("slandered", Measure::Fame)] {
        let mut scene = cursed(mountain(), with);
        (scene.own::<Purse>().gold, scene.own::<Renown>().fame) = (Gold(99), Fame(99));
        assert!(scene.game.view().goals.iter().any(|goal| goal.measure == measure && goal.gained <= 0), "{with}");
    }
}

#[test]
fn a_curse_outlasts_sleep_and_common_cures_but_not_chapel_water_or_the_chapel() {
    let blind = || cursed(Scene::new(Terrain::Mountain).carrying(&["bitter-cordial", "chapel-water"]), "dim-eyed");
    let mut scene = blind();
    let hero = scene.hero();
    let drink = |potion| Action::Handle(Handle::Consume(hero, thing(potion)));
    assert!(is_barred(scene.act(drink("bitter-cordial"), &[]).act(Action::Camp, &[CALM]).refusal(Action::Search)));
    assert_eq!(scene.act(drink("chapel-water"), &[]).refusal(Action::Search), None);
    let mut scene = blind();
    perform(scene.world(), |world, _, journal, _| serve(world, journal, Service::RemoveCurse));
    assert_eq!(scene.refusal(Action::Search), None);
}

#[test]
fn a_cursed_treasure_curses_whoever_takes_it() {
    let mut scene = Scene::new(Terrain::Mountain);
    scene.world().record(PrizeWon { item: id("opal-eye") });
    assert!(is_barred(scene.refusal(Action::Search)));
}

#[test]
fn the_toadstool_circle_answers_by_a_die_and_then_sleeps_for_a_week() {
    let (mut scene, step) =
        (Scene::new(Terrain::Woods).place("toadstool-circle", Hex::ZERO), Action::Venture(SiteAction::Wonder));
    // The first outcome is a curse, and the third curse forbids rest.
    assert!(is_barred(scene.act(step.clone(), &[1, 3]).refusal(Action::Rest)));
    assert_eq!(scene.refusal(step.clone()), Some(Refusal::Dormant("day 8 of Midsummer".into())));
    assert_eq!(scene.day(8).refusal(step), None);
}
