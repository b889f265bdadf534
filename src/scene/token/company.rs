//! Who stands where in the party's hex: its members, those they have met, and their camp.

use std::f32::consts::{PI, TAU};

use bevy::{mesh::MeshTag, prelude::*};

use super::Whereabouts;
use crate::scene::{
    Layer, Materials, Paint, PartyToken, Shape,
    busy::BusyFrames,
    land::{LandRoot, Relief, facing},
    miniature,
    rigging::Posture,
};

const FIGURE_SCALE: f32 = 0.56;
const MOST_SHOWN: usize = 6;
/// No creature stands taller or wider than this on the land, however large it is in battle.
const LARGEST: f32 = 1.3;

/// A place in the company, from its middle.
#[derive(Component, Clone, Copy)]
pub struct Post {
    offset: Vec2,
    heading: Vec2,
    /// Its turn in the march, if it walks.
    marcher: Option<f32>,
}

pub fn muster(
    mut commands: Commands,
    token: Res<PartyToken>,
    materials: Res<Materials>,
    root: Single<Entity, With<LandRoot>>,
    posted: Query<Entity, With<Post>>,
    mut shown: Local<PartyToken>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut busy_frames: ResMut<BusyFrames>,
) {
    if (&shown.members, &shown.met, shown.camped) == (&token.members, &token.met, token.camped) {
        return;
    }
    *shown = token.clone();
    posted.iter().for_each(|entity| commands.entity(entity).despawn());
    for (shape, post) in company(&token) {
        let (low, high) = shape.bounds();
        let scale = Vec3::splat(FIGURE_SCALE.min(LARGEST / (high - low).max_element()));
        let looks = (Mesh3d(meshes.add(shape.rigged_mesh())), materials.of(Layer::Token), MeshTag::default());
        commands.spawn((post, looks, Transform::from_scale(scale), ChildOf(*root)));
    }
    busy_frames.stir();
}

fn company(token: &PartyToken) -> Vec<(Shape, Post)> {
    let (members, met) = (token.members.len().min(MOST_SHOWN), token.met.len().min(MOST_SHOWN));
    let mut company = Vec::new();
    for (at, &figure) in token.members[..members].iter().enumerate() {
        let (offset, heading) = if met > 0 {
            (rank(at, members) * Vec2::new(-1.0, 1.0) + Vec2::X * 0.25, Vec2::new(1.0, 0.4))
        } else if token.camped {
            let seat = Vec2::from_angle(-PI / 2.0 + 4.2 * ((at as f32 + 0.5) / members as f32 - 0.5));
            (seat * 0.47, Vec2::Y * 0.6 - seat)
        } else {
            let spread = if members > 1 { 0.2 + 0.04 * members as f32 } else { 0.0 };
            (Vec2::from_angle(1.9 + TAU * at as f32 / members as f32) * spread, Vec2::new(0.2, 1.0))
        };
        company.push((miniature(figure), Post { offset, heading, marcher: Some(at as f32) }));
    }
    for (at, &creature) in token.met[..met].iter().enumerate() {
        let post = Post { offset: rank(at, met) * 1.45 + Vec2::X * 0.85, heading: Vec2::new(-1.0, 0.4), marcher: None };
        company.push((miniature(creature), post));
    }
    if token.camped {
        let offset = if met > 0 { Vec2::new(-0.3, 0.45) } else { Vec2::Y * 0.1 };
        company.push((campfire(), Post { offset, heading: Vec2::Y, marcher: None }));
    }
    company
}

/// Ranks of three, the first nearest the middle.
fn rank(at: usize, count: usize) -> Vec2 {
    let abreast = (count - at / 3 * 3).min(3);
    let across = (at % 3) as f32 - (abreast - 1) as f32 / 2.0;
    Vec2::new(0.12 + 0.34 * (at / 3) as f32 + 0.1 * across, 0.4 * across)
}

fn campfire() -> Shape {
    let mut fire = Shape::default();
    for (seed, out) in (0..).zip(crate::scene::circle(7)) {
        fire.rock(out * 0.27, Vec3::splat(0.07), seed, Paint::hex(0x77706a));
        fire.limb((out * 0.2, 0.035), (Vec3::Y * 0.16, 0.02), 3, Paint::hex(0x40281a));
    }
    let tongues = [
        (0.0, 0.02, 0.62, 0xff8a1e),
        (-0.09, 0.0, 0.42, 0xf2551a),
        (0.1, 0.0, 0.46, 0xf2551a),
        (0.0, 0.1, 0.38, 0xffe07a),
    ];
    for (x, z, height, colour) in tongues {
        let profile = [(0.04, 0.04), (0.2 * height, 0.3 * height), (0.0, height)];
        fire.lathe(Vec3::new(x, 0.0, z), &profile, 5, Paint::hex(colour).glowing(1.0));
    }
    fire
}

pub fn take_posts(
    party: Res<Whereabouts>,
    relief: Res<Relief>,
    mut posted: Query<(&Post, &mut Transform, &mut Visibility, &mut MeshTag)>,
) {
    for (post, mut transform, mut visibility, mut tag) in &mut posted {
        // The camp and those who were met wait for the party to arrive.
        let position = party.position.filter(|_| post.marcher.is_some() || party.heading.is_none());
        visibility.set_if_neq(if position.is_some() { Visibility::Inherited } else { Visibility::Hidden });
        let Some(position) = position else { continue };
        let stride = party.heading.and(post.marcher).map_or(0.0, |turn| (party.walked * 4.0 + turn).sin());
        tag.set_if_neq(Posture { stride, phase: post.offset.to_angle() / PI, ..default() }.into());
        let hop = 0.05 * stride.abs();
        let translation = relief.on_ground(position.xz() + post.offset) + Vec3::Y * (0.04 + hop);
        let rotation = facing(party.heading.unwrap_or(post.heading));
        transform.set_if_neq(Transform { translation, rotation, scale: transform.scale });
    }
}
