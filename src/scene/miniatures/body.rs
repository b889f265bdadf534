//! Body plans: each builds a bare figure and says where its kits attach.

use bevy::prelude::*;
use serde::Deserialize;

use super::{beast::Beast, person::Person};
use crate::scene::{
    Shape,
    parts::{Dyes, Joint, Kit, Point, joint, mirrored, placed, strewn, turned},
    rigging::{Hinge, Limb},
};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) enum Body {
    Person(Person),
    Beast(Beast),
    /// A banded coil through `spine`, tail first, with a head of this radius at its end.
    Serpent {
        spine: Vec<Joint>,
        head: f32,
    },
    /// Another body with a pair of wings, rooted at a point of its torso.
    Winged {
        body: Box<Body>,
        wing: Kit,
        root: Point,
        span: f32,
    },
    /// Pairs of legs fanned about a torso at this height; `leg` is the one that points along +X.
    ManyLegged {
        pairs: u32,
        fan: f32,
        leg: Vec<Joint>,
        height: f32,
    },
    /// Copies of one kit in a cloud.
    Swarm {
        member: Kit,
        count: u32,
        centre: Point,
        radii: Point,
        tumble: f32,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum BodyStance {
    Standing,
    /// Legs astride, with the seat at the origin.
    Riding,
}

/// A bare body and its sockets. A head kit is modelled with a radius of 1.
#[derive(Debug, Default)]
pub(super) struct Frame {
    pub shape: Shape,
    pub head: Transform,
    pub torso: Transform,
    pub right: Transform,
    pub left: Transform,
    /// What the right hand's kits swing by, and the left's.
    pub arms: [Hinge; 2],
    /// Whether a portrait should show the head and shoulders alone.
    pub bust: bool,
}

impl Body {
    pub fn build(&self, dyes: &Dyes, stance: BodyStance) -> Frame {
        match self {
            Self::Person(person) => person.build(dyes, stance),
            Self::Beast(beast) => beast.build(dyes),
            Self::Serpent { spine, head } => coil(spine, *head, dyes),
            Self::Winged { body, wing, root, span } => {
                let mut frame = body.build(dyes, stance);
                let socket = placed(frame.torso.transform_point((*root).into()), [0.0; 3], *span);
                let wing = wing.carve(dyes);
                for side in [socket, mirrored(socket)] {
                    frame.shape.attach(&wing, side, Limb::Wing.about(side.translation));
                }
                frame
            }
            Self::ManyLegged { pairs, fan, leg, height } => fan_legs(*pairs, *fan, leg, *height, dyes),
            Self::Swarm { member, count, centre, radii, tumble } => {
                let (member, mut frame) = (member.carve(dyes), Frame::default());
                for n in 0..*count {
                    let mut spot = strewn(3, n, *count, *tumble, (*centre).into(), (*radii).into());
                    spot.translation.y = centre[1] + radii[1] * (1.0 - 2.0 * n as f32 / *count as f32);
                    // They fly roughly one way, so that each shows its outline.
                    spot.rotation = Quat::IDENTITY.slerp(spot.rotation, 0.3);
                    frame.shape.append(&member, spot);
                }
                frame
            }
        }
    }

    /// Where a rider sits.
    pub fn back_height(&self) -> f32 {
        match self {
            Self::Beast(beast) => beast.back_height(),
            Self::Winged { body, .. } => body.back_height(),
            _ => 0.0,
        }
    }
}

/// Rounds a run of joints by cutting its corners.
pub(super) fn smoothed(joints: &[Joint]) -> Vec<(Vec3, f32)> {
    let cuts = joints
        .windows(2)
        .flat_map(|pair| [0.25, 0.75].map(|share| Vec4::from(pair[0]).lerp(Vec4::from(pair[1]), share).to_array()));
    joints.first().copied().into_iter().chain(cuts).chain(joints.last().copied()).map(joint).collect()
}

fn coil(spine: &[Joint], head: f32, dyes: &Dyes) -> Frame {
    const SIDES: usize = 6;
    let joints = smoothed(spine);
    let [coat, band, belly] = ["coat", "mane", "belly"].map(|name| dyes.named(name));
    let mut frame = Frame::default();
    frame.shape.tube(&joints, SIDES, coat);
    for (at, facet) in frame.shape.facets.iter_mut().enumerate() {
        let underneath = facet.normal().dot(Vec3::new(0.0, -0.6, 0.8)) > 0.62;
        let banded = at / (2 * SIDES) % 3 == 1;
        facet.paint = if underneath {
            belly
        } else if banded {
            band
        } else {
            coat
        };
    }
    frame.head = placed(joints.last().map_or(Vec3::ZERO, |end| end.0), [5.0, 0.0, 0.0], head);
    frame
}

fn fan_legs(pairs: u32, fan: f32, leg: &[Joint], height: f32, dyes: &Dyes) -> Frame {
    let mut limb = Shape::default();
    for (at, pair) in leg.windows(2).enumerate() {
        limb.limb(joint(pair[0]), joint(pair[1]), 4, dyes.named(if at % 2 == 0 { "coat" } else { "mane" }));
    }
    let socket = Transform::from_translation(Vec3::Y * height);
    let mut frame = Frame { head: socket, torso: socket, ..default() };
    for pair in 0..pairs {
        let swing = fan * ((pair as f32 + 0.5) / pairs as f32 - 0.5);
        let turn = Transform::from_rotation(turned([0.0, swing, 0.0]));
        let mut legs = [Limb::LeadingLeg, Limb::TrailingLeg];
        legs.rotate_left(pair as usize % 2);
        for (side, leg) in [turn, mirrored(turn)].into_iter().zip(legs) {
            frame.shape.attach(&limb, side, leg.about(socket.translation));
        }
    }
    frame
}
