//! The queue between the window and the panels. It hands presses over one to a frame, so that each meets the screen
//! that the last one left, and it drops a press that was aimed at a screen that has gone.

use std::collections::VecDeque;

use bevy_egui::egui::{Event, Key, PointerButton, Pos2, Rect};

use super::{Hotkey, Keymap, keymap::KeyStroke};

const DOUBLE_CLICK_SECONDS: f64 = 0.5;
const DOUBLE_CLICK_POINTS: f32 = 8.0;
const DOUBLE_PRESS_SECONDS: f64 = 0.6;
/// Nobody reacts sooner, so a press this soon after an animation was meant to skip it.
const REACTION_SECONDS: f64 = 0.35;
/// A new screen takes this many frames to find its layout.
const SETTLING_FRAMES: u64 = 2;
/// However slow the frames are, a new screen cannot have been seen within this many.
const UNSEEN_FRAMES: u64 = SETTLING_FRAMES + 2;

/// What the queue needs to know of the screen.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct ScreenState {
    /// Changes whenever the same press would come to mean something else.
    pub identity: u64,
    /// An animation is playing, and a press can only skip it.
    pub skippable: bool,
    pub typing: bool,
    pub scene: Option<Rect>,
}

#[derive(Debug, Clone, Copy, Default)]
struct Time {
    seconds: f64,
    frame: u64,
}

impl Time {
    fn is_within(self, seconds: f64, earlier: Self) -> bool {
        self.seconds - earlier.seconds < seconds || self.frame - earlier.frame <= UNSEEN_FRAMES
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Press {
    Click(Pos2),
    Key(KeyStroke),
}

#[derive(Debug, Clone, Copy)]
struct Admitted {
    press: Press,
    at: Time,
    screen: ScreenState,
}

#[derive(Default)]
pub struct InputQueue {
    waiting: VecDeque<Event>,
    now: Time,
    last: Option<Admitted>,
    /// When a press was last dropped for repeating `last`.
    last_echo: Option<Time>,
    animated_since: Option<Time>,
    /// When an animation last ran to its end.
    animation_ended: Option<Time>,
    /// A press that is dropped takes its repeats and its release with it.
    dropped_click: bool,
    dropped_key: Option<Key>,
}

impl InputQueue {
    pub fn push(&mut self, event: Event) {
        self.waiting.push_back(event);
    }

    /// The window must not sleep while this holds, as some spans are counted in frames.
    pub fn needs_frames(&self) -> bool {
        let mut recent = [self.last.map(|last| last.at), self.last_echo, self.animation_ended].into_iter().flatten();
        !self.waiting.is_empty() || recent.any(|at| self.now.frame - at.frame <= UNSEEN_FRAMES)
    }

    /// The events for one frame, which begins at so many `seconds`.
    pub fn next_frame(&mut self, seconds: f64, screen: ScreenState, keymap: &Keymap) -> Vec<Event> {
        self.now = Time { seconds, frame: self.now.frame + 1 };
        self.watch_animation(screen);
        let is_settling = |last: Admitted| {
            last.screen.identity != screen.identity && self.now.frame - last.at.frame <= SETTLING_FRAMES
        };
        let mut events = Vec::new();
        if self.last.is_some_and(is_settling) {
            return events;
        }
        while let Some(event) = self.waiting.pop_front() {
            if self.admits(&event, screen, keymap) {
                let ends_the_frame = is_decisive(&event, screen);
                events.push(event);
                if ends_the_frame {
                    break;
                }
            }
        }
        events
    }

    fn watch_animation(&mut self, screen: ScreenState) {
        if screen.skippable {
            self.animated_since.get_or_insert(self.now);
        } else if let Some(began) = self.animated_since.take() {
            let by_hand = self.last.is_some_and(|last| self.now.frame - last.at.frame <= SETTLING_FRAMES);
            let was_long = self.now.seconds - began.seconds > REACTION_SECONDS;
            self.animation_ended = (was_long && !by_hand).then_some(self.now);
        }
    }

    fn admits(&mut self, event: &Event, screen: ScreenState, keymap: &Keymap) -> bool {
        match *event {
            Event::PointerButton { button: PointerButton::Primary, pressed: true, pos, .. } => {
                self.dropped_click = !self.admits_press(Press::Click(pos), screen, keymap);
                !self.dropped_click
            }
            Event::PointerButton { button: PointerButton::Primary, pressed: false, .. } => {
                // A click takes effect as it is released.
                if let Some(last) = self.last.as_mut().filter(|_| !self.dropped_click) {
                    last.at = self.now;
                    last.screen = screen;
                }
                !std::mem::take(&mut self.dropped_click)
            }
            Event::Key { key, pressed: false, .. } => self.dropped_key.take_if(|dropped| *dropped == key).is_none(),
            Event::Key { key, repeat: true, .. } => self.dropped_key != Some(key),
            Event::Key { key, .. } => {
                let admitted =
                    KeyStroke::of(event).is_none_or(|stroke| self.admits_press(Press::Key(stroke), screen, keymap));
                if !admitted {
                    self.dropped_key = Some(key);
                }
                admitted
            }
            _ => true,
        }
    }

    fn admits_press(&mut self, press: Press, screen: ScreenState, keymap: &Keymap) -> bool {
        let can_spill = match press {
            _ if screen.skippable => false,
            Press::Click(_) => true,
            Press::Key(stroke) => {
                stroke.presses_a_control()
                    || keymap.gives(Hotkey::Confirm, stroke)
                    || keymap.gives(Hotkey::Skip, stroke)
            }
        };
        if can_spill && self.is_an_echo(press, screen) {
            self.last_echo = Some(self.now);
            return false;
        }
        if can_spill && self.is_a_late_skip(press, screen) {
            return false;
        }
        self.last = Some(Admitted { press, at: self.now, screen });
        self.last_echo = None;
        true
    }

    /// It repeats a press that has since changed the screen.
    fn is_an_echo(&self, press: Press, screen: ScreenState) -> bool {
        let Some(last) = self.last.filter(|last| last.screen.identity != screen.identity) else { return false };
        let span = match (last.press, press) {
            (Press::Click(there), Press::Click(here)) if there.distance(here) < DOUBLE_CLICK_POINTS => {
                DOUBLE_CLICK_SECONDS
            }
            (Press::Key(earlier), Press::Key(stroke)) if earlier.typed == stroke.typed => DOUBLE_PRESS_SECONDS,
            _ => return false,
        };
        // Hammering on a key to skip stays harmless for as long as it lasts.
        let hammering =
            last.screen.skippable && self.last_echo.is_some_and(|echo| self.now.is_within(REACTION_SECONDS, echo));
        hammering || self.now.is_within(span, last.at)
    }

    fn is_a_late_skip(&self, press: Press, screen: ScreenState) -> bool {
        let would_have_skipped = match press {
            Press::Click(at) => screen.scene.is_some_and(|scene| scene.contains(at)),
            Press::Key(_) => true,
        };
        would_have_skipped && self.animation_ended.is_some_and(|ended| self.now.is_within(REACTION_SECONDS, ended))
    }
}

/// Whether it may change the screen, so that what follows has to wait for the next frame.
fn is_decisive(event: &Event, screen: ScreenState) -> bool {
    match (event, KeyStroke::of(event)) {
        (Event::PointerButton { pressed, .. }, _) => !pressed,
        (Event::Key { repeat: false, .. }, Some(stroke)) => {
            !screen.typing || stroke.typed == Key::Enter || stroke.moves_the_focus() || stroke.passes_a_text_field()
        }
        _ => false,
    }
}
