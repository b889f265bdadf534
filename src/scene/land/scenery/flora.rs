//! Where things grow, and all that is smaller than a tree: bushes, flowers, tufts, reeds and stones.

use std::sync::LazyLock;

use bevy::prelude::*;
use hexx::Hex;

use super::trees;
use crate::scene::{
    Paint, Quality, Shape,
    air::Swatch,
    circle,
    land::{
        cells::{Cover, Mood},
        layout::{HexRandom, centre, ramp},
        mesh::{Coat, tone},
        plot::{HexPlot, LandUse},
        relief::ReliefSample,
    },
};

const GOLDEN_ANGLE: f32 = 2.399_963;

/// Each is about 1 tall.
struct PlantModels {
    tuft: Shape,
    bush: Shape,
    boulder: Shape,
    flowers: Shape,
}

static NURSERY: LazyLock<PlantModels> = LazyLock::new(|| {
    let (new, leaf) = (Shape::default, tone(1.0));
    let mut tuft = new();
    for out in circle(4) {
        tuft.sheet(&[out.cross(Vec3::Y) * 0.12, out * 0.45 + Vec3::Y, out * 0.25], leaf);
    }
    let mut flowers = new();
    for (x, z) in [(0.0, 0.0), (0.9, 0.3), (-0.5, 0.8), (0.2, -0.9), (-1.0, -0.3)] {
        flowers.polygon(
            &[(0.0, 0.22), (0.22, 0.0), (0.0, -0.22), (-0.22, 0.0)]
                .map(|(dx, dz)| Vec3::new(x + dx * 0.6, 0.3 - dz * 0.4, z + dz * 0.6)),
            leaf,
        );
    }
    PlantModels {
        bush: new().lathe(Vec3::ZERO, &[(0.7, 0.0), (0.6, 0.6), (0.0, 1.0)], 4, leaf).clone(),
        boulder: new().lathe(Vec3::NEG_Y * 0.3, &[(0.95, 0.0), (0.5, 1.1)], 5, Paint::hex(0x9b968f)).clone(),
        tuft,
        flowers,
    }
});

pub fn grow(plot: &mut HexPlot) {
    let (trees, undergrowth, tufts) = match plot.quality {
        Quality::Low => (10, 3, 0),
        Quality::High => (17, 12, 34),
    };
    for (spot, mut luck) in spots(plot, LandUse::Trees, trees) {
        let sample = plot.relief.sample(spot);
        if has_soil(sample) && plot.is_free(spot, 0.1) && luck.roll() < tree_chance(plot, spot, sample) {
            trees::plant(plot, spot, sample, &mut luck);
        }
    }
    for (spot, mut luck) in spots(plot, LandUse::Undergrowth, undergrowth) {
        let sample = plot.relief.sample(spot);
        if has_soil(sample) && plot.is_free(spot, 0.04) && sample.woods < 0.7 {
            strew(plot, spot, sample, &mut luck);
        }
    }
    for (spot, mut luck) in spots(plot, LandUse::Tufts, tufts) {
        let sample = plot.relief.sample(spot);
        if has_soil(sample) && sample.channel < 0.6 && plot.is_free(spot, -0.06) && sample.woods < 0.7 {
            tuft(plot, spot, sample, &mut luck);
        }
    }
}

/// Spread evenly over the hex, like the seeds of a sunflower.
fn spots(plot: &HexPlot, purpose: LandUse, count: u32) -> Vec<(Vec2, HexRandom)> {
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
        _ if matches!(plot.cell.mood, Some(Mood::Blight | Mood::Scorched)) => 0.13,
        Cover::Woods if plot.cell.outskirt.is_some() && plot.cell.mood == Some(Mood::Clearing) => 0.12,
        Cover::Woods => 0.97,
        Cover::Valley => 0.02 + 0.42 * ramp(0.5, 0.8, plot.relief.noise(spot, 0.33)) + sample.woods * 0.8,
        _ => {
            0.8 * ramp(1.35, 0.7, sample.height)
                * ramp(0.5, 0.15, sample.heights)
                * ramp(-0.4, 0.3, plot.relief.noise(spot, 0.33))
        }
    }
}

