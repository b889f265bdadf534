//! Opening the window, and saying what is lacking when that fails.

use std::panic;

use bevy::{
    app::TerminalCtrlCHandlerPlugin,
    log::{Level, LogPlugin},
    prelude::*,
};

use crate::content::FileError;

const NEED_NO_WINDOW: &str = "The subcommands simulate, rules, replay and check need no window; see --help.";

/// By this a Linux desktop finds the icon.
const DESKTOP_ENTRY: &str = "thirteen-moons";

#[derive(Debug, thiserror::Error)]
pub enum WindowError {
    #[error("no window could be opened, as there is no display.\n{NEED_NO_WINDOW}")]
    NoDisplay,
    #[error(
        "no window could be opened, as there is no graphics driver.\n{}\n{NEED_NO_WINDOW}",
        remedy(std::env::consts::OS)
    )]
    NoDriver,
    #[error(
        "no window could be opened, as the graphics driver failed: {0}\n\
         Update the driver, or set WGPU_BACKEND=vulkan to draw with Vulkan.\n{NEED_NO_WINDOW}"
    )]
    DriverFailed(String),
    #[error("the window closed with an error; Continue opens the game that was being played")]
    Failed,
    #[error(transparent)]
    File(#[from] FileError),
}

fn remedy(system: &str) -> &'static str {
    match system {
        "windows" => {
            "Install the latest driver from the maker of your graphics card. It must have DirectX 12 or Vulkan."
        }
        "macos" => "The game draws with Metal, which is part of macOS: update macOS.",
        _ => {
            "Install a Vulkan driver. These need no graphics card:\n  \
             Debian, Ubuntu   sudo apt install libvulkan1 mesa-vulkan-drivers\n  \
             Fedora           sudo dnf install vulkan-loader mesa-vulkan-drivers\n  \
             Arch             sudo pacman -S vulkan-icd-loader vulkan-swrast"
        }
    }
}

/// Bevy's own plugins, around `window`. The close button and Ctrl+C are left for the caller to answer.
pub fn open(window: Window) -> Result<App, WindowError> {
    let primary_window = Some(Window { title: "Thirteen Moons".into(), name: Some(DESKTOP_ENTRY.into()), ..window });
    let plugins = DefaultPlugins
        .set(WindowPlugin { primary_window, close_when_requested: false, ..default() })
        .set(LogPlugin { level: Level::ERROR, ..default() })
        .disable::<TerminalCtrlCHandlerPlugin>();
    let mut app = App::new();
    // Bevy reports a missing display or driver only by panicking.
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let opened = panic::catch_unwind(panic::AssertUnwindSafe(|| _ = app.add_plugins(plugins)));
    panic::set_hook(hook);
    opened.map_err(|cause| diagnose(cause.downcast_ref::<String>().map_or("no cause given", String::as_str)))?;
    Ok(app)
}

fn diagnose(panic: &str) -> WindowError {
    if panic.contains("Unable to find a GPU") {
        WindowError::NoDriver
    } else if panic.contains("Failed to build event loop") {
        WindowError::NoDisplay
    } else {
        WindowError::DriverFailed(panic.to_owned())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_driver_that_fails_is_not_blamed_on_the_display() {
        let told = diagnose("called `Result::unwrap()` on an `Err` value: Device(Lost)").to_string();
        assert!(told.contains("driver failed") && told.contains("Device(Lost)") && !told.contains("display"));
    }

    #[test]
    fn each_system_is_told_of_its_own_driver() {
        assert!(remedy("linux").contains("mesa-vulkan-drivers") && remedy("windows").contains("DirectX 12"));
        assert!(remedy("macos").contains("Metal") && !remedy("macos").contains("Vulkan"));
    }
}
