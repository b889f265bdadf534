//! RON text as tokens, to be damaged one at a time.

use std::ops::Range;

const NUMBERS: [&str; 11] =
    ["0", "1", "-1", "30", "127", "-128", "255", "10000", "2147483647", "-2147483648", "4294967295"];
const DICE: [&str; 6] = [r#""0""#, r#""0d0""#, r#""1d1""#, r#""30""#, r#""30d100+30d99+255""#, r#""1000000""#];

pub struct Tokens<'a> {
    pub text: &'a str,
    pub spans: Vec<Range<usize>>,
}

impl<'a> Tokens<'a> {
    pub fn of(text: &'a str) -> Self {
        let is_in_word = |letter: char| letter.is_alphanumeric() || matches!(letter, '_' | '-');
        let (mut spans, mut at) = (Vec::new(), 0);
        while let Some(first) = text[at..].chars().next() {
            let rest = &text[at..];
            let end = match first {
                '/' | '#' => rest.find('\n'),
                '"' => {
                    rest.match_indices('"').map(|(at, _)| at + 1).skip(1).find(|end| !rest[..*end].ends_with("\\\""))
                }
                _ if is_in_word(first) => rest.find(|letter| !is_in_word(letter)),
                _ => Some(first.len_utf8()),
            };
            let span = at..at + end.unwrap_or(rest.len());
            at = span.end;
            if !first.is_whitespace() && !matches!(first, '/' | '#') {
                spans.push(span);
            }
        }
        Self { text, spans }
    }

    pub fn word(&self, nth: usize) -> &'a str {
        self.spans.get(nth).map_or("", |span| &self.text[span.clone()])
    }

    /// With `words` in place of the tokens from `first` to `last`.
    pub fn replaced(&self, first: usize, last: usize, words: &str) -> String {
        [&self.text[..self.spans[first].start], words, &self.text[self.spans[last].end..]].concat()
    }

    /// What a number or dice might be pushed to; nothing for any other token.
    pub fn extremes(&self, nth: usize) -> &'static [&'static str] {
        match self.word(nth).as_bytes() {
            [b'0'..=b'9' | b'-', ..] => &NUMBERS,
            [b'"', b'0'..=b'9', ..] => &DICE,
            _ => &[],
        }
    }

    /// The token that closes the list which `nth` opens.
    pub fn end_of_list(&self, nth: usize) -> Option<usize> {
        let mut depth = 0;
        let closes = |at: &usize| {
            depth += i32::from(self.word(*at) == "[") - i32::from(self.word(*at) == "]");
            depth == 0
        };
        (nth..self.spans.len()).find(closes).filter(|end| *end > nth)
    }
}
