//! The land is drawn in square chunks of hexes, which are culled and rebuilt one by one.

use bevy::{
    camera::{
        primitives::{Aabb, Frustum},
        visibility::NoFrustumCulling,
    },
    math::{Affine3A, primitives::ViewFrustum},
    platform::collections::{HashMap, HashSet},
    prelude::*,
};
use hexx::Hex;
use rayon::prelude::*;

use super::{
    LandRoot, Relief, caves,
    cells::{Cover, Mood},
    ground,
    layout::{centre, square},
    margins,
    mesh::{Coat, LandMesh},
    plot::{Dressing, HexPlot},
    scenery::{blight, farms, flora, peaks},
    smoke, ways,
};
use crate::scene::{
    CameraRig, Landscape, Materials, Quality, SceneSystems, busy::BusyFrames, camera::SceneCamera, landmark, lifted,
};

const SIDE: i32 = 3;
/// A cell shapes the land up to this many hexes away.
const INFLUENCE: i32 = 2;
/// Places are what the player looks for, so they stand a little larger than their hex.
const PLACE_SCALE: f32 = 1.15;
const CHUNKS_PER_FRAME: usize = 96;
/// From further off than this, trees and walls are too small to be worth drawing.
const SCENERY_RANGE: f32 = 190.0;
const SHADOW_RANGE: f32 = 60.0;
const SHALLOWS_DEPTH: f32 = 0.1;
const OVERHANG: [f32; 2] = [1.0, 0.0];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Chunks>()
        .add_systems(Update, (survey_landscape, build_chunks).chain().in_set(SceneSystems::Build))
        .add_systems(Update, cull_chunks.after(SceneSystems::Frame));
}

#[derive(Resource, Default)]
struct Chunks {
    built: HashMap<IVec2, Vec<Entity>>,
    stale: HashSet<IVec2>,
    /// Chunks run from `-reach` up to but not including `reach` on both axes, and the ocean lies around them.
    reach: i32,
    ocean: Option<Entity>,
    /// Sea that stands in for the chunks until all of them are built.
    shallows: Option<Entity>,
    quality: Quality,
    surveyed: Option<Landscape>,
}

#[derive(Component)]
struct Extent {
    chunk: IVec2,
    top: f32,
    /// The furthest camera distance at which it is drawn at low quality.
    range: f32,
    /// The hexes by which it may reach past its chunk's first and last knots.
    overhang: [f32; 2],
}

fn chunk_of(hex: Hex) -> IVec2 {
    hex.as_ivec2().div_euclid(IVec2::splat(SIDE))
}

fn survey_landscape(
    mut commands: Commands,
    landscape: Res<Landscape>,
    quality: Res<Quality>,
    materials: Res<Materials>,
    root: Single<Entity, With<LandRoot>>,
    mut relief: ResMut<Relief>,
    mut chunks: ResMut<Chunks>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    let is_new = landscape.is_changed() && chunks.surveyed.as_ref() != Some(&landscape);
    if !is_new && chunks.quality == *quality {
        return;
    }
    let fresh = Relief::new(&landscape, *quality);
    let reach = (fresh.radius() + INFLUENCE) / SIDE + 1;
    if (reach, *quality) != (chunks.reach, chunks.quality) {
        let Chunks { built, ocean, shallows, .. } = std::mem::take(&mut *chunks);
        let old = built.into_values().flatten().chain(ocean).chain(shallows);
        old.for_each(|entity| commands.entity(entity).despawn());
        let mut sea_around = |hexes: i32, height: f32| {
            let mesh = ground::ocean(-hexes as f32, hexes as f32).finish()?;
            let looks = (Mesh3d(meshes.add(mesh)), MeshMaterial3d(materials.land.clone()));
            Some(commands.spawn((looks, Transform::from_xyz(0.0, height, 0.0), NoFrustumCulling, ChildOf(*root))).id())
        };
        let (ocean, shallows) = (sea_around(reach * SIDE, 0.0), sea_around(0, -SHALLOWS_DEPTH));
        let stale = square(IVec2::splat(-reach), IVec2::splat(reach - 1)).collect();
        *chunks = Chunks { stale, reach, ocean, shallows, quality: *quality, ..default() };
    } else {
        let margin = Hex::splat(INFLUENCE);
        chunks
            .stale
            .extend(relief.changes(&fresh).flat_map(|hex| square(chunk_of(hex - margin), chunk_of(hex + margin))));
    }
    *relief = fresh;
    chunks.surveyed = Some(landscape.clone());
}

