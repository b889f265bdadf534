use bevy_egui::egui::{Event, Key, Modifiers, PointerButton, Pos2, Rect, pos2};

use crate::ui::input::*;

const SPOT: Pos2 = pos2(100.0, 100.0);

/// A window whose frames take `frame_seconds`.
struct Rig {
    queue: InputQueue,
    screen: ScreenState,
    seconds: f64,
    frame_seconds: f64,
}

impl Rig {
    /// At 60 frames a second, and at 4.
    fn fast_and_slow() -> [Self; 2] {
        let screen = ScreenState { scene: Some(Rect::EVERYTHING), ..ScreenState::default() };
        [1.0 / 60.0, 0.25].map(|frame_seconds| Self {
            queue: InputQueue::default(),
            screen,
            seconds: 0.0,
            frame_seconds,
        })
    }

    fn click(&mut self, pos: Pos2) {
        for pressed in [true, false] {
            let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
            self.queue.push(Event::PointerButton { pos, button, pressed, modifiers });
        }
    }

    fn tap(&mut self, key: Key) {
        for pressed in [true, false] {
            self.queue.push(Event::Key { key, physical_key: None, pressed, repeat: false, modifiers: Modifiers::NONE });
        }
    }

    /// How many presses reach the panels in the next frame.
    fn frame(&mut self) -> usize {
        self.seconds += self.frame_seconds;
        let events = self.queue.next_frame(self.seconds, self.screen, &Keymap::default());
        let is_press = |event: &&Event| {
            matches!(event, Event::Key { pressed: true, .. } | Event::PointerButton { pressed: true, .. })
        };
        events.iter().filter(is_press).count()
    }

    fn presses_within(&mut self, seconds: f64) -> usize {
        (0..(seconds / self.frame_seconds).ceil() as usize).map(|_| self.frame()).sum()
    }

    fn change_screen(&mut self, skippable: bool) {
        self.screen = ScreenState { identity: self.screen.identity + 1, skippable, ..self.screen };
    }
}

#[test]
fn presses_within_one_frame_all_count_in_frames_of_their_own() {
    for mut rig in Rig::fast_and_slow() {
        rig.click(SPOT);
        rig.click(SPOT);
        rig.tap(Key::Enter);
        rig.tap(Key::Enter);
        assert_eq!([(); 5].map(|()| rig.frame()), [1, 1, 1, 1, 0]);
    }
}

#[test]
fn the_second_half_of_a_double_click_never_reaches_the_next_screen() {
    for mut rig in Rig::fast_and_slow() {
        rig.click(SPOT);
        assert_eq!(rig.frame(), 1);
        rig.change_screen(false);
        rig.presses_within(0.2);
        rig.click(SPOT);
        assert_eq!(rig.presses_within(2.0), 0);
        rig.click(SPOT);
        assert_eq!(rig.frame(), 1, "a later click is meant");
    }
}

#[test]
fn a_quick_press_of_something_else_counts_on_the_next_screen() {
    for mut rig in Rig::fast_and_slow() {
        rig.tap(Key::N);
        rig.tap(Key::Enter);
        rig.click(SPOT);
        rig.click(pos2(300.0, 100.0));
        for _ in 0..4 {
            assert_eq!((0..4).map(|_| rig.frame()).find(|presses| *presses > 0), Some(1));
            rig.change_screen(false);
        }
    }
}

#[test]
fn hammering_on_enter_skips_an_animation_and_plays_no_round() {
    for mut rig in Rig::fast_and_slow() {
        rig.change_screen(true);
        rig.tap(Key::Enter);
        assert_eq!(rig.frame(), 1);
        rig.change_screen(false);
        for _ in 0..8 {
            rig.tap(Key::Enter);
            assert_eq!(rig.presses_within(0.25), 0);
        }
        rig.presses_within(1.5);
        rig.tap(Key::Enter);
        assert_eq!(rig.frame(), 1);
    }
}

#[test]
fn a_skip_that_comes_just_too_late_does_nothing() {
    let skips: [fn(&mut Rig); 2] = [|rig| rig.tap(Key::Enter), |rig| rig.click(SPOT)];
    for (mut rig, skip) in Rig::fast_and_slow().into_iter().zip(skips) {
        rig.change_screen(true);
        rig.presses_within(2.0);
        rig.change_screen(false);
        rig.presses_within(0.1);
        skip(&mut rig);
        assert_eq!(rig.presses_within(2.0), 0);
    }
}
