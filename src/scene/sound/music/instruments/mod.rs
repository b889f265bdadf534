//! The instruments. Each makes one note at a time, and at a force of 1 they are about equally loud.

mod held;
mod plucked;
mod struck;

use serde::Deserialize;

use self::{held::HeldNote, plucked::PluckedNote, struck::StruckNote};
use super::Pitch;
use crate::scene::sound::synth::RATE;

/// In hertz. No overtone lies above it, so none can alias.
const TOP: f32 = 7500.0;
/// The level at which a note is dropped.
const INAUDIBLE: f32 = 0.001;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, strum::VariantArray)]
pub enum Instrument {
    Harp,
    Lute,
    Fiddle,
    Viol,
    /// Several bows on one note, slow to speak.
    Strings,
    Flute,
    Reed,
    Horn,
    Chimes,
    /// A frame drum: open when it is written low, and tapped at the rim when high.
    Drum,
}

/// A note as it sounds.
pub trait Sounding {
    /// Adds its next samples, of which there are a block or fewer. Once it is not held, it dies away.
    fn add_to(&mut self, samples: &mut [f32], is_held: bool);
    fn has_died(&self) -> bool;
}

impl Instrument {
    /// Another seed gives another playing of the same note.
    pub fn sound(self, pitch: Pitch, force: f32, seed: u32) -> Box<dyn Sounding> {
        let hertz = pitch.hertz();
        match self {
            Self::Harp => Box::new(PluckedNote::new(&plucked::HARP, hertz, force, seed)),
            Self::Lute => Box::new(PluckedNote::new(&plucked::LUTE, hertz, force, seed)),
            Self::Fiddle => Box::new(HeldNote::new(&held::FIDDLE, hertz, force, seed)),
            Self::Viol => Box::new(HeldNote::new(&held::VIOL, hertz, force, seed)),
            Self::Strings => Box::new(HeldNote::new(&held::STRINGS, hertz, force, seed)),
            Self::Flute => Box::new(HeldNote::new(&held::FLUTE, hertz, force, seed)),
            Self::Reed => Box::new(HeldNote::new(&held::REED, hertz, force, seed)),
            Self::Horn => Box::new(HeldNote::new(&held::HORN, hertz, force, seed)),
            Self::Chimes => Box::new(StruckNote::chime(hertz, force)),
            Self::Drum => Box::new(StruckNote::drum(hertz, force, seed)),
        }
    }

    /// Whether the notes of a chord are left to ring until it changes.
    pub(super) fn rings(self) -> bool {
        matches!(self, Self::Harp | Self::Chimes)
    }
}

/// What is left after one sample, of a sound that falls by 60 dB in so many seconds.
fn decay(seconds: f32) -> f32 {
    0.001_f32.powf(1.0 / (seconds * RATE))
}
