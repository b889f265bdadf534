//! A value as a data file writes it, with its place there.

use std::{fmt, ops::Range, sync::Arc};

use crate::content::Document;

const MOST_QUOTED: usize = 60;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Layer {
    BuiltIn,
    /// Its place in the stack, and its name.
    Mod(usize, Arc<str>),
}

impl fmt::Display for Layer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(if let Self::Mod(_, name) = self { name } else { "the game" })
    }
}

#[derive(Debug)]
pub struct DataFile {
    pub document: Document,
    pub layer: Layer,
}

#[derive(Debug, Clone)]
pub struct Spot {
    pub file: Arc<DataFile>,
    pub bytes: Range<usize>,
}

#[derive(Debug, Clone)]
pub struct Node {
    pub(super) value: Value,
    pub(super) spot: Spot,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Value {
    Bool(bool),
    Number(f64),
    Text(String),
    Word(String),
    List(Vec<Node>),
    Map(Vec<(Node, Node)>),
    /// Round brackets, perhaps after a word.
    Tuple(Option<String>, Vec<Node>),
    /// The same, with named fields.
    Struct(Option<String>, Vec<(Node, Node)>),
}

/// Wherever they are written.
impl PartialEq for Node {
    fn eq(&self, other: &Self) -> bool {
        self.value == other.value
    }
}

impl Node {
    pub fn layer(&self) -> &Layer {
        &self.spot.file.layer
    }

    pub(super) fn holding(&self, value: Value) -> Self {
        Self { value, spot: self.spot.clone() }
    }

    /// The same for all spellings of one key.
    pub(super) fn as_key(&self) -> String {
        match &self.value {
            Value::Text(id) => format!("\"{}\"", id.trim().to_lowercase()),
            _ => self.to_string().to_lowercase(),
        }
    }

    /// Short enough for a message.
    pub(super) fn quoted(&self) -> String {
        let whole = self.to_string();
        whole.char_indices().nth(MOST_QUOTED).map_or(whole.clone(), |(at, _)| format!("{}…", &whole[..at]))
    }

    /// This, and all that is within it.
    pub(super) fn each<'a>(&'a self, visit: &mut impl FnMut(&'a Self)) {
        visit(self);
        match &self.value {
            Value::List(items) | Value::Tuple(_, items) => items.iter().for_each(|item| item.each(visit)),
            Value::Map(pairs) | Value::Struct(_, pairs) => {
                pairs.iter().flat_map(|(key, value)| [key, value]).for_each(|part| part.each(visit));
            }
            Value::Bool(_) | Value::Number(_) | Value::Text(_) | Value::Word(_) => {}
        }
    }
}

impl fmt::Display for Node {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let items = |items: &[Node]| Vec::from_iter(items.iter().map(Node::to_string)).join(", ");
        let pairs =
            |pairs: &[(Node, Node)]| Vec::from_iter(pairs.iter().map(|(key, own)| format!("{key}: {own}"))).join(", ");
        match &self.value {
            Value::Bool(own) => write!(f, "{own}"),
            Value::Number(own) => write!(f, "{own}"),
            Value::Text(own) => write!(f, "{own:?}"),
            Value::Word(own) => f.write_str(own),
            Value::List(own) => write!(f, "[{}]", items(own)),
            Value::Map(own) => write!(f, "{{{}}}", pairs(own)),
            Value::Tuple(name, own) => write!(f, "{}({})", name.as_deref().unwrap_or_default(), items(own)),
            Value::Struct(name, own) => write!(f, "{}({})", name.as_deref().unwrap_or_default(), pairs(own)),
        }
    }
}

/// What is wrong at one place.
#[derive(Debug, Clone)]
pub struct Slip {
    pub spot: Spot,
    pub cause: String,
}

impl Node {
    pub fn slip(&self, cause: impl ToString) -> Slip {
        Slip { spot: self.spot.clone(), cause: cause.to_string() }
    }
}
