//! Painted miniatures: a body plan from `bodies.ron`, dressed in kits and dyed.

mod beast;
mod body;
mod items;
mod modded;
mod person;

use std::{collections::BTreeMap, sync::LazyLock};

use bevy::prelude::*;
use serde::Deserialize;

use self::{
    body::{Body, BodyStance},
    modded::WardrobeNo,
};
use super::{
    Paint, Shape,
    parts::{Dyes, Kit, PALETTE, read, read_tables},
};
use crate::content::{Content, CreatureId, HeroId};
use crate::rules::model::figure::Template;

pub use self::{
    items::{equipped, item_model},
    modded::check_looks,
};

/// How far a figure's feet are above the table.
pub const BASE_HEIGHT: f32 = 0.06;

static BODIES: LazyLock<BTreeMap<String, Body>> =
    LazyLock::new(|| read(include_str!("../../../assets/looks/bodies.ron")));
static LIVERIES: LazyLock<BTreeMap<String, Dyes>> =
    LazyLock::new(|| read(include_str!("../../../assets/looks/liveries.ron")));
const HERO_TEXT: &str = include_str!("../../../assets/looks/heroes.ron");
const CREATURE_TEXTS: [&str; 2] =
    [include_str!("../../../assets/looks/creatures.ron"), include_str!("../../../assets/looks/natives.ron")];
static HEROES: LazyLock<BTreeMap<String, Look>> = LazyLock::new(|| read(HERO_TEXT));
static CREATURES: LazyLock<BTreeMap<String, Look>> = LazyLock::new(|| read_tables(&CREATURE_TEXTS));

/// The entry, in each table, for ids that have no look of their own.
const STRANGER: &str = "stranger";

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum MiniatureId {
    Hero(HeroId),
    Creature(CreatureId),
    ModHero(WardrobeNo, HeroId),
    ModCreature(WardrobeNo, CreatureId),
}

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Look {
    body: String,
    size: Option<f32>,
    /// The radius of the base, before `size`.
    base: Option<f32>,
    head: Vec<Kit>,
    torso: Vec<Kit>,
    /// A hero's `torso` without its armour, where that differs.
    clothes: Option<Vec<Kit>>,
    right: Vec<Kit>,
    left: Vec<Kit>,
    /// What lies on the base.
    ground: Vec<Kit>,
    /// The creature that carries this one.
    mount: Option<String>,
    /// Dyes from `liveries.ron`, laid on in order, under `dyes`.
    livery: Vec<String>,
    dyes: Dyes,
}

/// A figure without its base, its feet at the origin.
#[derive(Debug, Clone)]
pub struct Sculpt {
    pub shape: Shape,
    /// The centre and radius of the head, for figures best shown as a bust.
    pub face: Option<(Vec3, f32)>,
    pub base_radius: f32,
    base_top: Paint,
}

impl MiniatureId {
    fn look(self) -> &'static Look {
        let (table, found) = match self {
            Self::Hero(id) => (&HEROES, HEROES.get(id.as_ref())),
            Self::Creature(id) => (&CREATURES, CREATURES.get(id.as_ref())),
            Self::ModHero(no, id) => (&HEROES, no.hero(id)),
            Self::ModCreature(no, id) => (&CREATURES, no.creature(id)),
        };
        found.unwrap_or_else(|| &table[STRANGER])
    }

    pub fn sculpt(self) -> Sculpt {
        self.look().sculpt_with_mount()
    }

    pub fn sculpt_on_foot(self) -> Sculpt {
        self.look().sculpt(&PALETTE, BodyStance::Standing)
    }
}

impl Look {
    fn sculpt_with_mount(&self) -> Sculpt {
        let Some(mount) = &self.mount else { return self.sculpt(&PALETTE, BodyStance::Standing) };
        let mount = &CREATURES[mount];
        let mut steed = mount.sculpt(&self.dyes_over(&PALETTE), BodyStance::Standing);
        let rider = self.sculpt(&PALETTE, BodyStance::Riding);
        let saddle = Vec3::Y * BODIES[&mount.body].back_height() * mount.size.unwrap_or(1.0);
        steed.shape.append(&rider.shape, Transform::from_translation(saddle));
        steed.face = rider.face.map(|(centre, radius)| (centre + saddle, radius));
        steed
    }

    fn dyes_over(&self, under: &Dyes) -> Dyes {
        self.livery.iter().fold(under.clone(), |dyes, livery| dyes.with(&LIVERIES[livery])).with(&self.dyes)
    }

    fn sculpt(&self, under: &Dyes, stance: BodyStance) -> Sculpt {
        let dyes = self.dyes_over(under);
        let size = self.size.unwrap_or(1.0);
        let mut frame = BODIES[&self.body].build(&dyes, stance);
        let sockets = [
            (&self.head, frame.head, default()),
            (&self.torso, frame.torso, default()),
            (&self.right, frame.right, frame.arms[0]),
            (&self.left, frame.left, frame.arms[1]),
            (&self.ground, Transform::IDENTITY, default()),
        ];
        for (kits, socket, hinge) in sockets {
            for kit in kits {
                frame.shape.attach(&kit.carve(&dyes), socket, hinge);
            }
        }
        let mut shape = Shape::default();
        shape.append(&frame.shape, Transform::from_scale(Vec3::splat(size)));
        Sculpt {
            shape,
            face: frame.bust.then_some((frame.head.translation * size, frame.head.scale.y * size)),
            base_radius: self.base.unwrap_or(0.33) * size,
            base_top: dyes.named("base"),
        }
    }
}

impl Sculpt {
    /// A round base to fit.
    pub fn base(&self, rim: Paint, top: Paint) -> Shape {
        let radius = self.base_radius;
        let mut shape = Shape::default();
        shape.lathe(Vec3::ZERO, &[(radius, 0.0), (radius - 0.02, BASE_HEIGHT - 0.01)], 14, rim);
        shape.lathe(Vec3::ZERO, &[(radius - 0.07, BASE_HEIGHT - 0.01), (radius - 0.085, BASE_HEIGHT)], 14, top);
        shape
    }

    fn on_plain_base(&self) -> Shape {
        let mut shape = self.base(PALETTE.named("base-rim"), self.base_top);
        shape.append(&self.shape, Transform::from_translation(Vec3::Y * BASE_HEIGHT));
        shape
    }
}

pub fn figure_of(content: &Content, template: Template) -> MiniatureId {
    match template {
        Template::Hero(id) => MiniatureId::of_hero(content, id),
        Template::Creature(id) => MiniatureId::of_creature(content, id),
    }
}

/// A figure on a plain base, facing +Z. A person is about 1 tall.
pub fn miniature(figure: MiniatureId) -> Shape {
    figure.sculpt().on_plain_base()
}

#[cfg(test)]
mod tests;
