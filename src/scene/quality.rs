//! How much drawing the machine can afford.

use bevy::{prelude::*, render::renderer::RenderAdapterInfo};
use serde::{Deserialize, Serialize};
use strum::Display;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Quality>()
        .init_resource::<AdapterQuality>()
        .add_systems(PreStartup, choose_quality)
        .add_systems(Update, smooth_edges.run_if(resource_changed::<Quality>));
}

#[derive(Resource, Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, Display)]
pub enum Quality {
    #[default]
    Low,
    High,
}

/// The level that suits the graphics adapter.
#[derive(Resource, Debug, Clone, Copy, Default)]
pub struct AdapterQuality(pub Quality);

fn choose_quality(adapter: Option<Res<RenderAdapterInfo>>, mut suited: ResMut<AdapterQuality>) {
    // Bevy does not re-export the adapter's `DeviceType`, so its name has to do.
    let has_gpu = adapter.is_some_and(|adapter| format!("{:?}", adapter.device_type) != "Cpu");
    suited.0 = if has_gpu { Quality::High } else { Quality::Low };
}

/// Cameras share their picture only if they agree on this.
fn smooth_edges(quality: Res<Quality>, mut cameras: Query<&mut Msaa>) {
    for mut msaa in &mut cameras {
        *msaa = match *quality {
            Quality::Low => Msaa::Off,
            Quality::High => Msaa::Sample4,
        };
    }
}
