//! Cues: the blows, shots and spells that are being acted out.

use bevy::prelude::*;

use crate::content::RuneId;

const SECONDS: f32 = 0.45;
/// The share of a cue at which its blow or missile lands.
pub const IMPACT: f32 = 0.45;

/// Something to act out, naming pieces by id. Cues written together play together.
#[derive(Message, Debug, Clone, PartialEq)]
pub enum Cue {
    WindUp(u32),
    Strike { by: u32, at: u32 },
    Shoot { by: u32, at: u32 },
    Hurt(u32),
    Miss(u32),
    Heal(u32),
    Spell { by: u32, at: u32, essence: RuneId },
    Blast { by: u32, arenas: Vec<usize>, essence: RuneId },
}

/// How fast the battle is acted out; 1 is the usual pace.
#[derive(Resource, Debug, Clone, Copy, PartialEq)]
pub struct Tempo(pub f32);

impl Default for Tempo {
    fn default() -> Self {
        Self(1.0)
    }
}

impl Tempo {
    /// Seconds of acting in this frame. The first frame after the window has idled is long, and must not skip a cue.
    pub(super) fn step(self, time: &Time<Real>) -> f32 {
        time.delta_secs().min(0.1) * self.0.max(0.05)
    }
}

/// Each cue with its progress from 0 to 1. One that waits for a blow to land is below 0.
#[derive(Resource, Default)]
pub struct Playing(Vec<(Cue, f32)>);

impl Playing {
    pub fn now(&self) -> impl Iterator<Item = (&Cue, f32)> {
        self.0.iter().filter(|(_, progress)| *progress >= 0.0).map(|(cue, progress)| (cue, *progress))
    }

    pub fn is_over(&self) -> bool {
        self.0.is_empty()
    }

    /// How long until the last blow now aimed at this piece lands.
    pub fn until_struck(&self, id: u32) -> f32 {
        let aimed = |cue: &Cue| match cue {
            Cue::Strike { at, .. } | Cue::Shoot { at, .. } | Cue::Spell { at, .. } => *at == id,
            Cue::Blast { .. } => true,
            Cue::WindUp(_) | Cue::Hurt(_) | Cue::Miss(_) | Cue::Heal(_) => false,
        };
        self.0.iter().filter(|(cue, _)| aimed(cue)).map(|(_, progress)| IMPACT - progress).fold(0.0, f32::max)
    }
}

pub fn play_cues(mut cues: MessageReader<Cue>, mut playing: ResMut<Playing>, time: Res<Time<Real>>, tempo: Res<Tempo>) {
    playing.0.retain_mut(|(_, progress)| {
        *progress += tempo.step(&time) / SECONDS;
        *progress < 1.0
    });
    for cue in cues.read() {
        let wait = match cue {
            Cue::Hurt(id) | Cue::Miss(id) | Cue::Heal(id) => playing.until_struck(*id),
            _ => 0.0,
        };
        playing.0.push((cue.clone(), -wait));
    }
}
