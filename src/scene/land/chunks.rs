//! The land is drawn in square chunks of hexes, which are culled and rebuilt one by one.

use bevy::{
    camera::{
        primitives::{Aabb, Frustum},
        visibility::NoFrustumCulling,
    },
    light::NotShadowCaster,
    math::{Affine3A, primitives::ViewFrustum},
    platform::collections::{HashMap, HashSet},
    prelude::*,
    render::{RenderApp, mesh::allocator::MeshAllocatorSettings},
};
use hexx::Hex;
use rayon::prelude::*;

use super::{
    CAVERN_FLOOR, LandRoot, Relief, ground,
    layout::{centre, square},
    mesh::LandMesh,
    plot::{Dressing, HexPlot},
    scenery,
};
use crate::scene::{
    Landscape, Layer, Materials, PictureCamera, Quality, SceneSystems,
    air::{CurrentSetting, Lamp, Lamps},
    busy::BusyFrames,
    camera::SceneCamera,
    lifted,
};

const SIDE: i32 = 3;
/// A cell shapes the land up to this many hexes away.
const INFLUENCE: i32 = 2;
/// On Low and on High. Each is held three times over until its frame is drawn, which a machine with no GPU feels.
const CHUNKS_PER_FRAME: [usize; 2] = [20, 96];
/// Meshes share buffers of at most this size. A larger one is copied as it grows, and is seldom empty enough to be freed.
const SLAB_BYTES: u64 = 4 << 20;
const SHALLOWS_DEPTH: f32 = 0.1;
/// On High, what is this many hexes out of view can still throw a shadow or a light into it.
const CASTING: f32 = 2.0;

pub(super) fn plugin(app: &mut App) {
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        let mut settings = renderer.world_mut().get_resource_or_init::<MeshAllocatorSettings>();
        settings.slab_allocator_settings.max_slab_size = SLAB_BYTES;
        settings.slab_allocator_settings.large_threshold = SLAB_BYTES / 2;
    }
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

/// One of a chunk's meshes.
#[derive(Debug, Clone, Copy, PartialEq)]
enum ChunkPart {
    DryGround,
    Ground,
    Rivers,
    Scenery,
    Leaves,
    Boughs,
    Details,
    Life,
    Shadows,
}

impl ChunkPart {
    fn layer(self) -> Layer {
        match self {
            Self::DryGround => Layer::DryGround,
            Self::Ground => Layer::Ground,
            Self::Rivers => Layer::River,
            Self::Scenery | Self::Leaves | Self::Boughs | Self::Details => Layer::Scenery,
            Self::Life => Layer::Life,
            Self::Shadows => Layer::Shadow,
        }
    }

    /// From further off than this it is too small to be worth drawing.
    fn range(self, quality: Quality) -> f32 {
        let [low, high] = match self {
            Self::DryGround | Self::Ground | Self::Rivers => [f32::MAX; 2],
            Self::Scenery | Self::Leaves | Self::Boughs => [220.0, f32::MAX],
            Self::Details => [55.0, 200.0],
            Self::Life => [30.0, 160.0],
            Self::Shadows => [65.0, 65.0],
        };
        if quality == Quality::High { high } else { low }
    }
}

