//! The room: eight delay lines that feed one another, and lose their treble first.

use super::{BLOCK, StereoBlock};
use crate::scene::sound::{filters::pull_of, synth::RATE};

/// In frames: primes, so that no two echoes keep in step, and each longer than a block.
const DELAYS: [usize; 8] = [1031, 1259, 1487, 1723, 1997, 2287, 2591, 2953];
/// These smear each attack before it enters, or a pluck would come back as a rattle.
const DIFFUSERS: [usize; 3] = [149, 241, 383];
const DIFFUSION: f32 = 0.62;
/// In hertz. Bass in the room would be mud.
const LOWEST: f32 = 220.0;
const HIGHEST: f32 = 4500.0;
const WETNESS: f32 = 0.12;
/// Keeps a silent room clear of subnormal numbers, which are slow.
const FLOOR: f32 = 1e-12;

struct DelayLine {
    samples: Vec<f32>,
    at: usize,
}

impl DelayLine {
    fn new(length: usize) -> Self {
        Self { samples: vec![0.0; length], at: 0 }
    }

    /// The oldest block, in the two stretches into which the end of the buffer may cut it.
    fn oldest(&mut self) -> (&mut [f32], &mut [f32]) {
        let (before, after) = self.samples.split_at_mut(self.at);
        let first = after.len().min(BLOCK);
        (&mut after[..first], &mut before[..BLOCK - first])
    }

    fn read(&mut self, block: &mut [f32; BLOCK]) {
        let (first, second) = self.oldest();
        block[..first.len()].copy_from_slice(first);
        block[first.len()..].copy_from_slice(second);
    }

    fn write(&mut self, block: &[f32; BLOCK]) {
        let (first, second) = self.oldest();
        second.copy_from_slice(&block[first.len()..]);
        first.copy_from_slice(&block[..first.len()]);
        self.at = (self.at + BLOCK) % self.samples.len();
    }

    fn diffuse(&mut self, block: &mut [f32; BLOCK]) {
        for sample in block {
            let delayed = &mut self.samples[self.at];
            let fed = *sample + DIFFUSION * *delayed;
            *sample = *delayed - DIFFUSION * fed;
            *delayed = fed;
            self.at = if self.at + 1 == self.samples.len() { 0 } else { self.at + 1 };
        }
    }
}

pub struct Reverb {
    diffusers: [DelayLine; 3],
    lines: [DelayLine; 8],
    /// What is left of a sound after each line.
    kept: [f32; 8],
    dulled: [f32; 8],
    bass: f32,
}

impl Reverb {
    /// A sound falls by 60 dB in so many seconds.
    pub fn new(seconds: f32) -> Self {
        let kept = DELAYS.map(|frames| 0.001_f32.powf(frames as f32 / RATE / seconds));
        let (diffusers, lines) = (DIFFUSERS.map(DelayLine::new), DELAYS.map(DelayLine::new));
        Self { diffusers, lines, kept, dulled: [0.0; 8], bass: 0.0 }
    }

    pub fn add_to(&mut self, block: &mut StereoBlock) {
        let (mut input, low_pull, high_pull) = ([0.0; BLOCK], pull_of(LOWEST), pull_of(HIGHEST));
        for (sample, frame) in input.iter_mut().zip(&*block) {
            self.bass += low_pull * (frame[0] + frame[1] + FLOOR - self.bass);
            *sample = frame[0] + frame[1] - self.bass + FLOOR;
        }
        self.diffusers.iter_mut().for_each(|diffuser| diffuser.diffuse(&mut input));
        let (mut echoes, mut sum) = ([[0.0; BLOCK]; 8], [0.0; BLOCK]);
        for (nth, echo) in echoes.iter_mut().enumerate() {
            self.lines[nth].read(echo);
            let (mut dulled, kept, side) = (self.dulled[nth], self.kept[nth], nth % 2);
            let wetness = if nth % 4 < 2 { WETNESS } else { -WETNESS };
            for at in 0..BLOCK {
                dulled += high_pull * (echo[at] * kept - dulled);
                echo[at] = dulled;
                sum[at] += dulled;
                block[at][side] += dulled * wetness;
            }
            self.dulled[nth] = dulled;
        }
        // A Householder reflection, which loses nothing; each line then feeds the third one on.
        for (nth, echo) in echoes.iter_mut().enumerate() {
            for at in 0..BLOCK {
                echo[at] += input[at] - 0.25 * sum[at];
            }
            self.lines[(nth + 3) % 8].write(echo);
        }
    }
}
