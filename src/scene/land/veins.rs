//! What winds over the ground with no regard for hexes: a cavern's streams, and the cracks of blight.

use bevy::prelude::*;

use super::{
    layout::ramp,
    mesh::{Coat, LandMesh, Vertex},
    relief::{Relief, ReliefSample},
};
use crate::scene::Paint;

/// It lies where noise of this frequency is within `width` of zero.
struct Vein {
    frequency: f32,
    width: f32,
    paint: Paint,
}

fn veins_of(sample: ReliefSample) -> [Vein; 2] {
    if sample.cavern > 0.5 {
        let (look, inside) = (sample.style.look(), ramp(0.7, 0.98, sample.cavern));
        let bank = sample.style.lit(look.rock, 0.5).mixed(look.vein, 0.12).glowing(0.0);
        let paint = look.vein.shaded(0.6).glowing(0.72 * look.vein.glow);
        let width = (0.03 + 0.11 * look.veins) * inside;
        [Vein { frequency: 0.27, width: width * 1.6, paint: bank }, Vein { frequency: 0.27, width, paint }]
    } else {
        let width = 0.035 * ramp(0.5, 1.0, sample.blight);
        let [rim, core] = [Paint::hex(0x5c1a52).glowing(0.5), Paint::hex(0xff4ca8).glowing(1.0)];
        [Vein { frequency: 0.4, width: width * 2.6, paint: rim }, Vein { frequency: 0.4, width, paint: core }]
    }
}

/// How much light a glowing stream throws on the ground beside it, from 0 to 1.
pub fn glow_at(relief: &Relief, spot: Vec2, sample: ReliefSample) -> f32 {
    let [_, vein] = veins_of(sample);
    0.7 * vein.paint.glow * ramp(vein.width * 5.0 + 1e-3, 0.0, relief.noise(spot, vein.frequency).abs())
}

/// Adds the part of one triangle of the ground that a vein covers.
pub fn inlay(relief: &Relief, samples: [ReliefSample; 3], corners: [Vertex; 3], mesh: &mut LandMesh) {
    if samples.iter().all(|sample| sample.cavern < 0.7 && sample.blight < 0.5) {
        return;
    }
    let veins = samples.map(veins_of);
    let coat = Coat { gloom: corners[0].shelter.z, glow: corners[0].shelter.w.max(0.4), ..Coat::BARE };
    for (layer, lift) in [(0, 0.003), (1, 0.008)] {
        let Vein { frequency, paint, .. } = veins[0][layer];
        // Each corner, with how far it is inside either bank.
        let point = |nth: usize| {
            let (position, width) = (corners[nth].position, veins[nth][layer].width);
            let value = relief.noise(position.xz(), frequency);
            (position + Vec3::Y * lift, Vec2::new(width - value, width + value))
        };
        let outline = clipped(&clipped(&[0, 1, 2].map(point), 0), 1);
        let outline =
            Vec::from_iter(outline.into_iter().map(|(point, _)| mesh.push(coat.vertex(point, Vec3::Y, paint))));
        for pair in outline.windows(2).skip(1) {
            mesh.join([outline[0], pair[0], pair[1]]);
        }
    }
}

fn clipped(outline: &[(Vec3, Vec2)], bank: usize) -> Vec<(Vec3, Vec2)> {
    let mut kept = Vec::new();
    for (&(from, depth), &(to, next_depth)) in outline.iter().zip(outline.iter().cycle().skip(1)) {
        if depth[bank] > 0.0 {
            kept.push((from, depth));
        }
        if (depth[bank] > 0.0) != (next_depth[bank] > 0.0) {
            let share = depth[bank] / (depth[bank] - next_depth[bank]);
            kept.push((from.lerp(to, share), depth.lerp(next_depth, share)));
        }
    }
    kept
}
