//! The thread that plays. It goes on quietly without a device, and takes up the next one that it finds.

use std::{
    sync::{
        Arc, Once,
        mpsc::{self, RecvTimeoutError, Sender},
    },
    thread,
    time::{Duration, Instant},
};

use bevy::{platform::collections::HashMap, prelude::Resource};
use rodio::{DeviceSinkBuilder, MixerDeviceSink, cpal::StreamError, mixer::Mixer};

use super::{
    Noise,
    beds::Bed,
    synth::Clip,
    voice::{Fader, Voice},
};

/// Between two searches for a device, while there is something to hear.
const RETRY: Duration = Duration::from_secs(3);

pub enum SpeakerCommand {
    Play(Noise, f32),
    FadeTo(Bed, f32),
    DeviceLost,
}

#[derive(Resource)]
pub struct Speaker(Sender<SpeakerCommand>);

impl Speaker {
    pub fn on_the_default_device() -> Self {
        let (orders, inbox) = mpsc::channel();
        let reports = orders.clone();
        thread::spawn(move || {
            let (mut mix, mut device, mut next_search) = (Mix::default(), None, Instant::now());
            loop {
                if mix.mixer.is_none() && next_search <= Instant::now() {
                    device = open_device(reports.clone());
                    next_search = Instant::now() + RETRY;
                    mix.connect(device.as_ref().map(|device| device.mixer().clone()));
                }
                let is_missed = mix.mixer.is_none() && !mix.beds.is_empty();
                match inbox.recv_timeout(if is_missed { RETRY } else { Duration::MAX }) {
                    Ok(order) => mix.take(order),
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => return,
                }
                device.take_if(|_| mix.mixer.is_none());
            }
        });
        Self(orders)
    }

    pub fn send(&self, order: SpeakerCommand) {
        _ = self.0.send(order);
    }
}

fn open_device(reports: Sender<SpeakerCommand>) -> Option<MixerDeviceSink> {
    // ALSA would print several lines for each search.
    #[cfg(target_os = "linux")]
    alsa::Output::local_error_handler().ok()?;
    // A device that has gone fails again and again until it is closed.
    let once = Arc::new(Once::new());
    let on_error = move |error| {
        if !matches!(error, StreamError::BufferUnderrun) {
            once.call_once(|| _ = reports.send(SpeakerCommand::DeviceLost));
        }
    };
    DeviceSinkBuilder::from_default_device().ok()?.with_error_callback(on_error).open_sink_or_fallback().ok()
}

/// What should be heard, whether or not there is a device for it.
#[derive(Default)]
pub struct Mix {
    mixer: Option<Mixer>,
    beds: HashMap<Bed, Fader>,
    bed_clips: HashMap<Bed, Clip>,
    noise_clips: HashMap<Noise, Clip>,
}

impl Mix {
    pub fn connect(&mut self, mixer: Option<Mixer>) {
        self.mixer = mixer;
        for (bed, fader) in self.beds.clone() {
            self.begin(bed, fader);
        }
    }

    fn begin(&mut self, bed: Bed, fader: Fader) {
        if let Some(mixer) = &self.mixer {
            mixer.add(Voice::looping(self.bed_clips.entry(bed).or_insert_with(|| bed.clip()).clone(), fader));
        }
    }

    pub fn take(&mut self, order: SpeakerCommand) {
        match order {
            SpeakerCommand::Play(noise, level) => {
                if let Some(mixer) = &self.mixer {
                    mixer
                        .add(Voice::once(self.noise_clips.entry(noise).or_insert_with(|| noise.clip()).clone(), level));
                }
            }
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
            SpeakerCommand::DeviceLost => self.mixer = None,
        }
    }
}
