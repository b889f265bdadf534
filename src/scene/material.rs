//! The one material of the diorama. On Low it is lit per vertex, which keeps it fast even without a GPU.

use bevy::{
    asset::{load_internal_asset, uuid_handle},
    mesh::{MeshVertexAttribute, MeshVertexBufferLayoutRef, VertexFormat},
    pbr::{MaterialPipeline, MaterialPipelineKey},
    prelude::*,
    render::render_resource::{AsBindGroup, CompareFunction, RenderPipelineDescriptor, SpecializedMeshPipelineError},
    shader::ShaderRef,
};

use super::{Quality, air::Setting};

const SOLIDS: Handle<Shader> = uuid_handle!("7c1d0b52-6e0a-4f6b-9a57-13a0d10a3a13");
const OVERLAYS: Handle<Shader> = uuid_handle!("7c1d0b52-6e0a-4f6b-9a57-13a0d10a3a14");
const CASTERS: Handle<Shader> = uuid_handle!("7c1d0b52-6e0a-4f6b-9a57-13a0d10a3a15");
const AIR: Handle<Shader> = uuid_handle!("7c1d0b52-6e0a-4f6b-9a57-13a0d10a3a16");
const POSES: Handle<Shader> = uuid_handle!("7c1d0b52-6e0a-4f6b-9a57-13a0d10a3a17");
const LIGHT: Handle<Shader> = uuid_handle!("7c1d0b52-6e0a-4f6b-9a57-13a0d10a3a18");
const HEAVENS: Handle<Shader> = uuid_handle!("7c1d0b52-6e0a-4f6b-9a57-13a0d10a3a19");
const WATER: Handle<Shader> = uuid_handle!("7c1d0b52-6e0a-4f6b-9a57-13a0d10a3a1a");

pub const SHELTER: MeshVertexAttribute = MeshVertexAttribute::new("Shelter", 1_313_131_313, VertexFormat::Unorm8x4);
/// At the place that the shaders give each.
const ATTRIBUTES: [MeshVertexAttribute; 6] = [
    Mesh::ATTRIBUTE_POSITION,
    Mesh::ATTRIBUTE_NORMAL,
    Mesh::ATTRIBUTE_UV_0,
    SHELTER,
    Mesh::ATTRIBUTE_TANGENT,
    Mesh::ATTRIBUTE_COLOR,
];

pub(super) fn plugin(app: &mut App) {
    load_internal_asset!(app, AIR, "../../assets/shaders/air.wgsl", Shader::from_wgsl);
    load_internal_asset!(app, POSES, "../../assets/shaders/poses.wgsl", Shader::from_wgsl);
    load_internal_asset!(app, LIGHT, "../../assets/shaders/light.wgsl", Shader::from_wgsl);
    load_internal_asset!(app, HEAVENS, "../../assets/shaders/heavens.wgsl", Shader::from_wgsl);
    load_internal_asset!(app, WATER, "../../assets/shaders/water.wgsl", Shader::from_wgsl);
    load_internal_asset!(app, SOLIDS, "../../assets/shaders/diorama.wgsl", Shader::from_wgsl);
    load_internal_asset!(app, OVERLAYS, "../../assets/shaders/overlays.wgsl", Shader::from_wgsl);
    load_internal_asset!(app, CASTERS, "../../assets/shaders/casters.wgsl", Shader::from_wgsl);
    app.add_plugins(MaterialPlugin::<Diorama>::default()).init_resource::<Materials>();
}

/// Which of the shaders' entry points draw a mesh.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, strum::VariantArray)]
pub enum Layer {
    Ground,
    /// With no water or parchment, which is far cheaper on Low.
    DryGround,
    River,
    Scenery,
    Life,
    /// Any `Shape::mesh`. An alpha below 1 glows, unlit by that much.
    Prop,
    /// A `Shape::rigged_mesh`, posed by its `MeshTag`.
    Miniature,
    /// A miniature on the land, which shows through what stands close before it.
    Token,
    /// Unlit, with positions that are already on the screen.
    PanelBackground,
    Sky,
    Shadow,
    /// Unlit and blended by vertex alpha, for marks that lie on a surface.
    Decal,
    Clouds,
    /// As `Marking`, and beneath it.
    Wash,
    /// As `Decal`, but nothing hides it.
    Marking,
    Downfall,
    Bolt,
}

