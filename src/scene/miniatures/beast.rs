//! The body plan of whatever goes on four legs.

use bevy::prelude::*;
use serde::Deserialize;

use super::body::{Frame, smoothed};
use crate::scene::{
    Shape,
    parts::{Dyes, Joint, mirrored, placed},
    rigging::Limb,
};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Beast {
    /// Of the middle of the barrel.
    height: f32,
    length: f32,
    /// The barrel's radius at the chest and at the rump.
    girth: (f32, f32),
    /// A leg's radius at the knee; with none, a kit supplies the legs.
    #[serde(default)]
    leg: Option<f32>,
    /// Degrees that the chest is raised.
    #[serde(default)]
    rear: f32,
    /// Joints from the chest outwards, measured from the middle of the barrel, as are the tail's.
    neck: Vec<Joint>,
    #[serde(default)]
    tail: Vec<Joint>,
    /// The head's radius, and degrees that it is lowered.
    head: (f32, f32),
}

impl Beast {
    pub fn build(&self, dyes: &Dyes) -> Frame {
        let (chest, rump) = self.girth;
        let barrel = placed(Vec3::Y * self.height, [-self.rear, 0.0, 0.0], 1.0);
        let along = |share: f32| Vec3::Z * self.length * share;
        let waist = chest.midpoint(rump) * 0.93;
        let girths = [(-0.56, rump * 0.5), (-0.36, rump), (-0.02, waist), (0.3, chest), (0.55, chest * 0.6)];
        let (coat, belly) = (dyes.named("coat"), dyes.named("belly"));

        let mut trunk = Shape::default();
        trunk.tube(&girths.map(|(share, radius)| (along(share), radius)), 8, coat);
        trunk.tube(&smoothed(&self.neck), 6, coat);
        trunk.repaint(|facet| if facet.normal().dot(Vec3::new(0.0, -0.7, 0.7)) > 0.66 { belly } else { coat });
        let mut tail = Shape::default();
        tail.tube(&smoothed(&self.tail), 5, dyes.named("tail"));
        trunk.attach(&tail, Transform::IDENTITY, Limb::Tail.about(along(-0.5)));

        let mut shape = Shape::default();
        shape.append(&trunk, barrel);
        if let Some(thick) = self.leg {
            let (fore, hind) = ([Limb::LeadingLeg, Limb::TrailingLeg], [Limb::TrailingLeg, Limb::LeadingLeg]);
            for (share, girth, bend, [near, far]) in [(0.32, chest, 0.02, fore), (-0.36, rump, -0.06, hind)] {
                let top = barrel.transform_point(along(share) + Vec3::new(girth * 0.55, -girth * 0.1, 0.0));
                shape.attach(&leg(top, girth * 0.52, thick, bend, 0.04, dyes), Transform::IDENTITY, near.about(top));
                shape.attach(
                    &leg(top, girth * 0.52, thick, bend, -0.04, dyes),
                    mirrored(Transform::IDENTITY),
                    far.about(top),
                );
            }
        }
        let nape = self.neck.last().map_or(along(0.5), |&[x, y, z, _]| Vec3::new(x, y, z));
        let head = placed(barrel.transform_point(nape), [self.head.1, 0.0, 0.0], self.head.0);
        Frame { shape, head, torso: barrel, ..default() }
    }

    pub fn back_height(&self) -> f32 {
        self.height + self.girth.0.midpoint(self.girth.1) * 0.9
    }
}

fn leg(top: Vec3, haunch: f32, thick: f32, bend: f32, stride: f32, dyes: &Dyes) -> Shape {
    let knee = Vec3::new(top.x * 1.15, top.y * 0.45, top.z + bend + stride * 0.5);
    let foot = Vec3::new(top.x * 1.2, 0.0, top.z + stride);
    let ankle = foot + Vec3::Y * thick * 1.2;
    let mut leg = Shape::default();
    leg.tube(&[(top, haunch), (knee, thick * 1.1), (ankle, thick * 0.85)], 5, dyes.named("coat"));
    leg.limb((ankle, thick * 0.95), (foot + Vec3::Z * thick * 0.3, thick * 1.3), 5, dyes.named("hoof"));
    leg
}
