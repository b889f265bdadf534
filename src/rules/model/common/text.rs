//! Lists and names, in words.

/// "a, b and c".
pub fn listed(items: impl IntoIterator<Item = impl ToString>) -> String {
    let mut items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} and {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Each different thing, in the order first seen, and how many there are.
pub fn stacked<T: PartialEq + Copy>(things: &[T]) -> Vec<(T, usize)> {
    let firsts = things.iter().enumerate().filter(|(at, thing)| !things[..*at].contains(thing));
    firsts.map(|(_, thing)| (*thing, things.iter().filter(|other| *other == thing).count())).collect()
}

/// Removes one `thing`, and says whether there was one.
pub fn take_from<T: PartialEq>(things: &mut Vec<T>, thing: T) -> bool {
    things.iter().position(|other| *other == thing).map(|at| things.remove(at)).is_some()
}