#[derive(Component)]
struct Extent {
    chunk: IVec2,
    part: ChunkPart,
    top: f32,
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
            let looks = (Mesh3d(meshes.add(mesh)), materials.of(Layer::Ground), NotShadowCaster);
            Some(commands.spawn((looks, Transform::from_xyz(0.0, height, 0.0), NoFrustumCulling, ChildOf(*root))).id())
        };
        let (ocean, shallows) = (sea_around(reach * SIDE, 0.0), sea_around(0, -SHALLOWS_DEPTH));
        let stale = square(IVec2::splat(-reach), IVec2::splat(reach - 1)).collect();
        *chunks = Chunks { stale, reach, ocean, shallows, quality: *quality, ..default() };
    } else {
        let margin = Hex::new(INFLUENCE + ground::SHADOW_REACH / 2, INFLUENCE);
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
    due.truncate(CHUNKS_PER_FRAME[usize::from(chunks.quality == Quality::High)]);

    let quality = chunks.quality;
    let made: Vec<_> = due.into_par_iter().map(|chunk| (chunk, build(&relief, chunk, quality))).collect();
    for (chunk, (parts, mut lamps)) in made {
        let spawned = parts.into_iter().filter_map(|(part, mesh)| {
            let top = if part == ChunkPart::Life { 4.0 } else { mesh.top() };
            let looks = (Mesh3d(meshes.add(mesh.finish()?)), materials.of(part.layer()));
            let mut entity = commands.spawn((looks, Extent { chunk, part, top }, NoFrustumCulling, ChildOf(*root)));
            entity.insert_if(NotShadowCaster, || matches!(part, ChunkPart::Rivers | ChunkPart::Shadows));
            Some(entity.insert(Lamps(std::mem::take(&mut lamps))).id())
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

fn build(relief: &Relief, chunk: IVec2, quality: Quality) -> ([(ChunkPart, LandMesh); 9], Vec<Lamp>) {
    let mut dressing = Dressing::default();
    for hex in square(chunk * SIDE, chunk * SIDE + SIDE - 1) {
        scenery::dress(&mut HexPlot::new(relief, hex.into(), quality, &mut dressing));
    }
    let [dry, mixed] = ground::build(relief, chunk * SIDE, SIDE, quality, &mut dressing.scenery);
    let parts = [
        (ChunkPart::DryGround, dry),
        (ChunkPart::Ground, mixed),
        (ChunkPart::Rivers, dressing.rivers),
        (ChunkPart::Scenery, dressing.scenery),
        (ChunkPart::Leaves, dressing.leaves),
        (ChunkPart::Boughs, dressing.boughs),
        (ChunkPart::Details, dressing.details),
        (ChunkPart::Life, dressing.life),
        (ChunkPart::Shadows, dressing.shadows),
    ];
    (parts, dressing.lamps)
}

/// A chunk is slanted, so Bevy's upright box around it would let half as much again through.
fn cull_chunks(
    (quality, setting): (Res<Quality>, Res<CurrentSetting>),
    camera: Single<(&Camera, &Transform), With<SceneCamera>>,
    pictures: Query<(), With<PictureCamera>>,
    mut meshes: Query<(&Extent, &mut Visibility)>,
) {
    let (camera, eye) = *camera;
    let frustum = Frustum(ViewFrustum::from_clip_from_world(&(camera.clip_from_view() * eye.to_matrix().inverse())));
    let slant = Affine3A::from_mat3(Mat3::from_cols(lifted(centre(Hex::X), 0.0), Vec3::Y, lifted(centre(Hex::Y), 0.0)));
    let (margin, in_leaf) = (if *quality == Quality::High { CASTING } else { 0.0 }, setting.0.air.is_in_leaf());
    for (&Extent { chunk, part, top }, mut visibility) in &mut meshes {
        // The ground runs from one hex's middle to another's, and what stands on it from a hex before.
        let before = margin + f32::from(!matches!(part, ChunkPart::DryGround | ChunkPart::Ground));
        let first = (chunk * SIDE).as_vec2();
        let bounds =
            Aabb::from_min_max(lifted(first - before, CAVERN_FLOOR), lifted(first + SIDE as f32 + margin, top));
        let is_near = slant.transform_point3a(bounds.center).distance(eye.translation.into()) < part.range(*quality);
        let is_in_season = part != if in_leaf { ChunkPart::Boughs } else { ChunkPart::Leaves };
        let is_in_view = !pictures.is_empty() || frustum.intersects_obb(&bounds, &slant, true, false);
        visibility.set_if_neq(if is_near && is_in_season && is_in_view {
            Visibility::Inherited
        } else {
            Visibility::Hidden
        });
    }
}
