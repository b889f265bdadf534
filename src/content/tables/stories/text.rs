//! Text with blanks for names.

use serde::Deserialize;
use strum::{Display, EnumString, VariantNames};

use crate::content::{files::IdError, grammar::capitalised};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Blank {
    Hero,
    Other,
    Doer,
    Hireling,
    Native,
    Natives,
    Rival,
    Rivals,
    Region,
    Fallen,
    Treasure,
    Spell,
}

/// Each piece is some words and the blank that follows them.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(try_from = "String")]
pub struct StoryText(Vec<(String, Option<Blank>)>);

impl TryFrom<String> for StoryText {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let piece = |piece: &str| match (piece.strip_suffix('}').and_then(|piece| piece.split_once('{')), piece) {
            (Some((words, name)), _) => match name.parse() {
                Ok(blank) => Ok((words.to_owned(), Some(blank))),
                Err(_) => Err(IdError::unknown("word in braces", name, Blank::VARIANTS).to_string()),
            },
            (None, words) if words.contains(['{', '}']) => Err("a brace in this text has no partner".to_owned()),
            (None, words) => Ok((words.to_owned(), None)),
        };
        text.split_inclusive('}').map(piece).collect::<Result<_, _>>().map(Self)
    }
}

impl StoryText {
    pub fn blanks(&self) -> impl Iterator<Item = Blank> {
        self.0.iter().filter_map(|(_, blank)| *blank)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// A hero's name stays as it was typed; any other takes a capital where it begins a sentence.
    pub fn filled(&self, name: impl Fn(Blank) -> String) -> String {
        let mut text = String::new();
        for (words, blank) in &self.0 {
            text.push_str(words);
            let Some(blank) = *blank else { continue };
            let before = text.trim_end_matches([' ', '"', '“', '”', '\'']);
            let is_typed = matches!(blank, Blank::Hero | Blank::Other | Blank::Doer | Blank::Fallen);
            let begins = before.is_empty() || before.ends_with(['.', '!', '?']);
            text.push_str(&if begins && !is_typed { capitalised(&name(blank)) } else { name(blank) });
        }
        text
    }
}
