//! What each kind of blow sounds like.

use serde::Deserialize;

use crate::scene::sound::{
    music::{Instrument, Pitch},
    synth::{Note, Track},
};

/// Seconds from the swing until the miniature's blow lands.
const LANDS: f32 = 0.18;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Deserialize, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Impact {
    #[default]
    Fist,
    Blade,
    Point,
    Axe,
    Club,
    Claw,
    Bite,
    Lash,
    Arrow,
    StrayArrow,
    Miss,
    Shield,
}

impl Impact {
    pub(super) fn sound(self, track: &mut Track) {
        let (struck, breathed) = (Note::struck, Note::breathed);
        let swing =
            |track: &mut Track, pitch: f32| _ = track.whoosh(breathed(0.02, 0.2, 0.04), pitch, 2.5 * pitch, 2.0);
        let thud = |track: &mut Track, at: f32, pitch: f32, loudness: f32| {
            track.tone(struck(at, 40.0 / pitch, loudness), pitch, 0.4 * pitch);
            track.hiss(struck(at, 0.12, 0.7 * loudness), 8.0 * pitch, 300.0);
        };
        match self {
            Self::Fist => thud(track, LANDS, 170.0, 0.22),
            Self::Blade => {
                swing(track, 900.0);
                thud(track.clang(struck(LANDS, 0.5, 0.08), 1480.0), LANDS, 220.0, 0.12);
            }
            Self::Point => {
                swing(track, 1300.0);
                thud(track.whoosh(struck(LANDS, 0.07, 0.12), 2600.0, 1200.0, 3.0), LANDS + 0.01, 280.0, 0.18);
            }
            Self::Axe => {
                swing(track, 380.0);
                thud(track.clang(struck(LANDS, 0.35, 0.08), 640.0), LANDS, 140.0, 0.22);
            }
            Self::Club => {
                swing(track, 240.0);
                thud(track.whoosh(struck(LANDS, 0.12, 0.1), 480.0, 400.0, 8.0), LANDS, 105.0, 0.27);
            }
            Self::Claw => {
                for nth in [0.0, 1.0, 2.0] {
                    track.whoosh(struck(LANDS - 0.03 + 0.04 * nth, 0.18, 0.1), 3000.0 - 400.0 * nth, 900.0, 2.5);
                }
                thud(track, LANDS, 150.0, 0.1);
            }
            Self::Bite => {
                track.growl(breathed(0.0, 0.2, 0.06), [130.0, 170.0, 150.0], (600.0, 900.0), 0.7);
                for (at, pitch) in [(LANDS, 1900.0), (LANDS + 0.035, 1300.0), (LANDS + 0.09, 800.0)] {
                    track.whoosh(struck(at, 0.05, 0.15), pitch, pitch, 5.0);
                }
            }
            Self::Lash => {
                track.whoosh(breathed(0.0, 0.22, 0.06), 300.0, 2400.0, 4.0);
                track.hiss(struck(LANDS, 0.09, 0.2), 3200.0, 1500.0).tone(struck(LANDS, 0.1, 0.1), 420.0, 180.0);
            }
            Self::Arrow | Self::StrayArrow => {
                track.play(Instrument::Lute, Pitch(45), 0.0, 0.03, 0.05);
                track.whoosh(breathed(0.02, 0.26, 0.04), 3000.0, 1300.0, 5.0);
                if self == Self::Arrow {
                    thud(track, 0.27, 320.0, 0.16);
                }
            }
            Self::Miss => _ = track.whoosh(breathed(0.05, 0.28, 0.07), 400.0, 1400.0, 1.8),
            Self::Shield => thud(track.clang(struck(0.0, 0.4, 0.1), 390.0), 0.0, 240.0, 0.14),
        }
    }
}
