//! How one version of an entry differs from another, in words.

use std::collections::HashMap;

use super::node::{Node, Value};

pub fn differences(old: &Node, new: &Node) -> Vec<String> {
    let mut found = Vec::new();
    compare("", old, new, &mut found);
    found
}

fn compare(path: &str, old: &Node, new: &Node, found: &mut Vec<String>) {
    match (&old.value, &new.value) {
        _ if old == new => {}
        (Value::Struct(one, before), Value::Struct(other, after)) if one == other => pairs(path, before, after, found),
        (Value::Map(before), Value::Map(after)) => pairs(path, before, after, found),
        (Value::Tuple(one, before), Value::Tuple(other, after))
            if let (true, [before], [after]) = (one == other, &before[..], &after[..]) =>
        {
            compare(path, before, after, found);
        }
        (Value::List(before), Value::List(after)) if before.len() == after.len() && before.iter().all(has_fields) => {
            for (place, (before, after)) in (1..).zip(before.iter().zip(after)) {
                compare(&format!("{path}item {place}, "), before, after, found);
            }
        }
        (Value::List(before), Value::List(after)) => {
            let mut gained = Vec::from_iter(after);
            let mut is_lost =
                |own: &&Node| gained.iter().position(|other| other == own).map(|at| gained.remove(at)).is_none();
            let lost = Vec::from_iter(before.iter().filter(&mut is_lost));
            if lost.is_empty() && gained.is_empty() {
                found.push(format!("{path}is in another order"));
            }
            found.extend(lost.iter().map(|own| format!("{path}loses {}", own.quoted())));
            found.extend(gained.iter().map(|own| format!("{path}gains {}", own.quoted())));
        }
        _ => found.push(format!("{path}goes from {} to {}", old.quoted(), new.quoted())),
    }
}

fn has_fields(node: &Node) -> bool {
    matches!(node.value, Value::Struct(..))
}

fn pairs(path: &str, before: &[(Node, Node)], after: &[(Node, Node)], found: &mut Vec<String>) {
    let mut gained: HashMap<_, _> = after.iter().map(|(key, own)| (key.as_key(), own)).collect();
    for (key, old) in before {
        match gained.remove(&key.as_key()) {
            Some(new) => compare(&format!("{path}{} ", key.quoted()), old, new, found),
            None => found.push(format!("{path}loses {}: {}", key.quoted(), old.quoted())),
        }
    }
    let gains = after.iter().filter(|(key, _)| gained.contains_key(&key.as_key()));
    found.extend(gains.map(|(key, new)| format!("{path}gains {}: {}", key.quoted(), new.quoted())));
}
