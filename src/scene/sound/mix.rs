//! What should be heard, whether or not there is a device for it. Every sound is made here, on the sound thread.

use std::collections::HashMap;

use rodio::mixer::Mixer;

use super::{
    beds::Bed,
    music::{Director, MusicCue},
    noises::Noise,
    stream::MusicFeed,
    synth::Clip,
    voice::{ClipPlayer, Fader},
};

pub enum SpeakerCommand {
    Play(Noise, f32),
    FadeTo(Bed, f32),
    /// At a level of nothing the music fades, and waits where it is.
    Music(MusicCue, f32),
    DeviceLost,
}

#[derive(Default)]
pub struct Mix {
    mixer: Option<Mixer>,
    beds: HashMap<Bed, Fader>,
    bed_clips: HashMap<Bed, Clip>,
    noise_clips: HashMap<Noise, Clip>,
    director: Director,
    music: Fader,
    feed: Option<MusicFeed>,
}

impl Mix {
    pub fn connect(&mut self, mixer: Option<Mixer>) {
        self.mixer = mixer;
        self.feed = None;
        for (bed, fader) in self.beds.clone() {
            self.begin(bed, fader);
        }
    }

    pub fn has_a_device(&self) -> bool {
        self.mixer.is_some()
    }

    /// Whether anything would go on sounding, given a device.
    pub fn has_something_to_play(&self) -> bool {
        !self.beds.is_empty() || self.music.is_up()
    }

    /// Makes the next stretch of music, and says whether more will be needed.
    pub fn top_up(&mut self) -> bool {
        self.feed.take_if(|feed| !feed.top_up(&mut self.director));
        if let (None, Some(mixer), true) = (&self.feed, &self.mixer, self.music.is_up()) {
            let (mut feed, stream) = MusicFeed::open(self.music.clone());
            feed.top_up(&mut self.director);
            mixer.add(stream);
            self.feed = Some(feed);
        }
        self.feed.is_some()
    }

    fn begin(&mut self, bed: Bed, fader: Fader) {
        if let Some(mixer) = &self.mixer {
            mixer.add(ClipPlayer::looping(self.bed_clips.entry(bed).or_insert_with(|| bed.clip()).clone(), fader));
        }
    }

    fn play(&mut self, noise: Noise, level: f32) {
        let Some(mixer) = &self.mixer else { return };
        let is_music = self.music.is_up() && noise.sting().is_some_and(|tune| self.director.sting(tune));
        if !is_music && level > 0.0 {
            mixer.add(ClipPlayer::once(self.noise_clips.entry(noise).or_insert_with(|| noise.clip()).clone(), level));
        }
    }

    pub fn take(&mut self, order: SpeakerCommand) {
        match order {
            SpeakerCommand::Play(noise, level) => self.play(noise, level),
            SpeakerCommand::FadeTo(bed, level) => {
                let sounding = self.beds.remove(&bed);
                let fader = sounding.clone().unwrap_or_default();
                fader.set(level);
                if level > 0.0 {
                    self.beds.insert(bed, fader.clone());
                    if sounding.is_none() {
                        self.begin(bed, fader);
                    }
                }
            }
            SpeakerCommand::Music(cue, level) => {
                self.music.set(level);
                self.director.follow(cue);
            }
            SpeakerCommand::DeviceLost => self.connect(None),
        }
    }
}

#[cfg(test)]
mod tests {
    use rodio::{ChannelCount, SampleRate, mixer::MixerSource};

    use super::*;
    use crate::{
        content::Terrain,
        scene::sound::{
            music::{Backdrop, Tune},
            synth::{RATE, peak},
        },
    };

    const DEVICE_RATE: usize = 48_000;

    /// Gives what a new device would play.
    fn plug_in(mix: &mut Mix) -> MixerSource {
        let (mixer, heard) = rodio::mixer::mixer(ChannelCount::MIN, SampleRate::new(DEVICE_RATE as u32).unwrap());
        mix.connect(Some(mixer));
        heard
    }

    /// The peak of the next second.
    fn listen(mix: &mut Mix, heard: &mut MixerSource) -> f32 {
        peak((0..10).map(|_| {
            mix.top_up();
            peak(heard.by_ref().take(DEVICE_RATE / 10))
        }))
    }

    #[test]
    fn a_noise_has_its_own_pitch_from_its_first_sample() {
        let (mut mix, Clip(samples)) = (Mix::default(), Noise::Find.clip());
        let heard = plug_in(&mut mix);
        mix.take(SpeakerCommand::Play(Noise::Find, 1.0));
        let heard = Vec::from_iter(heard);
        // The two rates fall together 160 times a second.
        let (own, played) = (samples.iter().step_by(RATE as usize / 160), heard.iter().step_by(DEVICE_RATE / 160));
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

    #[test]
    fn music_is_made_only_while_it_can_be_heard_and_comes_back() {
        let mut mix = Mix::default();
        mix.take(SpeakerCommand::Music(MusicCue::default(), 0.5));
        assert!(!mix.top_up() && mix.has_something_to_play());
        let mut heard = plug_in(&mut mix);
        assert!(listen(&mut mix, &mut heard) > 0.01);
        mix.take(SpeakerCommand::Music(MusicCue::default(), 0.0));
        listen(&mut mix, &mut heard);
        assert!(!mix.top_up() && !mix.has_something_to_play());
        mix.take(SpeakerCommand::Music(MusicCue::default(), 0.5));
        assert!(listen(&mut mix, &mut heard) > 0.01);
        mix.take(SpeakerCommand::DeviceLost);
        assert!(!mix.top_up());
        let mut heard = plug_in(&mut mix);
        assert!(listen(&mut mix, &mut heard) > 0.01);
    }

    #[test]
    fn a_victory_is_a_piece_of_music_or_with_that_off_a_noise() {
        for (level, tune, noises) in [(0.5, Some(Tune::Victory), 0), (0.0, None, 1)] {
            let mut mix = Mix::default();
            let _heard = plug_in(&mut mix);
            for backdrop in [Backdrop::Battle, Backdrop::Day(Terrain::Woods)] {
                mix.take(SpeakerCommand::Music(MusicCue { backdrop, ..MusicCue::default() }, level));
            }
            mix.take(SpeakerCommand::Play(Noise::Victory, 1.0));
            assert_eq!((mix.director.tune(), mix.noise_clips.len()), (tune, noises));
        }
    }
}
