//! The one material of the diorama. It is lit per vertex, which keeps it fast even without a GPU.

use bevy::{
    asset::{load_internal_asset, uuid_handle},
    mesh::MeshVertexBufferLayoutRef,
    pbr::{MaterialPipeline, MaterialPipelineKey},
    prelude::*,
    render::render_resource::{AsBindGroup, RenderPipelineDescriptor, ShaderType, SpecializedMeshPipelineError},
    shader::ShaderRef,
};

const SHADER: Handle<Shader> = uuid_handle!("7c1d0b52-6e0a-4f6b-9a57-13a0d10a3a13");

/// How many seasonal colours the shader holds.
pub const SWATCHES: usize = 11;

pub(super) fn plugin(app: &mut App) {
    load_internal_asset!(app, SHADER, "../../assets/shaders/diorama.wgsl", Shader::from_wgsl);
    app.add_plugins(MaterialPlugin::<Diorama>::default()).init_resource::<Materials>();
}

#[derive(Resource)]
pub struct Materials {
    /// For any mesh with positions, normals and colours. An alpha below 1 glows, unlit by that much.
    pub figures: Handle<Diorama>,
    /// Unlit and blended by vertex alpha, for marks that lie on a surface. Needs positions and colours.
    pub decals: Handle<Diorama>,
    /// As `decals`, but nothing hides it.
    pub markings: Handle<Diorama>,
    /// As `markings`, and beneath them.
    pub(super) washes: Handle<Diorama>,
    /// Unlit, with positions that are already on the screen.
    pub(super) panel_background: Handle<Diorama>,
    pub(super) land: Handle<Diorama>,
    pub(super) dry_land: Handle<Diorama>,
    pub(super) scenery: Handle<Diorama>,
    pub(super) shadows: Handle<Diorama>,
    pub(super) downfall: Handle<Diorama>,
}

impl FromWorld for Materials {
    fn from_world(world: &mut World) -> Self {
        let mut assets = world.resource_mut::<Assets<Diorama>>();
        let mut add = |layer| assets.add(Diorama { air: Air::default(), layer });
        Self {
            figures: add(Layer::Figure),
            decals: add(Layer::Decal),
            markings: add(Layer::Marking),
            washes: add(Layer::Wash),
            panel_background: add(Layer::PanelBackground),
            land: add(Layer::Ground),
            dry_land: add(Layer::DryGround),
            scenery: add(Layer::Scenery),
            shadows: add(Layer::Shadow),
            downfall: add(Layer::Downfall),
        }
    }
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
#[bind_group_data(Layer)]
pub struct Diorama {
    #[uniform(0)]
    pub(super) air: Air,
    layer: Layer,
}

/// Which of the shader's entry points draw a mesh.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Layer {
    Ground,
    DryGround,
    Scenery,
    Figure,
    PanelBackground,
    Shadow,
    Decal,
    Wash,
    Marking,
    Downfall,
}

impl From<&Diorama> for Layer {
    fn from(material: &Diorama) -> Self {
        material.layer
    }
}

/// Light, season and weather, field for field as the shader has them. Colours are linear.
#[derive(ShaderType, Debug, Clone, PartialEq)]
pub(super) struct Air {
    /// Alpha is how full a tree of that colour is.
    pub palette: [Vec4; SWATCHES],
    /// The colour, and how much of it veils the top of the screen.
    pub haze: Vec4,
    pub downfall_colour: Vec4,
    /// The share of particles shown, screens fallen a second, width, and length.
    pub downfall: Vec4,
    pub to_sun: Vec3,
    /// Snow settles above this height.
    pub snowline: f32,
    pub sunlight: Vec3,
    pub wind: f32,
    pub skylight: Vec3,
    pub lightning: f32,
    pub firelight: Vec3,
    /// 1 while water, wind and weather move, and 0 while they rest.
    pub motion: f32,
    pub party: Vec3,
    /// Trees within this distance of the party make way for it.
    pub clearing: f32,
}

impl Default for Air {
    fn default() -> Self {
        Self {
            palette: [Vec4::ONE; SWATCHES],
            haze: Vec4::ZERO,
            downfall_colour: Vec4::ZERO,
            downfall: Vec4::ZERO,
            to_sun: Vec3::new(-0.48, 0.8, 0.36),
            snowline: 2.0,
            sunlight: Vec3::new(0.8, 0.72, 0.56),
            wind: 0.0,
            skylight: Vec3::new(0.42, 0.46, 0.56),
            lightning: 0.0,
            firelight: Vec3::ZERO,
            motion: 0.0,
            party: Vec3::ZERO,
            clearing: 0.0,
        }
    }
}

impl Material for Diorama {
    fn vertex_shader() -> ShaderRef {
        SHADER.into()
    }

    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode {
        match self.layer {
            Layer::Ground | Layer::DryGround | Layer::Scenery | Layer::Figure | Layer::PanelBackground => {
                AlphaMode::Opaque
            }
            Layer::Shadow | Layer::Decal | Layer::Wash | Layer::Marking | Layer::Downfall => AlphaMode::Blend,
        }
    }

    /// Blended layers are drawn in this order, wherever their meshes lie.
    fn depth_bias(&self) -> f32 {
        match self.layer {
            Layer::Shadow => -1e4,
            Layer::Ground
            | Layer::DryGround
            | Layer::Scenery
            | Layer::Figure
            | Layer::PanelBackground
            | Layer::Decal => 0.0,
            Layer::Wash => 5e3,
            Layer::Marking => 1e4,
            Layer::Downfall => 1e5,
        }
    }

    fn enable_prepass() -> bool {
        false
    }

    fn enable_shadows() -> bool {
        false
    }

    fn specialize(
        _: &MaterialPipeline,
        descriptor: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: MaterialPipelineKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        let (vertex, fragment) = match key.bind_group_data {
            Layer::Ground => ("ground", "paint_ground"),
            Layer::DryGround => ("dry_ground", "paint_dry_ground"),
            Layer::Scenery => ("scenery", "paint"),
            Layer::Figure => ("figure", "paint"),
            Layer::PanelBackground => ("backing", "paint"),
            Layer::Shadow => ("shadow", "paint"),
            Layer::Decal => ("decal", "paint"),
            Layer::Wash | Layer::Marking => ("marking", "paint"),
            Layer::Downfall => ("downfall", "paint"),
        };
        descriptor.vertex.entry_point = Some(vertex.into());
        if let Some(stage) = &mut descriptor.fragment {
            stage.entry_point = Some(fragment.into());
        }
        if matches!(
            key.bind_group_data,
            Layer::PanelBackground | Layer::Shadow | Layer::Decal | Layer::Wash | Layer::Marking | Layer::Downfall
        ) {
            descriptor.primitive.cull_mode = None;
        }
        Ok(())
    }
}
