//! What the cameras do to the picture on High: smooth edges, a glow around bright things, and a shallow focus.

use bevy::{
    camera::Hdr,
    post_process::{
        bloom::{Bloom, BloomCompositeMode, BloomPrefilter},
        dof::{DepthOfField, calculate_focal_length},
    },
    prelude::*,
};

use super::CameraRig;
use crate::scene::{Quality, SceneSystems};

/// Bloom's texture is as many times wider than tall as the window, and a thinner one would pass the GPU's limit.
const WIDEST_FOR_BLOOM: f32 = 8.0;
/// The blur of what is infinitely far, as a share of the picture's height, from above and from the ground.
const BLUR: [f32; 2] = [0.013, 0.003];
const MOST_BLUR: f32 = 0.008;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (match_quality, pull_focus).chain().after(SceneSystems::Frame));
}

/// A camera that looks at the diorama.
#[derive(Component)]
pub(super) struct Lens;

/// Cameras share their picture only if they agree on its samples and its range.
fn match_quality(mut commands: Commands, quality: Res<Quality>, mut cameras: Query<(Entity, &mut Msaa, Has<Hdr>)>) {
    let is_high = *quality == Quality::High;
    for (camera, mut msaa, has_range) in &mut cameras {
        msaa.set_if_neq(if is_high { Msaa::Sample4 } else { Msaa::Off });
        if is_high && !has_range {
            commands.entity(camera).insert(Hdr);
        } else if has_range && !is_high {
            commands.entity(camera).remove::<(Hdr, Bloom, DepthOfField)>();
        }
    }
}

fn pull_focus(mut commands: Commands, rig: Res<CameraRig>, cameras: Query<(Entity, &Camera), (With<Lens>, With<Hdr>)>) {
    for (entity, camera) in &cameras {
        let size = camera.physical_target_size().unwrap_or(UVec2::ONE).as_vec2();
        if size.x > WIDEST_FOR_BLOOM * size.y {
            commands.entity(entity).remove::<Bloom>();
        } else {
            commands.entity(entity).insert_if_new(Bloom {
                intensity: 0.3,
                low_frequency_boost: 0.45,
                prefilter: BloomPrefilter { threshold: 1.0, threshold_softness: 0.15 },
                composite_mode: BloomCompositeMode::Additive,
                ..Bloom::NATURAL
            });
        }
        let (usual, focal_distance) = (DepthOfField::default(), rig.focal_distance());
        let focal_length = calculate_focal_length(usual.sensor_height, rig.field_of_view());
        let blur = BLUR[0].lerp(BLUR[1], rig.lowness());
        commands.entity(entity).insert(DepthOfField {
            focal_distance,
            aperture_f_stops: focal_length.powi(2) / (usual.sensor_height * blur * focal_distance),
            max_circle_of_confusion_diameter: MOST_BLUR * size.y,
            max_depth: focal_distance * 30.0,
            ..usual
        });
    }
}
