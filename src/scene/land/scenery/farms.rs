//! Fields, hedges, haystacks and windmills around a dwelling.

use bevy::prelude::*;
use hexx::EdgeDirection;

use super::{flora::plant_bush, nooks::NookName};
use crate::scene::{
    Paint, Quality, Shape,
    air::Swatch,
    land::{
        layout::{HexRandom, corner},
        mesh::{Coat, tone},
        plot::{HexPlot, LandUse},
    },
};

const FURROWS: u8 = 4;
const RIDGES: u8 = 7;

/// A hex parts into three rhombuses, and each that no road or river crosses may be a field.
pub fn till(plot: &mut HexPlot) {
    let mut luck = plot.luck(LandUse::Farms);
    let first = luck.pick(&EdgeDirection::ALL_DIRECTIONS);
    let beside_home = plot.hex.all_neighbors().into_iter().any(|hex| plot.relief.has_place(hex));
    if !beside_home
        && luck.of(9).roll() < 0.13
        && let Some(spot) = plot.find_room(plot.centre(), 0.34)
    {
        NookName::from("windmill").stand(plot, spot, Vec2::new(-0.4, 1.0), 0.36);
    }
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
        if is_clear && luck.roll() < if beside_home { 0.95 } else { 0.6 } {
            sow(plot, field, &mut luck);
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

/// A raised row of a crop, along the whole field.
fn ridge(plot: &mut HexPlot, field: FarmField, across: f32, height: f32, paint: Paint, coat: Coat) {
    let half = 0.42 / f32::from(RIDGES);
    let ring = |along: f32| {
        let height = height * (1.0 + 0.45 * plot.relief.noise(field.spot(along, across), 5.0));
        let point = |aside: f32, up: f32| plot.relief.on_ground(field.spot(along, across + aside)) + Vec3::Y * up;
        let mut ring =
            vec![point(-half, 0.0), point(half, 0.0), point(half * 0.45, height), point(-half * 0.45, height)];
        if field.along.perp_dot(field.across) > 0.0 {
            ring.reverse();
        }
        ring
    };
    let mut row = Shape::default();
    row.loft(&[0.03, 0.18, 0.34, 0.5, 0.66, 0.82, 0.97].map(ring), paint);
    // Like leaves, it is gone in winter.
    for facet in row.facets.iter().filter(|facet| facet.normal().y > -0.5) {
        plot.dressing.leaves.triangle(facet.corners.map(|corner| coat.vertex(corner, facet.normal(), paint)));
    }
}

fn sow(plot: &mut HexPlot, field: FarmField, luck: &mut HexRandom) {
    let crop = luck.pick(&[Some(Swatch::Grain), Some(Swatch::Grain), Some(Swatch::Greens), None]);
    let earth = Paint::hex(0x8c6a44);
    let (row, furrow) = match crop {
        Some(Swatch::Grain) => ((tone(luck.between(0.9, 1.1)), crop), (tone(0.78), crop)),
        Some(_) => ((tone(1.25), crop), (tone(0.72), crop)),
        None => ((earth.shaded(1.4), None), (earth, None)),
    };
    let (bed, swatch) = if plot.quality == Quality::High { furrow } else { row };
    for half in [field.band(0.0, 0.5), field.band(0.5, 1.0)] {
        plot.drape(half, 1, bed, Coat { swatch, ..default() });
    }
    if plot.quality == Quality::High {
        let height = if crop == Some(Swatch::Grain) { 0.06 } else { 0.035 };
        for at in 0..RIDGES {
            let across = (f32::from(at) + 0.5) / f32::from(RIDGES);
            ridge(plot, field, across, height, row.0, Coat { swatch: row.1, ..default() });
        }
    } else {
        for at in 1..=FURROWS {
            let middle = f32::from(at) / f32::from(FURROWS + 1);
            let coat = Coat { swatch: furrow.1, shed: 0.35, ..default() };
            plot.drape(field.band(middle - 0.04, middle + 0.04), 3, furrow.0, coat);
        }
    }
    let is_fine = plot.quality == Quality::High;
    for along in [0.05, 0.27, 0.5, 0.72, 0.94].into_iter().filter(|_| is_fine || crop.is_none()) {
        plant_bush(plot, field.spot(along, 1.07), luck.between(0.11, 0.15), luck);
        if is_fine && crop != Some(Swatch::Grain) {
            plant_bush(plot, field.spot(1.07, along), luck.between(0.09, 0.14), luck);
        }
    }
    if crop == Some(Swatch::Grain) && luck.roll() < 0.5 {
        let placed = plot.stand(field.spot(luck.between(0.2, 0.8), 0.3), luck.heading(), 1.0);
        let profile = [(0.07, 0.0), (0.065, 0.08), (0.0, 0.17)];
        plot.dressing.scenery.stamp(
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
