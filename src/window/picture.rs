//! Pictures of the window, as PNG files.

use std::path::Path;

use bevy::{
    prelude::*,
    render::view::screenshot::{Screenshot, ScreenshotCaptured},
};

use super::Shell;
use crate::content::FileError;

pub fn write(image: &Image, path: &Path) -> Result<(), FileError> {
    let fault = |cause: &dyn std::fmt::Display| FileError::new(path, format!("could not be written: {cause}"));
    image.clone().try_into_dynamic().map_err(|cause| fault(&cause))?.to_rgb8().save(path).map_err(|cause| fault(&cause))
}

/// Hides the panels until the picture has been taken.
pub fn take(commands: &mut Commands, shell: &mut Shell) {
    if !std::mem::replace(&mut shell.memo.posing, true) {
        commands.spawn(Screenshot::primary_window()).observe(keep);
    }
}

fn keep(captured: On<ScreenshotCaptured>, mut shell: ResMut<Shell>) {
    shell.memo.posing = false;
    let Some((home, atlas)) = shell.settled_home().zip(shell.memo.atlas.as_ref()) else { return };
    match home.new_picture(atlas.seed).and_then(|path| write(&captured.image, &path).map(|()| path)) {
        Ok(path) => shell.memo.notify(format!("Saved as {}", path.display())),
        Err(fault) => shell.memo.complain(fault),
    }
}
