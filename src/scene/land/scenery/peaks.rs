//! Horns of bare rock, with ridges and gullies sharper than the ground's mesh can hold.

use std::f32::consts::TAU;

use bevy::prelude::*;
use hexx::{EdgeDirection, Hex};

use crate::{
    rules::model::realm::Border,
    scene::{
        Paint,
        land::{
            cells::Cover,
            layout::{HexRandom, centre, corner, ramp},
            mesh::{Coat, Vertex},
            plot::{HexPlot, Purpose},
        },
        lifted,
    },
};

/// A crag is one great horn. Other mountains rise at their corners, which leaves their middles to walk on.
pub fn raise(plot: &mut HexPlot) {
    let mut luck = plot.luck(Purpose::Peaks);
    if plot.cell.cover == Cover::Crag {
        let height = luck.between(0.7, 1.4);
        raise_horn(plot, plot.centre(), 1.3, height, &mut luck);
    }
    for side in EdgeDirection::ALL_DIRECTIONS {
        let mut luck = plot.luck(Purpose::Peaks).of(side.index().into());
        let spot = corner(plot.hex, side);
        plot.take(spot, 0.25);
        // Each hex owns two of its six corners.
        if side.index() < 2 && is_wild_corner(plot, side) && luck.roll() < 0.72 {
            let height = luck.between(0.4, 0.75) + 0.35 * plot.cell.level;
            raise_horn(plot, spot, 0.5 + 0.28 * height, height, &mut luck);
        }
    }
}

fn is_wild_corner(plot: &HexPlot, side: EdgeDirection) -> bool {
    let (relief, hex, next) = (plot.relief, plot.hex, side.clockwise());
    let hexes = [hex, hex + side, hex + next];
    let is_high = |&hex: &Hex| matches!(relief.cell(hex).cover, Cover::Mountain | Cover::Crag);
    let sides = [(hex, side), (hex, next), (hex + side, next.clockwise())];
    let is_crowded = |&hex: &Hex| relief.has_place(hex) || relief.cell(hex).cover == Cover::Crag;
    hexes.iter().filter(|hex| is_high(hex)).count() >= 2
        && !hexes.iter().any(is_crowded)
        && sides.into_iter().all(|(hex, side)| relief.border(hex, side) == Border::Open)
}

fn raise_horn(plot: &mut HexPlot, spot: Vec2, radius: f32, height: f32, luck: &mut HexRandom) {
    let is_great = radius > 1.0;
    // The camera starts in the south, and must see over it to a place.
    let hides = |hex: Hex| {
        plot.relief.has_place(hex) && centre(hex).y < spot.y && (centre(hex).x - spot.x).abs() < radius + 0.4
    };
    let height = if plot.hex.all_neighbors().into_iter().any(hides) { height * 0.35 } else { height };
    let spokes: u8 = if is_great { 10 } else { 6 };
    let (turn, foot) = (luck.heading(), plot.relief.on_ground(spot));
    let apex = foot + lifted(luck.heading() * 0.1 * radius, height);
    // From the apex down each ridge and gully in turn: the shoulder, then the foot.
    let lines: Vec<[Vec3; 2]> = (0..spokes)
        .map(|spoke| {
            let is_ridge = spoke % 2 == 0;
            let way = turn
                .rotate(Vec2::from_angle((f32::from(spoke) + luck.between(-0.25, 0.25)) * TAU / -f32::from(spokes)));
            let reach = radius * if is_ridge { luck.between(0.92, 1.1) } else { luck.between(0.66, 0.8) };
            let base = plot.relief.on_ground(spot + way * reach) - Vec3::Y * 0.04;
            let bulge = height * if is_ridge { luck.between(-0.04, 0.1) } else { -0.1 };
            [apex.lerp(base, luck.between(0.34, 0.55)) + Vec3::Y * bulge, base]
        })
        .collect();
    let stone = Paint::hex(0x8a8c9a).mixed(Paint::hex(0xa09a94), luck.roll());
    for (at, &[shoulder, base]) in lines.iter().enumerate() {
        let [next_shoulder, next_base] = lines[(at + 1) % lines.len()];
        let cap = ([apex, shoulder, next_shoulder], apex.y + if is_great { -0.1 } else { 0.2 });
        let flanks = [[shoulder, base, next_base], [shoulder, next_base, next_shoulder]];
        // Some flanks shed their snow, so that a mountain in winter still shows its rock.
        let flanks = flanks.map(|corners| (corners, shoulder.y - luck.pick(&[0.75, 1.0, 4.0, 4.0])));
        for (corners, snow_height) in flanks.into_iter().chain([cap]) {
            let normal = (corners[1] - corners[0]).cross(corners[2] - corners[0]).normalize_or(Vec3::Y);
            // Faces that are turned aside are painted cooler, so that ridges read in any light.
            let paint =
                stone.mixed(Paint::hex(0x5a6280), ramp(0.2, -0.8, normal.x) * 0.45).shaded(luck.between(0.85, 1.2));
            plot.scenery.triangle(corners.map(|corner| {
                let shade = 0.88 + 0.27 * ((corner.y - foot.y) / height).max(-0.5);
                let vertex = Coat::default().chilled(snow_height - corner.y).vertex(corner, normal * shade, paint);
                // A negative rise tells the shader to lower it when it would hide the party.
                Vertex { footing: spot, season: vertex.season.with_w((foot.y - corner.y).min(0.0)), ..vertex }
            }));
        }
    }
    plot.take(spot, radius * 0.7);
}
