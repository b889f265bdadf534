use strum::VariantArray;

use super::{
    field::{APOTHEM, ArenaLayout, SPACING, reach},
    formation::{Footprint, Formation},
    *,
};
use crate::scene::{
    CameraRig, Diorama, Materials, SceneBusy,
    air::{Air, AirLooks},
    busy,
};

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
    let arena = |(cell, (&kind, features))| ArenaLook {
        cell,
        kind,
        features,
        props: Vec::new(),
        unseen: false,
        exit: cell == Hex::X,
    };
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
    let figure = MiniatureId::Hero("mage".parse().unwrap());
    let piece = |id, arena, friendly| Piece {
        id,
        figure,
        strength: 1,
        standing: 1,
        arena,
        friendly,
        pose: PiecePose::Standing,
        facing: None,
    };
    battlefield.pieces = vec![piece(0, 6, true), piece(1, 3, false)];
    let field = ArenaLayout::of(&battlefield);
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
        let field = ArenaLayout::of(&battlefield);
        let builder = diorama::build(&battlefield, &field, &Air::default());
        assert!(builder.solid.facets.len() < 60_000, "{terrain} has {} triangles", builder.solid.facets.len());
        let mut inside = builder.solid.corners().filter(|corner| field.beyond(corner.xz()) < -1.3);
        assert!(inside.all(|corner| corner.y < 0.3), "{terrain}");
    }
}

/// The battlefield with no renderer, at ten frames a second.
fn staged(battlefield: Battlefield) -> App {
    let mut app = App::new();
    app.add_plugins((bevy::time::TimePlugin, busy::plugin, plugin))
        .insert_resource(bevy::time::TimeUpdateStrategy::ManualDuration(std::time::Duration::from_millis(100)))
        .init_resource::<Assets<Mesh>>()
        .init_resource::<Assets<Diorama>>()
        .init_resource::<Materials>()
        .init_resource::<Ambience>()
        .init_resource::<CameraRig>()
        .insert_resource(AirLooks::built_in())
        .insert_resource(Stage::Battle)
        .insert_resource(battlefield);
    app
}

fn frames_until_still(app: &mut App) -> usize {
    let still = |_: &usize| {
        app.update();
        !app.world().resource::<SceneBusy>().0
    };
    (0..100).find(still).expect("the scene comes to rest")
}

fn arenas_of_actors(app: &mut App) -> Vec<Option<usize>> {
    let mut actors = app.world_mut().query::<&actors::Actor>();
    actors.iter(app.world()).map(|actor| app.world().resource::<ArenaLayout>().arena_at(actor.spot)).collect()
}

#[test]
fn the_scene_is_busy_only_while_a_piece_walks_or_a_cue_plays() {
    let figure = MiniatureId::Creature("wolf".parse().unwrap());
    let wolf = Piece {
        id: 7,
        figure,
        strength: 1,
        standing: 1,
        arena: 0,
        friendly: false,
        pose: PiecePose::Standing,
        facing: None,
    };
    let mut app = staged(Battlefield { pieces: vec![wolf], ..flower(Terrain::Woods) });
    frames_until_still(&mut app);
    app.world_mut().resource_mut::<Battlefield>().set_changed();
    assert_eq!(frames_until_still(&mut app), 0);

    app.world_mut().resource_mut::<Battlefield>().pieces[0].arena = 3;
    assert!(frames_until_still(&mut app) > 5);
    assert_eq!(arenas_of_actors(&mut app), [Some(3)]);

    app.world_mut().write_message(Cue::Strike { by: 7, at: 404 });
    assert!(frames_until_still(&mut app) > 5);

    app.world_mut().resource_mut::<Battlefield>().pieces[0].pose = PiecePose::Gone;
    frames_until_still(&mut app);
    assert_eq!(arenas_of_actors(&mut app), []);
}

#[test]
fn a_battle_can_be_left_and_shown_again() {
    let figure = MiniatureId::Hero("elf".parse().unwrap());
    let elf = Piece {
        id: 0,
        figure,
        strength: 1,
        standing: 1,
        arena: 2,
        friendly: true,
        pose: PiecePose::Down,
        facing: None,
    };
    let mut app = staged(Battlefield { pieces: vec![elf], ..flower(Terrain::Cavern) });
    for (stage, actors) in [(Stage::Battle, vec![Some(2)]), (Stage::Land, vec![]), (Stage::Battle, vec![Some(2)])] {
        app.insert_resource(stage);
        frames_until_still(&mut app);
        assert_eq!(arenas_of_actors(&mut app), actors);
    }
}
