//! Caverns with their roofs cut away: walls of rock columns, arched mouths, and floors lit by crystals and embers.

use bevy::prelude::*;
use hexx::{EdgeDirection, Hex};

use super::{
    cells::{Cover, Mood},
    layout::{HexRandom, centre, corner, facing, hex_at, mid_side, outward, ramp},
    mesh::Coat,
    plot::{HexPlot, Purpose},
    relief::{CAVERN_FLOOR, Relief},
};
use crate::{
    rules::model::realm::Border,
    scene::{Paint, Shape, lifted},
};

const COLUMNS_PER_SIDE: u8 = 3;

/// The light of a hex, if it has one: where it stands, and its colour.
fn lamp(relief: &Relief, hex: Hex) -> Option<(Vec2, Paint)> {
    let (cell, mut luck) = (relief.cell(hex), relief.luck(hex).of(Purpose::Lamps as u32));
    let spot = centre(hex) + luck.heading() * 0.45;
    let colour = match relief.noise(spot, 0.16) + luck.between(-0.25, 0.25) {
        _ if cell.mood == Some(Mood::Blight) => 0xff3ca0,
        ..-0.25 => 0xffa23e,
        ..0.4 => 0x46e0d8,
        _ => 0x8fa0ff,
    };
    (cell.cover == Cover::Cavern && cell.place.is_none() && luck.roll() < 0.5).then(|| (spot, Paint::hex(colour)))
}

fn lamplight(relief: &Relief, spot: Vec2) -> Vec3 {
    let lamps = hex_at(spot).range(1).filter_map(|hex| lamp(relief, hex));
    let glow = |(lamp, paint): (Vec2, Paint)| paint.rgb * ramp(1.5, -0.3, lamp.distance(spot)).powi(2);
    let hearth =
        hex_at(spot).range(1).filter(|&hex| relief.has_place(hex)).map(|hex| (centre(hex), Paint::hex(0xffc070)));
    lamps.chain(hearth).map(glow).sum()
}

pub fn floor(relief: &Relief, spot: Vec2) -> Paint {
    let stone = Paint::hex(0x35334a).mixed(Paint::hex(0x4b4458), ramp(-0.7, 0.7, relief.noise(spot, 0.6)));
    Paint { rgb: stone.rgb + lamplight(relief, spot) * 0.3, glow: 0.75 }
}

pub fn furnish(plot: &mut HexPlot) {
    let mut luck = plot.luck(Purpose::Undergrowth);
    if let Some((spot, paint)) = lamp(plot.relief, plot.hex) {
        let mut cluster = Shape::default();
        for (lean, length) in [(0.1, 0.46), (0.55, 0.3), (0.8, 0.22)] {
            let (foot, way) = (lifted(luck.heading() * lean * 0.1, 0.0), luck.heading());
            let tip = lifted(way * lean, 1.0).normalize() * length;
            let joints = [(foot, 0.0), (foot + tip * 0.65, 0.08), (foot + tip, 0.0)];
            cluster.tube(&joints, 4, paint);
        }
        cluster.repaint(|facet| {
            paint
                .mixed(Paint::hex(0xffffff), 0.3 * facet.normal().y.max(0.0))
                .shaded(0.8 + 0.3 * facet.normal().x)
                .glowing(0.9)
        });
        let placed = plot.stand(spot, luck.heading(), luck.between(0.7, 1.15));
        plot.scenery.stamp(&cluster, placed, Coat { rooted: true, ..Coat::BARE });
    }
    for _ in 0..2 {
        let (spot, size) = (plot.centre() + luck.heading() * luck.between(0.45, 0.75), luck.between(0.16, 0.46));
        if plot.is_free(spot, 0.0) {
            let paint = Paint { rgb: Paint::hex(0x6e6476).rgb + lamplight(plot.relief, spot) * 0.3, glow: 0.3 };
            let placed = plot.stand(spot, luck.heading(), size);
            plot.scenery.stamp(Shape::default().cone(Vec3::ZERO, 0.3, 1.0, 4, paint), placed, Coat::BARE);
        }
    }
}

