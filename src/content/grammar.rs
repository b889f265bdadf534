//! Articles, plurals and lists, for every sentence that is put together from names.

use std::fmt::Display;

use super::{
    files::{Content, CreatureId},
    tables::Naming,
};

const ARTICLES: [&str; 3] = ["the", "a", "an"];
/// Whole words, with their plurals.
const IRREGULAR: [(&str, &str); 16] = [
    ("child", "children"),
    ("deer", "deer"),
    ("fish", "fish"),
    ("foot", "feet"),
    ("goose", "geese"),
    ("hero", "heroes"),
    ("knife", "knives"),
    ("life", "lives"),
    ("magus", "magi"),
    ("mouse", "mice"),
    ("ox", "oxen"),
    ("shaman", "shamans"),
    ("human", "humans"),
    ("sheep", "sheep"),
    ("staff", "staves"),
    ("tooth", "teeth"),
];
/// The first ending that fits a word, and what takes its place.
const ENDINGS: [(&str, &str); 15] = [
    ("folk", "folk"),
    ("man", "men"),
    ("lf", "lves"),
    ("arf", "arves"),
    ("eaf", "eaves"),
    ("thief", "thieves"),
    ("ay", "ays"),
    ("ey", "eys"),
    ("oy", "oys"),
    ("y", "ies"),
    ("ch", "ches"),
    ("sh", "shes"),
    ("s", "ses"),
    ("x", "xes"),
    ("z", "zes"),
];
const SMALL_NUMBERS: [&str; 10] = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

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

/// The article that `name` begins with, and the rest of it.
fn split_article(name: &str) -> Option<(&'static str, &str)> {
    let (first, rest) = name.split_once(' ')?;
    ARTICLES.into_iter().find(|article| first.eq_ignore_ascii_case(article)).map(|article| (article, rest))
}

fn without_article(name: &str) -> &str {
    split_article(name).map_or(name, |(_, rest)| rest)
}

/// "the Tent", and "the First Bridle" for "The First Bridle".
pub fn the(name: &str) -> String {
    format!("the {}", without_article(name))
}

/// "an ogre". A plural takes no article, and a name that has its own keeps that.
pub fn a(name: &str) -> String {
    if split_article(name).is_some() || is_plural(name) {
        return mid_sentence(name);
    }
    let lower = name.to_lowercase();
    let begins = |starts: &[&str]| starts.iter().any(|start| lower.starts_with(start));
    let has_vowel_sound = begins(&["hour", "honest", "honour", "heir"])
        || (begins(&["a", "e", "i", "o", "u"]) && !begins(&["uni", "use", "usu", "eu", "ewe", "one-"]));
    format!("{} {name}", if has_vowel_sound { "an" } else { "a" })
}

/// A name that needs no article, after the start of a sentence: "the Cairns", "a High Peak", "Thore".
pub fn mid_sentence(name: &str) -> String {
    split_article(name).map_or_else(|| name.to_owned(), |(article, rest)| format!("{article} {rest}"))
}

/// What comes before the word that takes the plural, that word, and what follows: "Dark ", "Book", " of Lore".
fn split_at_head(name: &str) -> (&str, &str, &str) {
    let end = [" of ", " in ", " ("].into_iter().filter_map(|joint| name.find(joint)).min().unwrap_or(name.len());
    let start = name[..end].rfind([' ', '-']).map_or(0, |gap| gap + 1);
    (&name[..start], &name[start..end], &name[end..])
}

/// Judged by its spelling: "The Cairns" is, and "Chaos" and "Darkness" are not.
pub fn is_plural(name: &str) -> bool {
    let head = split_at_head(name).1.to_lowercase();
    IRREGULAR.iter().any(|(one, many)| one != many && head == *many)
        || (head.ends_with('s') && !["ss", "us", "is", "os", "gas", "'s"].iter().any(|ending| head.ends_with(ending)))
}

/// The form of a verb that goes with `name`: `agreeing("The Cairns", "is", "are")`.
pub fn agreeing<'a>(name: &str, one: &'a str, several: &'a str) -> &'a str {
    if is_plural(name) { several } else { one }
}

