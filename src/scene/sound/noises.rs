//! Short sounds: dice, blows, spells and the interface.

use bevy::prelude::*;

use super::synth::{Clip, Note, Track};

const LONGEST: f32 = 1.6;
/// A pentatonic scale, in which no two notes clash.
const SCALE: [f32; 6] = [392.0, 440.0, 523.3, 587.3, 659.3, 784.0];

#[derive(Message, Debug, Clone, Copy, PartialEq, Eq, Hash, strum::VariantArray)]
pub enum Noise {
    Click,
    Step,
    Dice,
    Blow,
    Miss,
    Arrow,
    Fall,
    Spell,
    Heal,
    Find,
    Alarm,
}

impl Noise {
    pub(super) fn clip(self) -> Clip {
        let (mut track, struck, breathed) = (Track::silent(LONGEST), Note::struck, Note::breathed);
        let chime = |track: &mut Track, notes: &[usize], gap: f32| {
            for (nth, note) in notes.iter().enumerate() {
                track.bell(struck(nth as f32 * gap, 1.0, 0.08), SCALE[*note]);
            }
        };
        match self {
            Self::Click => _ = track.tone(struck(0.0, 0.05, 0.1), 620.0, 420.0),
            Self::Step => {
                _ = track.hiss(struck(0.0, 0.12, 0.12), 500.0, 250.0).hiss(struck(0.17, 0.12, 0.09), 420.0, 220.0)
            }
            Self::Dice => {
                for (at, pitch) in [(0.0, 880.0), (0.075, 1040.0), (0.135, 790.0), (0.18, 980.0), (0.21, 900.0)] {
                    let note = struck(at, 0.04, 0.11 - 0.3 * at);
                    track.tone(note, pitch, pitch * 0.8).hiss(note, 1800.0, 900.0);
                }
            }
            Self::Blow => {
                _ = track.tone(struck(0.18, 0.25, 0.22), 170.0, 60.0).hiss(struck(0.18, 0.14, 0.16), 1400.0, 300.0)
            }
            Self::Miss => _ = track.hiss(breathed(0.05, 0.25, 0.09), 300.0, 1100.0),
            Self::Arrow => {
                _ = track.tone(struck(0.0, 0.2, 0.14), 260.0, 220.0).hiss(breathed(0.02, 0.18, 0.05), 1600.0, 700.0)
            }
            Self::Fall => {
                _ = track.tone(struck(0.0, 0.5, 0.22), 110.0, 45.0).hiss(struck(0.0, 0.4, 0.12), 400.0, 120.0)
            }
            Self::Spell => chime(track.hiss(breathed(0.0, 0.6, 0.06), 250.0, 1400.0), &[1, 3, 4, 5], 0.06),
            Self::Heal => chime(&mut track, &[0, 2], 0.12),
            Self::Find => chime(&mut track, &[2, 4, 5], 0.11),
            Self::Alarm => _ = track.tone(struck(0.0, 0.6, 0.2), 98.0, 82.0).tone(struck(0.24, 0.8, 0.2), 98.0, 73.0),
        }
        track.clip()
    }
}
