//! From a file's values to typed entries. What can mean only one thing is accepted, and every misfit is found.

use std::{collections::HashSet, fmt};

use serde::{
    de::{self, DeserializeOwned, DeserializeSeed, Error as _, IntoDeserializer, Visitor},
    forward_to_deserialize_any,
};

use super::{
    node::{Node, Slip, Spot, Value},
    patch::is_a_patch_word,
};
use crate::content::{IdError, counted};

const MOST_SLIPS_AN_ENTRY: usize = 20;
/// Only looks have fractions.
const LARGEST_FRACTION: f64 = 1000.0;

/// After each misfit it reads again without that field or item, to find the next.
pub fn read<T: DeserializeOwned>(node: &Node) -> Result<T, Vec<Slip>> {
    let (mut left_out, mut slips) = (HashSet::new(), Vec::new());
    loop {
        let misfit = match T::deserialize(Reader { node, left_out: &left_out }) {
            Ok(entry) if left_out.is_empty() => return Ok(entry),
            Ok(_) => return Err(slips),
            Err(misfit) => misfit,
        };
        if !misfit.is_an_echo {
            slips.push(Slip { spot: misfit.spot.unwrap_or_else(|| node.spot.clone()), cause: misfit.cause });
        }
        if slips.len() >= MOST_SLIPS_AN_ENTRY || !misfit.part.is_some_and(|part| left_out.insert(part)) {
            return Err(slips);
        }
    }
}

#[derive(Debug, Default, thiserror::Error)]
#[error("{cause}")]
struct Misfit {
    cause: String,
    spot: Option<Spot>,
    /// The innermost field or item that holds it.
    part: Option<*const Node>,
    lacks_a_field: bool,
    /// It comes only of what was left out.
    is_an_echo: bool,
}

impl Misfit {
    fn at(self, node: &Node) -> Self {
        Self { spot: self.spot.or_else(|| Some(node.spot.clone())), ..self }
    }

    fn within(self, part: &Node) -> Self {
        Self { part: self.part.or(Some(part)), ..self }
    }
}

impl de::Error for Misfit {
    fn custom<T: fmt::Display>(cause: T) -> Self {
        Self { cause: cause.to_string(), ..Self::default() }
    }

    fn unknown_variant(word: &str, known: &'static [&'static str]) -> Self {
        match is_a_patch_word(word) {
            true => Self::custom(format!("{word} works only on a whole entry, or inside Change(…)")),
            false => Self::custom(IdError::unknown("word", word, known)),
        }
    }

    fn unknown_field(field: &str, known: &'static [&'static str]) -> Self {
        Self::custom(IdError::unknown("field", field, known))
    }

    fn missing_field(field: &'static str) -> Self {
        Self { lacks_a_field: true, ..Self::custom(format!("this needs the field \"{field}\"")) }
    }
}

#[derive(Clone, Copy)]
struct Reader<'a> {
    node: &'a Node,
    left_out: &'a HashSet<*const Node>,
}

impl<'a> Reader<'a> {
    fn of(self, node: &'a Node) -> Self {
        Self { node, ..self }
    }

    fn read<'de, S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Misfit> {
        seed.deserialize(self).map_err(|misfit| misfit.at(self.node))
    }

    fn keeps(self, part: &Node) -> bool {
        !self.left_out.contains(&std::ptr::from_ref(part))
    }

    fn wants(self, what: impl fmt::Display) -> Misfit {
        match &self.node.value {
            Value::Word(word) | Value::Tuple(Some(word), _) | Value::Struct(Some(word), _) if is_a_patch_word(word) => {
                Misfit::unknown_variant(word, &[])
            }
            _ => Misfit::custom(format!("write {what} here")),
        }
    }

    fn number(self) -> Option<f64> {
        match &self.node.value {
            Value::Number(number) => Some(*number),
            Value::Text(text) => text.trim().parse().ok(),
            _ => None,
        }
    }

    fn fixed<'de, V: Visitor<'de>>(self, items: &'a [Node], wanted: usize, visitor: V) -> Result<V::Value, Misfit> {
        if items.len() != wanted {
            return Err(Misfit::custom(format!("this takes {}, not {}", counted(wanted, "value"), items.len())));
        }
        visitor.visit_seq(Items { reader: self, items: items.iter(), is_a_list: false })
    }

    fn fields<'de, V: Visitor<'de>>(
        self,
        pairs: &'a [(Node, Node)],
        names: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Misfit> {
        visitor.visit_map(Pairs { reader: self, pairs: pairs.iter(), names, value: None }).map_err(|misfit| {
            let is_an_echo =
                misfit.lacks_a_field && misfit.spot.is_none() && pairs.iter().any(|own| !self.keeps(&own.1));
            Misfit { is_an_echo: misfit.is_an_echo || is_an_echo, ..misfit }
        })
    }
}

