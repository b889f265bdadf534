//! What must hold of the tables beyond their types, so that no data can make the rules panic, hang or ignore it.

mod campaign;
mod doubts;
mod figures;
mod magic;
mod realm;
mod stories;
mod vocabulary;

use std::{collections::BTreeMap, fmt::Display, ops::RangeInclusive};

use super::{
    files::{Content, Table, TableKey},
    tables::{Reaction, ReadyQuest, Role},
    values::{Mark, Num, Sp},
};

pub use self::doubts::doubts;

pub const MAX_WOUND_BOXES: i32 = 30;
pub const MAX_FIGURES_A_SIDE: usize = 40;
pub const MAX_HEROES: usize = 4;
pub const MAX_AMOUNT: i32 = 10_000;

/// What is amiss with an entry.
#[derive(Debug, thiserror::Error)]
#[error("the {kind} \"{id}\" {cause}")]
pub struct Flaw {
    pub file: &'static str,
    kind: &'static str,
    pub id: String,
    /// Follows the entry's name in a sentence.
    cause: String,
}

type CheckResult = Result<(), String>;

/// Unless the tables are `whole`, only what needs no other entry is checked.
pub fn flaws(content: &Content, whole: bool) -> Vec<Flaw> {
    let mut flaws = Flaws::default();
    flaws.each(&content.numbers, |id, number| within(&id.to_string(), number.value, id.range()));
    flaws.each(&content.items, |_, own| figures::item(own));
    flaws.each(&content.creatures, |_, own| figures::creature(own));
    flaws.each(&content.parties, |_, own| count("heroes", own.heroes.len(), 1..=MAX_HEROES));
    flaws.each(&content.encounters, |watch, own| realm::rows(watch, own));
    flaws.each(&content.goals, |_, own| campaign::aid(&own.aid));
    flaws.each(&content.rivals, |_, own| realm::rival(own));
    flaws.each(&content.epilogues, |_, own| stories::epilogues(own));
    flaws.each(&content.seasons, |_, own| realm::season(own));
    flaws.each(&content.trade, |_, column| {
        let settles = |cell: &Reaction| !matches!(cell, Reaction::Trouble | Reaction::Opportunity);
        need(column.0.iter().any(settles), "needs a cell that is not rolled again")
    });
    if whole {
        against_other_entries(content, &mut flaws);
    }
    flaws.0
}

fn against_other_entries(content: &Content, flaws: &mut Flaws) {
    flaws.each(&content.numbers, |id, number| sites_to_loot(content, id, number.value));
    flaws.each(&content.difficulties, |_, own| new_numbers(content, &own.numbers));
    flaws.each(&content.ladder, |_, own| new_numbers(content, &own.numbers));
    flaws.each(&content.quests, |_, own| quest(content, own));
    flaws.each(&content.abilities, |_, own| vocabulary::ability(content, own));
    flaws.each(&content.conditions, |_, own| vocabulary::condition(content, own));
    flaws.each(&content.runes, |id, own| magic::rune(content, id, own));
    flaws.each(&content.spells, |_, own| magic::spell(content, own));
    // A hero's spells are worked out by the rules' own functions, which count on sound runes and spells.
    if !flaws.0.iter().any(|own| [content.numbers.file, content.runes.file, content.spells.file].contains(&own.file)) {
        flaws.each(&content.heroes, |_, own| figures::hero(content, own));
    }
    flaws.each(&content.groups, |id, own| figures::group(content, id, own));
    flaws.each(&content.meetings, |_, own| figures::meeting(content, own));
    flaws.each(&content.places, |_, own| realm::place(content, own));
    flaws.each(&content.features, |_, own| vocabulary::feature(content, own));
    flaws.each(&content.lairs, |_, own| realm::lair(content, own));
    flaws.each(&content.saga, |_, own| campaign::chapter(content, own));
    flaws.each(&content.missions, |_, own| campaign::mission(content, own));
    flaws.each(&content.deeds, |_, own| campaign::deed(content, own));
    flaws.each(&content.episodes, |_, own| stories::episode(content, own));
    flaws.each(&content.bands, |_, own| realm::band(content, own));
    flaws.each(&content.contracts, |_, own| realm::contract(content, own));
    flaws.each(&content.histories, |_, own| stories::history(content, own));
    let set_tags = stories::set_tags(content);
    flaws.each(&content.stories, |_, own| stories::story(content, &set_tags, own));
    flaws.each(&content.rooms, |_, own| stories::room(content, own));
    flaws.each(&content.delves, |_, own| stories::delve(content, own));
}

fn rule_number(content: &Content, id: Num, value: i32) -> CheckResult {
    within(&id.to_string(), value, id.range()).and(sites_to_loot(content, id, value))
}

fn sites_to_loot(content: &Content, id: Num, value: i32) -> CheckResult {
    let sites = content.places.iter().filter(|(_, place)| matches!(place.role, Role::Site { .. })).count() as i32;
    need(id != Num::SitesToLoot || value <= sites, format_args!("asks for more sites than the {sites} that there are"))
}

fn new_numbers(content: &Content, numbers: &BTreeMap<Num, i32>) -> CheckResult {
    const OF_THE_SET_UP: [Num; 4] = [Num::DefaultSeason, Num::HeroPoints, Num::MostPoints, Num::QuestPoints];
    numbers.iter().try_for_each(|(&id, &value)| {
        need(content.numbers[id].mark == Mark::House, format_args!("changes {id}, which is a source rule"))?;
        need(!OF_THE_SET_UP.contains(&id), format_args!("changes {id}, which is used before a difficulty is chosen"))?;
        rule_number(content, id, value)
    })
}

fn quest(content: &Content, quest: &ReadyQuest) -> CheckResult {
    let (all, most) = (content.num(Num::QuestPoints), content.num(Num::MostPoints));
    need(
        quest.points.is_legal(content),
        format_args!("needs {all} points, with at most {most} on each of the five goals"),
    )
}

#[derive(Default)]
struct Flaws(Vec<Flaw>);

impl Flaws {
    fn each<K: TableKey, V>(&mut self, table: &Table<K, V>, check: impl Fn(K, &V) -> CheckResult) {
        let flaw = |id: K, cause| Flaw { file: table.file, kind: K::KIND, id: id.to_string(), cause };
        self.0.extend(table.iter().filter_map(|(id, entry)| check(id, entry).err().map(|cause| flaw(id, cause))));
    }
}

fn need(holds: bool, cause: impl Display) -> CheckResult {
    if holds { Ok(()) } else { Err(cause.to_string()) }
}

fn within(what: &str, value: impl Into<i32>, range: RangeInclusive<i32>) -> CheckResult {
    let (value, least, most) = (value.into(), range.start(), range.end());
    need(range.contains(&value), format_args!("has {what} of {value}; the limits are {least} to {most}"))
}

fn count(what: &str, count: usize, range: RangeInclusive<usize>) -> CheckResult {
    let (least, most) = (range.start(), range.end());
    need(range.contains(&count), format_args!("has {count} {what}; the limits are {least} to {most}"))
}

fn amounts(values: impl IntoIterator<Item = i32>) -> CheckResult {
    values.into_iter().try_for_each(|value| within("an amount", value, 0..=MAX_AMOUNT))
}

fn cost(sp: Sp) -> CheckResult {
    within("a cost", sp.0, 1..=MAX_AMOUNT)
}

fn are_distinct<T: PartialEq>(all: impl IntoIterator<Item = T>) -> bool {
    let all = Vec::from_iter(all);
    all.iter().enumerate().all(|(at, one)| !all[..at].contains(one))
}
