//! Fields, hedges, haystacks and sheep around a dwelling.

use bevy::prelude::*;
use hexx::EdgeDirection;

use super::flora::plant_bush;
use crate::scene::{
    Paint, Shape,
    air::Swatch,
    land::{
        layout::{HexRandom, corner},
        mesh::{Coat, tone},
        plot::{HexPlot, Purpose},
    },
};

const FURROWS: u8 = 4;

/// A hex parts into three rhombuses, and each that no road or river crosses may be a field.
pub fn till(plot: &mut HexPlot) {
    let mut luck = plot.luck(Purpose::Farms);
    let first = luck.pick(&EdgeDirection::ALL_DIRECTIONS);
    let beside_home = plot.hex.all_neighbors().into_iter().any(|hex| plot.relief.has_place(hex));
    for third in 0..3 {
        let side = first.rotate_cw(2 * third);
        let [along, across] = [side, side.rotate_cw(2)].map(|side| corner(plot.hex, side) - plot.centre());
        let field =
            FarmField { origin: plot.centre() + (along + across) * 0.07, along: along * 0.84, across: across * 0.84 };
        let mut probes =
            [0.05, 0.5, 0.95].into_iter().flat_map(|along| [0.05, 0.5, 0.95].map(|across| field.spot(along, across)));
        let is_clear = probes.all(|spot| {
            let sample = plot.relief.sample(spot);
            plot.is_free(spot, -0.03) && sample.depth < -0.2 && sample.rock + sample.cavern + sample.unseen < 0.45
        });
        let is_clear =
            is_clear && [side.clockwise(), side.rotate_cw(2)].iter().all(|&side| !plot.cell.border(side).is_road());
        let mut luck = luck.of(third.into());
        if is_clear && luck.roll() < if beside_home { 0.95 } else { 0.45 } {
            sow(plot, field, &mut luck);
        } else if is_clear && luck.roll() < 0.3 {
            graze(plot, field, &mut luck);
        }
    }
}

#[derive(Clone, Copy)]
struct FarmField {
    origin: Vec2,
    along: Vec2,
    across: Vec2,
}

impl FarmField {
    fn spot(self, along: f32, across: f32) -> Vec2 {
        self.origin + self.along * along + self.across * across
    }

    fn band(self, from: f32, to: f32) -> [[Vec2; 2]; 3] {
        [0.0, 0.5, 1.0].map(|along| [self.spot(along, from), self.spot(along, to)])
    }
}

fn graze(plot: &mut HexPlot, field: FarmField, luck: &mut HexRandom) {
    let mut sheep = Shape::default();
    sheep.lathe(Vec3::ZERO, &[(0.8, 0.1), (0.55, 1.0)], 5, Paint::hex(0xfffaf0));
    sheep.cone(Vec3::new(0.0, 0.45, 0.8), 0.35, 0.6, 3, Paint::hex(0x2e2622));
    for (along, across) in [(0.25, 0.3), (0.7, 0.25), (0.5, 0.6), (0.85, 0.8)] {
        let placed = plot.stand(field.spot(along, across) + luck.heading() * 0.07, luck.heading(), 1.0);
        plot.scenery.stamp(&sheep, placed.with_scale(Vec3::new(0.055, 0.08, 0.08)), Coat::BARE);
    }
    plot.take(field.spot(0.5, 0.5), 0.35);
}

fn sow(plot: &mut HexPlot, field: FarmField, luck: &mut HexRandom) {
    let crop = luck.pick(&[Some(Swatch::Grain), Some(Swatch::Grain), Some(Swatch::Greens), None]);
    let earth = Paint::hex(0x8c6a44);
    let (row, furrow) = match crop {
        Some(Swatch::Grain) => ((tone(luck.between(0.9, 1.1)), crop), (tone(0.78), crop)),
        Some(_) => ((tone(1.25), crop), (tone(0.72), crop)),
        None => ((earth.shaded(1.4), None), (earth, None)),
    };
    plot.drape(field.band(0.0, 0.5), 1, row.0, Coat { swatch: row.1, ..default() });
    plot.drape(field.band(0.5, 1.0), 1, row.0, Coat { swatch: row.1, ..default() });
    for at in 1..=FURROWS {
        let middle = f32::from(at) / f32::from(FURROWS + 1);
        plot.drape(
            field.band(middle - 0.04, middle + 0.04),
            3,
            furrow.0,
            Coat { swatch: furrow.1, chill: luck.pick(&[-1.2, -5.0]), ..default() },
        );
    }
    if luck.roll() < 0.5 {
        for at in 0..5_u8 {
            plant_bush(plot, field.spot(f32::from(at) / 4.5 + 0.05, 1.07), luck.between(0.11, 0.15), luck);
        }
    }
    if crop == Some(Swatch::Grain) && luck.roll() < 0.5 {
        let placed = plot.stand(field.spot(luck.between(0.2, 0.8), 0.3), luck.heading(), 1.0);
        let profile = [(0.07, 0.0), (0.065, 0.08), (0.0, 0.17)];
        plot.scenery.stamp(
            Shape::default().lathe(Vec3::ZERO, &profile, 5, Paint::hex(0xe3bf62)),
            placed,
            Coat::default(),
        );
        plot.shade(placed.translation, 0.07, 0.17, Coat::BARE);
    }
    for (along, across) in [(0.25, 0.25), (0.75, 0.25), (0.25, 0.75), (0.75, 0.75)] {
        plot.take(field.spot(along, across), 0.27);
    }
}
