//! A second camera, which sees what the scene's does and draws it on an image of its own.

use bevy::{camera::RenderTarget, prelude::*};

use super::lens::Lens;
use super::{SceneCamera, plain_camera};

#[derive(Component)]
pub struct PictureCamera;

impl PictureCamera {
    pub fn drawing_on(image: Handle<Image>) -> impl Bundle {
        (Self, Lens, plain_camera(), Camera { order: -1, ..default() }, RenderTarget::from(image))
    }
}

pub fn follow_the_scene(
    scene: Single<(&Transform, &Projection), With<SceneCamera>>,
    mut pictures: Query<(&mut Transform, &mut Projection), (With<PictureCamera>, Without<SceneCamera>)>,
) {
    for (mut transform, mut projection) in &mut pictures {
        *transform = *scene.0;
        *projection = scene.1.clone();
    }
}
