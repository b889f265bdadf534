//! The part of the screen that shows the scene. Map input is taken only from here, so no click falls through a panel.

use bevy_egui::egui::{self, Response, Sense, Ui, Vec2, vec2};

use crate::ui::{
    input::{Hotkey, key_held, key_pressed},
    state::{CameraMove, Flow, Play, Request, UiContext},
};

const PAN_PER_SECOND: f32 = 700.0;
const TURN_PER_SECOND: f32 = 1.8;
const TURN_PER_PIXEL: f32 = 0.006;
const TILT_PER_SECOND: f32 = 1.2;
const TILT_PER_PIXEL: f32 = 0.004;
const ZOOM_PER_SECOND: f32 = 1.4;
const ZOOM_PER_PIXEL: f32 = 0.003;

/// While events are being played, a click on the scene only skips them, unless they have been paused to be looked at.
pub fn claim_in_play(ui: &mut Ui, context: &mut UiContext, play: &Play) -> Response {
    let scene = claim(ui, context);
    let is_paused = play.show.as_ref().is_some_and(|show| show.flow != Flow::Running);
    if play.busy && !is_paused && scene.clicked() {
        context.ask(Request::Skip);
    }
    let pressed_anew = ui.input(|input| input.pointer.any_pressed());
    context.state.play.skipping = play.busy || (context.state.play.skipping && !pressed_anew);
    scene
}

/// Whether the scene was clicked in earnest. A click that began during an animation was not.
pub fn is_an_order(context: &UiContext, scene: &Response) -> bool {
    scene.clicked() && !context.state.play.skipping
}

/// Claims all that the panels have left, and steers the camera from it.
pub fn claim(ui: &mut Ui, context: &mut UiContext) -> Response {
    let rect = ui.available_rect_before_wrap();
    let scene = ui.interact(rect, egui::Id::new("scene"), Sense::CLICK | Sense::DRAG);
    context.state.pointing.free = Some(rect);
    context.state.pointing.uncovered = Some(rect);
    let mut steer = |steer| context.ask(Request::Camera(steer));
    if scene.dragged_by(egui::PointerButton::Secondary) {
        steer(CameraMove::Turn(-scene.drag_delta().x * TURN_PER_PIXEL));
        steer(CameraMove::Tilt(-scene.drag_delta().y * TILT_PER_PIXEL));
    } else if scene.dragged() {
        steer(CameraMove::Pan(scene.drag_delta()));
    }
    // A pinch, like the wheel with Ctrl, comes as a factor of its own.
    let (scroll, pinch) = ui.input(|input| (input.smooth_scroll_delta, input.zoom_delta()));
    if let Some(pointer) = scene.hover_pos().filter(|_| scroll.y != 0.0 || pinch != 1.0) {
        let point = pointer.to_vec2() / ui.ctx().viewport_rect().size();
        steer(CameraMove::ZoomAt((scroll.y * ZOOM_PER_PIXEL).exp() * pinch, point));
    }
    if scene.hovered() && scroll.x != 0.0 {
        steer(CameraMove::Pan(vec2(scroll.x, 0.0)));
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
        steer(CameraMove::Pan(pan * PAN_PER_SECOND));
        steer(CameraMove::Turn(turn * TURN_PER_SECOND));
        steer(CameraMove::Zoom((zoom * ZOOM_PER_SECOND).exp()));
        ui.ctx().request_repaint();
    }
    let tilt = axis(Hotkey::LookDown, Hotkey::LookUp);
    if tilt != 0.0 {
        steer(CameraMove::Tilt(tilt * TILT_PER_SECOND));
        ui.ctx().request_repaint();
    }
    if key_pressed(ui, Hotkey::FindParty) {
        steer(CameraMove::Home);
    }
    scene
}
