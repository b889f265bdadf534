//! The instruments: soft tones and filtered noise, mixed into a clip.

use std::{f32::consts::TAU, sync::Arc};

use bevy::math::FloatExt;
use rodio::SampleRate;

use crate::scene::scatter;

pub const SAMPLE_RATE: SampleRate = SampleRate::new(22_050).unwrap();
pub const RATE: f32 = SAMPLE_RATE.get() as f32;
/// Seconds. Anything more sudden would click.
const SOFTEST_EDGE: f32 = 0.004;

/// Mono samples.
#[derive(Clone)]
pub struct Clip(pub Arc<[f32]>);

/// When a note begins, how long it lasts, the share of that in which it swells, and how loud it gets.
#[derive(Clone, Copy)]
pub struct Note {
    pub at: f32,
    pub seconds: f32,
    pub swell: f32,
    pub loudness: f32,
}

impl Note {
    pub fn struck(at: f32, seconds: f32, loudness: f32) -> Self {
        Self { at, seconds, swell: SOFTEST_EDGE / seconds, loudness }
    }

    pub fn breathed(at: f32, seconds: f32, loudness: f32) -> Self {
        Self { at, seconds, swell: 0.4, loudness }
    }

    fn level(self, along: f32) -> f32 {
        let rise = (along / self.swell).min(1.0);
        let fall = ((1.0 - along) / (1.0 - self.swell)).min(1.0);
        let ease = |share: f32| share * share * (3.0 - 2.0 * share);
        // What is struck dies away quickly.
        self.loudness * ease(rise) * if self.swell < 0.3 { fall.powi(4) } else { ease(fall) }
    }
}

/// What runs past its end comes round to its start, so that it can loop without a seam.
pub struct Track(Vec<f32>);

impl Track {
    pub fn silent(seconds: f32) -> Self {
        Self(vec![0.0; (seconds * RATE) as usize])
    }

    fn mix(&mut self, note: Note, mut voice: impl FnMut(usize, f32) -> f32) -> &mut Self {
        let (first, count, length) = ((note.at * RATE) as usize, (note.seconds * RATE) as usize, self.0.len());
        for nth in 0..count {
            let along = nth as f32 / count as f32;
            self.0[(first + nth) % length] += note.level(along) * voice(first + nth, along);
        }
        self
    }

    /// A sine that slides from one pitch to another, in hertz.
    pub fn tone(&mut self, note: Note, from: f32, to: f32) -> &mut Self {
        let mut phase = 0.0;
        self.mix(note, |_, along| {
            phase = (phase + from.lerp(to, along) / RATE).fract();
            (phase * TAU).sin()
        })
    }

    pub fn bell(&mut self, note: Note, pitch: f32) -> &mut Self {
        let overtone = Note::struck(note.at, note.seconds * 0.4, note.loudness * 0.25);
        self.tone(note, pitch, pitch).tone(overtone, pitch * 2.0, pitch * 2.0)
    }

    /// Noise with little above a cutoff, which slides from one pitch to another.
    pub fn hiss(&mut self, note: Note, from: f32, to: f32) -> &mut Self {
        let mut stages = [0.0; 2];
        self.mix(note, |nth, along| {
            let pull = (TAU * from.lerp(to, along) / RATE).min(0.7);
            stages[0] += pull * (scatter(nth as u32, from as u32) * 2.0 - 1.0 - stages[0]);
            stages[1] += pull * (stages[0] - stages[1]);
            stages[1] / pull.sqrt()
        })
    }

    pub fn clip(self) -> Clip {
        Clip(self.0.into())
    }
}
