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

/// The level that a loop or the music is fading to. Once that is nothing and has been reached, it ends.
#[derive(Clone, Default)]
pub struct Fader(Arc<AtomicU32>);

impl Fader {
    pub fn set(&self, level: f32) {
        self.0.store(level.to_bits(), Ordering::Relaxed);
    }

    fn wanted(&self) -> f32 {
        f32::from_bits(self.0.load(Ordering::Relaxed))
    }

    pub fn is_up(&self) -> bool {
        self.wanted() > 0.0
    }

    /// The level of the next frame.
    pub fn after(&self, level: f32) -> f32 {
        let step = 1.0 / (FADE_SECONDS * RATE);
        self.wanted().clamp(level - step, level + step)
    }
}

pub struct ClipPlayer {
    clip: Clip,
    at: usize,
    level: f32,
    fader: Option<Fader>,
}

impl ClipPlayer {
    pub fn once(clip: Clip, level: f32) -> Self {
        Self { clip, at: 0, level, fader: None }
    }

    pub fn looping(clip: Clip, fader: Fader) -> Self {
        Self { clip, at: 0, level: 0.0, fader: Some(fader) }
    }
}

impl Iterator for ClipPlayer {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if let Some(fader) = &self.fader {
            self.level = fader.after(self.level);
            self.at %= self.clip.0.len();
        }
        self.at += 1;
        self.clip.0.get(self.at - 1).filter(|_| self.level > 0.0).map(|sample| sample * self.level)
    }
}

impl Source for ClipPlayer {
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
