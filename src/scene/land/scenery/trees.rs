//! Trees: firs, and broadleaves both in leaf and bare.

use std::sync::LazyLock;

use bevy::prelude::*;

use crate::scene::{
    Paint, Quality, Shape,
    air::Swatch,
    land::{
        cells::{Cover, Mood},
        layout::HexRandom,
        mesh::{Coat, SNOWLESS, tone},
        plot::HexPlot,
        relief::ReliefSample,
    },
    lifted, scatter,
};

const GOLDEN_ANGLE: f32 = 2.399_963;

/// Each is about 1 tall.
struct TreeModels {
    fir: Shape,
    crowns: Vec<Shape>,
    poplar: Shape,
    trunk: Shape,
    boughs: Shape,
}

static COARSE: LazyLock<TreeModels> = LazyLock::new(|| {
    let (new, leaf, mut boughs) = (Shape::default, tone(1.0), Shape::default());
    boughs.cone(Vec3::ZERO, 0.06, 0.95, 3, leaf);
    for nth in 0..4_u8 {
        let (out, fork) = (Vec2::from_angle(GOLDEN_ANGLE * f32::from(nth)), 0.24 + 0.09 * f32::from(nth));
        boughs.sheet(&[Vec3::Y * fork, lifted(out * 0.36, fork + 0.36), Vec3::Y * (fork + 0.13)], leaf);
    }
    TreeModels {
        fir: new().cone(Vec3::Y * 0.08, 0.34, 0.6, 5, leaf).cone(Vec3::Y * 0.43, 0.245, 0.62, 5, tone(1.15)).clone(),
        crowns: vec![new().lathe(Vec3::ZERO, &[(0.44, 0.26), (0.36, 0.7), (0.0, 0.9)], 5, leaf).clone()],
        poplar: new().lathe(Vec3::ZERO, &[(0.25, 0.22), (0.2, 0.7), (0.0, 1.15)], 4, leaf).clone(),
        trunk: new().cone(Vec3::ZERO, 0.085, 0.6, 3, bark()).clone(),
        boughs,
    }
});

static FINE: LazyLock<TreeModels> = LazyLock::new(|| {
    let (mut fir, mut poplar, mut trunk, mut boughs) = default::<(Shape, Shape, Shape, Shape)>();
    for (foot, radius, height) in [(0.14, 0.33, 0.42), (0.36, 0.27, 0.38), (0.57, 0.2, 0.33), (0.77, 0.125, 0.33)] {
        let mut tier = Shape::default();
        tier.cone(Vec3::Y * foot, radius, height, 6, tone(0.9 + 0.5 * foot));
        fir.append(&tier, Transform::from_rotation(Quat::from_rotation_y(foot * 7.0)));
    }
    poplar.lathe(Vec3::ZERO, &[(0.08, 0.2), (0.21, 0.38), (0.22, 0.62), (0.13, 0.95), (0.0, 1.2)], 6, tone(1.0));
    trunk.lathe(Vec3::NEG_Y * 0.06, &[(0.07, 0.0), (0.042, 0.16), (0.035, 0.55)], 4, bark());
    boughs.lathe(Vec3::NEG_Y * 0.06, &[(0.065, 0.0), (0.035, 0.3), (0.0, 1.0)], 4, tone(0.8));
    for nth in 0..6_u8 {
        let (out, fork) = (Vec2::from_angle(GOLDEN_ANGLE * f32::from(nth)), 0.24 + 0.065 * f32::from(nth));
        let elbow = lifted(out * (0.22 - 0.015 * f32::from(nth)), fork + 0.15);
        boughs.tube(&[(Vec3::Y * fork, 0.024), (elbow, 0.016), (elbow + lifted(out * 0.05, 0.27), 0.0)], 3, tone(1.0));
        boughs.limb((elbow, 0.013), (elbow + lifted((out + out.perp()) * 0.12, 0.13), 0.0), 3, tone(1.2));
    }
    TreeModels { fir, crowns: (0..4).map(lumpy_crown).collect(), poplar, trunk, boughs }
});

fn bark() -> Paint {
    Paint::hex(0x6b4c33)
}

fn lumpy_crown(seed: u32) -> Shape {
    let mut crown = Shape::default();
    crown.ball(Vec3::Y * 0.68, Vec3::new(0.29, 0.26, 0.29), 7, tone(1.12));
    for nth in 0..3 {
        let (out, size) =
            (Vec2::from_angle(2.1 * nth as f32 + scatter(seed, nth)), 0.19 + 0.07 * scatter(seed, nth + 5));
        let middle = lifted(out * 0.2, 0.42 + 0.14 * scatter(seed, nth + 9));
        crown.ball(middle, Vec3::new(size, size * 0.88, size), 6, tone(0.85 + 0.25 * scatter(seed, nth + 13)));
    }
    crown
}

pub fn plant(plot: &mut HexPlot, spot: Vec2, sample: ReliefSample, luck: &mut HexRandom) {
    let (is_ancient, is_fine) = (plot.cell.mood == Some(Mood::OldGrowth), plot.quality == Quality::High);
    let models = if is_fine { &*FINE } else { &*COARSE };
    let size =
        luck.between(0.75, 1.25) * if is_ancient { 0.9 } else { 0.48 + 0.17 * sample.woods - 0.08 * sample.rock };
    let (placed, rooted) = (plot.stand(spot, luck.heading(), size), Coat { rooted: true, ..default() });
    // Deep among other trees, trunks and shadows hardly show.
    let is_plain = sample.woods > 0.6 && !is_fine;
    let stand = plot.relief.noise(spot, 0.19) + luck.between(-0.55, 0.55) + sample.rock * 2.0;
    let swatch = luck.pick(&[Swatch::Oak, Swatch::Oak, Swatch::Oak, Swatch::Birch, Swatch::Maple]);
    let brightness = luck.between(0.8, 1.2) * if is_ancient { 0.62 } else { 1.0 };
    let toned = |shape: &Shape| shape.clone().repaint(|facet| tone(facet.paint.rgb.x * brightness)).clone();
    let dressing = &mut *plot.dressing;
    if matches!(plot.cell.mood, Some(Mood::Blight | Mood::Scorched)) {
        let charred = models.boughs.clone().repaint(|_| Paint::hex(0x241a26)).clone();
        dressing.scenery.stamp(&charred, placed.with_scale(placed.scale * 1.2), rooted.chilled(SNOWLESS));
    } else if stand > 0.05 && plot.cell.cover != Cover::Valley {
        let coat = Coat { swatch: Some(Swatch::Needles), chill: -0.3 * size, shed: 0.62, ..rooted };
        dressing.scenery.stamp(&toned(&models.fir), placed, coat);
        if is_fine {
            dressing.scenery.stamp(&models.trunk, placed, rooted.chilled(SNOWLESS));
        }
    } else {
        let crown = &models.crowns[(luck.roll() * models.crowns.len() as f32) as usize];
        let coat = Coat { swatch: Some(swatch), chill: SNOWLESS, ..rooted };
        dressing.leaves.stamp(&toned(if swatch == Swatch::Birch { &models.poplar } else { crown }), placed, coat);
        dressing.boughs.stamp(&toned(&models.boughs), placed, Coat { chill: -0.4, shed: 0.3, ..coat });
        if !is_plain {
            dressing.leaves.stamp(&models.trunk, placed, rooted.chilled(SNOWLESS));
        }
    }
    if !is_plain {
        plot.shade(placed.translation, size * 0.42, size, rooted);
    }
}
