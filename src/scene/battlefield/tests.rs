use strum::VariantArray;

use super::{
    field::{APOTHEM, Field, SPACING, reach},
    formation::{Footprint, Formation},
    *,
};
use crate::scene::material::Air;

fn cast(sides: &[(bool, u32, f32)]) -> Vec<Footprint> {
    let members = sides.iter().flat_map(|&(friendly, count, radius)| (0..count).map(move |_| (friendly, radius)));
    (0..)
        .zip(members)
        .map(|(id, (friendly, radius))| Footprint { id, friendly, radius, height: radius * 3.0 })
        .collect()
}

fn mustered(cast: &[Footprint]) -> Formation {
    let mut formation = Formation::default();
    formation.muster(cast);
    formation
}

fn flower(terrain: Terrain) -> Battlefield {
    let features = [vec![], vec![Feature::Water], vec![Feature::Shadowed, Feature::Cliff]];
    let looks = ArenaKind::VARIANTS.iter().cycle().zip(features.into_iter().cycle());
    let arena = |(cell, (&kind, features))| ArenaLook { cell, kind, features, exit: cell == Hex::X };
    let arenas = Hex::ZERO.range(1).zip(looks).map(arena).collect();
    Battlefield { terrain, site: "vault".parse().ok(), arenas, ..default() }
}

#[test]
fn pieces_never_overlap_or_leave_their_arena_and_friends_keep_left() {
    let casts = [
        cast(&[(true, 4, 0.37), (false, 12, 0.34)]),
        cast(&[(true, 1, 0.37), (false, 1, 1.0)]),
        cast(&[(true, 10, 0.37), (true, 2, 0.55), (false, 1, 0.8), (false, 8, 0.34)]),
        cast(&[(false, 16, 0.55)]),
    ];
    for cast in casts {
        let formation = mustered(&cast);
        for contested in [true, false] {
            let slot = |one: &Footprint| formation.slot(one.id, contested).unwrap();
            for (at, one) in cast.iter().enumerate() {
                assert!(reach(slot(one)) < APOTHEM - 0.8 * one.radius * formation.scale);
                for other in cast[..at].iter().filter(|other| contested || other.friendly == one.friendly) {
                    assert!(slot(one).distance(slot(other)) >= (one.radius + other.radius) * formation.scale - 1e-4);
                    let abreast = (slot(one).y - slot(other).y).abs() < 1.0;
                    assert!(!abreast || one.friendly == other.friendly || slot(other).x < slot(one).x);
                }
            }
        }
    }
}

#[test]
fn a_departure_and_an_arrival_move_nobody_else() {
    let mut cast = cast(&[(true, 4, 0.37), (false, 6, 0.34)]);
    let before = mustered(&cast);
    cast[7].id = 99;
    let mut after = before.clone();
    after.muster(&cast);
    assert!(after.slot(99, true).is_some());
    assert!(cast.iter().filter(|one| one.id != 99).all(|one| after.slot(one.id, true) == before.slot(one.id, true)));
}

#[test]
fn arenas_touch_exactly_when_their_cells_are_neighbours_and_friends_start_left() {
    let mut battlefield = flower(Terrain::Valley);
    let figure = Figure::Hero("mage".parse().unwrap());
    let piece = |id, arena, friendly| Piece { id, figure, arena, friendly, pose: Pose::Standing, facing: None };
    battlefield.pieces = vec![piece(0, 6, true), piece(1, 3, false)];
    let field = Field::of(&battlefield);
    assert!(field.centres[6].x < field.centres[3].x - SPACING * 0.9);
    for (at, (one, &centre)) in battlefield.arenas.iter().zip(&field.centres).enumerate() {
        assert_eq!(field.arena_at(centre), Some(at));
        for (other, &other_centre) in battlefield.arenas.iter().zip(&field.centres) {
            let touching = centre.distance(other_centre) < SPACING * 1.01;
            assert_eq!(touching, one.cell.distance_to(other.cell) <= 1);
        }
    }
}

#[test]
fn every_terrain_builds_with_nothing_tall_in_the_middle_of_an_arena() {
    for &terrain in Terrain::VARIANTS {
        let battlefield = flower(terrain);
        let field = Field::of(&battlefield);
        let works = diorama::build(&battlefield, &field, &Air::default());
        assert!(works.solid.facets.len() < 60_000, "{terrain} has {} triangles", works.solid.facets.len());
        let mut inside = works.solid.corners().filter(|corner| field.beyond(corner.xz()) < -1.3);
        assert!(inside.all(|corner| corner.y < 0.3), "{terrain}");
    }
}
