//! Roads through the middles of hexes, and what stands where one ends.

use bevy::prelude::*;
use hexx::EdgeDirection;

use super::nooks::NookName;
use crate::{
    rules::model::realm::Border,
    scene::{
        Paint, Quality,
        air::Swatch,
        land::{
            cells::{Cover, Mood},
            courses::Bend,
            layout::mid_side,
            mesh::{Coat, tone},
            plot::{HexPlot, LandUse},
        },
    },
};

const HALF_WIDTH: f32 = 0.07;

pub fn lay(plot: &mut HexPlot) {
    let has_road = |hex| plot.relief.cell(hex).borders.iter().any(|border| border.is_road());
    let leads_on = |&side: &EdgeDirection| match plot.cell.border(side) {
        Border::Road | Border::Bridge => true,
        Border::Ford => has_road(plot.hex) && has_road(plot.hex + side),
        Border::Mouth => plot.cell.cover != Cover::Cavern,
        _ => false,
    };
    let ends: Vec<_> = EdgeDirection::iter().filter(leads_on).map(|side| mid_side(plot.hex, side)).collect();
    let middle = plot.centre();
    match &ends[..] {
        [] => {}
        _ if plot.cell.place.is_some() => {
            ends.iter().for_each(|&end| pave(plot, Bend::straight(end, end.lerp(middle, 0.5))))
        }
        &[end] => {
            pave(plot, Bend::straight(end, middle));
            arrive(plot, (end - middle).normalize());
        }
        [first, others @ ..] => {
            others.iter().for_each(|&end| pave(plot, Bend([*first, middle, end])));
            if others.len() > 1 || plot.luck(LandUse::Ways).roll() < 0.22 {
                let (spot, way) = Bend([*first, middle, others[0]]).at(0.15);
                NookName::from("waymarker").stand(
                    plot,
                    plot.relief.meander(spot) + way.perp() * 0.17,
                    -way.perp(),
                    0.08,
                );
            }
        }
    }
}

fn pave(plot: &mut HexPlot, bend: Bend) {
    let (relief, is_fine) = (plot.relief, plot.quality == Quality::High);
    let steps = if is_fine { 12_u8 } else { 5 };
    // Between two distances from its middle, in half widths.
    let band = |from: f32, to: f32| {
        (0..=steps).map(move |step| {
            let (spot, way) = bend.at(f32::from(step) / f32::from(steps));
            let aside = way.perp() * HALF_WIDTH * (1.0 + 0.2 * relief.noise(spot, 0.8) + 0.1 * relief.noise(spot, 3.1));
            [from, to].map(|side| relief.meander(spot + aside * side))
        })
    };
    band(0.0, 0.0).for_each(|[spot, _]| plot.take(spot, 0.14));
    // Snow is trodden thin on a road, and thinner in its ruts.
    let trodden = |shed| Coat { shed, ..default() };
    plot.drape(band(-1.35, 1.35), 1, Paint::hex(0x968650), trodden(0.0));
    plot.drape(band(-1.0, 1.0), 2, Paint::hex(0xc9ad7c), trodden(if is_fine { 0.36 } else { 0.39 }));
    if is_fine {
        for side in [-0.52, 0.52] {
            plot.drape(band(side - 0.13, side + 0.13), 3, Paint::hex(0xa88c60), trodden(0.45));
        }
        if plot.cell.cover != Cover::Mountain && plot.cell.mood.is_none() {
            plot.drape(band(-0.1, 0.1), 3, tone(1.0), Coat::of(Swatch::Meadow));
        }
    }
}

/// From a cottage toward the dwelling that it belongs to.
pub fn wear_a_path(plot: &mut HexPlot, from: Vec2, to: Vec2) {
    let (relief, bend) = (plot.relief, Bend([from, from.midpoint(to) + (to - from).perp() * 0.15, to]));
    let rungs = [(0.0, 0.01), (0.2, 0.05), (0.5, 0.035), (0.8, 0.045), (1.0, 0.01)].map(|(along, width)| {
        let (spot, way) = bend.at(along);
        [-width, width].map(|aside| spot + way.perp() * aside)
    });
    if rungs.iter().all(|[spot, _]| relief.sample(*spot).channel < 0.2) {
        plot.drape(rungs, 1, Paint::hex(0xa8945c), Coat { shed: 0.34, ..default() });
    }
}

/// A road that ends has something to end at.
fn arrive(plot: &mut HexPlot, back: Vec2) {
    let choices: &[&str] = match plot.cell.cover {
        _ if plot.cell.mood == Some(Mood::Blight) => &["thore-field-1", "thore-field-2"],
        Cover::Mountain => &["road-quarry", "road-beacon", "road-shrine"],
        Cover::Woods => &["road-lodge", "road-shrine"],
        _ => &["road-farm", "road-well", "road-shrine"],
    };
    let (name, spot) = (plot.luck(LandUse::Ways).pick(choices), plot.relief.meander(plot.centre() - back * 0.24));
    NookName::from(name).stand(plot, spot, back, 0.42);
}
