//! Others on the land: bands and rivals under their banners, and what they leave behind. They walk when they have moved.

use bevy::{mesh::MeshTag, prelude::*};
use hexx::Hex;

use crate::scene::{
    MiniatureId, Paint, Shape,
    busy::BusyFrames,
    land::{LandRoot, Relief, centre, facing},
    material::{Layer, Materials},
    miniatures::miniature,
    parts::placed,
    rigging::Posture,
};

const FIGURE_SCALE: f32 = 0.5;
const LARGEST: f32 = 1.25;
const MOST_SHOWN: usize = 4;
/// In units of the land a second.
const PACE: f32 = 5.0;

#[derive(Resource, Debug, Clone, Default, PartialEq)]
pub struct Wayfarers(pub Vec<(Hex, Wayfarer)>);

#[derive(Component, Debug, Clone, PartialEq)]
pub enum Wayfarer {
    /// With the colour of its banner, if it has one.
    Company(Vec<MiniatureId>, Option<Color>),
    Tracks {
        toward: Hex,
    },
    ColdCamp,
    Barricade,
}

#[derive(Component)]
pub struct Bound(Vec2);

pub fn place_wayfarers(
    mut commands: Commands,
    wayfarers: Res<Wayfarers>,
    relief: Res<Relief>,
    materials: Res<Materials>,
    root: Single<Entity, With<LandRoot>>,
    placed: Query<(Entity, &Wayfarer)>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut busy_frames: ResMut<BusyFrames>,
) {
    if !wayfarers.is_changed() {
        return;
    }
    let mut old = Vec::from_iter(&placed);
    for (nth, (hex, who)) in wayfarers.0.iter().enumerate() {
        let is_a_company = |who: &Wayfarer| matches!(who, Wayfarer::Company(..));
        let before = wayfarers.0[..nth].iter().filter(|(other, who)| other == hex && is_a_company(who)).count();
        // Companies keep to the rim of a hex, whose middle is for the party or a place.
        let spot = centre(*hex)
            + if is_a_company(who) { Vec2::from_angle(2.7 - 2.2 * before as f32) * 0.62 } else { Vec2::ZERO };
        if let Some(at) = old.iter().position(|(_, own)| *own == who && is_a_company(who)) {
            commands.entity(old.swap_remove(at).0).insert(Bound(spot));
            continue;
        }
        let heading = if let Wayfarer::Tracks { toward } = who { centre(*toward) - spot } else { Vec2::new(0.3, 1.0) };
        let pose = Transform::from_translation(relief.on_ground(spot)).with_rotation(facing(heading));
        commands.spawn((
            who.clone(),
            Bound(spot),
            Mesh3d(meshes.add(shape_of(who).rigged_mesh())),
            materials.of(if is_a_company(who) { Layer::Token } else { Layer::Miniature }),
            MeshTag::from(Posture { slack: f32::from(!is_a_company(who)), ..default() }),
            pose,
            ChildOf(*root),
        ));
    }
    for (entity, _) in old {
        commands.entity(entity).despawn();
    }
    busy_frames.stir();
}

pub fn move_wayfarers(
    time: Res<Time<Real>>,
    relief: Res<Relief>,
    mut placed: Query<(&Bound, &mut Transform, &mut MeshTag)>,
    mut busy_frames: ResMut<BusyFrames>,
) {
    for (Bound(goal), mut pose, mut tag) in &mut placed {
        let spot = pose.translation.xz().move_towards(*goal, PACE * time.delta_secs().min(0.1));
        if spot != pose.translation.xz() {
            *tag = Posture { stride: (spot.distance(*goal) * 4.0).sin(), ..default() }.into();
        }
        let translation = relief.on_ground(spot) + Vec3::Y * 0.04;
        if pose.set_if_neq(Transform { translation, ..*pose }) {
            busy_frames.stir();
        }
    }
}

fn shape_of(who: &Wayfarer) -> Shape {
    let (mut shape, wood) = (Shape::default(), Paint::hex(0x5a3c22));
    match who {
        Wayfarer::Company(figures, banner) => {
            let shown = &figures[..figures.len().min(MOST_SHOWN)];
            for (nth, figure) in shown.iter().map(|id| miniature(*id)).enumerate() {
                let ((low, high), spread) = (figure.bounds(), if shown.len() > 1 { 0.24 } else { 0.0 });
                let spot = Vec2::from_angle(1.2 + std::f32::consts::TAU * nth as f32 / shown.len() as f32) * spread;
                shape.append(
                    &figure,
                    placed(
                        Vec3::new(spot.x, 0.0, spot.y),
                        [0.0; 3],
                        FIGURE_SCALE.min(LARGEST / (high - low).max_element()),
                    ),
                );
            }
            if let Some(colour) = banner {
                let cloth = Paint { rgb: colour.to_linear().to_vec3(), glow: 0.35 };
                shape.limb((Vec3::ZERO, 0.02), (Vec3::Y * 1.3, 0.016), 4, wood);
                shape.sheet(
                    &[(0.36, 1.12), (0.54, 1.28), (0.0, 1.28), (0.0, 0.94), (0.54, 0.96)]
                        .map(|(x, y)| Vec3::new(x, y, 0.0)),
                    cloth,
                );
            }
        }
        Wayfarer::Tracks { .. } => {
            for step in 0..6u8 {
                let print = Vec3::new(if step % 2 == 0 { 0.08 } else { -0.08 }, 0.0, 0.19 * f32::from(step) - 0.3);
                shape.rock(print, Vec3::new(0.045, 0.03, 0.08), step.into(), Paint::hex(0x3a2a1c));
            }
        }
        Wayfarer::ColdCamp => {
            for (seed, out) in (0..).zip(crate::scene::circle(7)) {
                shape.rock(out * 0.18, Vec3::splat(0.055), seed, Paint::hex(0x8a837c));
                shape.limb((out * 0.13, 0.025), (Vec3::Y * 0.07, 0.015), 3, Paint::hex(0x1c1816));
            }
        }
        Wayfarer::Barricade => {
            for (z, y) in [(-0.09, 0.08), (0.09, 0.08), (0.0, 0.22)] {
                shape.limb(
                    (Vec3::new(-0.6, y, z - 0.05), 0.085),
                    (Vec3::new(0.6, y, z + 0.05), 0.075),
                    6,
                    wood.shaded(1.0 + y),
                );
            }
            for x in [-0.45, -0.15, 0.15, 0.45] {
                shape.limb((Vec3::new(x, 0.0, -0.15), 0.035), (Vec3::new(x, 0.52, 0.3), 0.0), 4, Paint::hex(0xb08a54));
            }
        }
    }
    shape
}
