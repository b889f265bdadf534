//! The window's icon: a gold crescent on a disc of ink.

use bevy::{ecs::system::NonSendMarker, prelude::*, window::WindowCreated, winit::WINIT_WINDOWS};
use winit::window::Icon;

const SIDE: u32 = 64;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, set_icon.run_if(on_message::<WindowCreated>));
}

fn pixel(nth: u32) -> [u8; 4] {
    let point = (UVec2::new(nth % SIDE, nth / SIDE).as_vec2() + 0.5) - SIDE as f32 / 2.0;
    let within = |middle: Vec2, radius: f32| (radius - point.distance(middle) + 0.5).clamp(0.0, 1.0);
    let lit = within(Vec2::ZERO, 24.0) * (1.0 - within(Vec2::new(11.0, -6.0), 21.0));
    let colour = Vec3::new(30.0, 26.0, 34.0).lerp(Vec3::new(232.0, 190.0, 100.0), lit);
    colour.extend(255.0 * within(Vec2::ZERO, 31.0)).to_array().map(|channel| channel as u8)
}

/// The windows can be reached only from the main thread.
fn set_icon(_: NonSendMarker) {
    let icon = Icon::from_rgba((0..SIDE * SIDE).flat_map(pixel).collect(), SIDE, SIDE).ok();
    WINIT_WINDOWS.with_borrow(|all| all.windows.values().for_each(|window| window.set_window_icon(icon.clone())));
}
