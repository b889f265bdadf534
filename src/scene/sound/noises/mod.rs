//! Short sounds. The pitched ones keep to G, A, C, D and E, which nearly all of the music shares.

mod blows;
mod cries;
mod spells;

use strum::{IntoEnumIterator, VariantArray};

use super::{
    music::{Instrument, Pitch, Tune},
    synth::{Clip, Note, Track},
};
use crate::scene::scatter;

pub use self::{blows::Impact, cries::Cry, spells::SpellSound};

/// In seconds.
const LONGEST: f32 = 4.5;
const G3: i16 = 55;
const SCALE: [i16; 5] = [0, 2, 5, 7, 9];

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, strum::Display, strum::EnumIter)]
#[strum(serialize_all = "kebab-case")]
pub enum Noise {
    #[strum(to_string = "blow-{0}")]
    Blow(Impact),
    #[strum(to_string = "cry-{0}")]
    Cry(Cry),
    #[strum(to_string = "spell-{0}")]
    Spell(SpellSound),
    Click,
    Step,
    Dice,
    Fall,
    Heal,
    Find,
    Alarm,
    Horn,
    Discovery,
    Flourish,
    Fanfare,
    Coins,
    Rise,
    Insight,
    Curse,
    Tale,
    Knell,
    Moonrise,
    Victory,
    Defeat,
}

impl Noise {
    pub(super) fn all() -> Vec<Self> {
        let kinds = |noise| match noise {
            Self::Blow(_) => Impact::VARIANTS.iter().copied().map(Self::Blow).collect(),
            Self::Cry(_) => Cry::VARIANTS.iter().copied().map(Self::Cry).collect(),
            Self::Spell(_) => SpellSound::VARIANTS.iter().copied().map(Self::Spell).collect(),
            other => vec![other],
        };
        Self::iter().flat_map(kinds).collect()
    }

    /// The piece that takes its place, when the music will have it.
    pub(super) fn sting(self) -> Option<Tune> {
        match self {
            Self::Victory => Some(Tune::Victory),
            Self::Defeat => Some(Tune::Loss),
            _ => None,
        }
    }

    pub(super) fn clip(self) -> Clip {
        use Instrument::{Chimes, Drum, Flute, Harp, Horn, Lute, Strings, Viol};
        let (mut whole, struck, breathed) = (Track::silent(LONGEST), Note::struck, Note::breathed);
        let track = &mut whole;
        match self {
            Self::Blow(impact) => impact.sound(track),
            Self::Cry(cry) => cry.sound(track),
            Self::Spell(spell) => spell.sound(track),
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
            Self::Fall => {
                track.tone(struck(0.0, 0.5, 0.22), 110.0, 45.0).hiss(struck(0.0, 0.4, 0.12), 400.0, 120.0);
                track.hiss(struck(0.16, 0.2, 0.06), 700.0, 200.0);
            }
            Self::Heal => run(track, Harp, &[5, 7, 9], 0.1, 0.04),
            Self::Find => run(track, Chimes, &[7, 9, 10], 0.11, 0.045),
            Self::Alarm => {
                for at in [0.0, 0.24] {
                    track.play(Drum, Pitch(38), at, 0.2, 0.055).play(Viol, Pitch(45), at, 0.15 + at, 0.07);
                }
            }
            Self::Horn => call(track, Horn, &[(0, 0.3), (3, 0.8)]),
            Self::Flourish => call(track, Horn, &[(2, 0.16), (4, 0.16), (5, 0.6)]),
            Self::Fanfare => {
                call(track, Horn, &[(2, 0.18), (0, 0.18), (2, 0.18), (4, 0.36), (5, 0.18), (7, 0.95)]);
                track.play(Chimes, degree(12), 1.08, 1.0, 0.04).play(Horn, degree(4), 1.08, 0.95, 0.07);
            }
            Self::Victory => {
                call(track, Horn, &[(3, 0.24), (4, 0.1), (6, 0.7)]);
                track.play(Drum, Pitch(38), 0.34, 0.3, 0.04).play(Horn, degree(3), 0.34, 0.7, 0.06);
            }
            Self::Defeat => call(track.play(Drum, Pitch(33), 0.8, 0.3, 0.04), Viol, &[(1, 0.4), (0, 0.4), (-2, 1.1)]),
            Self::Discovery => {
                run(track.hiss(breathed(0.0, 1.0, 0.04), 200.0, 900.0), Chimes, &[6, 7, 9, 8, 10], 0.2, 0.04)
            }
            Self::Rise => {
                run(track, Harp, &[2, 3, 4, 5, 6, 7, 8, 9, 10], 0.06, 0.032);
                track.play(Chimes, degree(12), 0.56, 1.0, 0.04);
            }
            Self::Insight => {
                call(track.play(Chimes, degree(13), 0.36, 1.0, 0.03), Flute, &[(6, 0.18), (9, 0.18), (8, 0.6)])
            }
            Self::Tale => run(track, Lute, &[-2, 1, 3, 6], 0.045, 0.035),
            // The one that is meant to clash.
            Self::Curse => {
                for (at, pitch) in [(0.0, 50), (0.15, 56), (0.3, 63)] {
                    track.play(Strings, Pitch(pitch), at, 1.2 - at, 0.055);
                }
            }
            Self::Coins => {
                for (at, pitch) in [(0.0, 2640.0), (0.06, 3140.0), (0.15, 2350.0), (0.2, 3140.0), (0.31, 2640.0)] {
                    track.clang(struck(at, 0.25, 0.04), pitch);
                }
            }
            Self::Knell => _ = track.bell(struck(0.0, 3.0, 0.11), 220.0).bell(struck(1.3, 3.1, 0.11), 196.0),
            Self::Moonrise => run(track.play(Strings, degree(1), 0.0, 1.8, 0.04), Chimes, &[9, 8, 6], 0.5, 0.045),
        }
        whole.trimmed()
    }
}

/// So many moments spread unevenly over so many seconds, each with a number from 0 to 1.
fn moments(count: u32, seconds: f32) -> impl Iterator<Item = (f32, f32)> {
    (0..count).map(move |nth| ((nth as f32 + 0.7 * scatter(nth, 1)) * seconds / count as f32, scatter(nth, 2)))
}

/// So many steps up the scale from the G below middle C.
fn degree(steps: i16) -> Pitch {
    Pitch(G3 + 12 * steps.div_euclid(5) + SCALE[steps.rem_euclid(5) as usize])
}

/// Notes that are left to ring, one after another.
fn run(track: &mut Track, instrument: Instrument, degrees: &[i16], gap: f32, loudness: f32) {
    for (nth, steps) in degrees.iter().enumerate() {
        track.play(instrument, degree(*steps), nth as f32 * gap, 0.9, loudness);
    }
}

/// Each note is a step of the scale and its length in seconds.
fn call(track: &mut Track, instrument: Instrument, notes: &[(i16, f32)]) {
    let mut at = 0.0;
    for &(steps, seconds) in notes {
        track.play(instrument, degree(steps), at, seconds * 0.9, 0.11);
        at += seconds;
    }
}
