//! Plucked strings, after Karplus and Strong: a wave runs round a loop, and is dulled each time.

use std::f32::consts::{PI, TAU};

use super::{INAUDIBLE, Sounding, TOP, decay};
use crate::scene::{scatter, sound::synth::RATE};

pub struct StringKind {
    /// Where it is plucked, as a share of its length.
    place: f32,
    /// In hertz: the finger is too soft to stir much above this.
    brightness: f32,
    /// Seconds for which middle C rings, and for which any note does once it is stopped.
    rings: f32,
    stopped: f32,
    /// Decibels a second that an overtone at 2 kHz loses, beyond what all do.
    dulling: f32,
    level: f32,
}

pub const HARP: StringKind =
    StringKind { place: 0.3, brightness: 1500.0, rings: 4.5, stopped: 0.7, dulling: 26.0, level: 2.3 };
pub const LUTE: StringKind =
    StringKind { place: 0.14, brightness: 2400.0, rings: 2.4, stopped: 0.45, dulling: 38.0, level: 2.4 };

pub struct PluckedNote {
    string: Vec<f32>,
    at: usize,
    /// What the finger has still to feed in, last first.
    pluck: Vec<f32>,
    /// Of the low-pass filter in the loop.
    pole: f32,
    dulled: f32,
    kept: f32,
    /// Of the all-pass filter that adds the part of a sample by which the loop is short.
    tuning: f32,
    tuned: f32,
    /// What the stopping hand has left, and what it leaves of each sample.
    gain: f32,
    stopping: f32,
    /// No less than what is left on the string, and its decay.
    left: f32,
    ringing: f32,
}

impl PluckedNote {
    pub fn new(kind: &StringKind, hertz: f32, force: f32, seed: u32) -> Self {
        let (period, angle) = (RATE / hertz, TAU * hertz / RATE);
        // The pole whose loss at 2 kHz, so many times a second, comes to the dulling.
        let loss = 2.0 * kind.dulling / 8.686 / hertz / (TAU * 2000.0 / RATE).powi(2);
        let pole = (2.0 * loss + 1.0 - (4.0 * loss + 1.0).sqrt()) / (2.0 * loss);
        let lag = (pole * angle.sin()).atan2(1.0 - pole * angle.cos()) / angle;
        let length = (period - lag - 0.5).floor();
        let rest = period - lag - length;
        let ringing = decay(kind.rings * (262.0 / hertz).sqrt().min(1.4));
        Self {
            string: vec![0.0; length as usize],
            at: 0,
            pluck: pluck(kind, hertz, force, seed),
            pole,
            dulled: 0.0,
            kept: ringing.powf(period),
            tuning: ((1.0 - rest) * angle / 2.0).sin() / ((1.0 + rest) * angle / 2.0).sin(),
            tuned: 0.0,
            gain: 1.0,
            stopping: decay(kind.stopped),
            left: 1.0,
            ringing,
        }
    }
}

/// Two periods of the string's shape under a Hann window, which the loop adds up to one with no edge.
fn pluck(kind: &StringKind, hertz: f32, force: f32, seed: u32) -> Vec<f32> {
    let place = kind.place * (0.9 + 0.2 * scatter(seed, 3));
    let strength = |nth: f32| {
        let softness = 1.0 + (nth * hertz / (kind.brightness * (0.5 + 0.6 * force))).powi(2);
        (PI * nth * place).sin() / nth.powf(1.1) / softness
    };
    let overtones = Vec::from_iter((1..=((TOP / hertz) as u32).min(40)).map(|nth| strength(nth as f32)));
    let scale = kind.level * force / overtones.iter().map(|each| each * each).sum::<f32>().sqrt();
    let sample = |at: usize| {
        let angle = TAU * hertz * at as f32 / RATE;
        // Each sine follows from the two before it.
        let (twice_cosine, mut sines, mut sum) = (2.0 * angle.cos(), (0.0, angle.sin()), 0.0);
        for overtone in &overtones {
            sum += overtone * sines.1;
            sines = (sines.1, twice_cosine * sines.1 - sines.0);
        }
        scale * sum * (0.5 - 0.5 * (angle / 2.0).cos())
    };
    (0..=(2.0 * RATE / hertz) as usize).rev().map(sample).collect()
}

impl Sounding for PluckedNote {
    fn add_to(&mut self, samples: &mut [f32], is_held: bool) {
        self.left *= self.ringing.powi(samples.len() as i32);
        let (stopping, string) = (if is_held { 1.0 } else { self.stopping }, &mut self.string[..]);
        let (mut at, mut dulled, mut tuned, mut gain) = (self.at, self.dulled, self.tuned, self.gain);
        for sample in samples {
            let before = dulled;
            dulled = (1.0 - self.pole) * self.kept * string[at] + self.pole * dulled;
            tuned = self.tuning * (dulled - tuned) + before;
            let wave = tuned + self.pluck.pop().unwrap_or(0.0);
            string[at] = wave;
            at = if at + 1 == string.len() { 0 } else { at + 1 };
            gain *= stopping;
            *sample += wave * gain;
        }
        (self.at, self.dulled, self.tuned, self.gain) = (at, dulled, tuned, gain);
    }

    fn has_died(&self) -> bool {
        self.left * self.gain < INAUDIBLE
    }
}