pub fn build_walls(plot: &mut HexPlot) {
    for side in EdgeDirection::ALL_DIRECTIONS {
        let beyond = plot.relief.cell(plot.hex + side).cover;
        let is_inner = plot.cell.cover == Cover::Cavern && beyond == Cover::Cavern;
        let is_mine =
            if is_inner { side.index() < 3 } else { plot.cell.cover == Cover::Cavern || beyond == Cover::Unseen };
        // Both sides take their luck from the same hex, so a wall keeps its shape when its far side is seen.
        let (hex, way) = if side.index() < 3 { (plot.hex, side) } else { (plot.hex + side, -side) };
        let mut luck = plot.relief.luck(hex).of(Purpose::Walls as u32).of(way.index().into());
        let ends = [corner(hex, way), corner(hex, way.counter_clockwise())];
        match plot.cell.border(side) {
            Border::Rock | Border::Hidden if is_mine => {
                for at in 0..COLUMNS_PER_SIDE {
                    let spot = ends[0].lerp(ends[1], (f32::from(at) + 0.5) / f32::from(COLUMNS_PER_SIDE));
                    raise_column(plot, spot, if is_inner { 0.74 } else { 1.0 }, &mut luck);
                }
            }
            Border::Mouth if is_mine => raise_arch(plot, side, 1.0, Paint::hex(0xffb347)),
            Border::Passage if is_mine => raise_arch(plot, side, 0.8, Paint::hex(0x9fe8ff)),
            _ => {}
        }
    }
}

fn raise_column(plot: &mut HexPlot, spot: Vec2, bulk: f32, luck: &mut HexRandom) {
    let spot = spot + luck.heading() * 0.06;
    let ground = plot.relief.on_ground(spot).y.max(CAVERN_FLOOR);
    let (radius, top) = (bulk * luck.between(0.26, 0.36), ground + bulk * luck.between(0.26, 0.62));
    let stone = Paint::hex(0x6f6675).mixed(Paint::hex(0x857668), luck.roll());
    let mut column = Shape::default();
    column.lathe(Vec3::ZERO, &[(radius * 1.15, 0.0), (radius * 0.8, top)], 5, stone);
    column.repaint(|facet| {
        let outside = spot + facet.normal().xz() * 0.45;
        match facet.normal().y {
            0.9.. => stone.shaded(1.25),
            _ if plot.relief.is_cavern(hex_at(outside)) => {
                Paint { rgb: stone.rgb * 0.55 + lamplight(plot.relief, outside) * 0.22, glow: 0.4 }
            }
            _ => stone,
        }
    });
    let placed = Transform::from_translation(lifted(spot, -0.02)).with_rotation(facing(luck.heading()));
    plot.scenery.stamp(
        &column,
        placed,
        Coat::default().chilled(if bulk < 1.0 { -5.0 } else { luck.pick(&[-0.2, -5.0]) }),
    );
}

fn raise_arch(plot: &mut HexPlot, side: EdgeDirection, size: f32, flame: Paint) {
    let (stone, mut arch) = (Paint::hex(0xa99a8a), Shape::default());
    let span = [
        (-0.46, -0.3, 0.2),
        (-0.4, 0.32, 0.14),
        (-0.2, 0.62, 0.12),
        (0.2, 0.62, 0.12),
        (0.4, 0.32, 0.14),
        (0.46, -0.3, 0.2),
    ];
    arch.tube(&span.map(|(x, y, girth)| (Vec3::new(x, y, 0.0), girth)), 5, stone);
    for (x, z) in [(-0.36, -0.3), (-0.36, 0.3), (0.36, -0.3), (0.36, 0.3)] {
        arch.lathe(Vec3::new(x, -0.3, z), &[(0.02, 0.0), (0.035, 0.5)], 3, Paint::hex(0x33261c));
        arch.lathe(Vec3::new(x, 0.18, z), &[(0.0, 0.0), (0.06, 0.07), (0.0, 0.22)], 4, flame.glowing(1.0));
    }
    let (middle, across) = (mid_side(plot.hex, side), outward(side));
    plot.scenery.stamp(&arch, plot.stand(middle, across, size), Coat::default().chilled(-0.4));
    for step in -2..=2_i8 {
        let (on, width) = (f32::from(step) * 0.19, 0.22 - 0.03 * f32::from(step.abs()));
        let rungs =
            [on - 0.07, on + 0.07].map(|on| [-width, width].map(|aside| middle + across.rotate(Vec2::new(on, aside))));
        plot.drape(rungs, 6, flame.mixed(stone, 0.7).glowing(0.6), Coat::BARE);
    }
    plot.take(middle, 0.5);
}
