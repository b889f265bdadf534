//! One playing of a score, made a block at a time.

use std::f32::consts::FRAC_PI_4;

use super::{
    BLOCK, BLOCK_SECONDS, MusicCue, SILENCE, ScoreError, StereoBlock, Tune, instruments::Sounding, reverb::Reverb,
    score::Score,
};
use crate::scene::{scatter, sound::synth::RATE};

/// No player is exactly on the beat. In seconds.
const MOST_LATENESS: f32 = 0.012;
const UNEVENNESS: f32 = 0.14;
/// The share of the way to a new tempo that is gone in a second.
const TEMPO_PULL: f32 = 0.5;
/// Brings a few parts at level 1 to the loudness of the other sounds.
const MASTER: f32 = 0.05;
/// Above the knee a peak is rounded off, and it never reaches the ceiling.
const KNEE: f32 = 0.6;
const CEILING: f32 = 0.84;

struct LiveNote {
    sound: Box<dyn Sounding>,
    part: usize,
    /// Frames until it begins.
    wait: usize,
    /// The pulse at which it is let go.
    until: f32,
}

pub struct Performance {
    score: Score,
    repeats: bool,
    /// Pulses from the start of the score. An `f32` would add up its small steps unevenly.
    at: f64,
    pace: f32,
    next_note: usize,
    /// Notes begun so far, from which each takes its luck.
    begun: u32,
    live: Vec<LiveNote>,
    reverb: Reverb,
    /// Seconds since the last note died.
    quiet_for: f32,
}

impl Performance {
    pub fn new(score: Score, repeats: bool, cue: MusicCue) -> Self {
        let (reverb, pace) = (Reverb::new(score.echo), cue.pace());
        Self { score, repeats, at: 0.0, pace, next_note: 0, begun: 0, live: Vec::new(), reverb, quiet_for: 0.0 }
    }

    fn is_past_the_last_bar(&self) -> bool {
        self.at >= self.score.pulses.into()
    }

    /// Whether the room too has fallen silent.
    pub fn is_over(&self) -> bool {
        self.quiet_for > self.score.echo
    }

    pub fn next_block(&mut self, cue: MusicCue) -> StereoBlock {
        self.pace += (cue.pace() - self.pace) * TEMPO_PULL * BLOCK_SECONDS;
        let step = self.score.pulses_a_second(self.at as f32) * self.pace * BLOCK_SECONDS;
        self.begin_notes(step, cue);
        if self.repeats && self.at + f64::from(step) >= self.score.pulses.into() {
            self.at -= f64::from(self.score.pulses);
            self.next_note = 0;
            self.live.iter_mut().for_each(|note| note.until -= self.score.pulses);
            self.begin_notes(step, cue);
        }
        let mut block = self.play_notes();
        self.reverb.add_to(&mut block);
        self.at += f64::from(step);
        if self.is_past_the_last_bar() && self.live.is_empty() {
            self.quiet_for += BLOCK_SECONDS;
        }
        block
    }

    /// Those that fall within the next `step` pulses.
    fn begin_notes(&mut self, step: f32, cue: MusicCue) {
        let now = self.at as f32;
        while let Some(note) = self.score.notes.get(self.next_note).filter(|note| note.from < now + step) {
            self.next_note += 1;
            self.begun = self.begun.wrapping_add(1);
            let musician = &self.score.parts[note.what.part];
            if musician.joins <= cue.tension {
                let force = note.what.force * (1.0 + UNEVENNESS * (scatter(self.begun, 1) - 0.5));
                let wait = (note.from - now) / step * BLOCK as f32 + scatter(self.begun, 2) * MOST_LATENESS * RATE;
                let sound = musician.instrument(cue.quarter).sound(note.what.pitch, force, self.begun);
                self.live.push(LiveNote { sound, part: note.what.part, wait: wait as usize, until: note.until });
            }
        }
    }

    fn play_notes(&mut self) -> StereoBlock {
        let (mut block, now) = (SILENCE, self.at as f32);
        for (part, musician) in self.score.parts.iter().enumerate() {
            if self.live.iter().all(|note| note.part != part) {
                continue;
            }
            let mut own = [0.0; BLOCK];
            for note in self.live.iter_mut().filter(|note| note.part == part) {
                let skipped = note.wait.min(BLOCK);
                note.wait -= skipped;
                if skipped < BLOCK {
                    note.sound.add_to(&mut own[skipped..], now < note.until);
                }
            }
            let (right, left) = ((musician.pan + 1.0) * FRAC_PI_4).sin_cos();
            let level = MASTER * self.score.gain * musician.level;
            for (frame, sample) in block.iter_mut().zip(&own) {
                frame[0] += sample * level * left;
                frame[1] += sample * level * right;
            }
        }
        self.live.retain(|note| !note.sound.has_died());
        block
    }
}

pub fn limit(sample: f32) -> f32 {
    let (over, room) = (sample.abs() - KNEE, CEILING - KNEE);
    if over <= 0.0 { sample } else { (KNEE + room * (over / room).tanh()).copysign(sample) }
}

/// The whole of a piece, left and right in turn. In one that loops, what rings on past the end comes round to the start.
pub fn record(tune: Tune, cue: MusicCue) -> Result<Vec<f32>, ScoreError> {
    let mut performance = Performance::new(tune.score()?, false, cue);
    let mut samples = Vec::new();
    while !performance.is_past_the_last_bar() {
        samples.extend_from_slice(performance.next_block(cue).as_flattened());
    }
    let mut tail = Vec::new();
    while !performance.is_over() {
        tail.extend_from_slice(performance.next_block(cue).as_flattened());
    }
    if tune.loops() {
        samples.iter_mut().zip(tail).for_each(|(sample, ringing)| *sample += ringing);
    } else {
        samples.extend(tail);
    }
    samples.iter_mut().for_each(|sample| *sample = limit(*sample));
    Ok(samples)
}