fn build_chunks(
    mut commands: Commands,
    relief: Res<Relief>,
    materials: Res<Materials>,
    root: Single<Entity, With<LandRoot>>,
    camera: Single<&Transform, With<SceneCamera>>,
    mut chunks: ResMut<Chunks>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut busy_frames: ResMut<BusyFrames>,
) {
    if chunks.stale.is_empty() {
        return;
    }
    busy_frames.stir();
    let focus = camera.translation + camera.forward() * camera.translation.y / -camera.forward().y.min(-0.1);
    let mut due: Vec<_> = chunks.stale.iter().copied().collect();
    due.sort_by_cached_key(|&chunk| centre(Hex::from(chunk * SIDE + SIDE / 2)).distance(focus.xz()) as u32);
    due.truncate(CHUNKS_PER_FRAME);

    let quality = chunks.quality;
    let made: Vec<_> = due.into_par_iter().map(|chunk| (chunk, build(&relief, chunk, quality))).collect();
    let layers = [
        (&materials.dry_land, f32::MAX, [0.0; 2]),
        (&materials.land, f32::MAX, [0.0; 2]),
        (&materials.scenery, SCENERY_RANGE, OVERHANG),
        (&materials.shadows, SHADOW_RANGE, OVERHANG),
    ];
    for (chunk, parts) in made {
        let spawned = parts.into_iter().zip(layers).filter_map(|(mesh, (material, range, overhang))| {
            let extent = Extent { chunk, top: mesh.top(), range, overhang };
            let looks = (Mesh3d(meshes.add(mesh.finish()?)), MeshMaterial3d(material.clone()));
            Some(commands.spawn((looks, extent, NoFrustumCulling, ChildOf(*root))).id())
        });
        let replaced = chunks.built.insert(chunk, spawned.collect());
        replaced.into_iter().flatten().for_each(|entity| commands.entity(entity).despawn());
        chunks.stale.remove(&chunk);
    }
    if chunks.stale.is_empty()
        && let Some(entity) = chunks.shallows.take()
    {
        commands.entity(entity).despawn();
    }
}

/// Dry ground, other ground, scenery and shadows.
fn build(relief: &Relief, chunk: IVec2, quality: Quality) -> [LandMesh; 4] {
    let mut dressing = Dressing::default();
    for hex in square(chunk * SIDE, chunk * SIDE + SIDE - 1) {
        dress(&mut HexPlot::new(relief, hex.into(), quality, &mut dressing));
    }
    let [dry, mixed] = ground::build(relief, chunk * SIDE, SIDE);
    [dry, mixed, dressing.scenery, dressing.shadows]
}

fn dress(plot: &mut HexPlot) {
    ways::lay(plot);
    if let Some(place) = plot.cell.place {
        let placed = plot.stand(plot.centre(), Vec2::new(0.2, 1.0), PLACE_SCALE);
        let is_thawed = plot.cell.cover == Cover::Cavern || plot.cell.mood == Some(Mood::Blight);
        let coat = if is_thawed { Coat::BARE } else { Coat::default().chilled(-0.35 - 0.7 * plot.cell.level) };
        let mut model = landmark(place);
        for plume in smoke::take_plumes(&mut model) {
            smoke::send_up(plot, placed.transform_point(plume));
        }
        plot.scenery.stamp(&model, placed, coat);
        plot.shade(placed.translation, 0.5, 0.5, Coat::BARE);
        plot.take(plot.centre(), 0.9);
    }
    match plot.cell.cover {
        Cover::Water => flora::stack_rocks(plot),
        Cover::Unseen => margins::doodle(plot),
        Cover::Cavern => {
            caves::build_walls(plot);
            caves::furnish(plot);
            if plot.cell.mood == Some(Mood::Blight) {
                blight::crack(plot);
            }
        }
        Cover::Valley | Cover::Woods | Cover::Mountain | Cover::Crag => {
            caves::build_walls(plot);
            match (plot.cell.cover, plot.cell.mood) {
                (Cover::Mountain | Cover::Crag, _) => peaks::raise(plot),
                (Cover::Valley, Some(Mood::Farmland)) => farms::till(plot),
                (_, Some(Mood::Blight)) => blight::crack(plot),
                _ => {}
            }
            flora::grow(plot);
        }
    }
}

/// A chunk is slanted, so Bevy's upright box around it would let half as much again through.
fn cull_chunks(
    rig: Res<CameraRig>,
    quality: Res<Quality>,
    camera: Single<(&Camera, &Transform), With<SceneCamera>>,
    mut meshes: Query<(&Extent, &mut Visibility)>,
) {
    let frustum =
        Frustum(ViewFrustum::from_clip_from_world(&(camera.0.clip_from_view() * camera.1.to_matrix().inverse())));
    let slant = Affine3A::from_mat3(Mat3::from_cols(lifted(centre(Hex::X), 0.0), Vec3::Y, lifted(centre(Hex::Y), 0.0)));
    for (extent, mut visibility) in &mut meshes {
        let (first, [before, after]) = ((extent.chunk * SIDE).as_vec2(), extent.overhang);
        let bounds = Aabb::from_min_max(lifted(first - before, 0.0), lifted(first + SIDE as f32 + after, extent.top));
        let is_worth_it = *quality == Quality::High || rig.distance() < extent.range;
        let shows = is_worth_it && frustum.intersects_obb(&bounds, &slant, true, false);
        visibility.set_if_neq(if shows { Visibility::Inherited } else { Visibility::Hidden });
    }
}
