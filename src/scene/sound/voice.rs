//! A clip as it is played: once, or round and round at a level that fades.

use std::{
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering},
    },
    time::Duration,
};

use rodio::{ChannelCount, SampleRate, Source};

use super::synth::{Clip, RATE, SAMPLE_RATE};

const FADE_SECONDS: f32 = 1.2;

/// The level that a loop is fading to. Once that is nothing and has been reached, the loop ends.
#[derive(Clone, Default)]
pub struct Fader(Arc<AtomicU32>);

impl Fader {
    pub fn set(&self, level: f32) {
        self.0.store(level.to_bits(), Ordering::Relaxed);
    }
}

pub struct Voice {
    clip: Clip,
    at: usize,
    level: f32,
    fader: Option<Fader>,
}

impl Voice {
    pub fn once(clip: Clip, level: f32) -> Self {
        Self { clip, at: 0, level, fader: None }
    }

    pub fn looping(clip: Clip, fader: Fader) -> Self {
        Self { clip, at: 0, level: 0.0, fader: Some(fader) }
    }
}

impl Iterator for Voice {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if let Some(Fader(wanted)) = &self.fader {
            let step = 1.0 / (FADE_SECONDS * RATE);
            self.level = f32::from_bits(wanted.load(Ordering::Relaxed)).clamp(self.level - step, self.level + step);
            self.at %= self.clip.0.len();
        }
        self.at += 1;
        self.clip.0.get(self.at - 1).filter(|_| self.level > 0.0).map(|sample| sample * self.level)
    }
}

impl Source for Voice {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        ChannelCount::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        SAMPLE_RATE
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
