//! Pictures of the scene, as PNG files.

use std::path::Path;

use bevy::{
    prelude::*,
    render::{
        render_resource::TextureFormat,
        view::screenshot::{Screenshot, ScreenshotCaptured},
    },
};

use crate::{
    content::FileError,
    scene::{Compiling, PictureCamera},
    ui::{PictureSize, ToolState, UiState},
    window::game::persistence::Persistence,
};

pub fn write(image: &Image, path: &Path) -> Result<(), FileError> {
    let fault = |cause: &dyn std::fmt::Display| FileError::new(path, format!("could not be written: {cause}"));
    image.clone().try_into_dynamic().map_err(|cause| fault(&cause))?.to_rgb8().save(path).map_err(|cause| fault(&cause))
}

/// New pipelines are asked for only some frames after a camera is made.
const CALM_FRAMES: u8 = 5;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (set_up, take_when_ready).chain());
}

#[derive(Component)]
struct PictureOrder(PictureSize);

#[derive(Component)]
struct Exposure {
    image: Handle<Image>,
    frames: u8,
}

/// It is drawn apart from the window, and so has no panels or labels, and can be larger.
pub fn order(commands: &mut Commands, ui_state: &mut UiState, size: PictureSize) {
    if !std::mem::replace(&mut ui_state.taking_picture, true) {
        ui_state.notify("Taking the picture…");
        commands.spawn(PictureOrder(size));
    }
}

fn set_up(
    mut commands: Commands,
    order: Single<(Entity, &PictureOrder), Without<Camera>>,
    mut images: ResMut<Assets<Image>>,
) {
    let (entity, [width, height]) = (order.0, order.1.0.pixels());
    let image = images.add(Image::new_target_texture(width, height, TextureFormat::Rgba8UnormSrgb, None));
    commands.entity(entity).insert((PictureCamera::drawing_on(image.clone()), Exposure { image, frames: 0 }));
}

fn take_when_ready(mut commands: Commands, compiling: Res<Compiling>, camera: Single<(Entity, &mut Exposure)>) {
    let (entity, mut exposure) = camera.into_inner();
    exposure.frames = if compiling.now() { 0 } else { exposure.frames + 1 };
    if exposure.frames == CALM_FRAMES {
        commands.spawn(Screenshot::image(exposure.image.clone())).observe(keep);
        commands.entity(entity).remove::<Exposure>();
    }
}

fn keep(
    captured: On<ScreenshotCaptured>,
    mut commands: Commands,
    camera: Single<Entity, With<PictureCamera>>,
    mut ui_state: ResMut<UiState>,
    tools: Res<ToolState>,
    persistence: Option<Res<Persistence>>,
) {
    commands.entity(*camera).despawn();
    ui_state.taking_picture = false;
    let Some((home, atlas)) = persistence.as_deref().map(Persistence::settled_home).zip(tools.atlas.as_ref()) else {
        return;
    };
    match home.new_picture(atlas.seed).and_then(|path| write(&captured.image, &path).map(|()| path)) {
        Ok(path) => ui_state.notify(format!("Saved as {}", path.display())),
        Err(fault) => ui_state.report_fault(fault),
    }
}
