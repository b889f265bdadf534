//! How a miniature's limbs move. Each facet names its hinge, and the shader swings it by the figure's posture.

use bevy::{mesh::MeshTag, prelude::*};

/// In the order that `poses.wgsl` has them.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Limb {
    #[default]
    Trunk,
    LeadingLeg,
    TrailingLeg,
    WeaponArm,
    OtherArm,
    Wing,
    Tail,
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Hinge {
    pub limb: Limb,
    pub pivot: Vec3,
}

impl Limb {
    pub fn about(self, pivot: Vec3) -> Hinge {
        Hinge { limb: self, pivot }
    }
}

/// Each is from -1 to 1.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Posture {
    pub stride: f32,
    /// The weapon is raised below 0, and brought down above.
    pub strike: f32,
    /// At 1 it lies limp, and does not breathe.
    pub slack: f32,
    /// Keeps a crowd from breathing in time.
    pub phase: f32,
}

impl From<Posture> for MeshTag {
    fn from(Posture { stride, strike, slack, phase }: Posture) -> Self {
        Self(u32::from_le_bytes([stride, strike, slack, phase].map(|share| ((share * 127.0) as i8).cast_unsigned())))
    }
}
