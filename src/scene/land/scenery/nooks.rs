//! Nooks: small scenes from the looks files, with parts that stand still and parts that live.

use std::{collections::BTreeMap, f32::consts::TAU, sync::LazyLock};

use bevy::prelude::*;
use serde::Deserialize;

use super::smoke;
use crate::scene::{
    Paint, Shape,
    air::{Lamps, Swatch},
    land::{
        mesh::{Coat, Vertex, tone},
        plot::HexPlot,
    },
    parts::{ModelPart, PALETTE, Point, carve, placed, read_tables},
    scatter,
};

/// Glowing things nearer to each other than this give one light.
pub const LAMP_SPACING: f32 = 0.36;
/// The dyes that follow the season.
const SEASONAL: [(&str, Swatch); 3] = [("leaf", Swatch::Oak), ("needle", Swatch::Needles), ("grass", Swatch::Grass)];

static NOOKS: LazyLock<BTreeMap<NookName, Nook>> = LazyLock::new(|| {
    let looks: BTreeMap<NookName, NookLook> = read_tables(&[
        include_str!("../../../../assets/looks/nooks/dwellings.ron"),
        include_str!("../../../../assets/looks/nooks/country.ron"),
        include_str!("../../../../assets/looks/nooks/sights.ron"),
        include_str!("../../../../assets/looks/nooks/caverns.ron"),
    ]);
    looks.into_iter().map(|(name, look)| (name, Nook::of(look))).collect()
});

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(transparent)]
pub struct NookName(String);

impl From<&str> for NookName {
    fn from(name: &str) -> Self {
        Self(name.to_owned())
    }
}

#[derive(Deserialize, Default)]
#[serde(default, deny_unknown_fields)]
struct NookLook {
    still: Vec<ModelPart>,
    life: Vec<LivingLook>,
}

#[derive(Deserialize, Default)]
#[serde(default, deny_unknown_fields)]
struct LivingLook {
    parts: Vec<ModelPart>,
    at: Point,
    turn: f32,
    gait: Gait,
    when: Hours,
}

/// How a living part moves. A number is the radius of its round, or the height of its fall.
#[derive(Debug, Clone, Copy, Default, Deserialize)]
pub enum Gait {
    Still,
    #[default]
    Breathe,
    Work,
    Graze(f32),
    Walk(f32),
    Fly(f32),
    Sail(f32),
    Spin,
    Turn,
    Float,
    Flicker,
    Flutter,
    Pour(f32),
}

impl Gait {
    /// As `poses.wgsl` numbers it, and its reach.
    fn code(self) -> (f32, f32) {
        match self {
            Self::Still => (0.0, 0.0),
            Self::Breathe => (1.0, 0.0),
            Self::Work => (2.0, 0.0),
            Self::Graze(reach) => (3.0, reach),
            Self::Walk(reach) => (4.0, reach),
            Self::Fly(reach) => (5.0, reach),
            Self::Sail(reach) => (6.0, reach),
            Self::Spin => (7.0, 0.0),
            Self::Turn => (8.0, 0.0),
            Self::Float => (9.0, 0.0),
            Self::Flicker => (10.0, 0.0),
            Self::Flutter => (11.0, 0.0),
            Self::Pour(reach) => (12.0, reach),
        }
    }
}

/// When a living part is there. Mild is any season but winter.
#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize)]
pub enum Hours {
    #[default]
    Always,
    Day,
    Night,
    Mild,
    MildDay,
    MildNight,
    Winter,
}

pub struct Living {
    pub shape: Shape,
    pub frame: Transform,
    pub gait: Gait,
    pub when: Hours,
}

struct Nook {
    still: Vec<(Option<Swatch>, Shape)>,
    plumes: Vec<Vec3>,
    life: Vec<Living>,
    lamps: Lamps,
}

impl Nook {
    fn of(look: NookLook) -> Self {
        let living = |own: LivingLook| Living {
            shape: carve(&own.parts, &PALETTE).glint().clone(),
            frame: placed(own.at, [0.0, own.turn, 0.0], 1.0),
            gait: own.gait,
            when: own.when,
        };
        let (life, mut still) = (Vec::from_iter(look.life.into_iter().map(living)), by_swatch(&look.still));
        let plumes = smoke::take_plumes(&mut still[0].1);
        let mut glowing = still[0].1.glint().clone();
        for own in life.iter().filter(|own| matches!(own.when, Hours::Always | Hours::Night)) {
            glowing.append(&own.shape, own.frame);
        }
        Self { lamps: Lamps::of(&glowing, LAMP_SPACING), still, plumes, life }
    }
}

