//! Bowed and blown notes: overtones shaped by a body, which brighten as they swell, with vibrato and breath.

use std::{array, f32::consts::TAU, sync::LazyLock};

use super::{INAUDIBLE, Sounding, TOP};
use crate::scene::{
    scatter,
    sound::{
        filters::{Resonator, WhiteNoise},
        synth::RATE,
    },
};

const WAVE_BITS: u32 = 10;
const WAVE: usize = 1 << WAVE_BITS;
const MOST_OVERTONES: usize = 48;
/// Seconds that a note is held before its vibrato is full.
const VIBRATO_DELAY: f32 = 0.6;

static SINE: LazyLock<[f32; WAVE]> = LazyLock::new(|| array::from_fn(|at| (TAU * at as f32 / WAVE as f32).sin()));

pub struct Timbre {
    /// The power of its number by which an overtone is weaker, and a factor for the even ones.
    slope: f32,
    evens: f32,
    /// Resonances of the body: hertz, width in octaves, and gain.
    body: &'static [(f32, f32, f32)],
    /// In hertz, at full force. Overtones above it fall away.
    brightness: f32,
    /// Seconds in which it goes two thirds of the way to its level, and to silence.
    attack: f32,
    release: f32,
    /// In cents: the depth of the vibrato, how far under the note it begins, and how far off each player is.
    vibrato: f32,
    scoop: f32,
    players: &'static [f32],
    /// The noise of breath or bow, and its centre in hertz.
    breath: (f32, f32),
}

pub const FIDDLE: Timbre = Timbre {
    slope: 1.1,
    evens: 0.9,
    body: &[(290.0, 0.25, 0.8), (480.0, 0.3, 1.2), (1500.0, 0.3, -0.5), (2600.0, 0.5, 1.3)],
    brightness: 3000.0,
    attack: 0.028,
    release: 0.045,
    vibrato: 13.0,
    scoop: 10.0,
    players: &[0.0],
    breath: (0.03, 2400.0),
};
pub const VIOL: Timbre = Timbre {
    body: &[(200.0, 0.4, 0.9), (420.0, 0.3, 0.8), (1400.0, 0.5, 0.9)],
    brightness: 1700.0,
    attack: 0.04,
    release: 0.06,
    vibrato: 7.0,
    scoop: 5.0,
    breath: (0.02, 1300.0),
    ..FIDDLE
};
pub const STRINGS: Timbre = Timbre {
    brightness: 2100.0,
    attack: 0.16,
    release: 0.13,
    vibrato: 6.0,
    scoop: 0.0,
    players: &[0.0, -6.0, 6.0],
    breath: (0.015, 2000.0),
    ..FIDDLE
};
pub const FLUTE: Timbre = Timbre {
    slope: 2.0,
    evens: 0.7,
    body: &[(800.0, 0.8, 0.6)],
    brightness: 3200.0,
    attack: 0.024,
    release: 0.035,
    vibrato: 9.0,
    scoop: 14.0,
    players: &[0.0],
    breath: (0.035, 1900.0),
};
pub const REED: Timbre = Timbre {
    slope: 1.0,
    evens: 0.4,
    body: &[(1150.0, 0.45, 1.4), (2900.0, 0.3, 0.7)],
    brightness: 2300.0,
    attack: 0.018,
    vibrato: 6.0,
    scoop: 8.0,
    breath: (0.018, 1600.0),
    ..FLUTE
};
pub const HORN: Timbre = Timbre {
    slope: 0.8,
    evens: 1.0,
    body: &[(450.0, 0.7, 1.2)],
    brightness: 1150.0,
    attack: 0.035,
    release: 0.055,
    vibrato: 2.5,
    scoop: 24.0,
    players: &[0.0],
    breath: (0.012, 700.0),
};

impl Timbre {
    /// One period, played softly and in full, with the first sample again at the end.
    fn waves(&self, hertz: f32, force: f32) -> Vec<[f32; 2]> {
        let (mut waves, sine) = (vec![[0.0; 2]; WAVE + 1], &*SINE);
        let (mut power, bright) = (0.0, (self.brightness * (0.55 + 0.5 * force)).max(1.5 * hertz));
        for nth in 1..=((TOP / hertz) as usize).min(MOST_OVERTONES) {
            let own = hertz * nth as f32;
            let lift = |&(at, width, gain): &(f32, f32, f32)| gain * (-((own / at).log2() / width).powi(2)).exp();
            let source = (nth as f32).powf(-self.slope) * if nth % 2 == 0 { self.evens } else { 1.0 };
            let shaped = source * (1.0 + self.body.iter().map(lift).sum::<f32>());
            let [soft, full] = [0.5 * bright, bright].map(|edge| shaped / (1.0 + (own / edge).powi(3)));
            power += full * full;
            // Overtones that all began together would make a spike.
            let mut phase = nth * nth * WAVE / 23;
            for wave in &mut waves {
                wave[0] += soft * sine[phase % WAVE];
                wave[1] += full * sine[phase % WAVE];
                phase += nth;
            }
        }
        let scale = force / power.sqrt();
        waves.iter_mut().for_each(|wave| *wave = [wave[0] * scale, wave[1] * scale]);
        waves
    }
}

