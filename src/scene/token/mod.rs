//! The party on the land: it walks from hex to hex inside a ring, under a pointer that no peak can hide.

mod company;
mod wayfarers;

pub use self::wayfarers::{Wayfarer, Wayfarers};

use std::collections::VecDeque;

use bevy::prelude::*;
use hexx::Hex;

use super::{
    Layer, Materials, PartyToken, SceneSystems, Shape,
    busy::BusyFrames,
    camera::{CameraRig, SceneCamera},
    land::{LandRoot, Relief},
    marks::{MarkPainter, blank_canvas, round, wash},
};

/// A move of more hexes than this is not walked.
const LONGEST_WALK: i32 = 3;
const HEX_WIDTH: f32 = 1.732;
const GOLD: u32 = 0xffd257;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Whereabouts>().add_systems(Startup, spawn_markers);
    app.add_systems(Update, (walk, draw_ring, company::muster, company::take_posts).chain().in_set(SceneSystems::Move));
    app.init_resource::<Wayfarers>().add_systems(
        Update,
        (wayfarers::place_wayfarers, wayfarers::move_wayfarers).chain().in_set(SceneSystems::Move),
    );
    app.add_systems(Update, hang_pointer.after(SceneSystems::Frame));
}

#[derive(Resource, Debug, Default, Clone, PartialEq)]
pub(super) struct Whereabouts {
    position: Option<Vec3>,
    /// The hex that it was last sent to.
    goal: Option<Hex>,
    ahead: VecDeque<Hex>,
    /// The way that it is walking, if it is.
    heading: Option<Vec2>,
    walked: f32,
}

impl Whereabouts {
    pub fn position(&self) -> Option<Vec3> {
        self.position
    }

    fn advance(&mut self, token: &PartyToken, relief: &Relief, seconds: f32) {
        let Some(hex) = token.hex else { return *self = Self::default() };
        let stand = |hex| relief.standing_room(hex);
        match self.goal.replace(hex) {
            Some(goal) if goal == hex => {}
            Some(goal) if goal.distance_to(hex) <= LONGEST_WALK => self.ahead.push_back(hex),
            _ => *self = Self { goal: Some(hex), ..default() },
        }
        let mut spot = self.position.map_or(stand(hex), Vec3::xz);
        // It hurries when it has fallen behind.
        let stride = token.pace.max(0.1) * HEX_WIDTH * seconds * self.ahead.len().max(1) as f32;
        let next = stand(self.ahead.front().copied().unwrap_or(hex));
        self.heading = (next - spot).try_normalize();
        self.walked = if self.heading.is_some() { self.walked + stride } else { 0.0 };
        spot = spot.move_towards(next, stride);
        if spot == next {
            self.ahead.pop_front();
        }
        self.position = Some(relief.on_ground(spot));
    }
}

#[derive(Component)]
struct TokenRing;

#[derive(Component)]
struct TokenPointer;

fn spawn_markers(
    mut commands: Commands,
    materials: Res<Materials>,
    root: Single<Entity, With<LandRoot>>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    commands.spawn((TokenRing, blank_canvas(materials.of(Layer::Decal), *root)));

    let kite = |grow: f32| {
        [(0.0, -1.8 * grow), (0.5 + grow, 0.85), (0.0, 1.2 + grow), (-0.5 - grow, 0.85)]
            .map(|(x, y)| Vec3::new(x, y, 0.0))
    };
    let mut pointer = Shape::default();
    pointer.polygon(&kite(0.13), wash(0x2a1808, 0.9)).polygon(&kite(0.0), wash(GOLD, 1.0));
    pointer.polygon(&kite(0.0)[..3], wash(0xe09a2a, 1.0));
    commands.spawn((
        TokenPointer,
        Mesh3d(meshes.add(pointer.mesh())),
        blank_canvas(materials.of(Layer::Marking), *root),
    ));
}

fn walk(
    time: Res<Time<Real>>,
    token: Res<PartyToken>,
    relief: Res<Relief>,
    mut party: ResMut<Whereabouts>,
    mut busy_frames: ResMut<BusyFrames>,
) {
    let mut moved = party.clone();
    moved.advance(&token, &relief, time.delta_secs().min(0.1));
    if party.set_if_neq(moved) {
        busy_frames.stir();
    }
}

fn draw_ring(party: Res<Whereabouts>, ring: Single<Entity, With<TokenRing>>, mut painter: MarkPainter) {
    painter.redraw(*ring, party.is_changed(), |marks| {
        let Some(position) = party.position else { return };
        marks.band(position.xz(), &round(28), [0.0, 0.62], wash(0x1c1408, 0.22));
        marks.band(position.xz(), &round(28), [0.6, 0.71], wash(0x2a1808, 0.6));
        marks.band(position.xz(), &round(28), [0.625, 0.685], wash(GOLD, 1.0));
    });
}

/// The pointer faces the camera, and keeps its size on screen.
fn hang_pointer(
    party: Res<Whereabouts>,
    rig: Res<CameraRig>,
    camera: Single<&Transform, With<SceneCamera>>,
    pointer: Single<(&mut Transform, &mut Visibility), (With<TokenPointer>, Without<SceneCamera>)>,
) {
    let (mut transform, mut visibility) = pointer.into_inner();
    visibility.set_if_neq(if party.position.is_some() { Visibility::Inherited } else { Visibility::Hidden });
    if let Some(position) = party.position {
        let (translation, scale) = (position + camera.up() * 0.85, Vec3::splat(0.011 * rig.distance()));
        transform.set_if_neq(Transform { translation, rotation: camera.rotation, scale });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::land::centre;

    #[test]
    fn the_party_walks_to_a_near_hex_and_appears_at_a_far_one() {
        let (relief, mut party) = (Relief::default(), Whereabouts::default());
        let mut step = |hex, seconds| {
            party.advance(&PartyToken { hex: Some(hex), pace: 1.0, ..default() }, &relief, seconds);
            party.position.unwrap().xz()
        };
        assert_eq!(step(Hex::ZERO, 0.1), Vec2::ZERO);
        assert!(step(Hex::X, 0.5).distance(centre(Hex::X) / 2.0) < 0.01);
        assert_eq!(step(Hex::X, 0.6), centre(Hex::X));
        assert_eq!(step(Hex::new(9, 0), 0.01), centre(Hex::new(9, 0)));
    }
}
