//! How much drawing the machine can afford.

use std::time::Duration;

use bevy::{prelude::*, render::renderer::RenderAdapterInfo};
use serde::{Deserialize, Serialize};
use strum::Display;

/// Frames are slow if most of a run of this length took longer than `SLOW_FRAME`.
const TRIAL: Duration = Duration::from_secs(4);
/// A screen that shows 30 frames a second is not slow.
const SLOW_FRAME: Duration = Duration::from_millis(42);
const FEWEST_FRAMES: u32 = 6;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Quality>().init_resource::<AdapterQuality>().add_systems(PreStartup, choose_quality);
}

#[derive(Resource, Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize, Display)]
pub enum Quality {
    #[default]
    Low,
    High,
}

/// The level that suits the graphics adapter, as far as is known.
#[derive(Resource, Debug, Clone, Copy, Default)]
pub struct AdapterQuality(pub Quality);

fn choose_quality(adapter: Option<Res<RenderAdapterInfo>>, mut suited: ResMut<AdapterQuality>) {
    // Bevy does not re-export the adapter's `DeviceType`, so its name has to do.
    let has_gpu = adapter.is_some_and(|adapter| format!("{:?}", adapter.device_type) != "Cpu");
    suited.0 = if has_gpu { Quality::High } else { Quality::Low };
}

/// Judges a run of frames that follow one another with no sleep between.
#[derive(Debug, Default)]
pub struct FramePace {
    elapsed: Duration,
    frames: u32,
    slow: u32,
}

impl FramePace {
    /// Whether this frame ends a run that was too slow.
    pub fn is_slow_after(&mut self, frame: Duration) -> bool {
        self.elapsed += frame;
        self.frames += 1;
        self.slow += u32::from(frame > SLOW_FRAME);
        if self.elapsed < TRIAL || self.frames < FEWEST_FRAMES {
            return false;
        }
        let run = std::mem::take(self);
        2 * run.slow > run.frames
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn steady_slow_frames_are_slow_but_thirty_a_second_and_a_hitch_are_not() {
        let is_slow = |millis: &[u64]| {
            let mut pace = FramePace::default();
            millis.iter().cycle().take(600).any(|frame| pace.is_slow_after(Duration::from_millis(*frame)))
        };
        assert!(is_slow(&[60]) && is_slow(&[1500]) && is_slow(&[70, 70, 16]));
        assert!(!is_slow(&[16]) && !is_slow(&[34]) && !is_slow(&[5000, 16, 16, 16, 16, 16]));
    }
}
