//! The thread that plays. It goes on quietly without a device, and takes up the next one that it finds.

use std::{
    sync::{
        Arc, Once,
        mpsc::{self, RecvTimeoutError, Sender},
    },
    thread,
    time::{Duration, Instant},
};

use rodio::{DeviceSinkBuilder, MixerDeviceSink, cpal::StreamError};

use super::mix::{Mix, SpeakerCommand};

/// Between two searches for a device, while there is something to hear.
const RETRY: Duration = Duration::from_secs(3);
/// Between two stretches of music.
const TOP_UP: Duration = Duration::from_millis(60);

pub struct Speaker(Sender<SpeakerCommand>);

impl Speaker {
    pub fn on_the_default_device() -> Self {
        let (orders, inbox) = mpsc::channel();
        let reports = orders.clone();
        thread::spawn(move || {
            let (mut mix, mut device, mut next_search) = (Mix::default(), None, Instant::now());
            loop {
                if !mix.has_a_device() && next_search <= Instant::now() {
                    device = open_device(reports.clone());
                    next_search = Instant::now() + RETRY;
                    mix.connect(device.as_ref().map(|device| device.mixer().clone()));
                }
                let patience = if mix.top_up() {
                    TOP_UP
                } else if !mix.has_a_device() && mix.has_something_to_play() {
                    RETRY
                } else {
                    Duration::MAX
                };
                match inbox.recv_timeout(patience) {
                    Ok(order) => mix.take(order),
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => return,
                }
                device.take_if(|_| !mix.has_a_device());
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
