//! Rivers along the sides of hexes, roads through their middles, and the bridges and fords where they cross.

use bevy::prelude::*;
use hexx::EdgeDirection;

use super::{
    cells::{Cover, is_wet},
    layout::{centre, corner, mid_side, outward},
    mesh::{Coat, SNOWLESS, tone},
    plot::HexPlot,
};
use crate::{
    rules::model::realm::Border,
    scene::{Paint, Shape, air::Swatch},
};

const RIVER: f32 = 0.125;
const ROAD: f32 = 0.068;

/// A quadratic curve, whose width swells or tapers along it.
#[derive(Clone, Copy)]
struct Bend {
    points: [Vec2; 3],
    end_width: f32,
}

impl Bend {
    const STEPS: u8 = 5;

    fn through(from: Vec2, by: Vec2, to: Vec2) -> Self {
        Self { points: [from, by, to], end_width: 1.0 }
    }

    fn straight(from: Vec2, to: Vec2, end_width: f32) -> Self {
        Self { points: [from, from.midpoint(to), to], end_width }
    }

    fn rungs(self, plot: &HexPlot, half_width: f32) -> Vec<[Vec2; 2]> {
        let [from, by, to] = self.points;
        let rung = |step: u8| {
            let along = f32::from(step) / f32::from(Self::STEPS);
            let (behind, ahead) = (from.lerp(by, along), by.lerp(to, along));
            let spot = behind.lerp(ahead, along);
            let width = half_width * 1.0.lerp(self.end_width, along) * (1.0 + 0.2 * plot.relief.noise(spot, 0.8));
            let aside = (ahead - behind).normalize_or_zero().perp() * width;
            [spot - aside, spot + aside].map(|edge| plot.relief.meander(edge))
        };
        (0..=Self::STEPS).map(rung).collect()
    }
}

pub fn lay(plot: &mut HexPlot) {
    // Each hex draws two of its six corners, and so every corner is drawn once.
    for side in [EdgeDirection::X, EdgeDirection::Y] {
        run_river(plot, side);
    }
    for side in EdgeDirection::ALL_DIRECTIONS {
        let border = plot.cell.border(side);
        if is_wet(border) {
            for spot in [corner(plot.hex, side), mid_side(plot.hex, side), corner(plot.hex, side.counter_clockwise())] {
                plot.take(plot.relief.meander(spot), 0.28);
            }
        }
        match border {
            Border::Bridge if owns(plot, side) => build_bridge(plot, side),
            Border::Ford if owns(plot, side) => lay_ford(plot, side),
            _ => {}
        }
    }
    lay_roads(plot);
}

fn owns(plot: &HexPlot, side: EdgeDirection) -> bool {
    side.index() < 3 || plot.relief.cell(plot.hex + side).cover == Cover::Unseen
}

fn run_river(plot: &mut HexPlot, side: EdgeDirection) {
    let (hex, next) = (plot.hex, side.clockwise());
    let sides = [(hex, side), (hex, next), (hex + side, next.clockwise())];
    let wet = sides.into_iter().filter(|&(hex, side)| is_wet(plot.relief.border(hex, side)));
    let arms: Vec<_> = wet.map(|(hex, side)| mid_side(hex, side)).collect();
    let meeting = corner(hex, side);
    let outfall = [hex, hex + side, hex + next].into_iter().find(|&hex| plot.relief.cell(hex).cover == Cover::Water);
    let bends = match (&arms[..], outfall) {
        ([], _) => return,
        (&[arm], Some(water)) => {
            let mut offshore = [0.2, 0.35, 0.5, 0.65, 0.8].into_iter().map(|share| meeting.lerp(centre(water), share));
            let end = offshore
                .find(|&spot| plot.relief.sample(plot.relief.meander(spot)).depth > 0.1)
                .unwrap_or(centre(water));
            let estuary = Bend::straight(arm, end, 1.8).rungs(plot, RIVER);
            plot.drape(estuary, 3, tone(1.0), Coat::of(Swatch::Shallows).chilled(SNOWLESS));
            plot.drape(
                Bend::straight(arm, meeting, 1.4).rungs(plot, RIVER * 1.4),
                1,
                Paint::hex(0xb9ad7c),
                Coat::default(),
            );
            return;
        }
        (&[arm], None) => vec![Bend::straight(arm, arm.lerp(meeting, 1.3), 0.1)],
        ([first, others @ ..], _) => others.iter().map(|&arm| Bend::through(*first, meeting, arm)).collect(),
    };
    for bend in bends {
        plot.drape(bend.rungs(plot, RIVER * 1.4), 1, Paint::hex(0xb9ad7c), Coat::default());
        plot.drape(bend.rungs(plot, RIVER), 3, tone(1.0), Coat::of(Swatch::Shallows).chilled(SNOWLESS));
        plot.drape(bend.rungs(plot, RIVER * 0.5), 4, tone(0.8), Coat::of(Swatch::Shallows).chilled(SNOWLESS));
    }
}

