//! Music on its way from the sound thread, which makes it a little ahead, to the device, which must never wait.

use std::{
    sync::mpsc::{self, Receiver, SyncSender, TrySendError},
    time::Duration,
};

use rodio::{ChannelCount, SampleRate, Source};

use super::{
    music::{BLOCK, Director, SILENCE, StereoBlock},
    synth::SAMPLE_RATE,
    voice::Fader,
};

/// Half a second, which outlasts the making of any other sound.
const BLOCKS_AHEAD: usize = SAMPLE_RATE.get() as usize / 2 / BLOCK;
pub const STEREO: ChannelCount = ChannelCount::new(2).unwrap();

pub struct MusicFeed {
    blocks: SyncSender<StereoBlock>,
    /// One that was made, and for which there was no room.
    spare: Option<StereoBlock>,
}

/// It ends once it has faded out.
pub struct MusicStream {
    blocks: Receiver<StereoBlock>,
    block: StereoBlock,
    at: usize,
    level: f32,
    fader: Fader,
}

impl MusicFeed {
    pub fn open(fader: Fader) -> (Self, MusicStream) {
        let (sender, blocks) = mpsc::sync_channel(BLOCKS_AHEAD);
        (Self { blocks: sender, spare: None }, MusicStream { blocks, block: SILENCE, at: 0, level: 0.0, fader })
    }

    /// Says whether the stream is still there.
    pub fn top_up(&mut self, director: &mut Director) -> bool {
        // A device that never waits must not keep the thread from its other work.
        for _ in 0..BLOCKS_AHEAD {
            let block = self.spare.take().unwrap_or_else(|| director.next_block());
            match self.blocks.try_send(block) {
                Ok(()) => {}
                Err(TrySendError::Disconnected(_)) => return false,
                Err(TrySendError::Full(block)) => {
                    self.spare = Some(block);
                    break;
                }
            }
        }
        true
    }
}

impl Iterator for MusicStream {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        let (frame, side) = (self.at / 2, self.at % 2);
        if self.at == 0 {
            self.block = self.blocks.try_recv().unwrap_or(SILENCE);
        }
        if side == 0 {
            self.level = self.fader.after(self.level);
        }
        self.at = (self.at + 1) % (2 * BLOCK);
        (self.level > 0.0).then(|| self.block[frame][side] * self.level)
    }
}

impl Source for MusicStream {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        STEREO
    }

    fn sample_rate(&self) -> SampleRate {
        SAMPLE_RATE
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