/// Loose stones under the heights, reeds by the water, and long grass elsewhere.
fn tuft(plot: &mut HexPlot, spot: Vec2, sample: ReliefSample, luck: &mut HexRandom) {
    let (heading, size) = (luck.heading(), luck.between(0.7, 1.3));
    if sample.blight > 0.3 || sample.scorched > 0.5 {
        return;
    }
    if sample.scree > 0.7 && sample.heights < 0.55 {
        let placed = plot.stand(spot, heading, 0.036 * size * size);
        plot.dressing.details.stamp(&NURSERY.boulder, placed, Coat::default());
    } else if sample.rock < 0.5 && (sample.channel > 0.1 || plot.relief.noise(spot, 0.7) > -0.1) {
        let (tall, swatch) = if sample.channel > 0.1 { (2.4, Swatch::Grass) } else { (1.0, Swatch::Meadow) };
        let placed = plot.stand(spot, heading, 1.0).with_scale(Vec3::new(0.06, 0.05 * tall, 0.06) * size);
        // They are under the snow in winter.
        plot.dressing.leaves.stamp(&NURSERY.tuft, placed, Coat { rooted: true, ..Coat::of(swatch) });
    }
}

fn strew(plot: &mut HexPlot, spot: Vec2, sample: ReliefSample, luck: &mut HexRandom) {
    let (roll, heading) = (luck.roll(), luck.heading());
    let is_barren = sample.rock > 0.3 || sample.blight > 0.3 || sample.scorched > 0.5;
    if sample.spur > 0.62 && sample.heights > 0.6 && roll < 0.3 {
        break_the_crest(plot, spot, luck);
    } else if roll < if is_barren { 0.02 + 0.12 * sample.scree * (1.0 - sample.blight) } else { 0.03 } {
        let placed = plot.stand(spot, heading, luck.between(0.05, 0.12));
        plot.dressing.scenery.stamp(&NURSERY.boulder, placed, Coat::default());
    } else if !is_barren && roll < 0.13 + 0.25 * sample.riverside {
        let size = luck.between(0.09, 0.15);
        plant_bush(plot, spot, size, luck);
    } else if !is_barren && plot.relief.noise(spot, 0.37) > 0.45 {
        let placed = plot.stand(spot, heading, 0.12);
        plot.dressing.leaves.stamp(&NURSERY.flowers, placed, Coat::of(Swatch::Bloom));
    }
}

/// A tooth of bare rock, sharper than the ground's mesh can hold.
fn break_the_crest(plot: &mut HexPlot, spot: Vec2, luck: &mut HexRandom) {
    // The middle of a hex is left for walking on.
    if plot.cell.cover == Cover::Mountain && spot.distance(plot.centre()) < 0.5 {
        return;
    }
    let (size, stone) = (luck.between(0.2, 0.34), Paint::hex(0x80828e).mixed(Paint::hex(0x9a9288), luck.roll()));
    let ring = |(girth, height): (f32, f32)| {
        Vec::from_iter(circle(5).map(|out| {
            out * girth * luck.between(0.7, 1.3)
                + Vec3::new(0.12, 1.0, 0.0) * (height + luck.between(-0.15, 0.15) * girth)
        }))
    };
    let (rings, mut tooth) = ([(1.25, -1.2), (0.75, 0.35), (0.12, 1.25)].map(ring), Shape::default());
    let placed = plot.stand(spot, luck.heading(), size);
    plot.dressing.scenery.stamp(tooth.loft(&rings, stone), placed, Coat { shed: 0.6, ..default() });
}

/// Sea stacks, off a rocky shore.
pub fn stack_rocks(plot: &mut HexPlot) {
    let mut luck = plot.luck(LandUse::Undergrowth);
    let is_rocky = |&hex: &Hex| matches!(plot.relief.cell(hex).cover, Cover::Mountain | Cover::Crag | Cover::Cavern);
    let Some(cliff) = plot.hex.all_neighbors().into_iter().find(is_rocky).filter(|_| luck.roll() < 0.45) else {
        return;
    };
    let middle = plot.centre().lerp(centre(cliff), 0.15);
    for size in [0.2, 0.12, 0.08] {
        let placed = plot.stand(middle + luck.heading() * (0.42 - 1.6 * size), luck.heading(), size);
        let tall = placed.scale.with_y(size * luck.between(1.2, 2.8));
        plot.dressing.scenery.stamp(&NURSERY.boulder, placed.with_scale(tall), Coat::default());
    }
}

pub fn plant_bush(plot: &mut HexPlot, spot: Vec2, size: f32, luck: &mut HexRandom) {
    let placed = plot.stand(spot, luck.heading(), size);
    plot.dressing.scenery.stamp(
        &NURSERY.bush,
        placed,
        Coat::of(luck.pick(&[Swatch::Oak, Swatch::Maple])).chilled(-0.1),
    );
}
