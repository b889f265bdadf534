//! Ambience: loops that are mixed by terrain, weather and hour.

use super::synth::{Clip, Note, Track};
use crate::{
    content::Terrain,
    scene::{air::Air, scatter},
};

/// Screens a second. What falls faster than this is heard.
const PATTERING: f32 = 0.5;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Bed {
    Wind,
    Leaves,
    Rain,
    Birds,
    Crickets,
    Fire,
    Cavern,
}

impl Bed {
    /// From 0 to 1.
    pub(super) fn level(self, terrain: Terrain, air: &Air, night: bool, camped: bool) -> f32 {
        let rain = if air.downfall.y > PATTERING { air.downfall.x } else { 0.0 };
        let mild = f32::from(air.snowline > 0.9 && terrain != Terrain::Mountain) * (1.0 - 2.0 * rain);
        let level = match self {
            Self::Fire => f32::from(camped),
            Self::Cavern => f32::from(terrain == Terrain::Cavern),
            _ if terrain == Terrain::Cavern => 0.0,
            Self::Wind => 0.15 + 0.3 * air.wind + 0.4 * f32::from(terrain == Terrain::Mountain),
            Self::Leaves => f32::from(terrain == Terrain::Woods) * (0.5 + 0.3 * air.wind),
            Self::Rain => rain.sqrt(),
            Self::Birds => mild * f32::from(!night),
            Self::Crickets => mild * f32::from(night),
        };
        level.clamp(0.0, 1.0)
    }

    /// The loops are of different lengths, so that their mix seldom repeats.
    pub fn clip(self) -> Clip {
        let seconds = 17.0 + 2.0 * f32::from(self as u8);
        let (mut track, struck, breathed) = (Track::silent(seconds), Note::struck, Note::breathed);
        // Moments spread over the loop, each with a number from 0 to 1.
        let moments = |count: u32| {
            (0..count).map(move |nth| ((nth as f32 + scatter(nth, count)) * seconds / count as f32, scatter(nth, 7)))
        };
        let mut wash = |count, loudness: f32, pitch: f32| {
            for (at, luck) in moments(count) {
                track.hiss(breathed(at, 6.0, loudness * (0.6 + 0.4 * luck)), pitch * (0.7 + luck), pitch);
            }
        };
        match self {
            Self::Wind => wash(9, 0.09, 220.0),
            Self::Leaves => wash(7, 0.025, 1100.0),
            Self::Rain => {
                wash(18, 0.035, 1300.0);
                moments(240).for_each(|(at, luck)| _ = track.hiss(struck(at, 0.025, 0.04 * luck), 2000.0, 1200.0));
            }
            Self::Fire => {
                wash(14, 0.03, 130.0);
                moments(90).for_each(|(at, luck)| _ = track.hiss(struck(at, 0.03, 0.09 * luck * luck), 1700.0, 900.0));
            }
            Self::Cavern => {
                wash(12, 0.06, 75.0);
                for (at, luck) in moments(9) {
                    for (echo, loudness) in [(0.0, 0.045), (0.23, 0.016), (0.46, 0.006)] {
                        track.tone(struck(at + echo, 0.12, loudness), 600.0 + 400.0 * luck, 1300.0);
                    }
                }
            }
            Self::Birds => {
                for (at, luck) in moments(7) {
                    let (pitch, slide) = (1700.0 + 900.0 * luck, if luck < 0.5 { 1.22 } else { 0.84 });
                    for nth in 0..2 + (luck * 37.0) as u8 % 3 {
                        track.tone(breathed(at + 0.15 * f32::from(nth), 0.1, 0.016), pitch, pitch * slide);
                    }
                }
            }
            Self::Crickets => {
                for (at, luck) in moments(22) {
                    for pulse in [0.0, 0.05, 0.1] {
                        track.tone(breathed(at + pulse, 0.035, 0.004 + 0.004 * luck), 2900.0, 2860.0);
                    }
                }
            }
        }
        track.clip()
    }
}
