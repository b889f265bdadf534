//! What each feature of an arena does.

use super::*;
use crate::{
    content::Feature,
    rules::{
        engine::Alter,
        model::{
            battle::{Fighter, Order, Round},
            common::Uid,
        },
    },
};

fn to_hit(party: &str, foes: &str, feature: Option<Feature>) -> [i32; 2] {
    let scene = feature.into_iter().fold(Skirmish::new(party, foes), |scene, feature| scene.feature(NEAR, feature));
    let (fight, [hero, foe]) = scene.begin();
    [(hero, foe), (foe, hero)].map(|(by, at)| fight.preview(by, attack(at)).bonuses.total())
}

/// What the feature adds to the hero's roll, and to the foe's.
fn gain(party: &str, foes: &str, feature: Feature) -> [i32; 2] {
    let (with, without) = (to_hit(party, foes, Some(feature)), to_hit(party, foes, None));
    [with[0] - without[0], with[1] - without[1]]
}

#[test]
fn narrows_hamper_the_bulky_and_mobs() {
    assert_eq!(
        ["giant", "goblin", "rogue-1"].map(|foe| gain("amazon", foe, Feature::Narrow)),
        [[0, -3], [0, -3], [0, 0]]
    );
}

#[test]
fn darkness_hampers_all_but_its_dwellers_and_those_who_see_in_it() {
    assert_eq!(gain("amazon", "ogre", Feature::Dark), [-2, 0]);
    assert_eq!(gain("dwarf", "rogue-1", Feature::Dark), [0, -2]);
}

#[test]
fn cover_counts_against_shots_and_not_against_blows() {
    let class = |feature, order: fn(Uid) -> Order| {
        let (fight, [hero, archer]) = Skirmish::new("berserker", "company-6").feature(NEAR, feature).begin();
        fight.preview(archer, order(hero)).armor_class.total()
    };
    assert_eq!([shoot, attack].map(|order| class(Feature::Cover, order) - class(Feature::Shadowed, order)), [4, 0]);
}

#[test]
fn fire_wounds_whoever_ends_a_round_in_it_unless_fireproof() {
    let (mut fight, [hero, dragon]) = Skirmish::new("berserker", "heavy-dragon").feature(NEAR, Feature::Fire).begin();
    fight.round(&[], &[3]);
    assert_eq!([hero, dragon].map(|who| fight.marked(who)), [vec![3], vec![]]);
}

#[test]
fn a_foe_pushed_off_a_ledge_is_hurt_and_prone_but_one_who_walks_off_is_not() {
    let scene = || Skirmish::new("berserker", "ogre").feature(NEAR, Feature::Ledge).begin();
    let (mut fight, [hero, ogre]) = scene();
    fight.round(&[(hero, Order::Push(ogre, MIDDLE))], &[12, 2]);
    assert_eq!((fight.at(ogre), fight.marked(ogre), fight.is(ogre, "prone")), (MIDDLE, vec![4], true));
    let (mut fight, [_, ogre]) = scene();
    fight.round(&[(ogre, Order::Move(MIDDLE))], &[]);
    assert_eq!((fight.at(ogre), fight.marked(ogre)), (MIDDLE, vec![]));
}

#[test]
fn deep_water_asks_a_brawn_test_each_round_of_all_who_do_not_dwell_in_it() {
    for (d12, marked) in [(12, vec![]), (1, vec![1])] {
        let (mut fight, [hero]) = Skirmish::new("mage", "bats").feature(NEAR, Feature::Deep).begin();
        fight.round(&[], &[d12]);
        assert_eq!(fight.marked(hero), marked);
    }
}

#[test]
fn webs_entangle_whoever_is_pushed_into_them() {
    let (mut fight, [hero, ogre]) = Skirmish::new("berserker", "ogre").feature(MIDDLE, Feature::Webs).begin();
    fight.round(&[(hero, Order::Push(ogre, MIDDLE))], &[12]);
    assert!(fight.is(ogre, "entangled"));
}

#[test]
fn the_lurker_drowns_nobody_on_dry_land() {
    let may_drown = |feature| {
        let (mut fight, [hero, lurker]) = Skirmish::new("berserker", "lurker").feature(NEAR, feature).begin();
        fight.component_mut::<Fighter>(lurker).hits = vec![(hero, Round(0))];
        fight.allows(lurker, power("drown", hero)).is_ok()
    };
    assert_eq!([Feature::Water, Feature::Shadowed].map(may_drown), [true, false]);
}
