//! The built-in tables, damaged.

use proptest::{prelude::*, sample::Index};
use strum::VariantArray;

use super::{tokens::Tokens, *};
use crate::content::{Content, Document, Num};

#[derive(Debug, Clone, Copy, strum::VariantArray)]
enum Slip {
    Extreme,
    /// Takes the word that stands in a like place elsewhere in the file.
    Borrow,
    EmptyList,
    Drop,
    Swap,
    Truncate,
}

impl Slip {
    fn fits(self, tokens: &Tokens, nth: usize) -> bool {
        match self {
            Self::Extreme => !tokens.extremes(nth).is_empty(),
            Self::Borrow => {
                nth > 1 && tokens.word(nth).len() > 1 && tokens.word(nth + 1) != ":" && !tokens.word(nth).contains(' ')
            }
            Self::EmptyList => tokens.word(nth) == "[",
            Self::Drop | Self::Swap | Self::Truncate => nth + 1 < tokens.spans.len(),
        }
    }

    fn made(self, tokens: &Tokens, nth: usize, choice: Index) -> String {
        match self {
            Self::Extreme => tokens.replaced(nth, nth, choice.get::<&str>(tokens.extremes(nth))),
            Self::Borrow => {
                let before = |at: usize| [tokens.word(at - 2), tokens.word(at - 1)];
                let alike: Vec<_> = (2..tokens.spans.len()).filter(|at| before(*at) == before(nth)).collect();
                tokens.replaced(nth, nth, tokens.word(*choice.get(&alike)))
            }
            Self::EmptyList => tokens.replaced(nth, tokens.end_of_list(nth).unwrap(), "[]"),
            Self::Drop => tokens.replaced(nth, nth, ""),
            Self::Swap => tokens.replaced(nth, nth + 1, &format!("{} {}", tokens.word(nth + 1), tokens.word(nth))),
            Self::Truncate => tokens.text[..tokens.spans[nth].end].to_owned(),
        }
    }
}

/// The id of the entry that a token is in.
fn entry_at<'a>(tokens: &Tokens<'a>, nth: usize) -> &'a str {
    let opens =
        |at: &usize| tokens.word(*at).starts_with('"') && [tokens.word(at + 1), tokens.word(at + 2)] == [":", "("];
    (0..=nth).rfind(opens).map_or("", |at| tokens.word(at).trim_matches('"'))
}

/// Each number as it is, or at one end of its range.
fn extreme_numbers(ends: &[u8]) -> String {
    let content = Content::built_in();
    // Other values of these would make the ready quests illegal.
    let free = Num::VARIANTS.iter().filter(|number| ![Num::QuestPoints, Num::MostPoints].contains(number));
    let entry = |(number, end): (&Num, &u8)| {
        let value = [*number.range().start(), *number.range().end(), content.num(*number)][usize::from(*end)];
        format!("{number}: (value: {value}, text: \"\"),\n")
    };
    format!("{{{}}}", free.zip(ends).map(entry).collect::<String>())
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn a_damaged_table_is_refused_on_a_line_or_else_plays(
        table: Index,
        slip in prop::sample::select(Slip::VARIANTS),
        place: Index,
        choice: Index,
        seed: u8,
    ) {
        // Each byte is as likely to be hit, so the long tables get more of the damage.
        let files = Content::built_in_files().flat_map(|file| vec![file; file.1.len().div_ceil(2000)]);
        let (name, text) = *table.get(&Vec::from_iter(files));
        let tokens = Tokens::of(text);
        let places: Vec<_> = (0..tokens.spans.len()).filter(|nth| slip.fits(&tokens, *nth)).collect();
        prop_assume!(!places.is_empty());
        let nth = *place.get(&places);
        match Content::with_files(&[Document { path: name.to_owned(), text: slip.made(&tokens, nth, choice) }]) {
            Ok(content) => play(content, seed, entry_at(&tokens, nth)),
            Err(error) => prop_assert!(error.line.is_some() && Content::is_table(&error.path) && !error.cause.is_empty(), "{error}"),
        }
    }
}

proptest! {
    #![proptest_config(seeded(3))]

    #[test]
    fn rule_numbers_at_the_ends_of_their_ranges_play(ends in prop::collection::vec(0..3u8, Num::VARIANTS.len()), seed: u8) {
        play(Content::with_files(&[file("numbers", extreme_numbers(&ends))]).unwrap(), seed, "");
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn a_table_with_entries_removed_is_refused_or_else_plays(table: Index, first: Index, most: bool, seed: u8) {
        let name = *table.get(Content::FILE_NAMES);
        let mut ids = Content::built_in().ids_in(name);
        let chosen = ids.remove(first.index(ids.len()));
        let text = String::from_iter(if most { ids } else { vec![chosen] }.iter().map(|id| format!("{id:?}: Remove,")));
        match Content::with_files(&[Document { path: name.into(), text: format!("{{{text}}}") }]) {
            Ok(content) => play(content, seed, ""),
            Err(error) => prop_assert!(error.line.is_some(), "{error}"),
        }
    }
}
