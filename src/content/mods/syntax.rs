//! From a file's text to its values, and the parser's complaints in plain words.

use std::{collections::HashSet, sync::Arc};

use ron::error::{Error, Position, SpannedError};
use ron2::{
    ast::{Expr, StructBody, StructField, TupleElement, parse_document},
    error::Span,
};
use serde::de::IgnoredAny;

use super::node::{DataFile, Layer, Node, Slip, Spot, Value};
use crate::content::files::{MAX_DATA_MEGABYTES, MAX_ENTRIES, MAX_ITEMS, MAX_TEXT_CHARS, too_many};

const MOST_BRACKETS: usize = 60;
/// As ron counts it, which is at least once for each bracket. Beyond this ron2 never returns.
const MOST_RECURSION: usize = 126;
const EMPTY: &str = "it is empty; put its entries between { and }";
const DICE: &str = "dice go in quotes, as in \"2d6\"";
const CURLY_QUOTES: [char; 5] = ['“', '”', '‘', '’', '„'];

/// Nothing after a slip of punctuation can be read for sure, so only the first is given.
pub fn parse(file: &Arc<DataFile>) -> Result<Node, Slip> {
    let text = &file.document.text;
    let at_the_start = |cause: String| Slip { spot: Spot { file: file.clone(), bytes: 0..0 }, cause };
    if text.len() > MAX_DATA_MEGABYTES << 20 {
        return Err(at_the_start(format!("a data file has at most {MAX_DATA_MEGABYTES} MB")));
    }
    if !text.contains('\n') && text.contains('\r') {
        return Err(at_the_start(
            "its lines end in a bare carriage return; save it with LF or CRLF line endings".into(),
        ));
    }
    // ron2 keeps each value's place, but can go round for ever on a faulty text, so it is given only sound ones.
    if file.layer != Layer::BuiltIn {
        let options = ron::Options::default().with_recursion_limit(MOST_RECURSION);
        options.from_str::<IgnoredAny>(text).map_err(|error| explained(file, &error))?;
    }
    let document = parse_document(text)
        .map_err(|error| Slip { spot: spot_of(file, error.span()), cause: error.kind().to_string() })?;
    let whole = document.value.ok_or_else(|| at_the_start(EMPTY.into()))?;
    node_of(file, &whole, 0)
}

fn spot_of(file: &Arc<DataFile>, span: &Span) -> Spot {
    Spot { file: file.clone(), bytes: span.start_offset..span.end_offset }
}

fn too_deep() -> String {
    format!("nested deeper than the limit of {MOST_BRACKETS} brackets")
}

fn node_of(file: &Arc<DataFile>, expr: &Expr, depth: usize) -> Result<Node, Slip> {
    let spot = spot_of(file, expr.span());
    let slip = |cause: String| Slip { spot: spot.clone(), cause };
    if depth > MOST_BRACKETS {
        return Err(slip(too_deep()));
    }
    let inner = |expr: &Expr| node_of(file, expr, depth + 1);
    let items = |all: &[TupleElement]| all.iter().map(|own| inner(&own.expr)).collect::<Result<Vec<_>, _>>();
    let fields = |all: &[StructField]| {
        let name = |own: &StructField| Node {
            value: Value::Word(own.name.name.to_string()),
            spot: spot_of(file, &own.name.span),
        };
        distinct(all.iter().map(|own| Ok((name(own), inner(&own.value)?))))
    };
    let value = match expr {
        Expr::Bool(own) => Value::Bool(own.value),
        Expr::Number(own) => match ron::from_str(&own.raw) {
            Ok(ron::Value::Number(number)) => Value::Number(number.into_f64()),
            _ => return Err(slip("this is not a number that can be read".into())),
        },
        Expr::String(own) if own.value.chars().count() > MAX_TEXT_CHARS => {
            return Err(slip(too_many("a text", MAX_TEXT_CHARS, "characters")));
        }
        Expr::String(own) => Value::Text(own.value.clone()),
        Expr::Seq(own) if own.items.len() > MAX_ITEMS => return Err(slip(too_many("a list", MAX_ITEMS, "items"))),
        Expr::Seq(own) => Value::List(own.items.iter().map(|item| inner(&item.expr)).collect::<Result<_, _>>()?),
        Expr::Map(own) if let Some(excess) = own.entries.get(MAX_ENTRIES) => {
            return Err(inner(&excess.key)?.slip(too_many("a table", MAX_ENTRIES, "entries")));
        }
        Expr::Map(own) => {
            Value::Map(distinct(own.entries.iter().map(|own| Ok((inner(&own.key)?, inner(&own.value)?))))?)
        }
        Expr::Unit(_) => Value::Tuple(None, Vec::new()),
        Expr::Tuple(own) => Value::Tuple(None, items(&own.elements)?),
        Expr::AnonStruct(own) => Value::Struct(None, fields(&own.fields)?),
        Expr::Option(own) => match &own.value {
            Some(some) => return inner(&some.expr),
            None => Value::Word("None".into()),
        },
        Expr::Struct(own) => match (own.name.name.to_string(), &own.body) {
            (name, None) => Value::Word(name),
            (name, Some(StructBody::Tuple(body))) => Value::Tuple(Some(name), items(&body.elements)?),
            (name, Some(StructBody::Fields(body))) => Value::Struct(Some(name), fields(&body.fields)?),
        },
        Expr::Char(_) | Expr::Byte(_) | Expr::Bytes(_) | Expr::Error(_) => {
            return Err(slip("a text goes in double quotes, as in \"this\"".into()));
        }
    };
    Ok(Node { value, spot })
}

