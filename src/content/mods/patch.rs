//! The words with which a mod changes part of an entry: `Change`, `Add` and `Remove`.

use super::{
    node::{Layer, Node, Slip, Value},
    report::ModReport,
};
use crate::content::{
    counted,
    files::{MAX_ENTRIES, MAX_ITEMS, too_many},
};

const CHANGE: &str = "Change";
const ADD: &str = "Add";
const REMOVE: &str = "Remove";

pub fn is_a_patch_word(word: &str) -> bool {
    [CHANGE, ADD, REMOVE].iter().any(|own| own.eq_ignore_ascii_case(word))
}

fn is_a_partial_patch(node: &Node) -> bool {
    matches!(&node.value, Value::Tuple(Some(word), _) | Value::Struct(Some(word), _) if is_a_patch_word(word))
}

pub enum Patch<'a> {
    Replace,
    Remove,
    Fields(&'a [(Node, Node)]),
    /// Of a map, or the places in a list.
    Keys(&'a [(Node, Node)]),
    Add(&'a [Node]),
    Withdraw(&'a [Node]),
    /// Patches, one after another.
    Several(&'a [Node]),
}

impl<'a> Patch<'a> {
    pub fn of(node: &'a Node) -> Result<Self, Slip> {
        let is = |word: &str, wanted: &str| word.eq_ignore_ascii_case(wanted);
        Ok(match &node.value {
            Value::Word(word) if is(word, REMOVE) => Self::Remove,
            Value::Struct(Some(word), fields) if is(word, CHANGE) => Self::Fields(fields),
            Value::Tuple(Some(word), items) if is_a_patch_word(word) => {
                match (&items[..], items.first().map(|own| &own.value)) {
                    ([], _) if is(word, CHANGE) => Self::Fields(&[]),
                    ([_], Some(Value::Struct(None, fields))) if is(word, CHANGE) => Self::Fields(fields),
                    ([_], Some(Value::Map(pairs))) if !is(word, REMOVE) => Self::Keys(pairs),
                    ([_], Some(Value::List(items))) if is(word, ADD) => Self::Add(items),
                    ([_], Some(Value::List(items))) if is(word, REMOVE) => Self::Withdraw(items),
                    _ if is(word, CHANGE) && items.iter().all(is_a_partial_patch) => Self::Several(items),
                    _ if is(word, CHANGE) => {
                        return Err(
                            node.slip("Change takes fields, as in Change(fame: 3), or keys, as in Change({1: …})")
                        );
                    }
                    _ => {
                        return Err(
                            node.slip(format!("{word} takes a list in square brackets, as in {word}([\"rage\"])"))
                        );
                    }
                }
            }
            _ => Self::Replace,
        })
    }
}

pub struct Patcher<'a> {
    pub report: &'a mut ModReport,
    /// Such as `creatures.ron "ogre"`, and then the fields down to the one in hand.
    pub path: Vec<String>,
}

impl Patcher<'_> {
    /// Gives what stands there afterwards. A patch that does not fit is reported, and changes nothing.
    pub fn apply(&mut self, old: Option<Node>, new: &Node) -> Option<Node> {
        match (Patch::of(new), old) {
            (Ok(Patch::Replace), old) => {
                old.filter(|old| old != new).inspect(|old| self.note_any_clash(old, new));
                Some(new.clone())
            }
            (Ok(Patch::Several(patches)), old) => patches.iter().fold(old, |old, patch| self.apply(old, patch)),
            (Ok(Patch::Remove), Some(old)) => {
                self.note_any_clash(&old, new);
                None
            }
            (Ok(Patch::Remove | Patch::Withdraw(_)), None) => {
                self.report.warn(new.slip("there is nothing here to remove"));
                None
            }
            (Ok(patch), old) => {
                let blank = match patch {
                    Patch::Fields(_) => Value::Struct(None, Vec::new()),
                    Patch::Keys(_) => Value::Map(Vec::new()),
                    _ => Value::List(Vec::new()),
                };
                let mut node = old.unwrap_or_else(|| new.holding(blank));
                if let Err(slip) = self.alter(&mut node, &patch, new) {
                    self.report.refuse(slip);
                }
                Some(node)
            }
            (Err(slip), old) => {
                self.report.refuse(slip);
                old
            }
        }
    }

    fn alter(&mut self, node: &mut Node, patch: &Patch, written: &Node) -> Result<(), Slip> {
        match (&mut node.value, patch) {
            (_, Patch::Fields([])) => return Ok(()),
            // Such as `Creatures([…])`, whose one value is what is meant.
            (Value::Tuple(Some(_), items), _) if items.len() == 1 => return self.alter(&mut items[0], patch, written),
            (Value::Tuple(name, items), Patch::Fields(_)) if items.is_empty() => {
                node.value = Value::Struct(name.take(), Vec::new());
                return self.alter(node, patch, written);
            }
            (Value::Struct(_, pairs), Patch::Fields(changes)) | (Value::Map(pairs), Patch::Keys(changes)) => {
                self.alter_pairs(pairs, changes);
                if pairs.len() > MAX_ENTRIES {
                    return Err(written.slip(too_many("a table", MAX_ENTRIES, "entries")));
                }
            }
            (Value::List(items) | Value::Tuple(_, items), Patch::Keys(changes)) => self.alter_places(items, changes)?,
            (Value::List(items), Patch::Add(more)) if items.len() + more.len() > MAX_ITEMS => {
                return Err(written.slip(too_many("a list", MAX_ITEMS, "items")));
            }
            (Value::List(items), Patch::Add(more)) => items.extend_from_slice(more),
            (Value::List(items), Patch::Withdraw(unwanted)) => self.withdraw(items, unwanted),
            (Value::List(_) | Value::Tuple(..), _) => {
                return Err(written.slip("this is a list; change an item by its place, as in Change({1: …})"));
            }
            (Value::Map(_), _) => {
                return Err(written.slip("this has keys; write Change({key: …}) or Change({key: Remove})"));
            }
            (Value::Struct(..), _) => return Err(written.slip("this has fields; write Change(field: …)")),
            _ => return Err(written.slip(format!("this is {}, which has no parts; give a new value", node.quoted()))),
        }
        // What the whole now lacks is the patch's doing.
        node.spot = written.spot.clone();
        Ok(())
    }

    fn apply_within(&mut self, key: &Node, old: Option<Node>, new: &Node) -> Option<Node> {
        self.path.push(key.quoted());
        let after = self.apply(old, new);
        self.path.pop();
        after
    }

    fn alter_pairs(&mut self, pairs: &mut Vec<(Node, Node)>, changes: &[(Node, Node)]) {
        let mut all: indexmap::IndexMap<_, _> =
            pairs.drain(..).map(|(key, own)| (key.as_key(), (key, Some(own)))).collect();
        for (key, new) in changes {
            let (_, slot) = all.entry(key.as_key()).or_insert_with(|| (key.clone(), None));
            *slot = self.apply_within(key, slot.take(), new);
        }
        pairs.extend(all.into_values().filter_map(|(key, own)| Some((key, own?))));
    }

    fn alter_places(&mut self, items: &mut Vec<Node>, changes: &[(Node, Node)]) -> Result<(), Slip> {
        let place_of = |key: &Node| match key.value {
            Value::Number(place) if place.fract() == 0.0 && (1.0..=items.len() as f64).contains(&place) => {
                Ok(place as usize - 1)
            }
            _ => Err(key.slip(format!(
                "the list has {}; give the place of one, counting from 1",
                counted(items.len(), "item")
            ))),
        };
        let places = changes.iter().map(|(key, _)| place_of(key)).collect::<Result<Vec<_>, _>>()?;
        let mut slots = Vec::from_iter(items.drain(..).map(Some));
        for (place, (key, new)) in places.into_iter().zip(changes) {
            slots[place] = self.apply_within(key, slots[place].take(), new);
        }
        items.extend(slots.into_iter().flatten());
        Ok(())
    }

    fn withdraw(&mut self, items: &mut Vec<Node>, unwanted: &[Node]) {
        let mut keys = Vec::from_iter(items.iter().map(Node::as_key));
        for one in unwanted {
            let wanted = one.as_key();
            match keys.iter().position(|key| *key == wanted) {
                Some(at) => {
                    keys.remove(at);
                    self.note_any_clash(&items.remove(at), one);
                }
                None => self.report.warn(one.slip("this is not in the list, so there is nothing to remove")),
            }
        }
    }

    fn note_any_clash(&mut self, old: &Node, new: &Node) {
        let mut losers = Vec::new();
        old.each(&mut |part| {
            if ![&Layer::BuiltIn, new.layer()].contains(&part.layer()) && !losers.contains(&part.layer()) {
                losers.push(part.layer());
            }
        });
        losers.into_iter().for_each(|loser| self.report.clash(self.path.join(" "), loser, new.layer()));
    }
}
