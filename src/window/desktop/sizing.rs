//! The window's size: fitted to the screen, kept within what can be drawn, and remembered.

use std::time::Duration;

use bevy::{
    diagnostic::FrameCount,
    ecs::system::NonSendMarker,
    prelude::*,
    render::renderer::RenderDevice,
    window::{Monitor, PrimaryMonitor, WindowMode, WindowResized},
    winit::WINIT_WINDOWS,
};

use crate::{
    ui::{SMALLEST_SCREEN, Settings, WindowSize},
    window::SIZE,
};

/// Logical pixels for a title bar and a task bar, which no platform reports beforehand.
const BARS: Vec2 = Vec2::new(0.0, 80.0);
/// A window that is being maximised changes its size and its state at different moments.
const STILL_FOR: Duration = Duration::from_millis(400);

/// The size that the game chose, in logical pixels.
#[derive(Resource, Debug, Clone, Copy, Default, PartialEq)]
struct Fit {
    size: Vec2,
    /// The screen has no room to spare, so the window manager is left to fit the window to it.
    cramped: bool,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Fit>()
        .add_systems(Startup, fit_to_the_screen)
        .add_systems(PreUpdate, keep_within_limits)
        .add_systems(Update, (maximise.run_if(|frame: Res<FrameCount>| frame.0 == 1), remember_size));
}

fn fit(wanted: Vec2, least: Vec2, screen: Vec2) -> Fit {
    let wanted = wanted.max(least);
    Fit { size: wanted.min(screen), cramped: (wanted + BARS).cmpgt(screen).any() }
}

/// In logical pixels. Any smaller, and a point of the panels would be less than a pixel.
fn least_size(window: &Window) -> Vec2 {
    Vec2::new(SMALLEST_SCREEN.x, SMALLEST_SCREEN.y) / window.scale_factor()
}

fn fit_to_the_screen(
    settings: Res<Settings>,
    monitors: Query<(&Monitor, Has<PrimaryMonitor>)>,
    mut window: Single<&mut Window>,
    mut chosen: ResMut<Fit>,
) {
    let monitor = monitors.iter().max_by_key(|(_, is_primary)| *is_primary);
    let screen = monitor.map(|(monitor, _)| monitor.physical_size().as_vec2() / window.scale_factor());
    let WindowSize { width, height } = settings.window_size;
    let screen = screen.filter(|screen| screen.min_element() > 1.0).unwrap_or(SIZE.as_vec2() + BARS);
    *chosen = fit(UVec2::new(width, height).as_vec2(), least_size(&window), screen);
    window.resolution.set(chosen.size.x, chosen.size.y);
    window.position.center(MonitorSelection::Primary);
    window.visible = true;
}

/// X11 ignores the request until the window has been shown, which is at the end of the first frame.
fn maximise(settings: Res<Settings>, chosen: Res<Fit>, mut window: Single<&mut Window>) {
    if chosen.cramped || settings.maximised {
        window.set_maximized(true);
    }
}

/// A window manager may ignore the limits that it is told of, so the size is cut down here as well.
fn keep_within_limits(device: Res<RenderDevice>, mut window: Single<&mut Window>) {
    let (most, least) = (device.limits().max_texture_dimension_2d, least_size(&window));
    let drawable = window.physical_size().min(UVec2::splat(most));
    if drawable != window.physical_size() {
        window.resolution.set_physical_resolution(drawable.x, drawable.y);
    }
    let side = (most as f32 / window.scale_factor()).floor();
    let limits = WindowResizeConstraints { min_width: least.x, min_height: least.y, max_width: side, max_height: side };
    if window.resize_constraints != limits {
        window.resize_constraints = limits;
    }
}

/// Winit's windows can be reached only from the main thread.
fn remember_size(
    _: NonSendMarker,
    (time, chosen, window): (Res<Time<Real>>, Res<Fit>, Single<&Window>),
    mut resizes: MessageReader<WindowResized>,
    mut settings: ResMut<Settings>,
    mut resized_at: Local<Option<Duration>>,
) {
    if resizes.read().count() > 0 {
        *resized_at = Some(time.elapsed());
    }
    let has_settled = resized_at.take_if(|at| time.elapsed() - *at >= STILL_FOR).is_some();
    let is_minimised = window.size().min_element() < 1.0;
    if !has_settled || is_minimised || window.mode != WindowMode::Windowed {
        return;
    }
    let maximised = WINIT_WINDOWS.with_borrow(|all| all.windows.values().any(|window| window.is_maximized()));
    // What a small screen forces on the window is not the player's choice.
    if !(maximised && chosen.cramped) {
        settings.maximised = maximised;
    }
    let is_forced = chosen.cramped && window.size().abs_diff_eq(chosen.size, 1.0);
    if !maximised && !is_forced {
        let size = window.size().round().as_uvec2();
        settings.window_size = WindowSize { width: size.x, height: size.y };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_is_never_larger_than_the_screen_nor_too_small_to_use() {
        let (usual, least) = (vec2(1280.0, 720.0), vec2(400.0, 200.0));
        assert_eq!(fit(usual, least, vec2(1920.0, 1080.0)), Fit { size: usual, cramped: false });
        assert_eq!(fit(usual, least, vec2(960.0, 540.0)), Fit { size: vec2(960.0, 540.0), cramped: true });
        assert_eq!(fit(usual, least, vec2(1366.0, 768.0)), Fit { size: usual, cramped: true });
        assert_eq!(fit(Vec2::ZERO, least, usual), Fit { size: least, cramped: false });
    }
}
