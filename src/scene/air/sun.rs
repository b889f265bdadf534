//! The sun or the moon, as Bevy's light. Only its shadow maps are used, and only on High.

use bevy::{
    light::{CascadeShadowConfig, DirectionalLightShadowMap},
    prelude::*,
};

use super::CurrentSetting;
use crate::scene::{CameraRig, Quality, SceneSystems};

const MAP_SIZE: usize = 2048;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(DirectionalLightShadowMap { size: MAP_SIZE }).add_systems(
        Update,
        (raise_or_set.run_if(resource_changed::<Quality>), aim).chain().after(SceneSystems::Frame),
    );
}

fn raise_or_set(mut commands: Commands, quality: Res<Quality>, suns: Query<Entity, With<DirectionalLight>>) {
    suns.iter().for_each(|sun| commands.entity(sun).despawn());
    if *quality == Quality::High {
        commands.spawn(DirectionalLight {
            shadow_maps_enabled: true,
            shadow_depth_bias: 0.02,
            shadow_normal_bias: 1.4,
            ..default()
        });
    }
}

/// The maps cover only the depths at which there is land to see.
fn aim(
    setting: Res<CurrentSetting>,
    rig: Res<CameraRig>,
    sun: Single<(&mut Transform, &mut CascadeShadowConfig), With<DirectionalLight>>,
) {
    let ((mut transform, mut cascades), [near, far]) = (sun.into_inner(), rig.depths_in_view());
    transform.set_if_neq(Transform::IDENTITY.looking_to(-setting.0.air.to_sun, Vec3::Y));
    let first = (rig.focal_distance() * 1.5).min(near.lerp(far, 0.4));
    let bounds = vec![first, (first * far).sqrt(), far];
    if cascades.bounds != bounds {
        *cascades = CascadeShadowConfig { bounds, overlap_proportion: 0.08, minimum_distance: near };
    }
}
