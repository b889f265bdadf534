//! Markup. Words become `Html` only by being escaped, so a name always stays text.

use std::fmt::{self, Display};

use html_escape::encode_quoted_attribute;

const STYLE: &str = include_str!("../../assets/looks/sheets.css");

#[derive(Debug, Clone, Default)]
pub struct Html(String);

impl Display for Html {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl FromIterator<Html> for Html {
    fn from_iter<I: IntoIterator<Item = Self>>(parts: I) -> Self {
        Self(parts.into_iter().map(|part| part.0).collect())
    }
}

pub fn text(words: impl Display) -> Html {
    Html(encode_quoted_attribute(&words.to_string()).into_owned())
}

/// `opening` is a tag's name, and any attributes.
pub fn tag(opening: &'static str, inside: impl IntoIterator<Item = Html>) -> Html {
    with(opening, &[], inside)
}

pub fn with(
    opening: &'static str,
    attributes: &[(&'static str, &dyn Display)],
    inside: impl IntoIterator<Item = Html>,
) -> Html {
    let attributes = String::from_iter(attributes.iter().map(|(name, value)| format!(" {name}=\"{}\"", text(value))));
    let name = opening.split(' ').next().unwrap_or_default();
    let end = if name == "img" { String::new() } else { format!("</{name}>") };
    Html(format!("<{opening}{attributes}>{}{end}", Html::from_iter(inside)))
}

pub fn words(opening: &'static str, words: impl Display) -> Html {
    tag(opening, [text(words)])
}

/// A line that begins with a word in bold. It is left out if there is nothing to say.
pub fn entry(label: impl Display, rest: impl Display) -> Html {
    let rest = rest.to_string();
    if rest.is_empty() { Html::default() } else { tag("p", [words("b", label), text(format!(" {rest}"))]) }
}

pub fn table(headings: &[&str], rows: impl IntoIterator<Item = Vec<String>>) -> Html {
    let head = tag("thead", [tag("tr", headings.iter().map(|heading| words("th", heading)))]);
    tag(
        "table",
        [head].into_iter().chain(rows.into_iter().map(|row| tag("tr", row.iter().map(|cell| words("td", cell))))),
    )
}

pub fn page(title: &str, seed: u64, body: Html) -> String {
    let header = tag("header", [words("h1", title), words("small", format!("Thirteen Moons, seed {seed}"))]);
    format!(
        "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n{}\n<style>\n{STYLE}</style>\n{header}\n{body}\n</html>\n",
        words("title", title)
    )
}
