//! Noise, and the filters that give it a colour.

use std::f32::consts::{PI, TAU};

use super::synth::RATE;

pub struct WhiteNoise(u32);

impl WhiteNoise {
    pub fn new(seed: u32) -> Self {
        Self(seed.wrapping_mul(0x9e37_79b9))
    }

    /// From -1 to 1.
    pub fn sample(&mut self) -> f32 {
        self.0 = self.0.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        self.0.cast_signed() as f32 / i32::MAX as f32
    }
}

/// A band-pass filter that can be retuned as it rings. White noise comes out about as loud as it went in.
#[derive(Default)]
pub struct Resonator {
    damping: f32,
    slope: f32,
    scale: f32,
    gain: f32,
    band: f32,
    low: f32,
    /// A low-pass filter after it, without which noise would hiss far above the band.
    pull: f32,
    dulled: f32,
}

impl Resonator {
    /// The sharpness is the centre over the width.
    pub fn new(hertz: f32, sharpness: f32) -> Self {
        let mut filter = Self { damping: sharpness.recip(), ..Self::default() };
        filter.tune(hertz);
        filter
    }

    pub fn tune(&mut self, hertz: f32) {
        self.slope = (PI * hertz / RATE).tan();
        self.scale = (1.0 + self.slope * (self.slope + self.damping)).recip();
        self.gain = 1.25 * (self.damping / self.slope).sqrt();
        self.pull = (2.0 * self.slope).min(1.0);
    }

    pub fn ring(&mut self, sample: f32) -> f32 {
        let band = self.scale * (self.band + self.slope * (sample - self.low));
        self.band = 2.0 * band - self.band;
        self.low += 2.0 * self.slope * band;
        self.dulled += self.pull * (band - self.dulled);
        self.dulled * self.gain
    }
}

/// The share of the way to its input that a one-pole low-pass filter goes in a sample.
pub fn pull_of(hertz: f32) -> f32 {
    1.0 - (-TAU * hertz / RATE).exp()
}
