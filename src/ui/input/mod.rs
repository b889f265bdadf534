//! Input: the keymap, which is the only place that names a key, and the queue that makes each press count once.

mod hotkey;
mod keymap;
mod layout;
mod queue;
mod reading;
#[cfg(test)]
mod tests;

pub use self::{
    hotkey::{Hotkey, KeyGroup, NUMBER_KEYS},
    keymap::{ClipboardUse, KeyStroke, Keymap, Rebinding},
    layout::KeyboardLayout,
    queue::{InputQueue, ScreenState},
    reading::{
        Capture, begin_frame, capture_key, key_held, key_name, key_pressed, key_presses, submitted, swallow_keys,
    },
};
