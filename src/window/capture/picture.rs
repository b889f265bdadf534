//! Pictures of the window, as PNG files.

use std::path::Path;

use bevy::{
    prelude::*,
    render::view::screenshot::{Screenshot, ScreenshotCaptured},
};

use crate::{
    content::FileError,
    ui::{ToolState, UiState},
    window::game::persistence::Persistence,
};

pub fn write(image: &Image, path: &Path) -> Result<(), FileError> {
    let fault = |cause: &dyn std::fmt::Display| FileError::new(path, format!("could not be written: {cause}"));
    image.clone().try_into_dynamic().map_err(|cause| fault(&cause))?.to_rgb8().save(path).map_err(|cause| fault(&cause))
}

/// Hides the panels until the picture has been taken.
pub fn take(commands: &mut Commands, ui_state: &mut UiState) {
    if !std::mem::replace(&mut ui_state.taking_picture, true) {
        commands.spawn(Screenshot::primary_window()).observe(keep);
    }
}

fn keep(
    captured: On<ScreenshotCaptured>,
    mut ui_state: ResMut<UiState>,
    tools: Res<ToolState>,
    persistence: Option<Res<Persistence>>,
) {
    ui_state.taking_picture = false;
    let Some((home, atlas)) = persistence.as_deref().map(Persistence::settled_home).zip(tools.atlas.as_ref()) else {
        return;
    };
    match home.new_picture(atlas.seed).and_then(|path| write(&captured.image, &path).map(|()| path)) {
        Ok(path) => ui_state.notify(format!("Saved as {}", path.display())),
        Err(fault) => ui_state.report_fault(fault),
    }
}
