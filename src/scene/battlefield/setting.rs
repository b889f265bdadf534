//! What each terrain, kind of arena and feature looks like, from `battlefields.ron`.

use std::{
    collections::{BTreeMap, HashMap},
    sync::LazyLock,
};

use bevy::prelude::*;
use serde::Deserialize;

use super::ArenaLook;
use crate::{
    content::{ArenaKind, Feature, Terrain},
    scene::{
        Facet, Paint, Shape, circle, lifted,
        parts::{Dye, Dyes, Kit, placed, read},
        scatter,
    },
};

pub static LOOKS: LazyLock<BattlefieldLooks> =
    LazyLock::new(|| read(include_str!("../../../assets/looks/battlefields.ron")));

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BattlefieldLooks {
    pub terrains: HashMap<Terrain, TerrainLook>,
    features: HashMap<Feature, ArenaDressing>,
    /// Stands beside the path out of an exit.
    pub signpost: Prop,
    /// What stands in for a kit while snow lies.
    wintry: BTreeMap<String, Kit>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TerrainLook {
    pub dyes: Dyes,
    /// The height that the snowline must sink to; none underground, where there are no seasons.
    #[serde(default)]
    pub altitude: Option<f32>,
    /// How steeply the land around the arenas rises.
    pub relief: f32,
    /// Each with its share of the land around the arenas.
    pub scenery: Vec<(Prop, u32)>,
    arenas: HashMap<ArenaKind, ArenaDressing>,
    /// The whole dressing of an arena of this kind with just these features.
    #[serde(default)]
    blends: Vec<(ArenaKind, Vec<Feature>, ArenaDressing)>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ArenaDressing {
    pub floor: Option<Dye>,
    /// Covers all of the floor but its banks.
    pub pool: Option<Dye>,
    /// How far the arena sinks into a blue gloom, from 0 to 1.
    pub gloom: f32,
    /// Props along the far rim, each with how many there are.
    pub rim: Vec<(Prop, u32)>,
    /// Low props strewn over the floor, each with how many there are.
    pub litter: Vec<(Prop, u32)>,
}

/// A kit and its scale.
pub type Prop = (Kit, f32);

impl TerrainLook {
    /// The arena's blend if it has one; otherwise its kind, then its features.
    pub fn dressings(&self, arena: &ArenaLook) -> Vec<&ArenaDressing> {
        let mut blends = self.blends.iter();
        if let Some((.., blend)) = blends.find(|(kind, features, _)| *kind == arena.kind && *features == arena.features)
        {
            return vec![blend];
        }
        let features = arena.features.iter().map(|feature| &LOOKS.features[feature]);
        [&self.arenas[&arena.kind]].into_iter().chain(features).collect()
    }
}

/// The most that a prop may measure upwards, and from its front to its back.
pub struct PropLimits {
    pub height: f32,
    pub depth: f32,
}

impl PropLimits {
    pub fn under(height: f32) -> Self {
        Self { height, depth: f32::INFINITY }
    }
}

/// The diorama as it is being built.
pub struct DioramaBuilder {
    pub solid: Shape,
    pub shadows: Shadows,
    pub dyes: Dyes,
    snow: f32,
    seed: u32,
    draws: u32,
}

impl DioramaBuilder {
    pub fn new(dyes: Dyes, snow: f32, seed: u32) -> Self {
        Self { solid: Shape::default(), shadows: Shadows::default(), dyes, snow, seed, draws: 0 }
    }

    /// The next number in 0..1.
    pub fn chance(&mut self) -> f32 {
        self.draws += 1;
        scatter(self.seed, self.draws)
    }

    /// `paint` under this share of the season's snow.
    pub fn snowed(&self, paint: Paint, share: f32) -> Paint {
        paint.mixed(self.dyes.named("snow"), self.snow * share * (1.0 - paint.glow))
    }

    /// Stands a prop on `foot`, shrunk to what `room` allows for its half width, unless that would dwarf it.
    pub fn plant(&mut self, (kit, size): &Prop, foot: Vec3, yaw: f32, room: impl Fn(f32) -> PropLimits) {
        let kit = LOOKS.wintry.get(&kit.name).filter(|_| self.snow > 0.5).unwrap_or(kit);
        let mut model = kit.carve(&self.dyes);
        let (low, high) = model.bounds();
        let half_width = (high - low).xz().max_element() / 2.0;
        let wanted = size * (0.8 + 0.4 * self.chance());
        let room = room(half_width * wanted * 0.6);
        let widest = wanted.min(room.depth / (high.z - low.z));
        let scale = wanted.min(widest * 1.3).min(room.height / high.y);
        if scale < wanted * 0.25 {
            return;
        }
        let tone = 0.85 + 0.3 * self.chance();
        let settles = |facet: &Facet| if facet.centre().y > 0.08 && facet.normal().y > 0.58 { 0.85 } else { 0.0 };
        model.repaint(|facet| self.snowed(facet.paint.shaded(tone), settles(facet)));
        // What is cut down keeps some of its width, so that a low wall is still a wall.
        let spread = widest.min(scale * 1.45);
        self.solid
            .append(model.glint(), placed(foot, [0.0, yaw, 0.0], 1.0).with_scale(Vec3::new(spread, scale, spread)));
        if high.y * scale > 0.3 {
            self.shadows.cast(foot, half_width * spread * 1.25, high.y * scale);
        }
    }
}

/// Soft blots on the ground, for the decal material.
#[derive(Default)]
pub struct Shadows {
    positions: Vec<Vec3>,
    colours: Vec<[f32; 4]>,
}

impl Shadows {
    /// The decal material draws a mark a little nearer than it is; sinking it as far keeps it off the figures' bases.
    const SINK: f32 = 0.08;

    pub fn cast(&mut self, foot: Vec3, radius: f32, height: f32) {
        let fall = Vec2::new(0.22, -0.08) * height;
        let centre = foot + lifted(fall, -Self::SINK);
        let radii = Vec3::new(radius + fall.x * 0.8, 0.0, radius);
        let ring: Vec<_> = circle(10).map(|out| out * radii).collect();
        let ink = Paint::hex(0x101828).rgb;
        for (&a, &b) in ring.iter().zip(ring.iter().cycle().skip(1)) {
            let [middle, near_a, near_b] = [Vec3::ZERO, a * 0.65, b * 0.65].map(|offset| (offset, 0.42));
            for (offset, alpha) in [middle, near_a, near_b, near_a, (a, 0.0), (b, 0.0), near_a, (b, 0.0), near_b] {
                self.positions.push(centre + offset);
                self.colours.push(ink.extend(alpha).to_array());
            }
        }
    }

    pub fn append(&mut self, other: Self) {
        self.positions.extend(other.positions);
        self.colours.extend(other.colours);
    }

    pub fn mesh(self) -> Mesh {
        Mesh::new(bevy::mesh::PrimitiveTopology::TriangleList, default())
            .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, self.positions)
            .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, self.colours)
    }
}
