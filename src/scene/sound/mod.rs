//! Sound, all of it synthesised when it is first needed. With no sound device nothing is heard, and nothing fails.

mod beds;
mod noises;
mod synth;
#[cfg(test)]
mod tests;

use bevy::{
    audio::{AddAudioSource, Volume},
    platform::collections::{HashMap, HashSet},
    prelude::*,
};
pub use noises::Noise;
use strum::VariantArray;

use self::{beds::Bed, synth::Clip};
use super::{Ambience, PartyToken, SceneSystems, air::Looks, busy::Unrest};
use crate::content::Terrain;

const FADE_SECONDS: f32 = 1.2;

/// Needs Bevy's audio plugin, and the scene's.
pub fn plugin(app: &mut App) {
    app.add_audio_source::<Clip>();
    app.add_systems(Update, (make_noises, forget_noises, mix_beds).after(SceneSystems::Frame));
}

/// Where the listener is, and the volumes from 0 to 1.
#[derive(Resource, Debug, Clone, Copy, Default, PartialEq)]
pub struct Soundscape {
    /// `None` hushes the ambience.
    pub terrain: Option<Terrain>,
    pub ambience: f32,
    pub effects: f32,
}

/// When a noise is over. With no device, nothing else would remove it.
#[derive(Component)]
struct Ends(f32);

#[derive(Component)]
struct Looping(Bed);

fn make_noises(
    mut commands: Commands,
    mut noises: MessageReader<Noise>,
    soundscape: Res<Soundscape>,
    time: Res<Time<Real>>,
    mut clips: ResMut<Assets<Clip>>,
    mut made: Local<HashMap<Noise, Handle<Clip>>>,
) {
    // The same noise twice at once would only be louder.
    let due: HashSet<_> = noises.read().copied().filter(|_| soundscape.effects > 0.0).collect();
    for noise in due {
        let clip = made.entry(noise).or_insert_with(|| clips.add(noise.clip())).clone();
        let settings = PlaybackSettings::ONCE.with_volume(Volume::Linear(soundscape.effects));
        commands.spawn((AudioPlayer(clip), settings, Ends(time.elapsed_secs() + noises::LONGEST)));
    }
}

fn forget_noises(mut commands: Commands, time: Res<Time<Real>>, noises: Query<(Entity, &Ends)>) {
    let over = noises.iter().filter(|(_, ends)| ends.0 < time.elapsed_secs());
    over.for_each(|(entity, _)| commands.entity(entity).despawn());
}

fn mix_beds(
    mut commands: Commands,
    (soundscape, ambience, token, looks): (Res<Soundscape>, Res<Ambience>, Res<PartyToken>, Res<Looks>),
    time: Res<Time<Real>>,
    mut loops: Query<(&Looping, Option<&mut AudioSink>)>,
    mut clips: ResMut<Assets<Clip>>,
    mut unrest: ResMut<Unrest>,
) {
    let air = looks.air(&ambience);
    let level = |bed: Bed| {
        let own = soundscape.terrain.map(|terrain| bed.level(terrain, &air, ambience.hour > 1.05, token.camped));
        own.unwrap_or_default() * soundscape.ambience
    };
    let is_due = |bed: &&Bed| level(**bed) > 0.0 && loops.iter().all(|(looping, _)| looping.0 != **bed);
    if let Some(&bed) = Bed::VARIANTS.iter().find(is_due) {
        let settings = PlaybackSettings::LOOP.with_volume(Volume::SILENT);
        commands.spawn((Looping(bed), AudioPlayer(clips.add(bed.clip())), settings));
    }
    for (Looping(bed), sink) in &mut loops {
        let Some(mut sink) = sink else { continue };
        let (now, wanted, most) = (sink.volume().to_linear(), level(*bed), time.delta_secs().min(0.1) / FADE_SECONDS);
        if now != wanted {
            sink.set_volume(Volume::Linear(wanted.clamp(now - most, now + most)));
            unrest.stir();
        }
        if now == 0.0 && wanted == 0.0 { sink.pause() } else { sink.play() }
    }
}
