//! The height of the land at a point, and what covers it: swells, ranges, passes, channels, terraces and caverns.

use bevy::prelude::*;
use hexx::EdgeDirection;

use super::{
    cells::{Cell, Cover, Mood, is_wet, surroundings_of},
    layout::{APOTHEM, centre, outward, ramp},
    relief::{CAVERN_FLOOR, Relief, ReliefSample, pull},
};
use crate::rules::model::realm::Border;

/// How far a peak's slopes reach, and how high the crest is between two.
const PEAK_REACH: f32 = 1.55;
const SADDLE: f32 = 0.9;
const CHANNEL_DEPTH: f32 = 0.1;

/// What the cells around a point make of it, before any noise.
#[derive(Default)]
struct Blend<'a> {
    sample: ReliefSample,
    level: f32,
    upland: f32,
    crest: f32,
    /// How near it is to a road.
    pass: f32,
    /// The nearest place, and how far its middle is.
    place: Option<(&'a Cell, f32)>,
}

impl Relief {
    pub(super) fn sample(&self, spot: Vec2) -> ReliefSample {
        let Blend { mut sample, level, upland, crest, pass, place } = self.blend(spot);
        if sample.unseen > 0.0 {
            // Parchment has a torn edge, which keeps to the dry side of a shore.
            sample.unseen += (1.0 - sample.unseen) * sample.unseen * (0.5 * self.noise(spot, 1.3) + 0.2);
        }
        let calm = (1.0 - sample.riverside) * (1.0 - ramp(0.2, 0.6, sample.unseen));
        let swell = 0.14 * self.noise(spot, 0.2) + 0.035 * self.noise(spot, 0.57) + 0.09;
        let mut height = level + swell * calm - 0.03 * sample.riverside;
        if upland > 0.0 {
            let open = place.map_or(1.0, |(_, distance)| ramp(0.6, 1.9, distance));
            let (ridges, spur) = self.ridges(spot);
            sample.spur = spur;
            let ridges = ridges * ramp(0.2, 0.9, upland) * open;
            let peaks = crest * (0.72 + 0.4 * spur);
            sample.heights = (ridges.max(peaks) + 0.3 * ridges.min(peaks)) * calm * (1.0 - 0.85 * pass);
            sample.rock = ramp(0.25, 0.7, upland).max(ramp(0.1, 0.4, peaks));
            sample.scree = sample.rock * ramp(0.12, 0.3, sample.heights) * ramp(0.6, 0.25, spur);
            height += sample.heights;
        }
        if let Some((cell, distance)) = place {
            let (terrace, flat) = terrace(cell);
            height = height.lerp(terrace, ramp(flat + 0.4, flat, distance));
            sample.trodden = ramp(0.85, 0.35, distance) * (1.0 - sample.rock * 0.6);
            sample.hearth = 0.6 * ramp(1.9, 0.2, distance);
        }
        if let Some(distance) = self.distance_to_river(spot) {
            sample.channel = ramp(0.48, 0.1, distance);
            height -= CHANNEL_DEPTH * sample.channel;
            // The sea comes up an estuary to meet it.
            sample.depth += 0.16 * sample.channel * ramp(-0.36, -0.12, sample.depth);
        }
        let (shore, sunken) =
            (ramp(0.02, -0.36, sample.depth) * f32::from(sample.depth < 0.0), ramp(0.3, 0.66, sample.cavern));
        sample.height = (height.max(0.03) * shore).lerp(CAVERN_FLOOR, sunken);
        sample.depth = sample.depth.lerp(-0.42, ramp(0.2, 0.5, sample.cavern));
        sample
    }

    /// As the ground's mesh has it. Rock keeps to every second knot of a fine mesh, and so has broad, flat faces.
    pub(super) fn sample_knot(&self, knot: IVec2) -> ReliefSample {
        let (mut sample, odd) = (self.sample(self.knot_spot(knot)), knot.rem_euclid(IVec2::splat(2)));
        if self.steps() > 4 && sample.rock > 0.0 && odd != IVec2::ZERO {
            let step = odd * IVec2::new(1, 1 - 2 * odd.x);
            let [before, after] = [knot - step, knot + step].map(|knot| self.sample(self.knot_spot(knot)).height);
            let share = ramp(0.0, 0.6, sample.rock) * (1.0 - sample.channel) * f32::from(sample.depth < -0.05);
            sample.height = sample.height.lerp(before.midpoint(after), share);
        }
        sample
    }

    /// The height of a range whose crests wind on from hex to hex; and 1 on a spur, but 0 in a gully.
    fn ridges(&self, spot: Vec2) -> (f32, f32) {
        let warped = spot + Vec2::new(self.noise(spot, 0.37), self.noise(spot.perp(), 0.41)) * 0.3;
        let creased = |frequency, width: f32| (1.0 - self.noise(warped, frequency).abs() / width).max(0.0);
        let (range, spurs) = (creased(0.17, 0.7), creased(0.42, 0.75));
        (1.05 * range * range + 0.42 * spurs * (0.3 + range) + 0.07 * self.noise(spot, 1.7), spurs)
    }