fn distinct(pairs: impl Iterator<Item = Result<(Node, Node), Slip>>) -> Result<Vec<(Node, Node)>, Slip> {
    let (pairs, mut seen) = (pairs.collect::<Result<Vec<_>, _>>()?, HashSet::new());
    match pairs.iter().find(|(key, _)| !seen.insert(key.as_key())) {
        Some((key, _)) => Err(key.slip(format!("{} is given twice", key.quoted()))),
        None => Ok(pairs),
    }
}

fn offset_of(text: &str, Position { line, col }: Position) -> usize {
    let start: usize = text.split_inclusive('\n').take(line - 1).map(str::len).sum();
    start + text[start..].chars().take(col - 1).map(char::len_utf8).sum::<usize>()
}

fn explained(file: &Arc<DataFile>, error: &SpannedError) -> Slip {
    let text = &file.document.text;
    let (before, rest) = text.split_at(offset_of(text, error.span.end));
    let (last, found) = (before.trim_end().chars().next_back(), rest.chars().next());
    let mut spot = Spot { file: file.clone(), bytes: before.len()..before.len() };
    let cause = match (&error.code, found) {
        (Error::ExceededRecursionLimit, _) => too_deep(),
        (Error::UnclosedBlockComment, _) => "this comment has no */ to end it".into(),
        (Error::InvalidEscape(_), _) => "a backslash in a text must be doubled, as in \\\\".into(),
        (Error::ExpectedStringEnd, _) => "this text has no closing quote, or one before it has none".into(),
        _ if rest.trim().is_empty() => {
            let end = text.trim_end().len();
            spot.bytes = end..end;
            if text.contains('{') { "the file ends while a bracket is still open; a table ends with }" } else { EMPTY }
                .into()
        }
        (_, Some(quote)) if CURLY_QUOTES.contains(&quote) => {
            "this is a curly quote, as word processors make; use a straight one, \"".into()
        }
        (_, Some('\'')) => "a text goes in double quotes, as in \"this\"".into(),
        (_, Some(',')) if last.is_some_and(|last| ",([{".contains(last)) => "there is one comma too many".into(),
        (_, Some('=')) => "a field takes a colon, as in fame: 3".into(),
        (_, Some('#')) => "a comment begins with //".into(),
        (Error::InvalidIntegerDigit { digit: 'd' | 'D', .. }, _) => DICE.into(),
        (_, Some('d' | 'D')) if before.ends_with(|own: char| own.is_ascii_digit()) => DICE.into(),
        (_, Some(',' | ')' | ']' | '}')) if last == Some(':') => "a value is missing after the colon".into(),
        (Error::TrailingCharacters, _) => {
            "this stands outside the table, all of whose entries go between one { and one }".into()
        }
        (_, Some(bracket @ (')' | ']' | '}'))) => {
            format!("this {bracket} does not match the bracket that is open; one is missing, or there is one too many")
        }
        (_, Some(':')) => "a colon cannot stand here; a comma or a bracket may be missing before it".into(),
        (Error::ExpectedMapColon, _) => "a colon is missing before this".into(),
        (Error::ExpectedIdentifier, _) => {
            "a field's name belongs here, with no quotes; or a ) is missing before it".into()
        }
        (_, Some(_)) if before.ends_with('"') => "a text ends here; a quote before it may be missing".into(),
        (Error::ExpectedComma, _) => "a comma or a closing bracket is missing before this".into(),
        (_, found) => format!("{:?} cannot stand here", found.unwrap_or_default()),
    };
    Slip { spot, cause }
}
