//! What lies behind the panels. A software renderer pays for every pixel, so the diorama is drawn only where it
//! shows, and a second camera draws the panels' large fills with a far cheaper shader than egui's.

use bevy::{
    asset::AssetEventSystems,
    camera::{
        CameraOutputMode, CameraUpdateSystems, SubCameraView, Viewport,
        visibility::{NoFrustumCulling, RenderLayers},
    },
    prelude::*,
};

use super::{
    Layer, Materials, Paint, Shape,
    camera::{SceneCamera, plain_camera},
};

const LAYER: usize = 1;

pub fn plugin(app: &mut App) {
    app.init_resource::<PanelBackground>()
        .add_systems(PreStartup, spawn_panel_camera)
        .add_systems(Startup, spawn_fills);
    app.add_systems(
        PostUpdate,
        (crop_the_scene, draw_fills)
            .in_set(PanelBackgroundSystems)
            .before(CameraUpdateSystems)
            .before(AssetEventSystems),
    );
}

/// What is written before this in `PostUpdate` shows in the same frame.
#[derive(SystemSet, Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct PanelBackgroundSystems;

/// In shares of the window, from its top left.
#[derive(Resource, Debug, Clone, Default, PartialEq)]
pub struct PanelBackground {
    /// Where the diorama shows, if not everywhere. The rest has the clear colour.
    pub scene: Option<Rect>,
    /// Convex outlines, the lowest first.
    pub fills: Vec<(Vec<Vec2>, Paint)>,
    /// Whether the rest keeps its pixels from the frame before, and is not cleared.
    pub retained: bool,
}

/// It covers the whole window, and is the one for panels to be drawn on.
#[derive(Component)]
pub struct PanelCamera;

#[derive(Component)]
struct Fills;

fn spawn_panel_camera(mut commands: Commands) {
    let camera = Camera { order: 1, clear_color: ClearColorConfig::None, ..default() };
    commands.spawn((PanelCamera, plain_camera(), camera, RenderLayers::layer(LAYER)));
}

fn spawn_fills(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    materials: Res<Materials>,
    mut scene: Single<&mut Camera, With<SceneCamera>>,
) {
    scene.output_mode = CameraOutputMode::Skip;
    commands.spawn((
        Fills,
        Mesh3d(meshes.add(mesh_of(&[]))),
        materials.of(Layer::PanelBackground),
        RenderLayers::layer(LAYER),
        NoFrustumCulling,
    ));
}

fn crop_the_scene(
    panel_background: Res<PanelBackground>,
    window: Single<&Window>,
    mut camera: Single<&mut Camera, With<SceneCamera>>,
) {
    let full_size = window.physical_size();
    let pixel = |share: Vec2| (share.clamp(Vec2::ZERO, Vec2::ONE) * full_size.as_vec2()).round().as_uvec2();
    let crop = panel_background
        .scene
        .map(|rect| URect::from_corners(pixel(rect.min), pixel(rect.max)))
        .filter(|rect| !rect.is_empty());
    let part = crop.map(|rect| SubCameraView { full_size, offset: rect.min.as_vec2(), size: rect.size() });
    if matches!(camera.clear_color, ClearColorConfig::None) != panel_background.retained {
        camera.clear_color = if panel_background.retained { ClearColorConfig::None } else { ClearColorConfig::Default };
    }
    if camera.sub_camera_view != part {
        camera.sub_camera_view = part;
        camera.viewport =
            crop.map(|rect| Viewport { physical_position: rect.min, physical_size: rect.size(), ..default() });
    }
}

/// The mesh is changed in place, as a new one would come a frame later than the panels.
fn draw_fills(
    panel_background: Res<PanelBackground>,
    fills: Single<&Mesh3d, With<Fills>>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    if panel_background.is_changed() {
        _ = meshes.insert(&fills.0, mesh_of(&panel_background.fills));
    }
}

fn mesh_of(fills: &[(Vec<Vec2>, Paint)]) -> Mesh {
    // A mesh cannot be empty, so one triangle lies off the screen.
    let mut shape = Shape::default();
    shape.triangle(Vec3::AXES.map(|corner| corner + 2.0), Paint::hex(0));
    for (nth, (outline, paint)) in fills.iter().enumerate() {
        // The greater depth is the nearer.
        let corners =
            outline.iter().map(|share| Vec3::new(2.0 * share.x - 1.0, 1.0 - 2.0 * share.y, 0.5 + 1e-4 * nth as f32));
        shape.polygon(&Vec::from_iter(corners), *paint);
    }
    shape.mesh()
}