impl Layer {
    /// The shader, and its entry points for vertices and fragments.
    fn program(self, quality: Quality) -> (Handle<Shader>, &'static str, &'static str) {
        match self {
            Self::DryGround if quality == Quality::Low => (SOLIDS, "dry_ground", "paint_dry_ground"),
            Self::Ground | Self::DryGround => (SOLIDS, "ground", "paint_ground"),
            Self::River => (SOLIDS, "river", "paint_river"),
            Self::Scenery => (SOLIDS, "scenery", "paint"),
            Self::Life => (SOLIDS, "life", "paint"),
            Self::Prop => (SOLIDS, "prop", "paint"),
            Self::Miniature => (SOLIDS, "miniature", "paint"),
            Self::Token => (SOLIDS, "token", "paint"),
            Self::PanelBackground => (OVERLAYS, "backing", "paint"),
            Self::Sky => (OVERLAYS, "sky", "paint_sky"),
            Self::Shadow => (OVERLAYS, "shadow", "paint"),
            Self::Decal => (OVERLAYS, "decal", "paint"),
            Self::Clouds => (OVERLAYS, "clouds", "paint_clouds"),
            Self::Wash | Self::Marking => (OVERLAYS, "marking", "paint"),
            Self::Downfall => (OVERLAYS, "downfall", "paint"),
            Self::Bolt => (OVERLAYS, "bolt", "paint"),
        }
    }

    /// The entry point that draws it for the sun.
    fn caster(self) -> &'static str {
        match self {
            Self::Ground | Self::DryGround => "ground",
            Self::Scenery => "scenery",
            Self::Life => "life",
            Self::Prop => "prop",
            Self::Miniature | Self::Token => "miniature",
            _ => "nothing",
        }
    }

    /// Blended layers are drawn in this order, wherever their meshes lie.
    fn blend_order(self) -> Option<f32> {
        match self {
            Self::Sky => Some(-2e4),
            Self::Shadow => Some(-1e4),
            Self::Decal => Some(0.0),
            Self::Clouds => Some(2.5e3),
            Self::Wash => Some(5e3),
            Self::Marking => Some(1e4),
            Self::Downfall | Self::Bolt => Some(1e5),
            _ => None,
        }
    }
}

/// One material for each layer.
#[derive(Resource)]
pub struct Materials(Vec<Handle<Diorama>>);

impl Materials {
    pub fn of(&self, layer: Layer) -> MeshMaterial3d<Diorama> {
        MeshMaterial3d(self.0[layer as usize].clone())
    }
}

impl FromWorld for Materials {
    fn from_world(world: &mut World) -> Self {
        let mut assets = world.resource_mut::<Assets<Diorama>>();
        let add = |&layer| assets.add(Diorama { setting: default(), layer, quality: default() });
        Self(<Layer as strum::VariantArray>::VARIANTS.iter().map(add).collect())
    }
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
#[bind_group_data(DioramaKey)]
pub struct Diorama {
    #[uniform(0)]
    pub(super) setting: Setting,
    pub(super) layer: Layer,
    pub(super) quality: Quality,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct DioramaKey(Layer, Quality);

impl From<&Diorama> for DioramaKey {
    fn from(material: &Diorama) -> Self {
        Self(material.layer, material.quality)
    }
}

impl Material for Diorama {
    fn vertex_shader() -> ShaderRef {
        SOLIDS.into()
    }

    fn fragment_shader() -> ShaderRef {
        SOLIDS.into()
    }

    fn prepass_vertex_shader() -> ShaderRef {
        CASTERS.into()
    }

    fn alpha_mode(&self) -> AlphaMode {
        if self.layer.blend_order().is_some() { AlphaMode::Blend } else { AlphaMode::Opaque }
    }

    fn depth_bias(&self) -> f32 {
        self.layer.blend_order().unwrap_or_default()
    }

    fn enable_prepass() -> bool {
        false
    }

    fn specialize(
        _: &MaterialPipeline,
        descriptor: &mut RenderPipelineDescriptor,
        layout: &MeshVertexBufferLayoutRef,
        key: MaterialPipelineKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        let DioramaKey(layer, quality) = key.bind_group_data;
        let present = (0..).zip(ATTRIBUTES).filter(|(_, attribute)| layout.0.contains(attribute.id));
        let placed = Vec::from_iter(present.map(|(place, attribute)| attribute.at_shader_location(place)));
        descriptor.vertex.buffers = vec![layout.0.get_layout(&placed)?];
        if descriptor.vertex.shader == CASTERS {
            descriptor.vertex.entry_point = Some(layer.caster().into());
            descriptor.fragment = None;
            return Ok(());
        }
        let (shader, vertex, fragment) = layer.program(quality);
        let high = (quality == Quality::High).then(|| "HIGH".into());
        if shader == OVERLAYS {
            descriptor.primitive.cull_mode = None;
        }
        if let Some(depth) = descriptor.depth_stencil.as_mut().filter(|_| layer == Layer::Downfall) {
            depth.depth_compare = Some(CompareFunction::LessEqual);
        }
        if let Some(stage) = &mut descriptor.fragment {
            stage.shader = shader.clone();
            stage.entry_point = Some(fragment.into());
            stage.shader_defs.extend(high.clone());
        }
        descriptor.vertex.shader = shader;
        descriptor.vertex.entry_point = Some(vertex.into());
        descriptor.vertex.shader_defs.extend(high);
        Ok(())
    }
}
