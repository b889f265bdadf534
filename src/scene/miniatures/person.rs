//! The body plan of whatever walks upright, from a goblin to a giant.

use bevy::prelude::*;
use serde::Deserialize;

use super::body::{BodyStance, Frame};
use crate::scene::{
    Shape,
    parts::{Dyes, mirrored, placed, turned},
    rigging::Limb,
};

/// Proportions as multiples of a human's.
#[derive(Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Person {
    legs: f32,
    torso: f32,
    girth: f32,
    arms: f32,
    brawn: f32,
    head: f32,
    /// Degrees that the torso leans forward.
    stoop: f32,
    /// From 0, forearms level, to 1, knuckles hanging.
    droop: f32,
    /// Floats, with no legs.
    hovers: bool,
}

impl Default for Person {
    fn default() -> Self {
        Self {
            legs: 1.0,
            torso: 1.0,
            girth: 1.0,
            arms: 1.0,
            brawn: 1.0,
            head: 1.0,
            stoop: 0.0,
            droop: 0.0,
            hovers: false,
        }
    }
}

impl Person {
    pub fn build(&self, dyes: &Dyes, stance: BodyStance) -> Frame {
        let hips = if stance == BodyStance::Riding { 0.05 } else { 0.37 * self.legs };
        let torso = Transform {
            translation: Vec3::Y * hips,
            rotation: turned([self.stoop, 0.0, 0.0]),
            scale: Vec3::new(self.girth, self.torso, self.girth),
        };
        let radius = 0.15 * self.head;
        let neck = torso.transform_point(Vec3::Y * 0.33);
        // The chin is lifted, as the table is seen from above.
        let head =
            placed(neck + turned([self.stoop * 1.8, 0.0, 0.0]) * Vec3::Y * radius * 0.95, [-7.0, 0.0, 0.0], radius);

        let mut shape = Shape::default();
        shape.limb((neck - Vec3::Y * 0.03, radius * 0.42), (head.translation, radius * 0.42), 5, dyes.named("neck"));
        let (shoulder, flipped) = (torso.transform_point(Vec3::new(0.165, 0.265, 0.0)), mirrored(Transform::IDENTITY));
        let (arm, fist) = self.arm(shoulder, dyes);
        let arms = [Limb::WeaponArm.about(flipped * shoulder), Limb::OtherArm.about(shoulder)];
        shape.attach(&arm, Transform::IDENTITY, arms[1]).attach(&arm, flipped, arms[0]);
        if !self.hovers {
            let stride = if stance == BodyStance::Riding { 0.0 } else { 0.05 };
            for (stride, side, limb) in
                [(stride, Transform::IDENTITY, Limb::LeadingLeg), (-stride, flipped, Limb::TrailingLeg)]
            {
                let limb = if stance == BodyStance::Riding { Limb::Trunk } else { limb };
                shape.attach(&self.leg(hips, stride, stance, dyes), side, limb.about(Vec3::Y * hips));
            }
        }
        // Both hands' kits are modelled with +X outwards.
        let left = placed(fist, [8.0, 0.0, -18.0], 1.0);
        Frame { shape, head, torso, right: mirrored(left), left, arms, bust: true }
    }

    fn arm(&self, shoulder: Vec3, dyes: &Dyes) -> (Shape, Vec3) {
        let thick = 0.05 * self.brawn;
        let elbow = shoulder + Vec3::new(0.075, -0.135, -0.01) * self.arms;
        let fist = elbow + Vec3::new(0.05, -0.01, 0.125).lerp(Vec3::new(0.01, -0.14, 0.07), self.droop) * self.arms;
        let mut arm = Shape::default();
        arm.ball(shoulder, Vec3::splat(thick * 1.3), 6, dyes.named("sleeve"))
            .limb((shoulder, thick * 1.15), (elbow, thick * 0.9), 5, dyes.named("sleeve"))
            .limb((elbow.lerp(fist, -0.15), thick * 0.9), (fist, thick * 0.85), 5, dyes.named("cuff"))
            .ball(fist, Vec3::splat(thick * 1.12), 6, dyes.named("hand"));
        (arm, fist)
    }

    fn leg(&self, hips: f32, stride: f32, stance: BodyStance, dyes: &Dyes) -> Shape {
        let thick = 0.058 * self.brawn.midpoint(self.girth);
        let hip = Vec3::new(0.065 * self.girth, hips, 0.0);
        let (knee, ankle) = match stance {
            BodyStance::Standing => {
                (Vec3::new(hip.x + 0.03, hips * 0.5, stride + 0.025), Vec3::new(hip.x + 0.05, 0.02, stride))
            }
            BodyStance::Riding => (Vec3::new(0.2, -0.06, 0.1), Vec3::new(0.23, -0.25, 0.06)),
        };
        let toe = ankle + Vec3::new(0.3, 0.0, 1.9) * thick;
        let mut leg = Shape::default();
        leg.limb((hip, thick * 1.2), (knee, thick * 0.9), 5, dyes.named("hose"))
            .limb((knee.lerp(hip, 0.1), thick * 1.05), (ankle, thick * 0.8), 5, dyes.named("boot"))
            .limb((ankle + Vec3::new(0.0, 0.3, -0.7) * thick, thick), (toe, thick * 0.65), 4, dyes.named("boot"));
        leg
    }
}
