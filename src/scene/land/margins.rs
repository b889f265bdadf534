//! What the mapmaker drew where the land is not known: compass roses, and clouds drifting over them.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{
    cells::Cover,
    layout::{Luck, lifted},
    mesh::Coat,
    plot::{Plot, Purpose},
};
use crate::scene::{Paint, Shape};

pub fn doodle(plot: &mut Plot) {
    let mut luck = plot.luck(Purpose::Margins);
    if plot.hex.all_neighbors().into_iter().any(|hex| plot.relief.cell(hex).cover != Cover::Unseen) {
        return;
    }
    // Roses keep to a sparse lattice, so that no two overlap.
    let lattice = (plot.hex.x.rem_euclid(6), plot.hex.y.rem_euclid(6));
    if lattice == (2, 2) {
        draw_rose(plot);
    } else if luck.roll() < 0.2 && (lattice.0 - 2).abs().max((lattice.1 - 2).abs()) > 1 {
        hang_cloud(plot, &mut luck);
    }
}

fn draw_rose(plot: &mut Plot) {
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

fn hang_cloud(plot: &mut Plot, luck: &mut Luck) {
    let (vapour, mut cloud) = (Paint::hex(0xfffaf0).glowing(0.12), Shape::default());
    for (x, radius) in [(0.0, 0.4), (-0.42, 0.29), (0.44, 0.31), (0.78, 0.19), (-0.72, 0.17)] {
        let radius = radius * luck.between(0.85, 1.15);
        let dome = [(0.85, 0.0), (1.0, 0.3), (0.72, 0.75), (0.0, 1.0)].map(|(out, up)| (out * radius, up * radius));
        cloud.lathe(Vec3::new(x, 0.0, luck.between(-0.15, 0.15)), &dome, 7, vapour);
    }
    let placed = plot.stand(
        plot.centre() + luck.heading() * 0.3,
        Vec2::new(luck.between(-0.3, 0.3), 1.0),
        luck.between(0.7, 1.25),
    );
    plot.scenery.stamp(&cloud, placed.with_translation(placed.translation + lifted(Vec2::ZERO, 0.6)), Coat::BARE);
    plot.shade(placed.translation, 0.5 * placed.scale.x, 0.9, Coat::BARE);
}
