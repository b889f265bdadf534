//! The stage of a battle: it is built from its arenas, and built again when they or the season change.

use bevy::prelude::*;

use super::{
    ArenaLook, Battlefield,
    actors::Actor,
    cues::Playing,
    field::ArenaLayout,
    plates::{build_plate, highlight, shading},
    setting::{DioramaBuilder, LOOKS, TerrainLook},
    surroundings::Surroundings,
    vignette::prop_model,
};
use crate::{
    content::{PlaceId, SeasonId, Terrain, WeatherId},
    scene::{
        Ambience, Layer, Materials, Paint, Stage,
        air::{Air, AirLooks, Lamps, Swatch},
        busy::BusyFrames,
        folded, lifted,
        parts::{Dyes, PALETTE, placed},
    },
};

pub const LAMP_SPACING: f32 = 1.2;

/// The parent of all that a battle shows.
#[derive(Component)]
pub struct BattleStage;

/// Marks a mesh of the diorama with what it was built from.
#[derive(Component, Clone, PartialEq)]
pub struct Built {
    terrain: Terrain,
    site: Option<PlaceId>,
    seed: u64,
    arenas: Vec<ArenaLook>,
    time_of_year: (SeasonId, WeatherId),
}

#[derive(Component)]
pub struct ArenaGlow;

pub fn spawn_stage(mut commands: Commands) {
    commands.spawn((BattleStage, Transform::default(), Visibility::Hidden));
}

/// Leaving the stage clears it, so that the same battle can be shown again from its start.
pub fn show_or_strike_stage(
    mut commands: Commands,
    stage: Res<Stage>,
    mut root: Single<&mut Visibility, With<BattleStage>>,
    actors: Query<Entity, With<Actor>>,
    mut busy_frames: ResMut<BusyFrames>,
) {
    let shown = *stage == Stage::Battle;
    if !root.set_if_neq(if shown { Visibility::Inherited } else { Visibility::Hidden }) {
        return;
    }
    busy_frames.stir();
    if !shown {
        actors.iter().for_each(|actor| commands.entity(actor).despawn());
        commands.insert_resource(ArenaLayout::default());
        commands.insert_resource(Playing::default());
    }
}

pub fn build_diorama(
    mut commands: Commands,
    (battlefield, field): (Res<Battlefield>, Res<ArenaLayout>),
    (ambience, looks): (Res<Ambience>, Res<AirLooks>),
    (mut meshes, materials): (ResMut<Assets<Mesh>>, Res<Materials>),
    stage: Single<Entity, With<BattleStage>>,
    standing: Query<(Entity, &Built)>,
    mut busy_frames: ResMut<BusyFrames>,
) {
    let Battlefield { terrain, site, looks_seed: seed, ref arenas, .. } = *battlefield;
    let wanted =
        Built { terrain, site, seed, arenas: arenas.clone(), time_of_year: (ambience.season, ambience.weather) };
    if arenas.is_empty() || !field.is_changed() && standing.iter().any(|(_, built)| *built == wanted) {
        return;
    }
    standing.iter().for_each(|(old, _)| commands.entity(old).despawn());
    let builder = build(&battlefield, &field, &looks.air(&ambience));
    let solid = builder.solid.in_patches(5.0).map(|patch| (patch.mesh(), Layer::Prop, Lamps::of(&patch, LAMP_SPACING)));
    for (mesh, layer, lamps) in solid.chain([(builder.shadows.mesh(), Layer::Decal, default())]) {
        commands.spawn((wanted.clone(), Mesh3d(meshes.add(mesh)), materials.of(layer), lamps, ChildOf(*stage)));
    }
    busy_frames.stir();
}

