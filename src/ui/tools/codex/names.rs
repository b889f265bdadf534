//! Finding the names of pages in any text.

use std::{collections::HashMap, ops::Range};

use strum::VariantArray;

use crate::{
    content::Content,
    ui::state::{CodexTopic, Page},
};

const LONGEST_NAME: usize = 5;

/// By their words in lower case.
pub struct Names(HashMap<String, Page>);

#[derive(Debug, Clone, PartialEq)]
pub struct Mention {
    pub bytes: Range<usize>,
    pub page: Page,
}

fn words(text: &str) -> Vec<Range<usize>> {
    let mut words: Vec<Range<usize>> = Vec::new();
    for (at, letter) in text.char_indices().filter(|(_, letter)| letter.is_alphanumeric()) {
        match words.last_mut() {
            Some(word) if word.end == at => word.end += letter.len_utf8(),
            _ => words.push(at..at + letter.len_utf8()),
        }
    }
    words
}

fn key(text: &str, words: &[Range<usize>]) -> String {
    Vec::from_iter(words.iter().map(|word| &text[word.clone()])).join(" ").to_lowercase()
}

impl Names {
    pub fn of(content: &Content) -> Self {
        let aliases = CodexTopic::VARIANTS
            .iter()
            .flat_map(|topic| topic.article().words.iter().map(|word| (word.clone(), Page::Topic(*topic))));
        let called = content.heroes.iter().map(|(id, hero)| (hero.name.clone(), Page::Hero(id)));
        let titled = Page::all(content).into_iter().filter(|page| !matches!(page, Page::Number(_) | Page::History(_)));
        let mut names = HashMap::new();
        for (name, page) in titled.map(|page| (page.title(content), page)).chain(aliases).chain(called) {
            let key = key(&name, &words(&name));
            names.entry(key.strip_prefix("the ").unwrap_or(&key).to_owned()).or_insert(page);
        }
        Self(names)
    }

    /// The longest name wins, and a plural counts.
    pub fn mentions(&self, text: &str) -> Vec<Mention> {
        let (words, mut mentions, mut next) = (words(text), Vec::new(), 0);
        while next < words.len() {
            let named = |count: usize| {
                let (run, first) = (words.get(next..next + count)?, words[next].start);
                let (key, bytes) = (key(text, run), first..run[count - 1].end);
                let page = *self.0.get(&key).or_else(|| self.0.get(key.strip_suffix('s')?))?;
                // Such as "heal" or "slow", which are seldom the spell.
                let is_common = count == 1
                    && matches!(
                        page,
                        Page::Spell(_)
                            | Page::Ability(_)
                            | Page::Group(_)
                            | Page::Place(_)
                            | Page::Arena(_)
                            | Page::School(_)
                            | Page::Rune(_)
                    );
                (!is_common || text[first..].starts_with(char::is_uppercase))
                    .then_some((count, Mention { bytes, page }))
            };
            let found = (1..=LONGEST_NAME).rev().find_map(named);
            next += found.as_ref().map_or(1, |(count, _)| *count);
            mentions.extend(found.map(|(_, mention)| mention));
        }
        mentions
    }
}