/// "Wolves", "Books of Lore". It drops any article, and leaves a plural as it is.
pub fn plural(name: &str) -> String {
    let name = without_article(name);
    if is_plural(name) {
        return name.to_owned();
    }
    let (before, head, after) = split_at_head(name);
    let lower = head.to_ascii_lowercase();
    let whole = IRREGULAR.iter().find(|(one, _)| lower == *one);
    let (old, new) = whole.or_else(|| ENDINGS.iter().find(|(old, _)| lower.ends_with(old))).unwrap_or(&("", "s"));
    // The letters that the two share keep their case.
    let shared = old.bytes().zip(new.bytes()).take_while(|(old, new)| old == new).count();
    format!("{before}{}{}{after}", &head[..head.len() - old.len() + shared], &new[shared..])
}

/// "1 arena", "2 arenas", "1d3 rounds".
pub fn counted(count: impl Display, noun: &str) -> String {
    match count.to_string() {
        count if count == "1" => format!("1 {noun}"),
        count => format!("{count} {}", plural(noun)),
    }
}

impl Content {
    /// Whether it is one person, and so takes no article. So is one that house rules tell apart by a number.
    pub(crate) fn has_personal_name(&self, id: CreatureId) -> bool {
        let own = &self.creatures[id];
        own.naming == Naming::Personal || own.name.ends_with(|last: char| last.is_ascii_digit())
    }

    /// "a goblin", "two wolves", "12 goblins", "Marl the Axe".
    pub(crate) fn creature_count(&self, id: CreatureId, count: usize) -> String {
        let own = &self.creatures[id];
        let noun = if own.naming == Naming::Common { own.name.to_lowercase() } else { own.name.clone() };
        match (self.has_personal_name(id), count, SMALL_NUMBERS.get(count)) {
            (true, 1, _) => mid_sentence(&own.name),
            (true, ..) => format!("{} ×{count}", own.name),
            (false, 1, _) => a(&noun),
            (false, _, Some(number)) => format!("{number} {}", plural(&noun)),
            (false, _, None) => counted(count, &noun),
        }
    }

    /// "the Troll", "Marl the Axe".
    pub(crate) fn the_creature(&self, id: CreatureId) -> String {
        let name = &self.creatures[id].name;
        if self.has_personal_name(id) { mid_sentence(name) } else { the(name) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::files::Content;

    #[test]
    fn no_article_is_doubled() {
        assert_eq!(
            ["Tent", "The First Bridle", "A Week's Rations", "Thorn"].map(the),
            ["the Tent", "the First Bridle", "the Week's Rations", "the Thorn"]
        );
        assert_eq!(
            ["ogre", "unicorn", "hour", "The First Bridle", "Lost Keys", "Chaos Magus"].map(a),
            ["an ogre", "a unicorn", "an hour", "the First Bridle", "Lost Keys", "a Chaos Magus"]
        );
        assert_eq!(["The Inn", "A High Peak", "Thore"].map(mid_sentence), ["the Inn", "a High Peak", "Thore"]);
    }

    #[test]
    fn plurals_follow_english() {
        let pairs = "Wolf:Wolves,Deer:Deer,Chaos Magus:Chaos Magi,Pony:Ponies,day:days,hex:hexes,Shaman:Shamans,\
            Swordsman:Swordsmen,Book of Lore:Books of Lore,Lost Keys:Lost Keys,Ox:Oxen,Ωμέγα:Ωμέγαs";
        for (one, many) in pairs.split(',').filter_map(|pair| pair.split_once(':')) {
            assert_eq!(plural(one), many);
        }
        assert_eq!([0, 1, 2].map(|count| counted(count, "arena")), ["0 arenas", "1 arena", "2 arenas"]);
        assert_eq!(["The Cairns", "Marsh gas", "Book of Wings", "teeth"].map(is_plural), [true, false, false, true]);
    }

    #[test]
    fn creatures_are_counted_by_kind_and_people_by_name() {
        let content = Content::built_in();
        for (id, count, words) in [
            ("goblin", 1, "a goblin"),
            ("goblin", 12, "12 goblins"),
            ("wolf", 2, "two wolves"),
            ("bats", 1, "a bat swarm"),
            ("chaos-magus", 1, "a Chaos Magus"),
            ("rogue-1", 1, "Marl the Axe"),
        ] {
            assert_eq!(content.creature_count(id.parse().unwrap(), count), words);
        }
        let named = ["troll", "rogue-1"].map(|id| content.the_creature(id.parse().unwrap()));
        assert_eq!(named, ["the Troll", "Marl the Axe"]);
    }
}