    fn blend(&self, spot: Vec2) -> Blend<'_> {
        let bent = spot + Vec2::new(self.noise(spot, 0.61), self.noise(spot.perp(), 0.64)) * 0.17;
        let (mut blend, mut soft_total, mut sharp_total, mut nearest_cavern) = (Blend::default(), 0.0, 0.0, 0.0);
        let sample = &mut blend.sample;
        for (hex, cell, distance) in self.around(bent) {
            let (soft, sharp, offset) = (pull(distance), pull(distance).powi(3), spot - centre(hex));
            soft_total += soft;
            sharp_total += sharp;
            blend.level += soft * cell.level;
            sample.depth += soft * cell.depth;
            sample.blight += soft * f32::from(cell.mood == Some(Mood::Blight));
            sample.scorched += soft * f32::from(cell.mood == Some(Mood::Scorched));
            match cell.cover {
                Cover::Unseen => sample.unseen += soft,
                Cover::Woods if cell.mood != Some(Mood::Clearing) => sample.woods += sharp,
                Cover::Cavern => sample.cavern += sharp,
                Cover::Mountain | Cover::Crag => {
                    blend.upland += soft;
                    blend.crest = blend.crest.max(crest(cell, bent - centre(hex)));
                    blend.pass = blend.pass.max(beside_a_road(cell, offset));
                }
                Cover::Water | Cover::Valley | Cover::Woods => {}
            }
            if let Some(style) = cell.cavern.filter(|_| soft > nearest_cavern) {
                nearest_cavern = soft;
                sample.style = style;
            }
            sample.riverside = sample.riverside.max(beside(cell, offset, is_wet));
            sample.walled =
                sample.walled.max(beside(cell, offset, |border| matches!(border, Border::Rock | Border::Hidden)));
            let is_nearer = blend.place.is_none_or(|(_, other)| offset.length() < other);
            if cell.place.is_some() && cell.cover != Cover::Unseen && is_nearer {
                blend.place = Some((cell, offset.length()));
            }
        }
        let ReliefSample { depth, unseen, blight, scorched, .. } = sample;
        for share in [&mut blend.level, &mut blend.upland, depth, unseen, blight, scorched] {
            *share /= soft_total;
        }
        sample.woods /= sharp_total;
        sample.cavern /= sharp_total;
        blend
    }
}

/// The height of a place's level ground, and its radius.
fn terrace(cell: &Cell) -> (f32, f32) {
    let is_great = cell.place.is_some_and(|place| surroundings_of(place).size.is_some());
    match cell.cover {
        _ if cell.peak > 0.0 => (cell.level + 0.85 * cell.peak, 0.5),
        Cover::Mountain => (cell.level + 0.2, 0.75),
        _ => (cell.level + 0.08, if is_great { 1.4 } else { 0.7 }),
    }
}

/// The height of a cell's peak, and of the crests that lead from it, at `offset` from its middle.
fn crest(cell: &Cell, offset: Vec2) -> f32 {
    let slope = |height: f32, distance: f32| height * (1.0 - distance / PEAK_REACH).max(0.0);
    let along_crest = |side: EdgeDirection| {
        let along = (offset.dot(outward(side)) / APOTHEM).clamp(0.0, 1.0);
        slope(cell.peak.lerp(SADDLE, along), offset.distance(outward(side) * along * APOTHEM))
    };
    let crests = EdgeDirection::iter().filter(|side| cell.crests[usize::from(side.index())]);
    crests.map(along_crest).fold(slope(cell.peak, offset.length()), f32::max)
}

fn beside_a_road(cell: &Cell, offset: Vec2) -> f32 {
    let sides = EdgeDirection::iter().filter(|&side| cell.border(side).is_road() || cell.border(side) == Border::Mouth);
    let distance = |side| offset.distance(outward(side) * offset.dot(outward(side)).clamp(0.0, APOTHEM));
    sides.map(|side| ramp(1.0, 0.25, distance(side))).fold(0.0, f32::max)
}

/// 1 beside a side of the hex that has such a border, fading to 0 at its middle.
fn beside(cell: &Cell, offset: Vec2, counts: fn(Border) -> bool) -> f32 {
    let sides = EdgeDirection::ALL_DIRECTIONS.into_iter().filter(|&side| counts(cell.border(side)));
    let nearness = |side| {
        let offset = outward(side).with_y(-outward(side).y).rotate(offset - outward(side) * APOTHEM);
        ramp(APOTHEM, 0.2, offset.with_y((offset.y.abs() - 0.5).max(0.0)).length())
    };
    sides.map(nearness).fold(0.0, f32::max)
}
