//! The mouse and the trackpad.

use bevy_egui::egui::{Event, Modifiers, MouseWheelUnit, PointerButton, Pos2, TouchPhase, pos2, vec2};
use winit::event::{MouseButton, MouseScrollDelta, WindowEvent};

#[derive(Default)]
pub struct PointerInput {
    pixel: Pos2,
}

impl PointerInput {
    pub fn translate(&mut self, event: &WindowEvent, pixels_per_point: f32, modifiers: Modifiers) -> Option<Event> {
        Some(match *event {
            WindowEvent::CursorMoved { position, .. } => {
                self.pixel = pos2(position.x as f32, position.y as f32);
                Event::PointerMoved(self.pixel / pixels_per_point)
            }
            WindowEvent::MouseInput { state, button, .. } => {
                let button = match button {
                    MouseButton::Left => PointerButton::Primary,
                    MouseButton::Right => PointerButton::Secondary,
                    MouseButton::Middle => PointerButton::Middle,
                    _ => return None,
                };
                Event::PointerButton {
                    pos: self.pixel / pixels_per_point,
                    button,
                    pressed: state.is_pressed(),
                    modifiers,
                }
            }
            WindowEvent::MouseWheel { delta, .. } => {
                let (unit, delta) = match delta {
                    MouseScrollDelta::LineDelta(x, y) => (MouseWheelUnit::Line, vec2(x, y)),
                    MouseScrollDelta::PixelDelta(by) => {
                        (MouseWheelUnit::Point, vec2(by.x as f32, by.y as f32) / pixels_per_point)
                    }
                };
                Event::MouseWheel { unit, delta, modifiers, phase: TouchPhase::Move }
            }
            // macOS may report a pinch that is not a number.
            WindowEvent::PinchGesture { delta, .. } if delta.is_finite() => Event::Zoom((delta as f32).exp()),
            _ => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use winit::event::{DeviceId, TouchPhase::Moved};

    use super::*;

    #[test]
    fn a_trackpad_scrolls_as_far_at_any_scale_and_its_pinch_is_a_zoom() {
        let (device_id, phase) = (DeviceId::dummy(), Moved);
        let translate = |event, scale| PointerInput::default().translate(&event, scale, Modifiers::NONE).unwrap();
        let scroll = |pixels: f64| WindowEvent::MouseWheel {
            device_id,
            delta: MouseScrollDelta::PixelDelta((0.0, pixels).into()),
            phase,
        };
        assert_eq!(translate(scroll(60.0), 2.0), translate(scroll(30.0), 1.0));
        let pinch = translate(WindowEvent::PinchGesture { device_id, delta: 0.1, phase }, 2.0);
        assert!(matches!(pinch, Event::Zoom(factor) if (1.1..1.11).contains(&factor)));
    }
}
