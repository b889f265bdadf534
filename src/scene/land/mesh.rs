//! Meshes in the land's own vertex format, whose colours follow the season without being rebuilt.

use bevy::{
    asset::RenderAssetUsages,
    mesh::{Indices, PrimitiveTopology, VertexAttributeValues},
    prelude::*,
};

use crate::scene::{Paint, Shape, air::Swatch, material::SHELTER};

/// As far as snow is concerned, this is lower than anything.
pub const SNOWLESS: f32 = -20.0;

#[derive(Debug, Clone, Copy, Default)]
pub struct Vertex {
    pub position: Vec3,
    /// Its length is how open it is to the sky.
    pub normal: Vec3,
    /// Ground: the depth of water, and how unknown the land is. Scenery: the foot of its tree, in X and Z.
    pub footing: Vec2,
    /// Ground: half the slope of the skyline to the east and to the west. Scenery: how much snow it sheds, and whether it is built.
    /// Then how far it is underground, and how near to something that glows. Each is from 0 to 1.
    pub shelter: Vec4,
    /// The swatch, how much of it to add, the height as snow feels it, and the height up a tree.
    /// Ground has its share of meadow for the first, and the brightness of parchment for the last.
    pub season: Vec4,
    pub colour: Vec4,
}

/// How a shape takes the seasons.
#[derive(Debug, Clone, Copy, Default)]
pub struct Coat {
    /// The shape's own paint then gives only the brightness.
    pub swatch: Option<Swatch>,
    /// Added to its height when snow settles.
    pub chill: f32,
    /// It sways, and makes way for the party.
    pub rooted: bool,
    /// How much snow the foot of each facet sheds. At a half it is bare.
    pub shed: f32,
    /// It shows courses of stone or tile from close to.
    pub built: bool,
    pub gloom: f32,
    pub glow: f32,
}

impl Coat {
    pub const BARE: Self =
        Self { swatch: None, chill: SNOWLESS, rooted: false, shed: 0.0, built: false, gloom: 0.0, glow: 0.0 };

    pub fn of(swatch: Swatch) -> Self {
        Self { swatch: Some(swatch), ..default() }
    }

    pub fn chilled(self, chill: f32) -> Self {
        Self { chill, ..self }
    }

    pub fn vertex(self, position: Vec3, normal: Vec3, paint: Paint) -> Vertex {
        let colour = Vec4::from(paint.vertex_colour());
        let (colour, swatch, share) = match self.swatch {
            Some(swatch) => (colour * Vec4::W, f32::from(swatch as u8), paint.rgb.x),
            None => (colour, 0.0, 0.0),
        };
        let season = Vec4::new(swatch, share, position.y + self.chill, 0.0);
        let shelter = Vec4::new(self.shed, self.built.into(), self.gloom, self.glow);
        Vertex { position, normal, footing: Vec2::ZERO, shelter, season, colour }
    }
}

/// The paint of a shape that takes its colour from a swatch.
pub fn tone(brightness: f32) -> Paint {
    Paint { rgb: Vec3::splat(brightness), glow: 0.0 }
}

#[derive(Default)]
pub struct LandMesh {
    vertices: Vec<Vertex>,
    indices: Vec<u32>,
}

impl LandMesh {
    pub fn push(&mut self, vertex: Vertex) -> u32 {
        self.vertices.push(vertex);
        self.vertices.len() as u32 - 1
    }

    pub fn join(&mut self, corners: [u32; 3]) {
        self.indices.extend(corners);
    }

    pub fn triangle(&mut self, corners: [Vertex; 3]) {
        // The two halves of a flat quad share two vertices, and vertices are what a software renderer pays for.
        let corners = corners.map(|corner| {
            let is_same = |other: &Vertex| {
                other.position == corner.position
                    && other.colour == corner.colour
                    && other.season == corner.season
                    && other.shelter == corner.shelter
                    && other.normal.abs_diff_eq(corner.normal, 0.01)
            };
            let back = self.vertices.iter().rev().take(4).position(is_same);
            back.map(|back| (self.vertices.len() - 1 - back) as u32).unwrap_or_else(|| self.push(corner))
        });
        self.join(corners);
    }

    /// Joins three vertices so that they show from above.
    pub fn join_upward(&mut self, [a, b, c]: [u32; 3]) {
        let [from, left, right] = [a, b, c].map(|at| self.vertices[at as usize].position);
        self.join(if (left - from).cross(right - from).y >= 0.0 { [a, b, c] } else { [a, c, b] });
    }

    /// A band that shows from above, through pairs of vertices on its two sides.
    pub fn strip(&mut self, rungs: impl IntoIterator<Item = [Vertex; 2]>) {
        let rungs: Vec<_> = rungs.into_iter().map(|rung| rung.map(|vertex| self.push(vertex))).collect();
        for pair in rungs.windows(2) {
            self.join_upward([pair[0][0], pair[0][1], pair[1][1]]);
            self.join_upward([pair[0][0], pair[1][1], pair[1][0]]);
        }
    }

    /// Adds a shape, darker towards its foot, less the undersides that lie on the ground.
    pub fn stamp(&mut self, shape: &Shape, placed: Transform, coat: Coat) {
        let top = shape.corners().fold(0.01, |top, corner| corner.y.max(top));
        for facet in &shape.facets {
            let normal = (placed.rotation * (facet.normal() / placed.scale)).normalize_or(Vec3::Y);
            let highest = facet.corners.iter().fold(f32::MIN, |top, corner| corner.y.max(top));
            if normal.y > -0.8 || highest > 0.25 * top {
                self.triangle(facet.corners.map(|corner| {
                    let shade = 0.66 + 0.42 * (corner.y / top * 1.2).clamp(0.0, 1.0);
                    let mut vertex = coat.vertex(placed.transform_point(corner), normal * shade, facet.paint);
                    vertex.shelter.x *= f32::from(corner.y < highest);
                    if coat.rooted {
                        vertex.footing = placed.translation.xz();
                        vertex.season.w = (vertex.position.y - placed.translation.y).max(1e-3);
                    }
                    vertex
                }));
            }
        }
    }

    /// The height of its highest vertex.
    pub fn top(&self) -> f32 {
        self.vertices.iter().fold(0.0, |top, vertex| vertex.position.y.max(top))
    }

    pub fn finish(self) -> Option<Mesh> {
        let vertices = &self.vertices;
        let bytes = |vertex: &Vertex| (vertex.shelter * 255.0).round().to_array().map(|share| share as u8);
        let mesh = Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::RENDER_WORLD)
            .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, Vec::from_iter(vertices.iter().map(|v| v.position)))
            .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, Vec::from_iter(vertices.iter().map(|v| v.normal)))
            .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, Vec::from_iter(vertices.iter().map(|v| v.footing)))
            .with_inserted_attribute(SHELTER, VertexAttributeValues::Unorm8x4(vertices.iter().map(bytes).collect()))
            .with_inserted_attribute(Mesh::ATTRIBUTE_TANGENT, Vec::from_iter(vertices.iter().map(|v| v.season)))
            .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, Vec::from_iter(vertices.iter().map(|v| v.colour)));
        // They stay short unless there are too many vertices.
        let mut indices = Indices::U16(Vec::new());
        indices.extend(self.indices);
        (!indices.is_empty()).then(|| mesh.with_inserted_indices(indices))
    }
}
