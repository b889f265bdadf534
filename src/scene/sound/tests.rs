use rodio::{ChannelCount, SampleRate, mixer::MixerSource};

use super::{
    speaker::Mix,
    synth::{Clip, RATE},
    *,
};

const DEVICE_RATE: usize = 48_000;

/// Gives what a new device would play.
fn plug_in(mix: &mut Mix) -> MixerSource {
    let (mixer, heard) = rodio::mixer::mixer(ChannelCount::MIN, SampleRate::new(DEVICE_RATE as u32).unwrap());
    mix.connect(Some(mixer));
    heard
}

fn peak(samples: impl IntoIterator<Item = f32>) -> f32 {
    samples.into_iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

#[test]
fn every_noise_is_audible_far_from_clipping_and_begins_and_ends_in_silence() {
    for noise in Noise::VARIANTS {
        let Clip(samples) = noise.clip();
        assert!((0.03..0.5).contains(&peak(samples.iter().copied())), "{noise:?}");
        assert!(peak([samples[0], samples[samples.len() - 1]]) < 1e-3, "{noise:?}");
    }
}

#[test]
fn every_loop_is_quiet_and_has_no_seam() {
    for bed in Bed::VARIANTS {
        let Clip(samples) = bed.clip();
        assert!((0.003..0.35).contains(&peak(samples.iter().copied())), "{bed:?}");
        let steepest = peak(samples.windows(2).map(|pair| pair[1] - pair[0]));
        assert!((samples[0] - samples[samples.len() - 1]).abs() <= steepest, "{bed:?}");
    }
}

#[test]
fn what_is_heard_follows_terrain_weather_and_hour() {
    let heard = |terrain, season: &str, weather: &str, night| {
        let ambience = Ambience { season: season.parse().unwrap(), weather: weather.parse().unwrap(), ..default() };
        let air = AirLooks::built_in().air(&ambience);
        Vec::from_iter(Bed::VARIANTS.iter().copied().filter(|bed| bed.level(terrain, &air, night, night) > 0.0))
    };
    assert_eq!(heard(Terrain::Cavern, "spring", "rain", false), [Bed::Cavern]);
    assert_eq!(heard(Terrain::Valley, "spring", "rain", false), [Bed::Wind, Bed::Rain]);
    assert_eq!(heard(Terrain::Woods, "spring", "warm", false), [Bed::Wind, Bed::Leaves, Bed::Birds]);
    assert_eq!(heard(Terrain::Valley, "swelter", "hot", true), [Bed::Wind, Bed::Crickets, Bed::Fire]);
    assert_eq!(heard(Terrain::Valley, "snow", "snowstorm", false), [Bed::Wind]);
}

#[test]
fn a_noise_has_its_own_pitch_from_its_first_sample() {
    let (mut mix, Clip(samples)) = (Mix::default(), Noise::Find.clip());
    let heard = plug_in(&mut mix);
    mix.take(SpeakerCommand::Play(Noise::Find, 1.0));
    let heard = Vec::from_iter(heard);
    // The two rates fall together 150 times a second.
    let (own, played) = (samples.iter().step_by(RATE as usize / 150), heard.iter().step_by(DEVICE_RATE / 150));
    assert!(peak(own.zip(played).map(|(own, played)| own - played)) < 1e-4);
    assert!((heard.len() as f32 / DEVICE_RATE as f32 - samples.len() as f32 / RATE).abs() < 1e-3);
}

#[test]
fn the_ambience_comes_back_on_the_next_device_and_ends_once_it_has_faded() {
    let mut mix = Mix::default();
    plug_in(&mut mix);
    mix.take(SpeakerCommand::FadeTo(Bed::Rain, 0.5));
    mix.take(SpeakerCommand::DeviceLost);
    mix.take(SpeakerCommand::Play(Noise::Find, 1.0));
    let mut heard = plug_in(&mut mix);
    assert!(peak(heard.by_ref().take(100)) < 1e-3, "it fades in, and the missed noise stays missed");
    assert!(peak(heard.by_ref().take(DEVICE_RATE)) > 1e-3);
    mix.take(SpeakerCommand::FadeTo(Bed::Rain, 0.0));
    assert!((DEVICE_RATE / 4..DEVICE_RATE).contains(&heard.take(2 * DEVICE_RATE).count()));
}
