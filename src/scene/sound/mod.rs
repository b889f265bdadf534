//! Sound, all of it synthesised when it is first needed. With no sound device nothing is heard, and nothing fails.

mod beds;
mod noises;
mod speaker;
mod synth;
#[cfg(test)]
mod tests;
mod voice;

use bevy::{
    platform::collections::{HashMap, HashSet},
    prelude::*,
};
use strum::VariantArray;

use self::{
    beds::Bed,
    speaker::{Speaker, SpeakerCommand},
};
use super::{Ambience, PartyToken, SceneSystems, air::AirLooks};
use crate::content::Terrain;

pub use noises::Noise;

/// Needs the scene's plugin.
pub fn plugin(app: &mut App) {
    app.insert_resource(Speaker::on_the_default_device());
    app.add_systems(Update, (make_noises, mix_beds).after(SceneSystems::Frame));
}

/// Where the listener is, and the volumes from 0 to 1.
#[derive(Resource, Debug, Clone, Copy, Default, PartialEq)]
pub struct Soundscape {
    /// `None` hushes the ambience.
    pub terrain: Option<Terrain>,
    pub ambience: f32,
    pub effects: f32,
}

fn make_noises(mut noises: MessageReader<Noise>, soundscape: Res<Soundscape>, speaker: Res<Speaker>) {
    // The same noise twice at once would only be louder.
    let due: HashSet<_> = noises.read().copied().filter(|_| soundscape.effects > 0.0).collect();
    for noise in due {
        speaker.send(SpeakerCommand::Play(noise, soundscape.effects));
    }
}

fn mix_beds(
    (soundscape, ambience, token, looks): (Res<Soundscape>, Res<Ambience>, Res<PartyToken>, Res<AirLooks>),
    speaker: Res<Speaker>,
    mut sent: Local<HashMap<Bed, f32>>,
) {
    let air = looks.air(&ambience);
    for &bed in Bed::VARIANTS {
        let own = soundscape.terrain.map(|terrain| bed.level(terrain, &air, ambience.hour > 1.05, token.camped));
        let level = own.unwrap_or_default() * soundscape.ambience;
        if sent.insert(bed, level).unwrap_or_default() != level {
            speaker.send(SpeakerCommand::FadeTo(bed, level));
        }
    }
}
