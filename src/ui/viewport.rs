//! The part of the screen that shows the scene. Map input is taken only from here, so no click falls through a panel.

use super::prelude::*;

const PAN_PER_SECOND: f32 = 700.0;
const TURN_PER_SECOND: f32 = 1.8;
const TURN_PER_PIXEL: f32 = 0.006;
const ZOOM_PER_SECOND: f32 = 1.4;
const ZOOM_PER_PIXEL: f32 = 0.003;

/// While events are being played, a click on the scene only skips them.
pub fn claim_in_play(ui: &mut Ui, desk: &mut Desk, play: &Play) -> Response {
    let scene = claim(ui, desk);
    if play.busy && scene.clicked() {
        desk.ask(Request::Skip);
    }
    let pressed_anew = ui.input(|input| input.pointer.any_pressed());
    desk.memo.table.skipping = play.busy || (desk.memo.table.skipping && !pressed_anew);
    scene
}

/// Whether the scene was clicked in earnest. A click that began during an animation was not.
pub fn is_an_order(desk: &Desk, scene: &Response) -> bool {
    scene.clicked() && !desk.memo.table.skipping
}

/// Claims all that the panels have left, and steers the camera from it.
pub fn claim(ui: &mut Ui, desk: &mut Desk) -> Response {
    let rect = ui.available_rect_before_wrap();
    let scene = ui.interact(rect, egui::Id::new("scene"), Sense::CLICK | Sense::DRAG);
    (desk.memo.pointing.free, desk.memo.pointing.uncovered) = (Some(rect), Some(rect));
    let mut steer = |steer| desk.ask(Request::Camera(steer));
    if scene.dragged_by(egui::PointerButton::Secondary) {
        steer(Steer::Turn(-scene.drag_delta().x * TURN_PER_PIXEL));
    } else if scene.dragged() {
        steer(Steer::Pan(scene.drag_delta()));
    }
    // A pinch, like the wheel with Ctrl, comes as a factor of its own.
    let (scroll, pinch) = ui.input(|input| (input.smooth_scroll_delta, input.zoom_delta()));
    if scene.hovered() && (scroll.y != 0.0 || pinch != 1.0) {
        steer(Steer::Zoom((scroll.y * ZOOM_PER_PIXEL).exp() * pinch));
    }
    if scene.hovered() && scroll.x != 0.0 {
        steer(Steer::Pan(vec2(scroll.x, 0.0)));
    }
    let seconds = ui.input(|input| input.stable_dt.min(0.1));
    let held = |key| f32::from(key_held(ui, key));
    let axis = |less, more| (held(more) - held(less)) * seconds;
    let (pan, turn, zoom) = (
        vec2(axis(Hotkey::PanRight, Hotkey::PanLeft), axis(Hotkey::PanDown, Hotkey::PanUp)),
        axis(Hotkey::TurnLeft, Hotkey::TurnRight),
        axis(Hotkey::ZoomOut, Hotkey::ZoomIn),
    );
    if pan != Vec2::ZERO || turn != 0.0 || zoom != 0.0 {
        steer(Steer::Pan(pan * PAN_PER_SECOND));
        steer(Steer::Turn(turn * TURN_PER_SECOND));
        steer(Steer::Zoom((zoom * ZOOM_PER_SECOND).exp()));
        ui.ctx().request_repaint();
    }
    if key_pressed(ui, Hotkey::FindParty) {
        steer(Steer::Home);
    }
    scene
}
