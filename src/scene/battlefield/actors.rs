//! The miniatures on the field: one actor follows each piece, walking, turning and toppling after it.

use std::{collections::HashMap, f32::consts::TAU};

use bevy::{mesh::MeshTag, prelude::*};

use super::{
    Battlefield, Cue, Piece, PiecePose, Tempo,
    cues::Playing,
    diorama::BattleStage,
    field::ArenaLayout,
    formation::{Footprint, Formation},
    outline::outlined,
    setting::Shadows,
};
use crate::scene::{
    Layer, Materials, MiniatureId, Paint,
    air::{Lamp, Lamps},
    busy::BusyFrames,
    lifted,
    miniatures::BASE_HEIGHT,
    parts::PALETTE,
};

/// No slot is narrower than a strip of wound boxes.
const LEAST_RADIUS: f32 = 0.36;
/// The share of a figure's colour that shows in any light, so that it stands out at night.
const LUSTRE: f32 = 0.25;
/// The size of each figure of a mob, on the base that they share.
const MOB_SCALE: f32 = 0.9;
/// Where each of the party holds a light, which shows only in the dark.
const TORCH: Vec3 = Vec3::new(0.5, 2.0, 0.9);
const TORCH_REACH: f32 = 7.0;
/// Radians that figures lean away from the viewer, who would otherwise see mostly hats.
pub const TILT: f32 = 0.2;

#[derive(Component)]
pub struct Actor {
    pub piece: Piece,
    pub spot: Vec2,
    pub scale: f32,
    pub cast: MiniatureMeshes,
    /// Whether it walked, turned, fell or faded in this frame.
    pub moving: bool,
    pub goal: Vec2,
    /// Radians about Y from facing the viewer.
    pub heading: f32,
    /// From 0, upright, to 1, flat.
    pub topple: f32,
    /// From 0, off the table, to 1.
    pub presence: f32,
    pub body: Entity,
    pub base: Entity,
}

/// The meshes and measures of one figure on one side.
#[derive(Clone)]
pub struct MiniatureMeshes {
    pub radius: f32,
    pub height: f32,
    /// Falls on its flank, not its back.
    pub long: bool,
    pub painted: Handle<Mesh>,
    pub stung: Handle<Mesh>,
    pub drained: Handle<Mesh>,
    base: Handle<Mesh>,
    shadow: Handle<Mesh>,
    lamps: Lamps,
}

#[derive(Resource, Default)]
pub struct MiniatureMeshCache(HashMap<(MiniatureId, bool, [u8; 2]), MiniatureMeshes>);

impl MiniatureMeshes {
    fn new(piece: &Piece, meshes: &mut Assets<Mesh>) -> Self {
        let (mut sculpt, friendly) = (piece.figure.sculpt(), piece.friendly);
        let (low, high) = sculpt.shape.bounds();
        if piece.strength > 1 {
            let (one, apart) = (std::mem::take(&mut sculpt.shape), sculpt.base_radius * 0.88);
            for nth in 0..piece.standing.max(1) {
                let spot = Vec2::from_angle(TAU * f32::from(nth) / f32::from(piece.strength)).rotate(Vec2::Y) * apart;
                sculpt
                    .shape
                    .append(&one, Transform::from_translation(lifted(spot, 0.0)).with_scale(Vec3::splat(MOB_SCALE)));
            }
            sculpt.base_radius *= 1.6;
        }
        let height = sculpt.face.map_or(high.y, |(head, radius)| head.y + radius * 1.5) + BASE_HEIGHT;
        let inked = outlined(sculpt.shape.clone());
        let mut tinted =
            |tint: &dyn Fn(Paint) -> Paint| meshes.add(inked.clone().repaint(|facet| tint(facet.paint)).rigged_mesh());
        let grey = |paint: Paint| Paint { rgb: Vec3::splat(paint.rgb.element_sum() / 5.0), glow: 0.0 };
        let side = PALETTE.named(if friendly { "friend" } else { "foe" });
        let mut shadow = Shadows::default();
        shadow.cast(Vec3::ZERO, sculpt.base_radius * 1.3, height * 0.7);
        let mut lamps = Lamps::of(&sculpt.shape, 0.8);
        lamps.0.extend(friendly.then(|| Lamp::torch(TORCH, TORCH_REACH)));
        Self {
            lamps,
            radius: sculpt.base_radius,
            height,
            long: high.z - low.z > height * 0.7,
            painted: tinted(&|paint| paint.glowing(paint.glow.max(LUSTRE))),
            stung: tinted(&|paint| paint.mixed(PALETTE.named("sting"), 0.65)),
            drained: tinted(&|paint| paint.mixed(grey(paint), 0.8)),
            base: meshes.add(sculpt.base(side.glowing(0.6), side.mixed(PALETTE.named("dark"), 0.955)).mesh()),
            shadow: meshes.add(shadow.mesh()),
        }
    }

