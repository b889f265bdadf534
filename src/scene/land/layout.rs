//! Where hexes lie in the world. X runs east and Z south; a hex points north, and its corners are 1 from its centre.

use bevy::prelude::*;
use hexx::{EdgeDirection, Hex};

use crate::scene::scatter;

/// From the centre of a hex to the middle of a side.
pub const APOTHEM: f32 = 0.866_025_4;

pub fn centre(hex: Hex) -> Vec2 {
    from_axial(hex.as_vec2())
}

pub fn hex_at(spot: Vec2) -> Hex {
    Hex::round(to_axial(spot).to_array())
}

pub fn from_axial(axial: Vec2) -> Vec2 {
    Vec2::new(APOTHEM * (2.0 * axial.x + axial.y), 1.5 * axial.y)
}

pub fn to_axial(spot: Vec2) -> Vec2 {
    Vec2::new(spot.x / (2.0 * APOTHEM) - spot.y / 3.0, spot.y / 1.5)
}

pub fn outward(direction: EdgeDirection) -> Vec2 {
    centre(direction.into_hex()) / (2.0 * APOTHEM)
}

pub fn mid_side(hex: Hex, direction: EdgeDirection) -> Vec2 {
    centre(hex) + outward(direction) * APOTHEM
}

/// The corner between this side and the next one clockwise.
pub fn corner(hex: Hex, direction: EdgeDirection) -> Vec2 {
    centre(hex) + (centre(direction.into_hex()) + centre(direction.clockwise().into_hex())) / 3.0
}

/// Row by row, with both corners included.
pub fn square(low: IVec2, high: IVec2) -> impl Iterator<Item = IVec2> {
    (low.y..=high.y).flat_map(move |y| (low.x..=high.x).map(move |x| IVec2::new(x, y)))
}

/// The turn about the upright that points a model's +Z along `heading`.
pub fn facing(heading: Vec2) -> Quat {
    Quat::from_rotation_y(heading.x.atan2(heading.y))
}

/// 0 at `from` and 1 at `to`, easing in and out between them.
pub fn ramp(from: f32, to: f32, value: f32) -> f32 {
    let share = ((value - from) / (to - from)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// Repeatable chance for one spot of the map, so that it looks the same whenever it is rebuilt.
#[derive(Debug, Clone, Copy)]
pub struct HexRandom(u32);

impl HexRandom {
    pub fn new(seed: u32, hex: Hex) -> Self {
        Self(seed).of(hex.x as u32).of(hex.y as u32)
    }

    /// Separate luck for one of several things.
    pub fn of(self, thing: u32) -> Self {
        Self((scatter(self.0, thing) * (1 << 24) as f32) as u32)
    }

    /// The next number in 0..1.
    pub fn roll(&mut self) -> f32 {
        self.0 = self.0.wrapping_add(1);
        scatter(self.0, u32::MAX - 1)
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low.lerp(high, self.roll())
    }

    pub fn heading(&mut self) -> Vec2 {
        Vec2::from_angle(self.between(0.0, std::f32::consts::TAU))
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[(self.roll() * choices.len() as f32) as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_point_just_inside_a_corner_belongs_to_its_hex() {
        for hex in Hex::new(-3, 7).range(2) {
            for direction in EdgeDirection::ALL_DIRECTIONS {
                assert_eq!(hex_at(corner(hex, direction).lerp(centre(hex), 0.02)), hex);
                assert_eq!(hex_at(mid_side(hex, direction) + outward(direction) * 0.02), hex + direction);
            }
        }
    }
}
