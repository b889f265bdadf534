//! Chimes and the frame drum: a few modes, each dying at its own rate.

use std::f32::consts::TAU;

use super::{INAUDIBLE, Sounding, TOP, decay};
use crate::scene::sound::{
    filters::{Resonator, WhiteNoise},
    synth::RATE,
};

/// Each is a multiple of the pitch, a level, and the seconds for which it rings.
const BAR: [(f32, f32, f32); 4] = [(1.0, 1.7, 2.6), (2.0, 0.2, 1.4), (4.0, 0.3, 0.7), (6.27, 0.1, 0.2)];
const SKIN: [(f32, f32, f32); 6] =
    [(1.0, 2.4, 0.4), (1.59, 1.3, 0.3), (2.14, 1.0, 0.22), (2.65, 0.7, 0.16), (3.16, 0.5, 0.12), (4.06, 0.35, 0.09)];
/// Seconds in which the blow lands. Less would click.
const CONTACT: f32 = 0.0015;

/// A point that turns and shrinks.
struct Partial {
    point: (f32, f32),
    turn: (f32, f32),
}

pub struct StruckNote {
    partials: Vec<Partial>,
    /// How far the blow has landed, from 0 to 1.
    contact: f32,
    /// The noise of the hand.
    slap: f32,
    noise: WhiteNoise,
    hand: Resonator,
}

impl StruckNote {
    pub fn chime(hertz: f32, force: f32) -> Self {
        Self::new(&BAR, hertz, force, 1.0, 0)
    }

    pub fn drum(hertz: f32, force: f32, seed: u32) -> Self {
        // Towards the rim the skin is tight, and the hand is most of what is heard.
        let slackness = (80.0 / hertz).min(1.3);
        Self { slap: 1.4 * force, ..Self::new(&SKIN, hertz, force * slackness, slackness, seed) }
    }

    fn new(modes: &[(f32, f32, f32)], hertz: f32, force: f32, sustain: f32, seed: u32) -> Self {
        let partial = |&(multiple, level, seconds): &(f32, f32, f32)| {
            let ((sine, cosine), kept) = ((TAU * hertz * multiple / RATE).sin_cos(), decay(seconds * sustain));
            Partial { point: (level * force, 0.0), turn: (kept * cosine, kept * sine) }
        };
        let partials = modes.iter().filter(|mode| mode.0 * hertz < TOP).map(partial).collect();
        let hand = Resonator::new(500.0 + 3.0 * hertz.min(600.0), 1.2);
        Self { partials, contact: 0.0, slap: 0.0, noise: WhiteNoise::new(seed), hand }
    }
}

impl Sounding for StruckNote {
    fn add_to(&mut self, samples: &mut [f32], _: bool) {
        let (step, fading) = (1.0 / (CONTACT * RATE), decay(0.09));
        for Partial { point, turn } in &mut self.partials {
            let ((mut x, mut y), mut contact) = (*point, self.contact);
            for sample in &mut *samples {
                (x, y) = (x * turn.0 - y * turn.1, x * turn.1 + y * turn.0);
                contact = if contact < 1.0 { contact + step } else { 1.0 };
                *sample += y * contact;
            }
            *point = (x, y);
        }
        if self.slap > INAUDIBLE {
            for (nth, sample) in samples.iter_mut().enumerate() {
                self.slap *= fading;
                *sample +=
                    self.slap * (self.contact + step * nth as f32).min(1.0) * self.hand.ring(self.noise.sample());
            }
        }
        self.contact = (self.contact + step * samples.len() as f32).min(1.0);
        self.partials.retain(|partial| partial.point.0.hypot(partial.point.1) > INAUDIBLE);
    }

    fn has_died(&self) -> bool {
        self.partials.is_empty() && self.slap <= INAUDIBLE
    }
}
