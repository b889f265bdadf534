//! Sound, all of it synthesised when it is first needed. With no sound device nothing is heard, and nothing fails.

mod assignments;
mod beds;
mod export;
mod filters;
mod mix;
mod music;
mod noises;
mod speaker;
mod stream;
mod synth;
#[cfg(test)]
mod tests;
mod voice;

use bevy::{
    platform::collections::{HashMap, HashSet},
    prelude::*,
};
use strum::VariantArray;

use self::{beds::Bed, mix::SpeakerCommand, speaker::Speaker};
use super::{Ambience, PartyToken, SceneSystems, air::AirLooks};
use crate::content::Terrain;

pub use self::{
    export::SoundFile,
    music::{Backdrop, MusicCue, Quarter, Tension},
    noises::{Cry, Impact, Noise, SpellSound},
};

impl Message for Noise {}

#[derive(Resource, Deref)]
struct SoundThread(Speaker);

/// Needs the scene's plugin.
pub fn plugin(app: &mut App) {
    app.insert_resource(SoundThread(Speaker::on_the_default_device()));
    // The music must know that a fight is over before it is asked for the sting.
    app.add_systems(Update, (cue_music, make_noises, mix_beds).chain().after(SceneSystems::Frame));
}

/// Where the listener is, and the volumes from 0 to 1.
#[derive(Resource, Debug, Clone, Copy, Default, PartialEq)]
pub struct Soundscape {
    /// `None` hushes the ambience.
    pub terrain: Option<Terrain>,
    pub cue: MusicCue,
    pub music: f32,
    pub ambience: f32,
    pub effects: f32,
}

fn cue_music(soundscape: Res<Soundscape>, speaker: Res<SoundThread>, mut sent: Local<(MusicCue, f32)>) {
    let wanted = (soundscape.cue, soundscape.music);
    if std::mem::replace(&mut *sent, wanted) != wanted {
        speaker.send(SpeakerCommand::Music(soundscape.cue, soundscape.music));
    }
}

fn make_noises(mut noises: MessageReader<Noise>, soundscape: Res<Soundscape>, speaker: Res<SoundThread>) {
    // The same noise twice at once would only be louder.
    let due: HashSet<_> = noises.read().copied().collect();
    for noise in due {
        speaker.send(SpeakerCommand::Play(noise, soundscape.effects));
    }
}

fn mix_beds(
    (soundscape, ambience, token, looks): (Res<Soundscape>, Res<Ambience>, Res<PartyToken>, Res<AirLooks>),
    speaker: Res<SoundThread>,
    mut sent: Local<HashMap<Bed, f32>>,
) {
    let air = looks.air(&ambience);
    for &bed in Bed::VARIANTS {
        let own = soundscape.terrain.map(|terrain| bed.level(terrain, &air, ambience.is_night(), token.camped));
        let level = own.unwrap_or_default() * soundscape.ambience;
        if sent.insert(bed, level).unwrap_or_default() != level {
            speaker.send(SpeakerCommand::FadeTo(bed, level));
        }
    }
}
