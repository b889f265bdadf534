//! The keyboard's layout: what the key at each place types.

use std::collections::BTreeMap;

use bevy_egui::egui::Key;

/// A place is named for the key that a US keyboard has there, and is taken to type that until more is known.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct KeyboardLayout(BTreeMap<Key, char>);

impl KeyboardLayout {
    /// Digits are left out, as every layout prints them on the same keys.
    pub fn learn(&mut self, place: Key, letter: char) {
        if !(Key::Num0..=Key::Num9).contains(&place) && !letter.is_whitespace() && !letter.is_control() {
            let letter = letter.to_lowercase().next().unwrap_or(letter);
            self.0.retain(|_, own| *own != letter);
            self.0.insert(place, letter);
        }
    }

    /// What is printed on the key.
    pub fn legend(&self, place: Key) -> String {
        match self.0.get(&place) {
            Some(letter) if letter.to_uppercase().len() == 1 => letter.to_uppercase().to_string(),
            Some(letter) => letter.to_string(),
            None => name_of(place).to_owned(),
        }
    }

    /// A letter that the layout lacks stays at its US place.
    pub fn place_of(&self, key: Key) -> Key {
        let types_it = |letter: &char| Key::from_name(letter.encode_utf8(&mut [0; 4])) == Some(key);
        self.0.iter().find(|(_, letter)| types_it(letter)).map_or(key, |(place, _)| *place)
    }
}

pub fn name_of(key: Key) -> &'static str {
    match key {
        Key::Escape => "Esc",
        Key::ArrowUp | Key::ArrowDown | Key::ArrowLeft | Key::ArrowRight => key.name(),
        _ => key.symbol_or_name(),
    }
}
