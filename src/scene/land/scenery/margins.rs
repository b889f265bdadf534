//! What the mapmaker drew where the land is not known: compass roses, and clouds that hang over them.

use std::f32::consts::TAU;

use bevy::prelude::*;
use hexx::Hex;

use crate::scene::land::{
    cells::Cover,
    layout::HexRandom,
    mesh::Coat,
    plot::{HexPlot, LandUse},
};
use crate::scene::{Paint, circle, lifted};

pub fn doodle(plot: &mut HexPlot) {
    let mut luck = plot.luck(LandUse::Margins);
    if plot.hex.all_neighbors().into_iter().any(|hex| plot.relief.cell(hex).cover != Cover::Unseen) {
        return;
    }
    // Roses keep to a sparse lattice, so that no two overlap.
    let knot = Hex::new(plot.hex.x.rem_euclid(8), plot.hex.y.rem_euclid(8));
    let from_rose = knot.distance_to(Hex::splat(3));
    if from_rose == 0 {
        draw_rose(plot);
    } else if from_rose > 1 && luck.roll() < 0.15 {
        hang_cloud(plot, &mut luck);
    }
}

fn draw_rose(plot: &mut HexPlot) {
    let middle = plot.centre();
    let [ink, wash, red] = [0x6d4e2c, 0xecdcb4, 0xa2452f].map(Paint::hex);
    for (radius, width) in [(1.0, 0.035), (0.88, 0.018)] {
        let rung = |step: u8| {
            [radius, radius - width].map(|out| middle + Vec2::from_angle(f32::from(step) * TAU / 28.0) * out)
        };
        plot.drape((0..=28).map(rung), 1, ink, Coat::BARE);
    }
    for point in 0..8_u8 {
        let way = Vec2::from_angle(f32::from(point) * TAU / 8.0).rotate(Vec2::NEG_Y);
        let (length, layer) = if point % 2 == 0 { (1.4, 3) } else { (0.82, 2) };
        for (hand, paint) in [(-1.0, wash), (1.0, if point == 0 { red } else { ink })] {
            let (shoulder, tip) = (middle + (way + way.perp() * hand) * length * 0.13, middle + way * length);
            plot.drape([[middle, shoulder], [tip, tip]], layer, paint, Coat::BARE);
        }
    }
}

fn hang_cloud(plot: &mut HexPlot, luck: &mut HexRandom) {
    let foot = plot.relief.on_ground(plot.centre() + luck.heading() * 0.3);
    let (size, along) = (luck.between(0.7, 1.2), lifted(Vec2::from_angle(luck.between(-0.3, 0.3)), 0.0));
    for (offset, radius) in [(0.0, 0.42), (-0.42, 0.3), (0.44, 0.33), (0.78, 0.2), (-0.72, 0.18)] {
        let radius = radius * size * luck.between(0.85, 1.15);
        let middle = foot + along * offset * size + Vec3::new(0.0, 0.65, luck.between(-0.15, 0.15));
        // A puff is shaded smoothly and partly glows, so that it looks soft beside the faceted rock.
        let mut ring = |(out, up): (f32, f32)| -> Vec<u32> {
            let paint = Paint::hex(0xd9dcea).mixed(Paint::hex(0xfffdf6), (0.5 + up).min(1.0)).glowing(0.1);
            let normals = circle(9).map(|way| way * out + Vec3::Y * up);
            normals
                .map(|normal| {
                    plot.dressing.scenery.push(Coat::BARE.vertex(
                        middle + normal * radius * Vec3::new(1.0, 0.8, 1.0),
                        (normal + Vec3::Y).normalize(),
                        paint,
                    ))
                })
                .collect()
        };
        let rings = [(0.85, -0.4), (1.0, 0.1), (0.72, 0.7), (0.0, 1.0)].map(&mut ring);
        for (lower, upper) in rings.iter().zip(&rings[1..]) {
            for (at, next) in (0..lower.len()).map(|at| (at, (at + 1) % lower.len())) {
                plot.dressing.scenery.join([lower[at], lower[next], upper[next]]);
                plot.dressing.scenery.join([lower[at], upper[next], upper[at]]);
            }
        }
    }
    for offset in [-0.45, 0.45] {
        plot.shade(foot + along * offset * size, 0.55 * size, 1.0, Coat::BARE);
    }
}
