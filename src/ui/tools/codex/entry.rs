//! What a page is made of, and the pen that writes it.

use super::names::Names;
use crate::{
    content::{Content, Mark},
    rules::model::common::stacked,
    ui::state::{Page, parted},
};

#[derive(Debug, Clone)]
pub struct TextSpan {
    pub words: String,
    pub link: Option<Page>,
}

pub type Phrase = Vec<TextSpan>;

#[derive(Debug, Clone)]
pub enum Line {
    Flavour(String),
    Rule(Mark, Phrase),
    Fact(String, Phrase),
    /// The first row is the headings.
    Table(Vec<Vec<Phrase>>),
    /// A row of boxes, under its heading.
    Diagram(String, Vec<DiagramBox>),
}

#[derive(Debug, Clone)]
pub struct DiagramBox {
    pub large: String,
    pub small: String,
    /// It is drawn filled.
    pub counts: bool,
}

pub struct CodexEntry {
    pub page: Page,
    pub title: String,
    pub lines: Vec<Line>,
}

impl CodexEntry {
    pub fn spans(&self) -> impl Iterator<Item = &TextSpan> {
        self.lines.iter().flat_map(|line| match line {
            Line::Flavour(_) | Line::Diagram(..) => Vec::new(),
            Line::Rule(_, phrase) | Line::Fact(_, phrase) => phrase.iter().collect(),
            Line::Table(rows) => rows.iter().flatten().flatten().collect(),
        })
    }
}

pub fn plain(words: impl ToString) -> Phrase {
    vec![TextSpan { words: words.to_string(), link: None }]
}

pub struct EntryWriter<'a> {
    pub content: &'a Content,
    names: &'a Names,
    /// A page is linked from running text only once, and never from itself.
    linked: Vec<Page>,
    pub lines: Vec<Line>,
}

impl<'a> EntryWriter<'a> {
    pub fn new(content: &'a Content, names: &'a Names, page: Page) -> Self {
        Self { content, names, linked: vec![page], lines: Vec::new() }
    }

    pub fn link(&self, page: Page) -> Phrase {
        vec![TextSpan { words: page.title(self.content), link: Some(page) }]
    }

    pub fn list(&self, pages: impl IntoIterator<Item = Page>) -> Phrase {
        let counted = |(page, count)| {
            [self.link(page), plain(if count > 1 { format!(" ×{count}") } else { String::new() })].concat()
        };
        Vec::from_iter(stacked(&Vec::from_iter(pages)).into_iter().map(counted)).join(&plain(", ")[..])
    }

    /// With a link for each name in it.
    pub fn prose(&mut self, text: &str) -> Phrase {
        let (mut phrase, mut from) = (Vec::new(), 0);
        for mention in self.names.mentions(text) {
            if !self.linked.contains(&mention.page) {
                self.linked.push(mention.page);
                phrase.extend(plain(&text[from..mention.bytes.start]));
                from = mention.bytes.end;
                phrase.push(TextSpan { words: text[mention.bytes].to_owned(), link: Some(mention.page) });
            }
        }
        phrase.extend(plain(&text[from..]));
        phrase
    }

    /// With the value of each rule number that it names.
    pub fn figured(&mut self, text: &str) -> Phrase {
        let content = self.content;
        let value = |number| TextSpan { words: content.num(number).to_string(), link: Some(Page::Number(number)) };
        parted(text).flat_map(|(words, number)| self.prose(words).into_iter().chain(number.map(value))).collect()
    }

    pub fn flavour(&mut self, text: &str) {
        self.lines.extend((!text.is_empty()).then(|| Line::Flavour(text.to_owned())));
    }

    pub fn rule(&mut self, mark: Mark, text: impl AsRef<str>) {
        let phrase = self.prose(text.as_ref());
        self.lines.push(Line::Rule(mark, phrase));
    }

    /// Left out if `text` is empty.
    pub fn fact(&mut self, label: impl ToString, text: impl ToString) {
        let text = text.to_string();
        let phrase = if text.is_empty() { Vec::new() } else { self.prose(&text) };
        self.labelled(label, phrase);
    }

    /// Left out if there are none.
    pub fn links(&mut self, label: impl ToString, pages: impl IntoIterator<Item = Page>) {
        self.labelled(label, self.list(pages));
    }

    pub fn labelled(&mut self, label: impl ToString, phrase: Phrase) {
        self.lines.extend((!phrase.is_empty()).then(|| Line::Fact(label.to_string(), phrase)));
    }

    pub fn table(&mut self, headings: &[&str], rows: Vec<Vec<Phrase>>) {
        self.lines.push(Line::Table([headings.iter().map(plain).collect()].into_iter().chain(rows).collect()));
    }
}
