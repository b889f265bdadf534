//! Counting and removing the things in a list.

/// Each different thing, in the order first seen, and how many there are.
pub fn stacked<T: PartialEq + Copy>(things: &[T]) -> Vec<(T, usize)> {
    let firsts = things.iter().enumerate().filter(|(at, thing)| !things[..*at].contains(thing));
    firsts.map(|(_, thing)| (*thing, things.iter().filter(|other| *other == thing).count())).collect()
}

/// Removes one `thing`, and says whether there was one.
pub fn take_from<T: PartialEq>(things: &mut Vec<T>, thing: T) -> bool {
    things.iter().position(|other| *other == thing).map(|at| things.remove(at)).is_some()
}
