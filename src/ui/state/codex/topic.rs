//! The codex's articles. Their figures are filled in from the rules' own numbers.

use std::{collections::BTreeMap, sync::LazyLock};

use serde::Deserialize;
use strum::VariantArray;

use crate::content::{Content, Mark, Num, ScenarioId};

static ARTICLES: LazyLock<BTreeMap<CodexTopic, Article>> = LazyLock::new(|| {
    ron::from_str(include_str!("../../../../assets/codex/topics.ron")).expect("the topics are checked by a test")
});

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize, VariantArray)]
pub enum CodexTopic {
    Basics,
    Tests,
    Attributes,
    Weather,
    Travel,
    Supplies,
    Rest,
    Encounters,
    Treasure,
    Curses,
    Countdown,
    Arenas,
    Blows,
    Wounds,
    Foes,
    Awesome,
    Spells,
    Study,
    BlueMagic,
    Parley,
    Trade,
    Contracts,
    Rivals,
    Bands,
    Stories,
    Delves,
    Heroes,
    Goals,
    Saga,
    Ladder,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Article {
    pub title: String,
    /// What links here, besides its title.
    pub words: Vec<String>,
    pub gist: String,
    pub rules: Vec<(Mark, String)>,
    /// Worked with the built-in numbers.
    pub example: String,
    pub try_it: ScenarioId,
}

impl CodexTopic {
    pub fn article(self) -> &'static Article {
        &ARTICLES[&self]
    }
}

/// Each run of words, with the rule number that follows it.
pub fn parted(text: &str) -> impl Iterator<Item = (&str, Option<Num>)> {
    text.split('}').map(|part| part.split_once('{').map_or((part, None), |(words, name)| (words, name.parse().ok())))
}

pub fn filled_in(content: &Content, text: &str) -> String {
    let whole = |(words, number): (&str, Option<Num>)| {
        number.map_or(words.to_owned(), |own| format!("{words}{}", content.num(own)))
    };
    parted(text).map(whole).collect()
}
