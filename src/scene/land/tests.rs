use std::sync::Arc;

use bevy::prelude::*;
use hexx::Hex;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    CAVERN_FLOOR, Courses, Relief,
    cells::{Cover, surroundings_of},
    centre,
    courses::Stretch,
    hex_at,
    plot::{Dressing, HexPlot},
    scenery::{self, NookName},
};
use crate::{
    content::{Content, Role},
    rules::{
        model::realm::{Map, RealmSize},
        realm::generate,
    },
    scene::{Landscape, Quality},
};

fn realm(seed: u64) -> Landscape {
    let (content, mut rng) = (Content::built_in(), Xoshiro256PlusPlus::seed_from_u64(seed));
    let plan = generate(&mut rng, RealmSize::Standard, &content.places, &content.region_names);
    Landscape { chart: Arc::new(plan.map), places: plan.places, looks_seed: seed, ..default() }
}

fn relief(landscape: &Landscape) -> Relief {
    Relief::new(landscape, Quality::Low)
}

fn dressed(relief: &Relief, hexes: impl Iterator<Item = Hex>) -> Dressing {
    let mut dressing = Dressing::default();
    for hex in hexes {
        scenery::dress(&mut HexPlot::new(relief, hex, Quality::Low, &mut dressing));
    }
    dressing
}

#[test]
fn the_middle_of_a_hex_is_wet_only_if_it_is_water_and_below_the_sea_only_in_a_cavern() {
    let landscape = realm(2);
    let relief = relief(&landscape);
    for (hex, _) in landscape.chart.tiles() {
        let (sample, cover) = (relief.sample(centre(hex)), relief.cell(hex).cover);
        assert_eq!(sample.depth > 0.0, cover == Cover::Water, "{hex:?}");
        assert_eq!(sample.height < CAVERN_FLOOR / 2.0, cover == Cover::Cavern, "{hex:?}");
    }
}

#[test]
fn a_steep_ray_strikes_the_hex_that_it_was_aimed_at_and_a_rising_one_none() {
    let (relief, downward) = (relief(&realm(2)), Dir3::from_xyz(0.0, -1.0, -0.3).unwrap());
    for hex in Hex::ZERO.range(12) {
        let ray = Ray3d::new(relief.on_ground(centre(hex)) - downward * 20.0, downward);
        assert_eq!(relief.strike(ray).map(|point| hex_at(point.xz())), Some(hex));
    }
    assert_eq!(relief.strike(Ray3d::new(Vec3::Y * 5.0, -downward)), None);
}

#[test]
fn seeing_one_more_hex_changes_only_the_land_near_it() {
    let (whole, newly_seen) = (Landscape { places: Vec::new(), ..realm(2) }, Hex::new(3, -2));
    let mut chart = Map::blank(whole.chart.radius());
    whole.chart.tiles().filter(|&(hex, _)| hex != newly_seen).for_each(|(hex, &tile)| chart.set(hex, tile));
    let before = relief(&Landscape { chart: Arc::new(chart), ..whole.clone() });
    let changes: Vec<_> = before.changes(&relief(&whole)).collect();
    assert!(changes.contains(&newly_seen) && changes.iter().all(|hex| hex.distance_to(newly_seen) <= 2));
}

#[test]
fn every_river_runs_from_a_spring_in_a_channel_to_open_water() {
    for landscape in (1..=4).map(realm) {
        let (relief, courses) = (relief(&landscape), Courses::of(&landscape.chart));
        let reaches = courses.reaches(&landscape.chart);
        let springs = reaches.iter().filter(|reach| reach.stretch == Stretch::Spring).count();
        assert!(springs > 0 && springs == courses.rivers().len());
        for reach in reaches {
            assert!(relief.sample(relief.meander(reach.bend.at(0.5).0)).channel > 0.9);
            let end = reach.bend.0[2];
            assert_eq!(reach.stretch == Stretch::Mouth, relief.cell(hex_at(end)).cover == Cover::Water);
        }
    }
}

#[test]
fn a_high_peak_stands_above_all_its_neighbours() {
    let mut peaks = 0;
    for landscape in (1..=4).map(realm) {
        let relief = relief(&landscape);
        let height = |hex| relief.on_ground(centre(hex)).y;
        let all = Vec::from_iter(landscape.places.iter().filter(|(id, _)| id.as_ref() == "peak").map(|(_, hex)| *hex));
        for &peak in &all {
            let higher = peak.range(2).find(|near| !all.contains(near) && height(*near) >= height(peak));
            assert_eq!(higher.map(|near| (near, height(near))), None, "{peak:?} is {} high, of {all:?}", height(peak));
            peaks += 1;
        }
    }
    assert!(peaks >= 4);
}

#[test]
fn every_dwelling_has_people_outskirts_and_lights() {
    let (content, landscape) = (Content::built_in(), realm(3));
    let relief = relief(&landscape);
    for &(id, hex) in &landscape.places {
        assert!(surroundings_of(id).outskirts.iter().all(NookName::exists), "{id}");
        if matches!(content.places[id].role, Role::Dwelling { .. }) {
            let (own, around) = (dressed(&relief, hex.range(0)), dressed(&relief, hex.ring(1)));
            assert!(own.life.finish().is_some() && !own.lamps.is_empty(), "{id}");
            assert!(around.details.finish().is_some(), "{id}");
        }
    }
}

#[test]
fn a_guardian_shows_in_its_lair_only_while_it_lives() {
    let bare = realm(3);
    let hex = bare.places.iter().find(|(id, _)| id.as_ref() == "hoard").unwrap().1;
    let guarded = Landscape {
        guardians: vec![(crate::scene::MiniatureId::Creature("tremendous-dragon".parse().unwrap()), hex)],
        ..bare.clone()
    };
    let corners =
        |landscape| dressed(&relief(landscape), hex.range(0)).life.finish().map_or(0, |mesh| mesh.count_vertices());
    assert!(corners(&guarded) > corners(&bare) + 500);
}

#[test]
fn every_hex_of_a_realm_can_be_dressed_and_each_tree_in_leaf_has_bare_boughs_too() {
    for landscape in [realm(5), realm(6)] {
        let dressing = dressed(&relief(&landscape), landscape.chart.tiles().map(|(hex, _)| hex));
        assert!(
            [dressing.rivers, dressing.leaves, dressing.boughs, dressing.life]
                .into_iter()
                .all(|mesh| mesh.finish().is_some())
        );
    }
}
