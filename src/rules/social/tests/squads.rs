//! The Guard and the Soldiers each have two squads besides the men at their post.

use std::collections::BTreeSet;

use hexx::Hex;

use super::buying;
use crate::{
    content::{Content, CreatureId, Days, Terrain},
    rules::{
        engine::Alter,
        model::{
            battle::BeginBattle,
            party::Members,
            social::{MemberAway, Ware},
        },
        social::whereabouts::{members_at_hand, present},
        tests::scene::{Scene, id},
    },
};

fn on_the_road(group: &str, day: u16) -> Vec<CreatureId> {
    present(Scene::new(Terrain::Valley).day(day).world(), id(group), true)
}

fn lose(scene: &mut Scene, group: &str, members: &[CreatureId]) {
    members.iter().for_each(|&who| scene.world().record(MemberAway { group: id(group), who, days: Days(14) }));
}

#[test]
fn two_squads_take_turns_and_share_no_man_with_the_post_or_each_other() {
    for (group, at_the_post) in [("guard", 3), ("soldiers", 4)] {
        let post = present(Scene::new(Terrain::Valley).world(), id(group), false);
        let squads = BTreeSet::from_iter((1..=7).map(|day| on_the_road(group, day)));
        let men = Vec::from_iter(squads.iter().flatten().chain(&post));
        assert_eq!((post.len(), squads.len(), BTreeSet::from_iter(&men).len()), (at_the_post, 2, men.len()));
    }
}

#[test]
fn a_lost_squad_leaves_the_post_whole_and_the_other_on_the_road() {
    let mut scene = Scene::new(Terrain::Valley);
    lose(&mut scene, "guard", &on_the_road("guard", 1));
    assert_eq!(present(scene.world(), id("guard"), false).len(), 3);
    assert_eq!(present(scene.world(), id("guard"), true), on_the_road("guard", 2));
}

#[test]
fn a_squad_that_comes_to_an_empty_post_is_at_hand() {
    let mut scene = Scene::new(Terrain::Valley).place("house", Hex::ZERO);
    lose(&mut scene, "soldiers", &Content::built_in().groups[id("soldiers")].roster);
    assert_eq!(members_at_hand(scene.meeting("soldiers").world(), id("soldiers")), on_the_road("soldiers", 1));
}

#[test]
fn a_squad_that_has_been_met_is_the_same_on_the_morrow() {
    let mut scene = Scene::new(Terrain::Valley).meeting("soldiers").day(2);
    assert_eq!(members_at_hand(scene.world(), id("soldiers")), on_the_road("soldiers", 1));
}

#[test]
fn a_man_hired_from_a_squad_fights_neither_the_post_nor_the_other_squad() {
    for kin in [id("soldier-hq"), on_the_road("soldiers", 2)[0]] {
        let mut scene = Scene::new(Terrain::Valley).meeting("soldiers").on_fair_terms("soldiers");
        let hire = buying("soldiers", &[Ware::Hire(on_the_road("soldiers", 1)[0])]);
        assert_eq!(scene.act(hire, &[]).own::<Members>().hirelings.len(), 1);
        let muster = BeginBattle::here(scene.world(), &[kin]);
        scene.game.stage_battle(muster).unwrap();
        assert_eq!(scene.own::<Members>().hirelings, []);
    }
}

#[test]
fn data_with_one_squad_sends_out_the_posts_own_men() {
    let folder = tempfile::tempdir().unwrap();
    let guard = r#"{"guard": (name: "Guard", roster: ["guard-hq", "guard-1"], squad: ["guard-1"])}"#;
    std::fs::write(folder.path().join("groups.ron"), guard).unwrap();
    let content = Content::with_folder(folder.path()).unwrap();
    assert_eq!(content.groups[id("guard")].bands(), [[id::<CreatureId>("guard-1")]]);
}
