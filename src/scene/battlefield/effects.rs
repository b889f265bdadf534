//! Sparks, missiles and spells, drawn afresh each frame from how far their cue has played.

use std::{
    collections::BTreeMap,
    f32::consts::{PI, TAU},
    sync::LazyLock,
};

use bevy::{camera::visibility::NoFrustumCulling, light::NotShadowCaster, prelude::*};
use serde::Deserialize;

use super::{
    Cue,
    actors::Actor,
    cues::{IMPACT, Playing},
    diorama::BattleStage,
    field::{APOTHEM, ArenaLayout},
};
use crate::{
    content::RuneId,
    scene::{
        Layer, Materials, Paint, Shape,
        air::Lamps,
        lifted,
        parts::{ModelPart, PALETTE, carve, placed, read, strewn},
        scatter,
    },
};

const LAMP_SPACING: f32 = 1.6;

static EFFECTS: LazyLock<Effects> = LazyLock::new(|| read(include_str!("../../../assets/looks/effects.ron")));

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Effects {
    strike: EffectLook,
    shoot: EffectLook,
    hurt: EffectLook,
    miss: EffectLook,
    heal: EffectLook,
    /// For an essence with no effect of its own.
    spell: EffectLook,
    essences: BTreeMap<RuneId, EffectLook>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct EffectLook {
    #[serde(default)]
    flight: Option<Flight>,
    /// What happens at the target.
    #[serde(default)]
    flurries: Vec<Flurry>,
}

/// How an effect gets from its maker to its target.
#[derive(Deserialize)]
enum Flight {
    /// Copies of a model that points along +Y, in file, on an arc of this height for each unit flown.
    Missile { model: Vec<ModelPart>, count: u32, arc: f32 },
    /// A ray that strays this far from the straight.
    Ray { colour: Paint, width: f32, jag: f32 },
}

/// Copies of a mote, and how they move.
#[derive(Deserialize)]
struct Flurry(ParticleMotion, u32, Vec<ModelPart>);

#[derive(Deserialize, Clone, Copy)]
enum ParticleMotion {
    Burst,
    Implode,
    Rise,
    Rain,
    Erupt,
    Whirl,
    Funnel,
    Orbit,
    Billow,
    Slash,
}

/// Where an effect lands: the ground under it, and the radius and height that it fills.
#[derive(Clone, Copy)]
struct EffectTarget {
    foot: Vec3,
    size: Vec2,
}

#[derive(Component)]
pub struct EffectsMesh;

pub fn spawn_effects(mut commands: Commands, materials: Res<Materials>, stage: Single<Entity, With<BattleStage>>) {
    let material = (materials.of(Layer::Prop), Lamps::default(), NotShadowCaster);
    commands.spawn((EffectsMesh, Mesh3d::default(), material, NoFrustumCulling, Visibility::Hidden, ChildOf(*stage)));
}

pub fn draw_effects(
    playing: Res<Playing>,
    field: Res<ArenaLayout>,
    actors: Query<&Actor>,
    mut meshes: ResMut<Assets<Mesh>>,
    drawn: Single<(&mut Mesh3d, &mut Visibility, &mut Lamps), With<EffectsMesh>>,
) {
    let actor = |id: u32| actors.iter().find(|actor| actor.piece.id == id);
    let piece = |id| {
        let size = |actor: &Actor| Vec2::new(actor.radius() * 1.5, actor.crown().y.max(1.0));
        Vec::from_iter(actor(id).map(|actor| EffectTarget { foot: lifted(actor.spot, 0.0), size: size(actor) }))
    };
    let essence = |rune| EFFECTS.essences.get(rune).unwrap_or(&EFFECTS.spell);
    let mut shape = Shape::default();
    for (cue, progress) in playing.now() {
        let (effect, by, targets) = match cue {
            Cue::WindUp(_) => continue,
            Cue::Strike { by, at } => (&EFFECTS.strike, Some(by), piece(*at)),
            Cue::Shoot { by, at } => (&EFFECTS.shoot, Some(by), piece(*at)),
            Cue::Hurt(id) => (&EFFECTS.hurt, None, piece(*id)),
            Cue::Miss(id) => (&EFFECTS.miss, None, piece(*id)),
            Cue::Heal(id) => (&EFFECTS.heal, None, piece(*id)),
            Cue::Spell { by, at, essence: rune } => (essence(rune), Some(by), piece(*at)),
            Cue::Blast { by, arenas, essence: rune } => {
                let centres = arenas.iter().filter_map(|&arena| field.centres.get(arena));
                (essence(rune), Some(by), centres.flat_map(|&centre| all_over(centre)).collect())
            }
        };
        let source = by.and_then(|&id| actor(id)).map(Actor::chest);
        for (seed, target) in (0..).zip(targets) {
            effect.draw(&mut shape, source, target, progress, seed);
        }
    }
    let (mut mesh, mut visibility, mut lamps) = drawn.into_inner();
    visibility.set_if_neq(if shape.facets.is_empty() { Visibility::Hidden } else { Visibility::Inherited });
    if !shape.facets.is_empty() {
        *lamps = Lamps::of(&shape, LAMP_SPACING).blazing();
        mesh.0 = meshes.add(shape.glint().mesh());
    }
}

fn all_over(centre: Vec2) -> impl Iterator<Item = EffectTarget> {
    const SPOTS: u32 = 6;
    let spread = Vec3::new(1.0, 0.0, 1.0) * APOTHEM * 0.85;
    (0..SPOTS).map(move |n| EffectTarget {
        foot: strewn(0, n, SPOTS, 0.0, lifted(centre, 0.0), spread).translation,
        size: Vec2::new(0.8, 1.1),
    })
}

impl EffectLook {
    fn draw(&self, shape: &mut Shape, source: Option<Vec3>, target: EffectTarget, progress: f32, seed: u32) {
        if let Some((flight, from)) = self.flight.as_ref().zip(source) {
            flight.draw(shape, from, target.foot + Vec3::Y * target.size.y * 0.55, progress / IMPACT, seed);
        }
        let start = if source.is_some() { IMPACT * 0.75 } else { 0.0 };
        let age = (progress - start) / (1.0 - start);
        if age <= 0.0 {
            return;
        }
        for (sort, Flurry(motion, count, mote)) in (0..).zip(&self.flurries) {
            let mote = carve(mote, &PALETTE);
            for n in 0..*count {
                let mut spot =
                    motion.place(n as f32 / *count as f32, age, |salt| scatter(seed * 977 + sort * 131 + n, salt));
                spot.translation = target.foot + spot.translation * target.size.xyx();
                spot.scale *= target.size.y.sqrt();
                shape.append(&mote, spot);
            }
        }
    }
}

impl Flight {
    /// `flown` passes 1 as the effect lands.
    fn draw(&self, shape: &mut Shape, from: Vec3, to: Vec3, flown: f32, seed: u32) {
        match self {
            Self::Missile { model, count, arc } => {
                let model = carve(model, &PALETTE);
                let point = |share: f32| from.lerp(to, share) + Vec3::Y * (share * PI).sin() * arc * from.distance(to);
                for n in 0..*count {
                    let share = flown - 0.07 * n as f32;
                    if (0.0..1.0).contains(&share) {
                        let heading = (point(share + 0.01) - point(share)).normalize_or(Vec3::Y);
                        let spot = placed(point(share), [0.0; 3], 1.0 - 0.8 * n as f32 / *count as f32);
                        shape.append(&model, spot.with_rotation(Quat::from_rotation_arc(Vec3::Y, heading)));
                    }
                }
            }
            Self::Ray { colour, width, jag } => {
                const KINKS: u32 = 9;
                let flicker = seed * 31 + (flown * 4.0) as u32;
                let width = width * (1.9 - flown).clamp(0.0, 1.0);
                let kink = |n: u32| {
                    let share = n as f32 / KINKS as f32;
                    let astray = Vec3::from([0, 1, 2].map(|axis| scatter(flicker, n * 3 + axis) * 2.0 - 1.0));
                    (
                        from.lerp(to, share * (flown * 1.4).min(1.0)) + astray * jag * (share * PI).sin().abs().sqrt(),
                        width,
                    )
                };
                shape.tube(&(0..=KINKS).map(kink).collect::<Vec<_>>(), 4, *colour);
            }
        }
    }
}

impl ParticleMotion {
    /// A mote's place in a target of radius and height 1, from its `rank` among its fellows and their `age`, both 0..1.
    fn place(self, rank: f32, age: f32, chance: impl Fn(u32) -> f32) -> Transform {
        let around = |turns: f32, radius: f32, height| lifted(Vec2::from_angle(turns * TAU) * radius, height);
        let swell = (age * PI).sin().max(0.0).sqrt();
        let size = 0.7 + 0.6 * chance(0);
        let tumble = [chance(1) * 360.0 + age * 200.0, chance(2) * 360.0, 0.0];
        let outwards = around(rank, 0.9 + chance(3), chance(4) * 0.9 - 0.3);
        let flying = |way: Vec3, share: f32| {
            let spot = placed(Vec3::Y * 0.55 + way * share, [0.0; 3], size * swell);
            spot.with_rotation(Quat::from_rotation_arc(Vec3::Y, way.normalize()))
        };
        match self {
            Self::Burst => flying(outwards, 1.0 - (1.0 - age).powi(2)),
            Self::Implode => flying(outwards, 1.2 * (1.0 - age * age)),
            Self::Rise => {
                placed(around(rank, 0.4 + 0.5 * chance(3), chance(4) * 0.5 + age * 0.8), [0.0; 3], size * swell)
            }
            Self::Rain => placed(around(rank, chance(3), (1.0 - age) * (0.8 + chance(4))), [0.0; 3], size * swell),
            Self::Erupt => {
                placed(around(rank, 0.5 + 0.5 * chance(3), 0.0), [22.0, 90.0 - rank * 360.0, 0.0], size * swell)
            }
            Self::Whirl => {
                let turns = rank * 5.3 + age * 2.0;
                placed(
                    around(turns, 0.2 + rank * 1.1, rank * 1.35 * swell),
                    [0.0, 90.0 - turns * 360.0, 0.0],
                    (0.5 + rank) * swell,
                )
            }
            Self::Funnel => {
                let sway = around(rank * 0.8 + age, 0.3 * rank, (0.05 + rank * 1.15) * swell);
                placed(sway, [0.0, rank * 900.0 - age * 800.0, 8.0], (0.45 + rank * 0.65) * swell)
            }
            Self::Orbit => {
                let turns = rank - age * 0.3;
                placed(around(turns, 1.25, 0.2 + 0.5 * age), [0.0, 90.0 - turns * 360.0, 0.0], swell)
            }
            Self::Billow => placed(
                around(rank, (0.3 + chance(3)) * age.sqrt(), 0.15 + chance(4) * (0.4 + 0.6 * age)),
                tumble,
                size * swell,
            ),
            Self::Slash => {
                placed(Vec3::new(0.0, 0.65, 0.7), [-35.0, 0.0, 30.0 - 110.0 * age], (1.2 - age * age * 1.6).max(0.0))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_essence_draws_something_of_its_own() {
        let draw = |effect: &EffectLook| {
            let mut shape = Shape::default();
            effect.draw(&mut shape, Some(Vec3::X * 3.0), EffectTarget { foot: Vec3::ZERO, size: Vec2::ONE }, 0.4, 0);
            assert!(!shape.facets.is_empty() && shape.corners().all(Vec3::is_finite));
            shape
        };
        let Effects { strike, shoot, hurt, miss, heal, spell, essences } = &*EFFECTS;
        let mut seen = Vec::from([strike, shoot, hurt, miss, heal, spell].map(draw));
        for rune in "ignis aqua aura terra fulgur virus vita mortis vis tempus".split(' ') {
            let shape = draw(&essences[&rune.parse().unwrap()]);
            assert!(!seen.contains(&shape), "{rune} looks like another effect");
            seen.push(shape);
        }
    }
}