/// `word` as `known` has it, in any letter case.
fn spelled<'a>(word: &'a str, known: &[&'a str]) -> &'a str {
    let exact = known.iter().find(|own| **own == word);
    exact.or_else(|| known.iter().find(|own| own.eq_ignore_ascii_case(word))).copied().unwrap_or(word)
}

macro_rules! whole_numbers {
    ($($method:ident: $whole:ty),*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misfit> {
            let (least, most) = (<$whole>::MIN, <$whole>::MAX);
            match self.number().filter(|own| own.fract() == 0.0) {
                Some(own) if (least as f64..=most as f64).contains(&own) => visitor.visit_i64(own as i64),
                Some(_) => Err(self.wants(format!("a whole number from {least} to {most}"))),
                None => Err(self.wants("a whole number")),
            }
        }
    )*};
}

impl<'de> de::Deserializer<'de> for Reader<'_> {
    type Error = Misfit;

    whole_numbers!(deserialize_u8: u8, deserialize_u16: u16, deserialize_u32: u32, deserialize_u64: u32);
    whole_numbers!(deserialize_i8: i8, deserialize_i16: i16, deserialize_i32: i32, deserialize_i64: i32);
    forward_to_deserialize_any!(char bytes byte_buf f64 unit unit_struct identifier);

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Misfit> {
        Err(Misfit::custom("nothing can be written here"))
    }

    /// Only a field that its entry lacks would be passed over.
    fn deserialize_ignored_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Misfit> {
        Err(Misfit::custom("there is no such field"))
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misfit> {
        let written = self.node.to_string().to_lowercase();
        visitor.visit_bool(written.parse().map_err(|_| self.wants("true or false"))?)
    }

    fn deserialize_f32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misfit> {
        let number = self.number().filter(|own| own.abs() <= LARGEST_FRACTION);
        visitor.visit_f64(number.ok_or_else(|| self.wants(format!("a number within {LARGEST_FRACTION} of zero")))?)
    }

    fn deserialize_str<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misfit> {
        match &self.node.value {
            Value::Text(text) => visitor.visit_str(text),
            Value::Number(number) => visitor.visit_string(number.to_string()),
            _ => Err(self.wants("a text in double quotes")),
        }
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misfit> {
        self.deserialize_str(visitor)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misfit> {
        match &self.node.value {
            Value::Word(word) if word == "None" => visitor.visit_none(),
            _ => visitor.visit_some(self),
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, name: &'static str, visitor: V) -> Result<V::Value, Misfit> {
        match &self.node.value {
            Value::Tuple(own, items)
                if let ([inner], true) = (&items[..], own.as_ref().is_none_or(|own| own == name)) =>
            {
                visitor.visit_newtype_struct(self.of(inner)).map_err(|misfit| misfit.at(inner))
            }
            _ => visitor.visit_newtype_struct(self),
        }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misfit> {
        let Value::List(items) = &self.node.value else { return Err(self.wants("a list in square brackets")) };
        visitor.visit_seq(Items { reader: self, items: items.iter(), is_a_list: true })
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value, Misfit> {
        self.deserialize_tuple_struct("", length, visitor)
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, Misfit> {
        match &self.node.value {
            Value::Tuple(own, items) if own.as_ref().is_none_or(|own| own == name) => {
                self.fixed(items, length, visitor)
            }
            Value::List(items) => self.fixed(items, length, visitor),
            _ => Err(self.wants(format!("{} in round brackets", counted(length, "value")))),
        }
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Misfit> {
        let Value::Map(pairs) = &self.node.value else { return Err(self.wants("keys and values in curly brackets")) };
        self.fields(pairs, &[], visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        name: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Misfit> {
        let is_so_named = |own: &Option<String>| own.as_ref().is_none_or(|own| own == name);
        match &self.node.value {
            Value::Struct(own, pairs) if is_so_named(own) => self.fields(pairs, fields, visitor),
            Value::Tuple(own, items) if is_so_named(own) && items.is_empty() => self.fields(&[], fields, visitor),
            _ => Err(self.wants(format!("fields in round brackets, such as ({}: …),", fields.first().unwrap_or(&"")))),
        }
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        words: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Misfit> {
        match &self.node.value {
            Value::Word(word) | Value::Tuple(Some(word), _) | Value::Struct(Some(word), _) => {
                visitor.visit_enum(Variant { reader: self, word: spelled(word, words) })
            }
            Value::Text(text) if words.contains(&spelled(text, words)) => Err(Misfit::custom(format!(
                "this is a word and not a text; write {} with no quotes",
                spelled(text, words)
            ))),
            _ => Err(Misfit::custom(format!("a word belongs here; the choices are {}", words.join(", ")))),
        }
    }
}

struct Items<'a> {
    reader: Reader<'a>,
    items: std::slice::Iter<'a, Node>,
    /// So that it can be read with an item left out.
    is_a_list: bool,
}

impl<'de> de::SeqAccess<'de> for Items<'_> {
    type Error = Misfit;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, Misfit> {
        let Some(item) = self.items.find(|item| self.reader.keeps(item)) else { return Ok(None) };
        self.reader.of(item).read(seed).map(Some).map_err(|own| if self.is_a_list { own.within(item) } else { own })
    }
}

struct Pairs<'a> {
    reader: Reader<'a>,
    pairs: std::slice::Iter<'a, (Node, Node)>,
    /// Of the fields. A map has none.
    names: &'static [&'static str],
    value: Option<&'a Node>,
}

impl<'de> de::MapAccess<'de> for Pairs<'_> {
    type Error = Misfit;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, Misfit> {
        let Some((key, value)) = self.pairs.find(|(_, value)| self.reader.keeps(value)) else { return Ok(None) };
        self.value = Some(value);
        let read = match &key.value {
            Value::Word(field) if !self.names.is_empty() => {
                seed.deserialize(spelled(field, self.names).into_deserializer())
            }
            _ => seed.deserialize(self.reader.of(key)),
        };
        read.map(Some).map_err(|misfit| misfit.at(key).within(value))
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Misfit> {
        let value = self.value.take().ok_or_else(|| Misfit::custom("a value is missing"))?;
        self.reader.of(value).read(seed).map_err(|misfit| misfit.within(value))
    }
}

struct Variant<'a> {
    reader: Reader<'a>,
    word: &'a str,
}

impl<'de> de::EnumAccess<'de> for Variant<'_> {
    type Error = Misfit;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Self), Misfit> {
        Ok((seed.deserialize(IntoDeserializer::<Misfit>::into_deserializer(self.word))?, self))
    }
}

impl<'de> de::VariantAccess<'de> for Variant<'_> {
    type Error = Misfit;

    fn unit_variant(self) -> Result<(), Misfit> {
        match self.reader.node.value {
            Value::Word(_) => Ok(()),
            _ => Err(Misfit::custom(format!("{} takes no brackets", self.word))),
        }
    }

    /// The brackets of its one value may be left out, as in `Attack(sure: true)`.
    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Misfit> {
        let Reader { node, left_out } = self.reader;
        let unnamed = match &node.value {
            Value::Tuple(_, items) if let [inner] = &items[..] => return self.reader.of(inner).read(seed),
            Value::Struct(_, pairs) => node.holding(Value::Struct(None, pairs.clone())),
            _ => return Err(Misfit::custom(format!("{} takes 1 value, in round brackets", self.word))),
        };
        Reader { node: &unnamed, left_out }.read(seed).map_err(|misfit| Misfit { part: None, ..misfit })
    }

    fn tuple_variant<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value, Misfit> {
        match &self.reader.node.value {
            Value::Tuple(_, items) if items.len() == length => self.reader.fixed(items, length, visitor),
            _ => Err(Misfit::custom(format!("{} takes {}, in round brackets", self.word, counted(length, "value")))),
        }
    }

    fn struct_variant<V: Visitor<'de>>(self, fields: &'static [&'static str], visitor: V) -> Result<V::Value, Misfit> {
        match &self.reader.node.value {
            Value::Struct(_, pairs) => self.reader.fields(pairs, fields, visitor),
            Value::Tuple(_, items) if items.is_empty() => self.reader.fields(&[], fields, visitor),
            _ => {
                Err(Misfit::custom(format!("{} takes the fields {}, in round brackets", self.word, fields.join(", "))))
            }
        }
    }
}
