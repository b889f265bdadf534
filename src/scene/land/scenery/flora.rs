//! Trees, bushes, flowers and boulders.

use std::sync::LazyLock;

use bevy::prelude::*;
use hexx::Hex;

use crate::scene::{
    Paint, Quality, Shape,
    air::Swatch,
    land::{
        cells::{Cover, Mood},
        layout::{HexRandom, centre, ramp},
        mesh::{Coat, SNOWLESS, tone},
        plot::{HexPlot, Purpose},
        relief::ReliefSample,
    },
};

const GOLDEN_ANGLE: f32 = 2.399_963;

/// Each is about 1 tall.
struct PlantModels {
    fir: Shape,
    crown: Shape,
    plain_crown: Shape,
    poplar: Shape,
    trunk: Shape,
    snag: Shape,
    shard: Shape,
    bush: Shape,
    boulder: Shape,
    flowers: Shape,
}

static NURSERY: LazyLock<PlantModels> = LazyLock::new(|| {
    let (new, leaf) = (Shape::default, tone(1.0));
    let (bark, char) = (Paint::hex(0x6b4c33), Paint::hex(0x1c141e));
    let mut snag = new();
    for (from, to) in [
        (Vec3::ZERO, Vec3::new(0.05, 1.0, 0.0)),
        (Vec3::Y * 0.3, Vec3::new(0.35, 0.7, 0.1)),
        (Vec3::Y * 0.45, Vec3::new(-0.3, 0.85, -0.1)),
    ] {
        snag.limb((from, 0.08 - from.y * 0.07), (to, 0.0), 3, char);
    }
    let mut flowers = new();
    for (x, z) in [(0.0, 0.0), (0.9, 0.3), (-0.5, 0.8), (0.2, -0.9), (-1.0, -0.3)] {
        flowers.polygon(
            &[(0.0, 0.22), (0.22, 0.0), (0.0, -0.22), (-0.22, 0.0)].map(|(dx, dz)| Vec3::new(x + dx, 0.3, z + dz)),
            leaf,
        );
    }
    PlantModels {
        fir: new().cone(Vec3::Y * 0.08, 0.34, 0.6, 5, leaf).cone(Vec3::Y * 0.43, 0.245, 0.62, 5, tone(1.15)).clone(),
        crown: new().lathe(Vec3::ZERO, &[(0.3, 0.24), (0.43, 0.52), (0.27, 0.82), (0.0, 0.92)], 5, leaf).clone(),
        plain_crown: new().lathe(Vec3::ZERO, &[(0.44, 0.28), (0.35, 0.72), (0.0, 0.92)], 5, leaf).clone(),
        poplar: new().lathe(Vec3::ZERO, &[(0.12, 0.15), (0.24, 0.45), (0.0, 1.2)], 5, leaf).clone(),
        trunk: new().cone(Vec3::ZERO, 0.085, 0.6, 3, bark).clone(),
        shard: new()
            .limb((Vec3::ZERO, 0.2), (Vec3::new(0.25, 1.0, 0.0), 0.0), 4, Paint::hex(0xe0479f).glowing(0.7))
            .clone(),
        bush: new().lathe(Vec3::ZERO, &[(0.7, 0.0), (0.6, 0.6), (0.0, 1.0)], 4, leaf).clone(),
        boulder: new().lathe(Vec3::NEG_Y * 0.3, &[(0.95, 0.0), (0.5, 1.1)], 5, Paint::hex(0x9b968f)).clone(),
        snag,
        flowers,
    }
});

pub fn grow(plot: &mut HexPlot) {
    let (trees, undergrowth) = match plot.quality {
        Quality::Low => (10, 3),
        Quality::High => (15, 8),
    };
    for (spot, mut luck) in spots(plot, Purpose::Trees, trees) {
        let sample = plot.relief.sample(spot);
        if has_soil(sample) && plot.is_free(spot, 0.1) && luck.roll() < tree_chance(plot, spot, sample) {
            plant_tree(plot, spot, sample, &mut luck);
        }
    }
    for (spot, mut luck) in spots(plot, Purpose::Undergrowth, undergrowth) {
        let sample = plot.relief.sample(spot);
        if has_soil(sample) && plot.is_free(spot, 0.04) && sample.woods < 0.7 {
            strew(plot, spot, sample, &mut luck);
        }
    }
}

/// Spread evenly over the hex, like the seeds of a sunflower.
fn spots(plot: &HexPlot, purpose: Purpose, count: u32) -> Vec<(Vec2, HexRandom)> {
    let turn = plot.luck(purpose).heading();
    let spot = |at: u32| {
        let mut luck = plot.luck(purpose).of(at);
        let spiral = Vec2::from_angle(at as f32 * GOLDEN_ANGLE) * 0.92 * ((at as f32 + 0.5) / count as f32).sqrt();
        (plot.centre() + turn.rotate(spiral) + luck.heading() * 0.08, luck)
    };
    (0..count).map(spot).collect()
}

fn has_soil(sample: ReliefSample) -> bool {
    sample.depth < -0.17 && sample.unseen < 0.42 && sample.cavern < 0.1
}

