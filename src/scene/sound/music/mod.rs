//! Music: scores, the instruments that play them, and the director who chooses among them.

mod cue;
mod director;
mod instruments;
mod notation;
mod performance;
mod reverb;
mod score;
#[cfg(test)]
mod tests;
mod tune;

pub use self::{
    cue::{Backdrop, MusicCue, Quarter, Tension},
    director::Director,
    instruments::Instrument,
    notation::{Pitch, ScoreError},
    performance::record,
    tune::Tune,
};

/// Frames that are made at a time.
pub const BLOCK: usize = 256;
const BLOCK_SECONDS: f32 = BLOCK as f32 / super::synth::RATE;

/// Left and right.
pub type StereoBlock = [[f32; 2]; BLOCK];
pub const SILENCE: StereoBlock = [[0.0; 2]; BLOCK];
