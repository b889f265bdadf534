//! Rivers in their channels, with their springs, mills, bridges and fords.

use bevy::prelude::*;
use hexx::EdgeDirection;

use super::nooks::NookName;
use crate::{
    rules::model::realm::Border,
    scene::{
        Paint, Quality, Shape,
        land::{
            cells::{Cover, Mood, is_wet},
            courses::{RiverReach, Stretch},
            layout::{corner, facing, mid_side, outward, ramp},
            mesh::{Coat, Vertex},
            plot::{HexPlot, LandUse},
        },
        lifted,
    },
};

/// Half the width, in the hills and by the sea.
const WIDTH: [f32; 2] = [0.095, 0.17];
/// As the water's shader has depths, at the bank and in the middle.
const DEPTH: [f32; 2] = [0.04, 0.26];

/// The two banks and the middle, at one point of a river.
struct Crossing {
    along: f32,
    middle: Vec3,
    aside: Vec2,
}

pub fn run(plot: &mut HexPlot) {
    for side in EdgeDirection::iter().filter(|side| is_wet(plot.cell.border(*side))) {
        for spot in [corner(plot.hex, side), mid_side(plot.hex, side), corner(plot.hex, side.counter_clockwise())] {
            plot.take(plot.relief.meander(spot), 0.26);
        }
        let is_mine = side.index() < 3 || plot.relief.cell(plot.hex + side).cover == Cover::Unseen;
        match plot.cell.border(side) {
            Border::Bridge if is_mine => build_bridge(plot, side),
            Border::Ford if is_mine => lay_ford(plot, side),
            Border::River => settle_the_bank(plot, side),
            _ => {}
        }
    }
    let (relief, hex) = (plot.relief, plot.hex);
    for reach in relief.rivers_at(hex).filter(|reach| reach.hexes[0] == hex) {
        let crossings = crossings(plot, reach);
        fill(plot, &crossings);
        if reach.stretch == Stretch::Spring {
            well_up(plot, reach, crossings[0].middle);
        }
    }
}

fn crossings(plot: &HexPlot, reach: &RiverReach) -> Vec<Crossing> {
    let (relief, steps) = (plot.relief, if plot.quality == Quality::High { 8_u8 } else { 4 });
    let crossing = |step: u8| {
        let along = f32::from(step) / f32::from(steps);
        let (unbent, way) = reach.bend.at(along);
        let swell = match reach.stretch {
            Stretch::Spring => 0.7.lerp(1.0, along),
            Stretch::Run => 1.0,
            Stretch::Mouth => 1.0.lerp(1.7, along),
        };
        let width = WIDTH[0].lerp(WIDTH[1], ramp(0.5, 0.14, relief.level_around(unbent)));
        let (spot, aside) =
            (relief.meander(unbent), way.perp() * width * swell * (1.0 + 0.2 * relief.noise(unbent, 0.8)));
        let bed = [-0.85, 0.0, 0.85].map(|side| relief.on_ground(spot + aside * side).y);
        Crossing { along, middle: lifted(spot, bed.into_iter().fold(0.0, f32::max) + 0.006), aside }
    };
    (0..=steps).map(crossing).collect()
}

fn fill(plot: &mut HexPlot, crossings: &[Crossing]) {
    let (first, last) = (crossings[0].middle, crossings[crossings.len() - 1].middle);
    let fall = ramp(0.05, 0.3, (first.y - last.y) / first.distance(last));
    let relief = plot.relief;
    let water = |at: &Crossing, side: f32| {
        let position = at.middle + lifted(at.aside * side, 0.008 * (1.0 - side.abs()));
        // Where it has reached the sea, it is as deep as the sea, and so has no edge.
        let sea = relief.sample(position.xz()).depth;
        let depth = DEPTH[1].lerp(DEPTH[0], side.abs()).lerp(sea.max(DEPTH[0]), ramp(-0.02, 0.1, sea));
        let hurry = fall * (4.0 * at.along * (1.0 - at.along)).sqrt();
        let season = Vec4::new(at.along, side, hurry, 0.0);
        Vertex { position, normal: Vec3::Y, footing: Vec2::X * depth, season, ..default() }
    };
    for bank in [-1.0, 1.0] {
        plot.dressing.rivers.strip(crossings.iter().map(|at| [water(at, bank), water(at, 0.0)]));
    }
    // On High the ground is fine enough to have banks of its own.
    if plot.quality == Quality::Low {
        let inland = crossings.iter().filter(|at| at.middle.y > 0.02);
        let banks = inland.map(|at| [-1.45, 1.45].map(|side| at.middle.xz() + at.aside * side));
        plot.drape(banks, 1, Paint::hex(0x8f8460), Coat::default());
    }
}