fn tree_chance(plot: &HexPlot, spot: Vec2, sample: ReliefSample) -> f32 {
    match plot.cell.cover {
        _ if plot.cell.mood == Some(Mood::Blight) => 0.2,
        Cover::Woods => 0.97,
        Cover::Valley => 0.02 + 0.42 * ramp(0.5, 0.8, plot.relief.noise(spot, 0.33)) + sample.woods * 0.8,
        _ => 0.6 * ramp(1.2, 0.6, sample.height) * ramp(-0.3, 0.4, plot.relief.noise(spot, 0.33)),
    }
}

fn plant_tree(plot: &mut HexPlot, spot: Vec2, sample: ReliefSample, luck: &mut HexRandom) {
    let is_ancient = plot.cell.mood == Some(Mood::OldGrowth);
    let vigour = if is_ancient { 0.86 } else { 0.46 + 0.17 * sample.woods };
    let size = vigour * luck.between(0.78, 1.22);
    let placed = plot.stand(spot, luck.heading(), size);
    let rooted = Coat { rooted: true, ..default() };
    // Deep among other trees, trunks and shadows hardly show.
    let is_plain = sample.woods > 0.6 && plot.quality == Quality::Low;
    let stand = plot.relief.noise(spot, 0.19) + luck.between(-0.55, 0.55) + sample.rock * 2.0;
    if plot.cell.mood == Some(Mood::Blight) {
        let shape = luck.pick(&[&NURSERY.snag, &NURSERY.snag, &NURSERY.snag, &NURSERY.snag, &NURSERY.shard]);
        plot.scenery.stamp(shape, placed.with_scale(placed.scale * 1.3), Coat { rooted: true, ..Coat::BARE });
    } else {
        let (shape, swatch) = match luck.pick(&[Swatch::Oak, Swatch::Oak, Swatch::Oak, Swatch::Birch, Swatch::Maple]) {
            _ if stand > 0.05 && plot.cell.cover != Cover::Valley => (&NURSERY.fir, Swatch::Needles),
            Swatch::Birch => (&NURSERY.poplar, Swatch::Birch),
            broadleaf if is_plain => (&NURSERY.plain_crown, broadleaf),
            broadleaf => (&NURSERY.crown, broadleaf),
        };
        let brightness = luck.between(0.8, 1.2) * if is_ancient { 0.6 } else { 1.0 };
        let mut foliage = shape.clone();
        foliage.repaint(|facet| tone(facet.paint.rgb.x * brightness));
        let chill = if swatch == Swatch::Needles { -1.9 } else { SNOWLESS };
        plot.scenery.stamp(&foliage, placed, Coat { swatch: Some(swatch), chill, ..rooted });
        if swatch != Swatch::Needles && !is_plain {
            plot.scenery.stamp(&NURSERY.trunk, placed, rooted.chilled(-2.0));
        }
    }
    if !is_plain {
        plot.shade(placed.translation, size * 0.42, size, rooted);
    }
}

fn strew(plot: &mut HexPlot, spot: Vec2, sample: ReliefSample, luck: &mut HexRandom) {
    let (roll, heading) = (luck.roll(), luck.heading());
    let is_barren = sample.rock > 0.3 || sample.blight > 0.3;
    if roll < if is_barren { 0.1 } else { 0.03 } {
        let placed = plot.stand(spot, heading, luck.between(0.05, 0.12));
        plot.scenery.stamp(&NURSERY.boulder, placed, Coat::default());
    } else if !is_barren && roll < 0.13 + 0.25 * sample.riverside {
        let size = luck.between(0.09, 0.15);
        plant_bush(plot, spot, size, luck);
    } else if !is_barren && plot.relief.noise(spot, 0.37) > 0.45 {
        let placed = plot.stand(spot, heading, 0.12);
        plot.scenery.stamp(&NURSERY.flowers, placed, Coat::of(Swatch::Bloom));
    }
}

/// Sea stacks, off a rocky shore.
pub fn stack_rocks(plot: &mut HexPlot) {
    let mut luck = plot.luck(Purpose::Undergrowth);
    let is_rocky = |&hex: &Hex| matches!(plot.relief.cell(hex).cover, Cover::Mountain | Cover::Crag | Cover::Cavern);
    let Some(cliff) = plot.hex.all_neighbors().into_iter().find(is_rocky).filter(|_| luck.roll() < 0.45) else {
        return;
    };
    let middle = plot.centre().lerp(centre(cliff), 0.15);
    for size in [0.2, 0.12, 0.08] {
        let placed = plot.stand(middle + luck.heading() * (0.42 - 1.6 * size), luck.heading(), size);
        let tall = placed.scale.with_y(size * luck.between(1.2, 2.8));
        plot.scenery.stamp(&NURSERY.boulder, placed.with_scale(tall), Coat::default());
    }
}

pub fn plant_bush(plot: &mut HexPlot, spot: Vec2, size: f32, luck: &mut HexRandom) {
    let placed = plot.stand(spot, luck.heading(), size);
    plot.scenery.stamp(&NURSERY.bush, placed, Coat::of(luck.pick(&[Swatch::Oak, Swatch::Maple])).chilled(-0.5));
}
