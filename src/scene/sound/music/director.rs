//! Choosing what is played, when one piece gives way to another, and when nothing is played at all.

use std::f32::consts::FRAC_PI_2;

use super::{
    BLOCK, BLOCK_SECONDS, Backdrop, MusicCue, SILENCE, StereoBlock, Tune,
    performance::{Performance, limit},
};
use crate::scene::scatter;

// All in seconds.
/// A day's march takes only moments, so the music does not follow every hex.
const SETTLING: f32 = 6.0;
const LEAST_HEARING: f32 = 40.0;
/// After so much music, a piece that gives way is followed by silence.
const LONGEST_RUN: f32 = 100.0;
const SLOW_FADE: f32 = 4.0;
const QUICK_FADE: f32 = 1.0;
const SHORTEST_SILENCE: f32 = 20.0;
const LONGEST_SILENCE: f32 = 45.0;
/// After a fight or the end of a game: time for a sting to be asked for, and again after it.
const BREATH: f32 = 6.0;

/// A piece that can be heard.
struct Airing {
    tune: Tune,
    performance: Performance,
    /// From 0 to 1, and its change in a second.
    presence: f32,
    fade: f32,
    heard_for: f32,
}

#[derive(Default)]
pub struct Director {
    cue: MusicCue,
    playing: Option<Airing>,
    leaving: Vec<Airing>,
    /// Seconds of silence still to come, while nothing is playing.
    silence: f32,
    silences: u32,
    /// Seconds of music since the last silence.
    run: f32,
    /// For how long the cue has asked for another piece than the one that is playing.
    outstayed: f32,
    /// Seconds in which a sting is still welcome.
    aftermath: f32,
}

impl Director {
    pub fn follow(&mut self, cue: MusicCue) {
        let (before, now) = (std::mem::replace(&mut self.cue, cue).backdrop, cue.backdrop);
        if before == now || (before.is_on_the_map() && now.is_on_the_map()) {
            return;
        }
        let is_an_outcome = now == Backdrop::Ending || (before.tune().loops() && now.is_on_the_map());
        if !is_an_outcome {
            self.aftermath = 0.0;
            self.begin(now.tune(), if now.tune().loops() { QUICK_FADE } else { SLOW_FADE });
        } else if !self.tune().is_some_and(Tune::is_sting) {
            self.aftermath = BREATH;
            self.rest(BREATH);
        }
    }

    /// Says whether it is played. A fight that was settled on the map does not break into the music.
    pub fn sting(&mut self, tune: Tune) -> bool {
        let is_welcome = self.aftermath > 0.0 || self.cue.backdrop == Backdrop::Ending || self.tune() == Some(tune);
        if is_welcome {
            self.begin(tune, QUICK_FADE);
        }
        is_welcome
    }

    pub fn tune(&self) -> Option<Tune> {
        self.playing.as_ref().map(|airing| airing.tune)
    }

    pub fn next_block(&mut self) -> StereoBlock {
        self.pass(BLOCK_SECONDS);
        let mut block = SILENCE;
        for airing in self.playing.iter_mut().chain(&mut self.leaving) {
            airing.add_to(&mut block, self.cue);
        }
        self.leaving.retain(|airing| airing.presence > 0.0);
        block.as_flattened_mut().iter_mut().for_each(|sample| *sample = limit(*sample));
        block
    }

    pub(super) fn pass(&mut self, seconds: f32) {
        self.aftermath = (self.aftermath - seconds).max(0.0);
        let wanted = self.cue.backdrop.tune();
        let Some(airing) = &mut self.playing else {
            self.silence -= seconds;
            if self.silence <= 0.0 {
                self.begin(wanted, SLOW_FADE);
            }
            return;
        };
        airing.heard_for += seconds;
        self.run += seconds;
        self.outstayed = if airing.tune == wanted || airing.tune.is_sting() { 0.0 } else { self.outstayed + seconds };
        // Going underground or coming up is too great a change to wait.
        let is_urgent = [airing.tune, wanted].contains(&Tune::Cavern);
        let gives_way = self.outstayed > SETTLING && (is_urgent || airing.heard_for > LEAST_HEARING);
        if airing.performance.is_over() && airing.tune.is_sting() {
            self.rest(BREATH);
        } else if airing.performance.is_over() || (gives_way && self.run > LONGEST_RUN) {
            self.rest_long();
        } else if gives_way {
            self.begin(wanted, SLOW_FADE);
        }
    }

    fn begin(&mut self, tune: Tune, fade: f32) {
        if self.tune() == Some(tune) {
            return;
        }
        self.dismiss(fade);
        // Tests keep the scores sound. One that were not would only be a silence.
        let Ok(score) = tune.score() else { return self.rest_long() };
        let presence = if self.leaving.is_empty() || tune.is_sting() { 1.0 } else { 0.0 };
        let performance = Performance::new(score, tune.loops(), self.cue);
        self.playing = Some(Airing { tune, performance, presence, fade: fade.recip(), heard_for: 0.0 });
        self.outstayed = 0.0;
    }

    fn dismiss(&mut self, fade: f32) {
        self.leaving.extend(self.playing.take());
        // While the music is off nothing fades, and they would pile up.
        self.leaving.retain(|airing| airing.heard_for > 0.0);
        self.leaving.iter_mut().for_each(|airing| airing.fade = airing.fade.min(-fade.recip()));
    }

    fn rest(&mut self, seconds: f32) {
        self.dismiss(SLOW_FADE);
        self.silence = seconds;
        self.run = 0.0;
    }

    fn rest_long(&mut self) {
        self.silences += 1;
        self.rest(SHORTEST_SILENCE + (LONGEST_SILENCE - SHORTEST_SILENCE) * scatter(self.silences, 0));
    }
}

impl Airing {
    fn add_to(&mut self, block: &mut StereoBlock, cue: MusicCue) {
        // On this curve, two pieces that cross keep their power.
        let gain_at = |presence: f32| (presence * FRAC_PI_2).sin();
        let mut gain = gain_at(self.presence);
        self.presence = (self.presence + self.fade * BLOCK_SECONDS).clamp(0.0, 1.0);
        let step = (gain_at(self.presence) - gain) / BLOCK as f32;
        for (frame, own) in block.iter_mut().zip(&self.performance.next_block(cue)) {
            gain += step;
            frame[0] += own[0] * gain;
            frame[1] += own[1] * gain;
        }
    }
}
