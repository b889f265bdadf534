//! Tones, noise and throats, mixed into a clip.

use std::{
    f32::consts::{PI, TAU},
    sync::Arc,
};

use rodio::SampleRate;

use super::{
    filters::{Resonator, WhiteNoise},
    music::{BLOCK, Instrument, Pitch},
};
use crate::scene::scatter;

pub const SAMPLE_RATE: SampleRate = SampleRate::new(32_000).unwrap();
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
            phase = (phase + between(from, to, along) / RATE).fract();
            (phase * TAU).sin()
        })
    }

    /// Each overtone is a multiple of the pitch, and a share of the loudness and of the length.
    fn ring(&mut self, note: Note, pitch: f32, overtones: &[(f32, f32, f32)]) -> &mut Self {
        for &(multiple, loudness, length) in overtones.iter().filter(|each| each.0 * pitch < RATE / 4.0) {
            let own = Note::struck(note.at, note.seconds * length, note.loudness * loudness);
            self.tone(own, pitch * multiple, pitch * multiple);
        }
        self
    }

    /// A church bell, with its hum and its minor third.
    pub fn bell(&mut self, note: Note, pitch: f32) -> &mut Self {
        let overtones =
            [(0.5, 0.5, 1.0), (1.0, 0.7, 0.9), (1.19, 0.5, 0.7), (2.0, 0.6, 0.6), (3.0, 0.25, 0.4), (4.07, 0.15, 0.2)];
        self.ring(note, pitch, &overtones)
    }

    /// Struck metal.
    pub fn clang(&mut self, note: Note, pitch: f32) -> &mut Self {
        self.ring(
            note,
            pitch,
            &[(1.0, 1.0, 1.0), (1.51, 0.6, 0.8), (2.32, 0.55, 0.6), (3.17, 0.35, 0.45), (4.63, 0.2, 0.3)],
        )
    }

    /// A band of noise that slides from one pitch to another. The sharper it is, the more it whistles.
    pub fn whoosh(&mut self, note: Note, from: f32, to: f32, sharpness: f32) -> &mut Self {
        let (mut noise, mut band) = (WhiteNoise::new(from as u32), Resonator::new(from, sharpness));
        self.mix(note, |_, along| {
            band.tune(between(from, to, along));
            band.ring(noise.sample())
        })
    }

    /// A throat. Its pitch passes through three values, its mouth moves from one resonance to another, and `rasp`, up
    /// to 1, roughens it.
    pub fn growl(&mut self, note: Note, pitches: [f32; 3], mouth: (f32, f32), rasp: f32) -> &mut Self {
        let (mut phase, mut pulses, mut noise) = (0.0_f32, 0, WhiteNoise::new(mouth.0 as u32));
        let mut formants = [Resonator::new(mouth.0, 3.0), Resonator::new(mouth.0, 5.0)];
        let overtones = (RATE / 5.0 / pitches.into_iter().fold(0.0, f32::max)).floor();
        self.mix(note, |_, along| {
            let glide = (PI * along).sin();
            let pitch = between(if along < 0.5 { pitches[0] } else { pitches[2] }, pitches[1], glide);
            // No two pulses of a rough voice are alike.
            let luck = rasp * (scatter(pulses, 5) - 0.5);
            phase += pitch * (1.0 + 0.3 * luck) / RATE;
            pulses += phase as u32;
            phase = phase.fract();
            // The sum of so many equal overtones, and no more, so that none aliases.
            let angle = PI * (phase - 0.5);
            let pulse = if angle.abs() < 1e-4 {
                2.0 * overtones
            } else {
                ((2.0 * overtones + 1.0) * angle).sin() / angle.sin() - 1.0
            };
            let source = pulse / (2.0 * overtones).sqrt() * (1.0 + luck) + 0.6 * rasp * noise.sample();
            formants[0].tune(between(mouth.0, mouth.1, along));
            formants[1].tune(2.3 * between(mouth.0, mouth.1, along));
            0.33 * formants[0].ring(source) + 0.14 * formants[1].ring(source)
        })
    }

    /// A note on one of the music's instruments, held for so many seconds.
    pub fn play(&mut self, instrument: Instrument, pitch: Pitch, at: f32, seconds: f32, loudness: f32) -> &mut Self {
        let first = (at * RATE) as usize;
        let mut sound = instrument.sound(pitch, 1.0, first as u32);
        for (nth, stretch) in self.0[first..].chunks_mut(BLOCK).enumerate() {
            let mut block = [0.0; BLOCK];
            sound.add_to(&mut block, ((nth * BLOCK) as f32) < seconds * RATE);
            stretch.iter_mut().zip(block).for_each(|(sample, own)| *sample += own * loudness);
            if sound.has_died() {
                break;
            }
        }
        self
    }

    /// Noise with little above a cutoff, which slides from one pitch to another.
    pub fn hiss(&mut self, note: Note, from: f32, to: f32) -> &mut Self {
        let mut stages = [0.0; 2];
        self.mix(note, |nth, along| {
            let pull = (TAU * between(from, to, along) / RATE).min(0.7);
            stages[0] += pull * (scatter(nth as u32, from as u32) * 2.0 - 1.0 - stages[0]);
            stages[1] += pull * (stages[0] - stages[1]);
            stages[1] / pull.sqrt()
        })
    }

    pub fn clip(self) -> Clip {
        Clip(self.0.into())
    }

    /// Without the silence at its end.
    pub fn trimmed(mut self) -> Clip {
        self.0.truncate(self.0.iter().rposition(|sample| sample.abs() > 2e-5).map_or(0, |last| last + 1));
        self.clip()
    }
}

fn between(from: f32, to: f32, along: f32) -> f32 {
    from + (to - from) * along
}

#[cfg(test)]
pub fn peak(samples: impl IntoIterator<Item = f32>) -> f32 {
    samples.into_iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}
