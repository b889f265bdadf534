//! The keymap: which key gives each command, under the player's choices and the keyboard's layout.

use bevy_egui::egui::{Event, Key};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Hotkey, KeyboardLayout, hotkey::Binding, layout::name_of};

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Keymap {
    /// Of two for one command, the later counts.
    pub rebindings: Vec<Rebinding>,
    pub layout: KeyboardLayout,
}

/// A key that the player chose. It goes by position.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Rebinding {
    command: Hotkey,
    key: KeyName,
    #[serde(default)]
    ctrl: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
struct KeyName(Key);

impl From<KeyName> for String {
    fn from(KeyName(key): KeyName) -> Self {
        key.name().to_owned()
    }
}

impl TryFrom<String> for KeyName {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let named = Key::ALL.iter().find(|key| key.name().eq_ignore_ascii_case(&name));
        named.map(|key| Self(*key)).ok_or(format!("there is no key \"{name}\""))
    }
}

/// One press of a key.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct KeyStroke {
    pub typed: Key,
    pub place: Key,
    pub ctrl: bool,
}

pub enum ClipboardUse {
    Copy,
    Cut,
    Paste,
}

impl KeyStroke {
    /// The first press, or a repeat while the key is held.
    pub fn of(event: &Event) -> Option<Self> {
        let Event::Key { key, physical_key, pressed: true, modifiers, .. } = *event else { return None };
        // Chords with Alt are the system's.
        (!modifiers.alt).then_some(Self { typed: key, place: physical_key.unwrap_or(key), ctrl: modifiers.command })
    }

    /// It presses the control that has the focus.
    pub fn presses_a_control(self) -> bool {
        matches!(self.typed, Key::Enter | Key::Space)
    }

    pub fn moves_the_focus(self) -> bool {
        self.typed == Key::Tab
    }

    pub fn clipboard_use(self) -> Option<ClipboardUse> {
        match (self.ctrl, self.typed) {
            (true, Key::C) => Some(ClipboardUse::Copy),
            (true, Key::X) => Some(ClipboardUse::Cut),
            (true, Key::V) => Some(ClipboardUse::Paste),
            _ => None,
        }
    }

    /// Whether a text field that has the focus has no use for it.
    pub fn passes_a_text_field(self) -> bool {
        let is_editing = matches!(self.typed, Key::A | Key::C | Key::V | Key::X | Key::Y | Key::Z);
        self.typed == Key::Escape || (Key::F1..=Key::F35).contains(&self.typed) || (self.ctrl && !is_editing)
    }
}

impl Keymap {
    fn chosen(&self, command: Hotkey) -> Option<Binding> {
        let Rebinding { key: KeyName(place), ctrl, .. } =
            *self.rebindings.iter().rfind(|own| own.command == command)?;
        Some(if ctrl { Binding::PlaceWithCtrl(place) } else { Binding::Place(place) })
    }

    fn binding(&self, command: Hotkey) -> Binding {
        match (self.chosen(command), command.usual()) {
            (Some(chosen), _) => chosen,
            (None, Binding::Typed(key)) => Binding::Typed(self.clear_of_the_camera(key)),
            (None, usual) => usual,
        }
    }

    /// A layout may put a command's letter on a camera key. It then takes a letter that the camera has left free.
    fn clear_of_the_camera(&self, mut letter: Key) -> Key {
        let is_taken = |place| {
            Hotkey::VARIANTS.iter().any(|own| own.usual() == Binding::Place(place) && self.chosen(*own).is_none())
        };
        // No letter is at two places, so this cannot come round again.
        while let Some(place) = Some(self.layout.place_of(letter)).filter(|at| *at != letter && is_taken(*at)) {
            letter = place;
        }
        letter
    }

    /// Where its key lies, and whether it needs Ctrl.
    pub(super) fn place(&self, command: Hotkey) -> (Key, bool) {
        match self.binding(command) {
            Binding::Typed(key) => (self.layout.place_of(key), false),
            Binding::WithCtrl(key) => (self.layout.place_of(key), true),
            Binding::Place(place) => (place, false),
            Binding::PlaceWithCtrl(place) => (place, true),
        }
    }

    pub(super) fn gives(&self, command: Hotkey, stroke: KeyStroke) -> bool {
        match self.binding(command) {
            Binding::Typed(key) => !stroke.ctrl && stroke.typed == key,
            // Most layouts need Shift for a plus.
            Binding::WithCtrl(key) => {
                stroke.ctrl && (stroke.typed == key || (key, stroke.typed) == (Key::Plus, Key::Equals))
            }
            Binding::Place(_) | Binding::PlaceWithCtrl(_) => (stroke.place, stroke.ctrl) == self.place(command),
        }
    }

    /// As it is printed on the player's keyboard.
    pub fn name(&self, command: Hotkey) -> String {
        let ctrl = if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" };
        match self.binding(command) {
            Binding::Typed(key) if self.layout.place_of(key) == key && !self.layout.legend(key).is_ascii() => {
                self.layout.legend(key)
            }
            Binding::Typed(key) => name_of(key).to_owned(),
            Binding::WithCtrl(key) => format!("{ctrl} {}", name_of(key)),
            Binding::Place(place) => self.layout.legend(place),
            Binding::PlaceWithCtrl(place) => format!("{ctrl} {}", self.layout.legend(place)),
        }
    }

    /// The other commands that the same key gives on some screen.
    pub fn clashes(&self, command: Hotkey) -> impl Iterator<Item = Hotkey> {
        let place = self.place(command);
        let rivals = Hotkey::VARIANTS.iter().copied().filter(move |other| *other != command);
        rivals.filter(move |other| other.shares_a_screen_with(command) && self.place(*other) == place)
    }

    /// A pair of commands that share a key, if there is one.
    pub fn clashing(&self) -> Option<(Hotkey, Hotkey)> {
        self.rebindings.iter().rev().find_map(|own| Some((own.command, self.clashes(own.command).next()?)))
    }

    /// The map in which `other` has the key that `command` has given up, if that leaves no clash between them.
    pub fn swapped(&self, command: Hotkey, other: Hotkey) -> Option<Self> {
        let (mut before, mut swapped) = (self.clone(), self.clone());
        before.reset(command);
        let (place, ctrl) = before.place(command);
        swapped.reset(other);
        swapped.rebindings.push(Rebinding { command: other, key: KeyName(place), ctrl });
        let is_clear = swapped.clashes(other).next().is_none();
        is_clear.then_some(swapped)
    }

    pub fn is_rebound(&self, command: Hotkey) -> bool {
        self.chosen(command).is_some()
    }

    pub fn reset(&mut self, command: Hotkey) {
        self.rebindings.retain(|own| own.command != command);
    }

    pub fn rebind(&mut self, command: Hotkey, stroke: KeyStroke) {
        self.reset(command);
        if !self.gives(command, stroke) {
            self.rebindings.push(Rebinding { command, key: KeyName(stroke.place), ctrl: stroke.ctrl });
        }
    }
}
