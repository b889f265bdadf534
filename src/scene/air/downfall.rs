//! Rain, snow and leaves: a sheet of particles that the shader moves across the screen.

use bevy::{
    asset::RenderAssetUsages,
    camera::visibility::NoFrustumCulling,
    light::NotShadowCaster,
    mesh::{Indices, PrimitiveTopology},
    prelude::*,
};

use crate::scene::{Layer, Materials, Motion, SceneSystems, scatter};

const PARTICLES: u32 = 1100;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_downfall).add_systems(Update, hide_still_drops.in_set(SceneSystems::Frame));
}

#[derive(Component)]
struct Downfall;

fn spawn_downfall(mut commands: Commands, mut meshes: ResMut<Assets<Mesh>>, materials: Res<Materials>) {
    let lots: Vec<_> = (0..PARTICLES).flat_map(|at| [[0, 1, 2].map(|salt| scatter(at, salt)); 4]).collect();
    let corners: Vec<_> = (0..PARTICLES).flat_map(|_| [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y]).collect();
    let indices = (0..PARTICLES).flat_map(|at| [0, 1, 2, 0, 2, 3].map(|corner| 4 * at + corner)).collect();
    let mesh = Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, lots)
        .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, corners)
        .with_inserted_indices(Indices::U32(indices));
    commands.spawn((
        Downfall,
        Mesh3d(meshes.add(mesh)),
        materials.of(Layer::Downfall),
        NoFrustumCulling,
        NotShadowCaster,
    ));
}

/// Drops that hang still would look like a dirty screen.
fn hide_still_drops(motion: Res<Motion>, mut visibility: Single<&mut Visibility, With<Downfall>>) {
    visibility.set_if_neq(if motion.ambient { Visibility::Inherited } else { Visibility::Hidden });
}