pub struct HeldNote {
    timbre: &'static Timbre,
    hertz: f32,
    force: f32,
    seed: u32,
    waves: Vec<[f32; 2]>,
    /// For each player. A whole turn is the whole range of the number.
    phases: Vec<u32>,
    age: f32,
    /// The envelope, and the same after the swell and the wavering.
    envelope: f32,
    level: f32,
    is_held: bool,
    noise: WhiteNoise,
    breath: Resonator,
}

impl HeldNote {
    pub fn new(timbre: &'static Timbre, hertz: f32, force: f32, seed: u32) -> Self {
        let phase = |player| (scatter(seed, player as u32 + 4) * u32::MAX as f32) as u32;
        Self {
            timbre,
            hertz,
            force,
            seed,
            waves: timbre.waves(hertz, force),
            phases: (0..timbre.players.len()).map(phase).collect(),
            age: 0.0,
            envelope: 0.0,
            level: 0.0,
            is_held: true,
            noise: WhiteNoise::new(seed),
            breath: Resonator::new(timbre.breath.1, 2.0),
        }
    }

    /// From -1 to 1, at about so many hertz.
    fn waver(&self, hertz: f32, salt: u32) -> f32 {
        let luck = scatter(self.seed, salt);
        (TAU * (self.age * hertz * (0.9 + 0.2 * luck) + 7.0 * luck)).sin()
    }
}

impl Sounding for HeldNote {
    fn add_to(&mut self, samples: &mut [f32], is_held: bool) {
        let (timbre, count) = (self.timbre, samples.len() as f32);
        let (goal, lag) = if is_held { (1.0, timbre.attack) } else { (0.0, timbre.release) };
        self.is_held = is_held;
        self.age += count / RATE;
        self.envelope += (goal - self.envelope) * (1.0 - (-count / RATE / lag).exp());
        // A long note opens out and then sinks, as a bow or a breath is spent.
        let swell = 0.8 + 0.2 * (self.age / 0.7) * (1.0 - self.age / 0.7).exp();
        let depth = (self.age / VIBRATO_DELAY).min(1.0).powi(2);
        let level = self.envelope * swell * (1.0 + 0.05 * depth * self.waver(5.2, 10) + 0.03 * self.waver(1.3, 9));
        let (first, rise) = (self.level, (level - self.level) / count);
        self.level = level;
        for (player, off) in timbre.players.iter().enumerate() {
            let salt = 10 + 2 * player as u32;
            let cents = off + timbre.vibrato * depth * self.waver(5.2, salt) + 1.5 * self.waver(0.9, salt + 1)
                - timbre.scoop * (-self.age / 0.035).exp();
            let step = (self.hertz * (cents / 1200.0).exp2() / RATE * u32::MAX as f32) as u32;
            // Equal players would beat down to nothing, so the first one leads.
            let share = if player == 0 { 1.0 } else { 0.4 };
            let (mut phase, mut level, waves) = (self.phases[player], first, &self.waves[..]);
            for sample in &mut *samples {
                phase = phase.wrapping_add(step);
                level += rise;
                let at = (phase >> (32 - WAVE_BITS)) as usize;
                let along = (phase << WAVE_BITS) as f32 / u32::MAX as f32;
                let (here, next) = (waves[at], waves[at + 1]);
                let (soft, full) = (here[0] + (next[0] - here[0]) * along, here[1] + (next[1] - here[1]) * along);
                *sample += share * level * (soft + (full - soft) * level);
            }
            self.phases[player] = phase;
        }
        // There is most noise as the note speaks.
        let (mut level, breath) = (first, timbre.breath.0 * self.force * (1.0 + 4.0 * (-self.age / 0.04).exp()));
        for sample in samples {
            level += rise;
            *sample += breath * level * self.breath.ring(self.noise.sample());
        }
    }

    fn has_died(&self) -> bool {
        !self.is_held && self.envelope < INAUDIBLE
    }
}
