//! The voices of creatures.

use serde::Deserialize;

use super::moments;
use crate::scene::sound::synth::{Note, Track};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Deserialize, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Cry {
    #[default]
    Shout,
    Growl,
    Roar,
    Bellow,
    Howl,
    Hiss,
    Screech,
    Buzz,
    Skitter,
    Cackle,
    Wail,
    Gurgle,
    Bleat,
    Clank,
}

impl Cry {
    pub(super) fn sound(self, track: &mut Track) {
        let (struck, breathed) = (Note::struck, Note::breathed);
        match self {
            Self::Shout => {
                for (at, pitch) in [(0.0, 150.0), (0.04, 185.0), (0.07, 128.0)] {
                    track.growl(breathed(at, 0.42, 0.06), [pitch, 1.3 * pitch, 0.9 * pitch], (560.0, 760.0), 0.2);
                }
            }
            Self::Growl => _ = track.growl(breathed(0.0, 0.9, 0.14), [70.0, 92.0, 62.0], (320.0, 480.0), 0.9),
            Self::Roar => {
                track.growl(breathed(0.0, 1.5, 0.13), [75.0, 125.0, 50.0], (800.0, 340.0), 0.8);
                track.tone(breathed(0.0, 1.4, 0.1), 82.0, 49.0).hiss(breathed(0.05, 1.3, 0.07), 900.0, 160.0);
            }
            Self::Bellow => _ = track.growl(breathed(0.0, 0.95, 0.16), [92.0, 132.0, 80.0], (380.0, 620.0), 0.3),
            Self::Howl => _ = track.growl(breathed(0.0, 1.6, 0.08), [310.0, 520.0, 400.0], (420.0, 520.0), 0.02),
            Self::Hiss => _ = track.whoosh(breathed(0.0, 0.85, 0.055), 3600.0, 4800.0, 3.0),
            Self::Screech => {
                for (at, seconds) in [(0.0, 0.16), (0.2, 0.5)] {
                    track.growl(breathed(at, seconds, 0.09), [1500.0, 2000.0, 1350.0], (2000.0, 1600.0), 0.4);
                }
            }
            Self::Buzz => {
                for pitch in [196.0, 211.0, 233.0] {
                    track.growl(breathed(0.0, 1.2, 0.045), [pitch, 1.12 * pitch, 0.95 * pitch], (1100.0, 1700.0), 0.1);
                }
            }
            Self::Skitter => {
                for (at, luck) in moments(16, 0.7) {
                    track.whoosh(struck(at, 0.03, 0.05 + 0.06 * luck), 1700.0 + 1800.0 * luck, 1900.0, 7.0);
                }
            }
            Self::Cackle => {
                for (at, luck) in moments(6, 0.75) {
                    let pitch = 470.0 - 190.0 * at + 30.0 * luck;
                    track.growl(breathed(at, 0.1, 0.1), [pitch, 1.15 * pitch, 0.85 * pitch], (950.0, 1250.0), 0.35);
                }
            }
            Self::Wail => {
                for pitch in [440.0, 466.0] {
                    track.growl(breathed(0.0, 1.8, 0.04), [pitch, 1.45 * pitch, 0.7 * pitch], (750.0, 380.0), 0.05);
                }
                track.whoosh(breathed(0.0, 1.9, 0.025), 1300.0, 500.0, 6.0);
            }
            Self::Gurgle => {
                track.growl(breathed(0.0, 0.8, 0.07), [58.0, 70.0, 48.0], (260.0, 340.0), 1.0);
                for (at, luck) in moments(10, 0.8) {
                    track.tone(struck(at, 0.1, 0.09), 140.0 + 200.0 * luck, 500.0 + 300.0 * luck);
                }
            }
            Self::Bleat => {
                for at in [0.0, 0.08, 0.16, 0.24, 0.32, 0.4] {
                    track.growl(breathed(at, 0.12, 0.1 - 0.1 * at), [300.0, 330.0, 290.0], (750.0, 900.0), 0.2);
                }
            }
            Self::Clank => {
                track.growl(breathed(0.1, 0.9, 0.07), [55.0, 62.0, 52.0], (240.0, 300.0), 0.4);
                for (at, luck) in moments(4, 0.8) {
                    track.clang(struck(at, 0.3, 0.07), 260.0 + 220.0 * luck);
                }
            }
        }
    }
}
