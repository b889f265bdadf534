//! Filling triangles in software, for pictures that need no window.

use bevy::prelude::*;

/// What is nearest at each sample.
pub struct Raster<T> {
    size: UVec2,
    samples: Vec<Option<(f32, T)>>,
}

impl<T: Copy> Raster<T> {
    pub fn new(size: UVec2) -> Self {
        Self { size, samples: vec![None; size.element_product() as usize] }
    }

    /// Each corner is a place among the samples, and a nearness.
    pub fn fill(&mut self, [a, b, c]: [Vec3; 3], value: T) {
        let area = (b - a).xy().perp_dot((c - a).xy());
        let (low, high) = (a.min(b).min(c), a.max(b).max(c));
        let span = |low: f32, high: f32, side: u32| low as u32..(high.ceil() as u32).min(side);
        for y in span(low.y, high.y, self.size.y) {
            for x in span(low.x, high.x, self.size.x) {
                let (px, py) = (x as f32 + 0.5, y as f32 + 0.5);
                let share = |from: Vec3, to: Vec3| ((from.x - px) * (to.y - py) - (from.y - py) * (to.x - px)) / area;
                let (of_a, of_b, of_c) = (share(b, c), share(c, a), share(a, b));
                let nearness = of_a * a.z + of_b * b.z + of_c * c.z;
                let sample = &mut self.samples[(y * self.size.x + x) as usize];
                if of_a.min(of_b).min(of_c) >= -1e-4 && sample.is_none_or(|(behind, _)| behind < nearness) {
                    *sample = Some((nearness, value));
                }
            }
        }
    }

    /// With its nearness. `None` where nothing was drawn, or off the edge.
    pub fn at(&self, x: u32, y: u32) -> Option<(f32, T)> {
        *self.samples.get((y as usize).checked_mul(self.size.x as usize)? + x as usize).filter(|_| x < self.size.x)?
    }
}