fn well_up(plot: &mut HexPlot, reach: &RiverReach, source: Vec3) {
    let is_high = |hex: &hexx::Hex| matches!(plot.relief.cell(*hex).cover, Cover::Mountain | Cover::Crag);
    let name = if reach.hexes.iter().any(is_high) { "waterfall" } else { "spring" };
    NookName::from(name).put(plot, Transform::from_translation(source).with_rotation(facing(reach.bend.at(0.0).1)));
}

fn settle_the_bank(plot: &mut HexPlot, side: EdgeDirection) {
    let mut luck = plot.luck(LandUse::Ways).of(side.index().into());
    let (midstream, roll) = (plot.relief.meander(mid_side(plot.hex, side)), luck.roll());
    let is_farmed = plot.cell.mood == Some(Mood::Farmland) && plot.cell.place.is_none() && plot.cell.outskirt.is_none();
    let is_first = EdgeDirection::iter().find(|own| plot.cell.border(*own) == Border::River) == Some(side);
    let has_no_road = !plot.cell.borders.iter().any(|border| border.is_road());
    if is_farmed && is_first && has_no_road && roll < 0.3 {
        let spot = midstream - outward(side) * 0.4;
        let frame = plot.stand(spot, outward(side), 1.0);
        let level = plot.relief.on_ground(midstream).y + 0.1;
        NookName::from("watermill").put(plot, frame.with_translation(lifted(spot, level)));
        plot.take(spot, 0.4);
    } else if roll > 0.92 {
        let frame = plot.stand(midstream, luck.heading(), 1.0);
        let afloat = frame.with_translation(frame.translation + Vec3::Y * 0.03);
        NookName::from(luck.pick(&["heron", "ducks"])).put(plot, afloat);
    }
}

fn across(plot: &HexPlot, side: EdgeDirection) -> Transform {
    plot.stand(plot.relief.meander(mid_side(plot.hex, side)), outward(side), 1.0)
}

fn build_bridge(plot: &mut HexPlot, side: EdgeDirection) {
    // Along it, the height of its road, and the height of its underside.
    let arch = [(-0.4, 0.07, -0.05), (-0.2, 0.17, -0.05), (-0.1, 0.2, 0.13), (0.0, 0.21, 0.16)];
    let joints = Vec::from_iter(arch.into_iter().chain(arch[..3].iter().rev().map(|&(z, top, low)| (-z, top, low))));
    let span = |left: f32, right: f32, rise: f32| {
        let ring = |&(z, top, low): &(f32, f32, f32)| {
            [(left, low), (right, low), (right, top + rise), (left, top + rise)]
                .map(|(x, y)| Vec3::new(x, y, z))
                .to_vec()
        };
        Vec::from_iter(joints.iter().map(ring))
    };
    let (stone, mut bridge) = (Paint::hex(0xc4baa8), Shape::default());
    bridge.loft(&span(-0.095, 0.095, 0.0), Paint::hex(0xb89f76));
    bridge.loft(&span(-0.125, -0.09, 0.05), stone).loft(&span(0.09, 0.125, 0.05), stone);
    let placed = across(plot, side);
    plot.dressing.scenery.stamp(&bridge, placed, Coat { built: true, ..Coat::default().chilled(-0.2) });
    let lantern = placed * Transform::from_xyz(0.17, 0.07, 0.4);
    NookName::from("waymarker").put(plot, lantern);
}

fn lay_ford(plot: &mut HexPlot, side: EdgeDirection) {
    let mut stones = Shape::default();
    for (along, aside) in [(-0.2, -0.01), (-0.1, 0.015), (0.0, -0.02), (0.1, 0.02), (0.2, -0.015)] {
        stones.lathe(Vec3::new(aside, 0.0, along), &[(0.055, 0.0), (0.04, 0.1)], 5, Paint::hex(0xb4aca0));
    }
    let placed = across(plot, side);
    plot.dressing.scenery.stamp(&stones, placed, Coat::default().chilled(-0.2));
}
