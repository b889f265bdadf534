//! What the spells of each essence sound like.

use serde::Deserialize;

use super::{moments, run};
use crate::scene::sound::{
    music::{Instrument, Pitch},
    synth::{Note, Track},
};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Deserialize, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum SpellSound {
    Fire,
    Water,
    Wind,
    Earth,
    Lightning,
    Poison,
    Life,
    Death,
    #[default]
    Force,
    Time,
}

impl SpellSound {
    pub(super) fn sound(self, track: &mut Track) {
        let (struck, breathed) = (Note::struck, Note::breathed);
        match self {
            Self::Fire => {
                track.hiss(breathed(0.0, 0.5, 0.1), 200.0, 1500.0).hiss(struck(0.25, 1.1, 0.14), 700.0, 150.0);
                for (at, luck) in moments(18, 0.9) {
                    track.whoosh(struck(at + 0.15, 0.02, 0.09 * luck), 2800.0, 2200.0, 2.0);
                }
            }
            Self::Water => {
                track.whoosh(breathed(0.0, 0.4, 0.04), 500.0, 1400.0, 1.5).hiss(struck(0.25, 0.7, 0.09), 3000.0, 700.0);
                for (at, luck) in moments(14, 0.8) {
                    track.tone(struck(at + 0.15, 0.09, 0.06), 450.0 + 600.0 * luck, 1100.0 + 1000.0 * luck);
                }
            }
            Self::Wind => {
                track.whoosh(breathed(0.0, 0.8, 0.07), 350.0, 1300.0, 9.0);
                track.whoosh(breathed(0.3, 0.9, 0.06), 1500.0, 450.0, 9.0).hiss(breathed(0.0, 1.1, 0.04), 300.0, 700.0);
            }
            Self::Earth => {
                track.hiss(breathed(0.0, 1.1, 0.14), 90.0, 160.0).tone(struck(0.25, 0.7, 0.2), 85.0, 38.0);
                for (at, luck) in moments(9, 0.7) {
                    track.whoosh(struck(at + 0.25, 0.07, 0.08), 300.0 + 700.0 * luck, 280.0, 5.0);
                }
            }
            Self::Lightning => {
                track.growl(breathed(0.0, 0.16, 0.05), [100.0, 120.0, 240.0], (1800.0, 3000.0), 1.0);
                for (at, loudness) in [(0.12, 0.18), (0.17, 0.1), (0.24, 0.13)] {
                    track.hiss(struck(at, 0.12, loudness), 3500.0, 1800.0);
                }
                track.hiss(struck(0.24, 1.6, 0.15), 320.0, 60.0);
            }
            Self::Poison => {
                track.whoosh(breathed(0.1, 1.0, 0.03), 4200.0, 2600.0, 3.0);
                for (at, luck) in moments(9, 0.8) {
                    track.tone(struck(at, 0.15, 0.09), 130.0 + 130.0 * luck, 380.0 + 200.0 * luck);
                }
            }
            Self::Life => run(
                track.play(Instrument::Flute, Pitch(79), 0.3, 0.5, 0.05),
                Instrument::Harp,
                &[2, 4, 5, 7, 9],
                0.06,
                0.035,
            ),
            Self::Death => {
                track.whoosh(breathed(0.0, 0.6, 0.05), 1800.0, 250.0, 5.0).bell(struck(0.3, 1.6, 0.08), 147.0);
                track.growl(breathed(0.1, 1.0, 0.05), [147.0, 139.0, 70.0], (500.0, 260.0), 0.3);
            }
            Self::Force => {
                track.tone(breathed(0.0, 0.35, 0.07), 220.0, 880.0).tone(breathed(0.0, 0.35, 0.05), 227.0, 905.0);
                track.tone(struck(0.26, 0.4, 0.18), 200.0, 60.0).clang(struck(0.26, 0.9, 0.05), 880.0);
            }
            Self::Time => {
                // A clock that runs down.
                for (nth, at) in [0.0, 0.07, 0.15, 0.26, 0.41, 0.62, 0.92].into_iter().enumerate() {
                    let pitch = if nth % 2 == 0 { 2100.0 } else { 1550.0 };
                    track.whoosh(struck(at, 0.04, 0.12), pitch, pitch, 12.0);
                }
                track.play(Instrument::Chimes, Pitch(81), 0.92, 1.0, 0.04);
            }
        }
    }
}