pub fn build(battlefield: &Battlefield, field: &ArenaLayout, air: &Air) -> DioramaBuilder {
    let setting = &LOOKS.terrains[&battlefield.terrain];
    let (dyes, snow) = season_of(setting, air);
    let seed = folded(battlefield.looks_seed);
    let mut builder = DioramaBuilder::new(dyes.clone(), snow, seed);
    let mut exits = Vec::new();
    for (at, (arena, &centre)) in battlefield.arenas.iter().zip(&field.centres).enumerate() {
        let way_out = field.way_out(at).filter(|_| arena.exit);
        exits.extend(way_out.map(|way| (centre, way)));
        // Each plate has its own dice, so that changing one leaves the others as they were.
        let mut plate = DioramaBuilder::new(dyes.clone(), snow, seed.wrapping_add(1 + at as u32));
        build_plate(&mut plate, field, centre, &setting.dressings(arena), way_out);
        furnish(&mut plate, arena, centre);
        builder.solid.append(&plate.solid, Transform::IDENTITY);
        builder.shadows.append(plate.shadows);
    }
    Surroundings::new(field, setting, exits, battlefield.site).build(&mut builder);
    const SHADE: u32 = 0x1c2c3c;
    const SHADE_FROM: f32 = 2.8;
    const SHADE_TO: f32 = 8.0;
    // The surroundings fall away into shade, so that the eye stays on the arenas.
    builder.solid.repaint(|facet| {
        let gaps = field.centres.iter().map(|centre| centre.distance(facet.centre().xz()));
        let far = f32::inverse_lerp(SHADE_FROM, SHADE_TO, gaps.fold(f32::MAX, f32::min)).clamp(0.0, 1.0);
        facet.paint.mixed(Paint { glow: facet.paint.glow, ..Paint::hex(SHADE) }, 0.5 * far)
    });
    // Undersides are never seen from above the table.
    builder.solid.facets.retain(|facet| facet.normal().y > -0.9);
    builder
}

fn furnish(plate: &mut DioramaBuilder, arena: &ArenaLook, centre: Vec2) {
    const PLACES: [Vec2; 3] = [Vec2::new(0.0, -1.1), Vec2::new(1.4, -0.7), Vec2::new(-1.4, -0.7)];
    for (prop, spot) in arena.props.iter().zip(PLACES) {
        let model = prop_model(*prop, &plate.dyes);
        plate.solid.append(&model, placed(lifted(centre + spot, 0.0), [0.0; 3], 1.15));
    }
    if arena.unseen {
        let dark = Paint::hex(0x14141e);
        plate.solid.repaint(|facet| facet.paint.mixed(dark, 0.93));
    }
}

/// The terrain's dyes in the season's colours, and how deep the snow lies, from 0 to 1.
fn season_of(setting: &TerrainLook, air: &Air) -> (Dyes, f32) {
    let mut dyes = PALETTE.with(&setting.dyes);
    let Some(altitude) = setting.altitude else { return (dyes, 0.0) };
    let swatch = |swatch: Swatch| Paint { rgb: air.palette[swatch as usize].truncate(), glow: 0.0 };
    // Floors are duller than the grass around them, so that green figures stand out.
    let trodden = dyes.named("trodden");
    let seasonal = [
        ("grass", swatch(Swatch::Grass).mixed(swatch(Swatch::Meadow), 0.1)),
        ("turf", swatch(Swatch::Grass).mixed(trodden, 0.42)),
        ("meadow", swatch(Swatch::Meadow).mixed(trodden, 0.3)),
        ("thicket", swatch(Swatch::Grass).mixed(swatch(Swatch::Needles), 0.72).mixed(trodden, 0.08)),
        ("leaf", swatch(Swatch::Oak)),
        ("birch", swatch(Swatch::Birch)),
        ("maple", swatch(Swatch::Maple)),
        ("needle", swatch(Swatch::Needles)),
        ("bloom", swatch(Swatch::Bloom)),
        ("water", swatch(Swatch::Shallows).mixed(swatch(Swatch::Deeps), 0.45)),
    ];
    for (name, paint) in seasonal {
        dyes.set(name, paint);
    }
    (dyes, ((altitude - air.snowline) * 1.5).clamp(0.0, 1.0))
}

pub fn light_arenas(
    mut commands: Commands,
    (battlefield, field): (Res<Battlefield>, Res<ArenaLayout>),
    (mut meshes, materials): (ResMut<Assets<Mesh>>, Res<Materials>),
    stage: Single<Entity, With<BattleStage>>,
    old: Query<Entity, With<ArenaGlow>>,
    mut shown: Local<[Vec<Vec2>; 2]>,
    mut busy_frames: ResMut<BusyFrames>,
) {
    let centres = |arenas: &Vec<usize>| Vec::from_iter(arenas.iter().filter_map(|&at| field.centres.get(at).copied()));
    let marked = [&battlefield.lit, &battlefield.threatened].map(centres);
    if marked == *shown {
        return;
    }
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    let looks = [(highlight(PALETTE.named("highlight")), Layer::Prop), (shading(), Layer::Decal)];
    for (centres, (shape, layer)) in marked.iter().zip(looks) {
        let mesh = meshes.add(shape.mesh());
        for &centre in centres {
            let look = (Mesh3d(mesh.clone()), materials.of(layer));
            commands.spawn((ArenaGlow, look, Transform::from_translation(lifted(centre, 0.0)), ChildOf(*stage)));
        }
    }
    *shown = marked;
    busy_frames.stir();
}
