//! Spells on natives.

use hexx::Hex;

use super::*;
use crate::{
    content::Terrain,
    rules::{game::Action, model::magic::RoadCast, social::impression_of},
};

#[test]
fn a_charm_is_one_step_for_one_day_and_a_second_adds_nothing() {
    let mut scene = Scene::of(Terrain::Valley, &["sage"]).place("inn", Hex::ZERO);
    let attitude = |scene: &Scene| impression_of(&scene.game.world, id("rogues"), Some(scene.hero())).attitude;
    let before = attitude(&scene);
    for _ in 0..2 {
        assert_eq!(attitude(scene.cast("charm")), before.shifted_within_table(1));
    }
    assert_eq!(attitude(scene.act(Action::Camp, &[CALM])), before);
}

#[test]
fn a_great_mishap_turns_the_locals_against_the_party() {
    let mut scene = Scene::of(Terrain::Valley, &["mage"]).place("inn", east(2)).carrying(&["terra-rune"]);
    let (mage, attitude) =
        (scene.hero(), |scene: &Scene| impression_of(&scene.game.world, id("rogues"), Some(scene.hero())).attitude);
    let before = attitude(&scene);
    scene.act(Action::Cast(RoadCast(mage, reckless("earthen-wall", mage))), &[1]);
    assert_eq!(attitude(&scene), before.shifted_within_table(-1));
}