/// What keeps its colour comes first. A facet follows the season if it changes when the seasonal dyes do.
fn by_swatch(parts: &[ModelPart]) -> Vec<(Option<Swatch>, Shape)> {
    const KEY: f32 = 0.25;
    let mut keys = PALETTE.clone();
    for ((name, _), axis) in SEASONAL.into_iter().zip(Vec3::AXES) {
        keys.set(name, Paint { rgb: axis * KEY, glow: 0.0 });
    }
    let mut shapes = vec![(None, Shape::default())];
    shapes.extend(SEASONAL.map(|(_, swatch)| (Some(swatch), Shape::default())));
    for (facet, mut keyed) in carve(parts, &PALETTE).facets.into_iter().zip(carve(parts, &keys).facets) {
        let key = keyed.paint.rgb;
        if keyed.paint == facet.paint {
            shapes[0].1.facets.push(facet);
        } else {
            keyed.paint = tone(key.max_element() / KEY);
            shapes[1 + key.max_position()].1.facets.push(keyed);
        }
    }
    shapes
}

impl NookName {
    pub fn exists(&self) -> bool {
        NOOKS.contains_key(self)
    }

    /// Stands it on the ground, facing along `heading`, and keeps a circle of `radius` clear.
    pub fn stand(&self, plot: &mut HexPlot, spot: Vec2, heading: Vec2, radius: f32) {
        self.put(plot, plot.stand(spot, heading, 1.0));
        plot.take(spot, radius);
    }

    pub fn put(&self, plot: &mut HexPlot, frame: Transform) {
        let (nook, coat) = (&NOOKS[self], plot.coat_at(frame.translation.xz()));
        for (swatch, shape) in &nook.still {
            plot.dressing.details.stamp(shape, frame, Coat { swatch: *swatch, built: swatch.is_none(), ..coat });
        }
        for &plume in &nook.plumes {
            smoke::send_up(plot, frame.transform_point(plume));
        }
        for living in &nook.life {
            living.put(plot, frame);
        }
        plot.dressing.lamps.extend(nook.lamps.0.iter().map(|lamp| lamp.placed(&frame)));
    }
}

impl Living {
    /// The shader is given each corner as it was modelled, and where to put it.
    pub fn put(&self, plot: &mut HexPlot, within: Transform) {
        let Transform { translation: mut pivot, rotation, scale } = within * self.frame;
        if self.frame.translation.y == 0.0 {
            pivot.y += plot.relief.on_ground(pivot.xz()).y - plot.relief.on_ground(within.translation.xz()).y;
        }
        let ((gait, reach), coat) = (self.gait.code(), plot.coat_at(pivot.xz()));
        let heading = rotation.to_euler(EulerRot::YXZ).0.rem_euclid(TAU) / TAU;
        let phase = scatter(pivot.x.to_bits() ^ reach.to_bits(), pivot.z.to_bits() ^ pivot.y.to_bits());
        for facet in &self.shape.facets {
            plot.dressing.life.triangle(facet.corners.map(|corner| Vertex {
                position: corner * scale,
                normal: facet.normal(),
                footing: pivot.xz(),
                shelter: Vec4::new(heading, phase, coat.gloom, coat.glow),
                season: Vec4::new(gait, f32::from(self.when as u8), pivot.y, reach * scale.y),
                colour: facet.paint.vertex_colour().into(),
            }));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::parts::read;

    #[test]
    fn every_nook_builds() {
        for (name, nook) in NOOKS.iter() {
            let shapes = nook.still.iter().map(|(_, shape)| shape).chain(nook.life.iter().map(|own| &own.shape));
            assert!(shapes.map(|shape| shape.facets.len()).sum::<usize>() > 0, "{name:?} is empty");
        }
    }

    #[test]
    fn only_what_has_a_seasonal_dye_follows_the_season() {
        let parts: Vec<ModelPart> = read(r#"[Box((0, 0, 0), (1, 1, 1), "needle-"), Patch((0, 0, 0), (1, 1), "red")]"#);
        let counts = by_swatch(&parts).into_iter().map(|(swatch, shape)| (swatch, shape.facets.len()));
        assert_eq!(Vec::from_iter(counts.filter(|(_, count)| *count > 0)), [(None, 2), (Some(Swatch::Needles), 12)]);
    }
}