    pub fn footprint(&self, piece: &Piece) -> Footprint {
        Footprint {
            id: piece.id,
            friendly: piece.friendly,
            radius: (self.radius + 0.06).max(LEAST_RADIUS),
            height: self.height,
        }
    }
}

impl Actor {
    /// The top of the figure as it stands or lies.
    pub fn crown(&self) -> Vec3 {
        let height = self.cast.height * self.scale * (1.0 - 0.7 * self.topple);
        lifted(self.spot - Vec2::Y * height * TILT * 0.7, height)
    }

    /// A point well above where the figure will stand.
    pub fn headroom(&self) -> Vec3 {
        lifted(self.goal, self.cast.height * self.scale * 1.1 + 0.9)
    }

    pub fn chest(&self) -> Vec3 {
        lifted(self.spot, self.crown().y * 0.62)
    }

    pub fn radius(&self) -> f32 {
        self.cast.radius * self.scale
    }
}

/// Gives each piece an actor and a spot to make for.
pub fn cast_actors(
    mut commands: Commands,
    (battlefield, field): (Res<Battlefield>, Res<ArenaLayout>),
    (mut formation, mut casts): (ResMut<Formation>, ResMut<MiniatureMeshCache>),
    (mut meshes, materials): (ResMut<Assets<Mesh>>, Res<Materials>),
    stage: Single<Entity, With<BattleStage>>,
    mut actors: Query<(Entity, &mut Actor)>,
    mut busy_frames: ResMut<BusyFrames>,
) {
    if !battlefield.is_changed() && !field.is_changed() {
        return;
    }
    let on_field = |piece: &&Piece| piece.pose != PiecePose::Gone && piece.arena < field.centres.len();
    let pieces: Vec<_> = battlefield.pieces.iter().filter(on_field).collect();
    let mut cast_of = |piece: &Piece| {
        let entry = casts.0.entry((piece.figure, piece.friendly, [piece.strength, piece.standing]));
        entry.or_insert_with(|| MiniatureMeshes::new(piece, &mut meshes)).clone()
    };
    formation.muster(&pieces.iter().map(|piece| cast_of(piece).footprint(piece)).collect::<Vec<_>>());
    let goal = |piece: &Piece| {
        let contested = pieces.iter().any(|other| other.arena == piece.arena && other.friendly != piece.friendly);
        field.centres[piece.arena] + formation.slot(piece.id, contested).unwrap_or_default()
    };

    let mut uncast = pieces.clone();
    for (entity, mut actor) in &mut actors {
        let role = |piece: &&Piece| {
            let own = actor.piece;
            (piece.id, piece.figure, piece.friendly, piece.strength) == (own.id, own.figure, own.friendly, own.strength)
        };
        if field.is_changed() {
            commands.entity(entity).despawn();
        } else if let Some(at) = uncast.iter().position(role) {
            let piece = *uncast.remove(at);
            if std::mem::replace(&mut actor.piece, piece) != piece {
                busy_frames.stir();
            }
            actor.cast = cast_of(&piece);
            actor.goal = goal(&piece);
        } else {
            actor.piece.pose = PiecePose::Gone;
        }
    }
    for piece in uncast {
        let cast = cast_of(piece);
        let mut part = |mesh: &Handle<Mesh>, layer| {
            commands.spawn((Mesh3d(mesh.clone()), materials.of(layer), MeshTag::default())).id()
        };
        let (body, base) = (part(&cast.painted, Layer::Miniature), part(&cast.base, Layer::Prop));
        let (shadow, lamps) = (part(&cast.shadow, Layer::Decal), cast.lamps.clone());
        let actor = Actor {
            piece: *piece,
            spot: goal(piece),
            goal: goal(piece),
            moving: false,
            scale: formation.scale,
            heading: heading_for(piece.friendly, None),
            topple: if piece.pose == PiecePose::Standing { 0.0 } else { 1.0 },
            presence: if field.is_changed() { 1.0 } else { 0.01 },
            cast,
            body,
            base,
        };
        commands
            .spawn((actor, lamps, Transform::default(), Visibility::default(), ChildOf(*stage)))
            .add_children(&[body, base, shadow]);
    }
}

