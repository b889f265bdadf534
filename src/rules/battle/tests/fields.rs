//! Laying out battlefields.

use strum::VariantArray;

use super::*;
use crate::{
    content::{Content, Feature, Quirk, Terrain},
    rules::{
        battle::{field::lay_out, interpreter::battle_mut},
        engine::Spawn,
        figure::{arenas, distance},
        model::{
            battle::{BeginBattle, FieldLayout, Side},
            common::RandomStreams,
        },
    },
};

fn layouts(foes: &str, change: impl Fn(&mut BeginBattle)) -> Vec<FieldLayout> {
    let lay = |(seed, terrain): (usize, &Terrain)| {
        let mut muster = BeginBattle::new(templates(foes), *terrain);
        change(&mut muster);
        lay_out(&Content::built_in(), &mut RandomStreams::new(seed as u64), &muster)
    };
    Terrain::VARIANTS.iter().cycle().take(200).enumerate().map(lay).collect()
}

#[test]
fn every_field_has_three_to_seven_joined_arenas_and_an_exit_on_foot() {
    let (mut fight, []) = Skirmish::new("sage", "ogre").begin();
    let mut sizes = std::collections::BTreeSet::new();
    for (foes, cut_off) in [("ogre", false), ("ogre", true), ("troll", true), ("lurker", false), ("wild-goat", false)] {
        for layout in layouts(foes, |it| it.cut_off = cut_off) {
            sizes.insert(layout.arenas.len());
            assert!(layout.arenas.iter().any(|arena| arena.exit && !arena.features.contains(&Feature::Cliff)));
            battle_mut(&mut fight).field = layout.build(|arena| fight.spawn_with_uid(arena));
            assert!(arenas(&fight).all(|at| distance(&fight, NEAR, at) < 7));
        }
    }
    assert_eq!(Vec::from_iter(sizes), [3, 4, 5, 6, 7]);
}

#[test]
fn the_ground_suits_those_who_live_there() {
    let has = |layout: &FieldLayout, feature| layout.arenas.iter().any(|arena| arena.features.contains(&feature));
    assert!(
        layouts("lurker", |_| ()).iter().all(|it| it.arenas[it.foes_at.index()].features.contains(&Feature::Water))
    );
    assert!(layouts("troll", |_| ()).iter().all(|it| has(it, Feature::Shadowed)));
    assert!(layouts("wild-goat", |_| ()).iter().all(|it| has(it, Feature::Cliff)));
    assert!(layouts("order-1", |it| it.surprised = Some(Side::Party)).iter().all(|it| it.foes_at == MIDDLE));
}

#[test]
fn weather_and_place_bring_their_own_arenas() {
    let with = |name: &str, layouts: Vec<FieldLayout>| {
        layouts.iter().filter(|layout| layout.arenas.iter().any(|arena| arena.name == name)).count()
    };
    assert_eq!(with("Frozen Ruts", layouts("ogre", |_| ())), 0);
    assert!(with("Frozen Ruts", layouts("ogre", |it| it.quirks = vec![Quirk::Frost])) > 0);
    assert_eq!(with("Coin Drifts", layouts("ogre", |it| it.place = Some(id("hoard")))), 200);
}

#[test]
fn a_party_that_is_cut_off_has_its_only_exit_beyond_the_foes() {
    for FieldLayout { arenas, foes_at } in layouts("ogre", |it| it.cut_off = true) {
        let exits: Vec<_> = arenas.iter().filter(|arena| arena.exit).collect();
        assert!(exits.len() == 1 && exits[0].cell.x > arenas[foes_at.index()].cell.x);
    }
}