fn lay_roads(plot: &mut HexPlot) {
    let has_road = |hex| plot.relief.cell(hex).borders.iter().any(|border| border.is_road());
    let leads_on = |&side: &EdgeDirection| match plot.cell.border(side) {
        Border::Road | Border::Bridge => true,
        Border::Ford => has_road(plot.hex) && has_road(plot.hex + side),
        Border::Mouth => plot.cell.cover != Cover::Cavern,
        _ => false,
    };
    let ends: Vec<_> = EdgeDirection::iter().filter(leads_on).map(|side| mid_side(plot.hex, side)).collect();
    let middle = plot.centre();
    let bends = match &ends[..] {
        [] => return,
        _ if plot.cell.place.is_some() => ends.iter().map(|&end| Bend::straight(end, middle, 1.3)).collect(),
        &[end] => vec![Bend::straight(end, middle, 0.3)],
        [first, others @ ..] => others.iter().map(|&end| Bend::through(*first, middle, end)).collect(),
    };
    for bend in bends {
        let verge = bend.rungs(plot, ROAD * 1.4);
        verge.iter().for_each(|[left, right]| plot.take(left.midpoint(*right), 0.17));
        plot.drape(verge, 1, Paint::hex(0x97824f), Coat::default().chilled(-0.4));
        plot.drape(bend.rungs(plot, ROAD), 2, Paint::hex(0xd6b983), Coat::BARE);
    }
}

fn crossing(plot: &HexPlot, side: EdgeDirection) -> Transform {
    plot.stand(plot.relief.meander(mid_side(plot.hex, side)), outward(side), 1.0)
}

fn build_bridge(plot: &mut HexPlot, side: EdgeDirection) {
    let arch = [(-0.3, 0.0), (-0.12, 0.09), (0.12, 0.09), (0.3, 0.0)];
    let span = |left: f32, right: f32, low: f32, high: f32| {
        let ring =
            |(z, y)| [(left, low), (right, low), (right, high), (left, high)].map(|(x, up)| Vec3::new(x, y + up, z));
        arch.map(|joint| ring(joint).to_vec())
    };
    let (stone, mut bridge) = (Paint::hex(0xcfc6b4), Shape::default());
    bridge.loft(&span(-0.1, 0.1, -0.02, 0.025), Paint::hex(0xb89f76));
    bridge.loft(&span(-0.135, -0.095, -0.04, 0.075), stone).loft(&span(0.095, 0.135, -0.04, 0.075), stone);
    let placed = crossing(plot, side);
    plot.scenery.stamp(&bridge, placed, Coat::default().chilled(-0.3));
    plot.shade(placed.translation, 0.17, 0.1, Coat::BARE);
}

fn lay_ford(plot: &mut HexPlot, side: EdgeDirection) {
    let placed = crossing(plot, side);
    let (middle, across) = (placed.translation.xz(), outward(side));
    let shoal = [(-0.3, 0.03), (-0.16, 0.14), (0.0, 0.1), (0.16, 0.14), (0.3, 0.03)];
    let rungs =
        shoal.map(|(along, width)| [-width, width].map(|aside| middle + across.rotate(Vec2::new(along, aside))));
    plot.drape(rungs, 5, Paint::hex(0xa9cdbb), Coat::BARE);
    let mut stones = Shape::default();
    for (along, aside) in [(-0.15, 0.015), (-0.05, -0.02), (0.05, 0.02), (0.15, -0.015)] {
        stones.lathe(Vec3::new(aside, 0.0, along), &[(0.055, 0.0), (0.04, 0.06)], 5, Paint::hex(0x8a857e));
    }
    plot.scenery.stamp(&stones, placed, Coat::BARE);
}