/// Towards the other side or the given way, but cheated to the viewer, as on a stage, so that faces show.
fn heading_for(friendly: bool, way: Option<Vec2>) -> f32 {
    let way = way.and_then(Vec2::try_normalize).unwrap_or(if friendly { Vec2::X } else { Vec2::NEG_X });
    way.x.atan2(way.y * 0.5 + 1.05)
}

pub fn move_actors(
    mut commands: Commands,
    mut actors: Query<(Entity, &mut Actor)>,
    (formation, playing): (Res<Formation>, Res<Playing>),
    (time, tempo): (Res<Time<Real>>, Res<Tempo>),
    mut busy_frames: ResMut<BusyFrames>,
) {
    let step = tempo.step(&time);
    let spots: HashMap<_, _> = actors.iter().map(|(_, actor)| (actor.piece.id, actor.spot)).collect();
    for (entity, mut actor) in &mut actors {
        let Actor { piece, spot, goal, .. } = *actor;
        let struck = playing.now().find_map(|(cue, _)| match *cue {
            Cue::Strike { by, at } | Cue::Shoot { by, at } | Cue::Spell { by, at, .. } if by == piece.id => Some(at),
            _ => None,
        });
        let watched = struck.or(piece.facing).and_then(|id| spots.get(&id)).map(|&other| other - spot);
        let way = if spot.distance(goal) > 1.0 { Some(goal - spot) } else { watched };
        let heading = if piece.pose == PiecePose::Standing { heading_for(piece.friendly, way) } else { actor.heading };
        let topple =
            if piece.pose == PiecePose::Gone { actor.topple } else { f32::from(piece.pose != PiecePose::Standing) };
        // Nobody falls or vanishes before the blow lands.
        let fall = if playing.until_struck(piece.id) > 0.0 { 0.0 } else { step };

        let actor = &mut *actor;
        actor.spot = spot.move_towards(goal, step * (3.0 + 2.5 * spot.distance(goal)));
        let mut moving = spot != goal;
        moving |= approach(&mut actor.heading, heading, step * 12.0);
        moving |= approach(&mut actor.scale, formation.scale, step * 2.0);
        moving |= approach(&mut actor.topple, topple, fall * 3.2);
        moving |= approach(&mut actor.presence, f32::from(piece.pose != PiecePose::Gone), fall * 3.5);
        actor.moving = moving;
        if actor.presence == 0.0 {
            commands.entity(entity).despawn();
        }
    }
    if !playing.is_over() || actors.iter().any(|(_, actor)| actor.moving) {
        busy_frames.stir();
    }
}

/// Says whether there was any way to go.
fn approach(value: &mut f32, goal: f32, step: f32) -> bool {
    let gap = goal - *value;
    *value = if gap.abs() <= step { goal } else { *value + step.copysign(gap) };
    gap != 0.0
}
