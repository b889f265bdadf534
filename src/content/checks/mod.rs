//! What must hold of the tables beyond their types, so that no data can make the rules panic, hang or ignore it.

mod campaign;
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

pub const MAX_WOUND_BOXES: i32 = 30;
pub const MAX_FIGURES_A_SIDE: usize = 40;
pub const MAX_HEROES: usize = 4;
pub const MAX_AMOUNT: i32 = 10_000;

/// An entry that cannot be played with.
pub struct Flaw {
    pub kind: &'static str,
    pub id: String,
    /// Follows the entry's name in a sentence.
    pub cause: String,
}

type CheckResult = Result<(), String>;

/// Later checks use the rules' own functions, and so count on the earlier ones.
pub fn check(content: &Content) -> Result<(), Flaw> {
    each(&content.numbers, |id, number| rule_number(content, id, number.value))?;
    each(&content.difficulties, |_, own| new_numbers(content, &own.numbers))?;
    each(&content.ladder, |_, own| new_numbers(content, &own.numbers))?;
    each(&content.quests, |_, own| quest(content, own))?;
    each(&content.abilities, |_, own| vocabulary::ability(content, own))?;
    each(&content.conditions, |_, own| vocabulary::condition(content, own))?;
    each(&content.runes, |id, own| magic::rune(content, id, own))?;
    each(&content.spells, |_, own| magic::spell(content, own))?;
    each(&content.items, |_, own| figures::item(own))?;
    each(&content.creatures, |_, own| figures::creature(own))?;
    each(&content.heroes, |_, own| figures::hero(content, own))?;
    each(&content.parties, |_, own| count("heroes", own.heroes.len(), 1..=MAX_HEROES))?;
    each(&content.groups, |_, own| figures::group(content, own))?;
    each(&content.meetings, |_, own| figures::meeting(content, own))?;
    each(&content.encounters, |watch, own| realm::rows(watch, own))?;
    each(&content.places, |_, own| realm::place(content, own))?;
    each(&content.features, |_, own| vocabulary::feature(content, own))?;
    each(&content.lairs, |_, own| realm::lair(content, own))?;
    each(&content.saga, |_, own| campaign::chapter(content, own))?;
    each(&content.missions, |_, own| campaign::mission(content, own))?;
    each(&content.goals, |_, own| campaign::aid(&own.aid))?;
    each(&content.deeds, |_, own| campaign::deed(content, own))?;
    each(&content.episodes, |_, own| stories::episode(content, own))?;
    each(&content.bands, |_, own| realm::band(content, own))?;
    each(&content.contracts, |_, own| realm::contract(content, own))?;
    each(&content.rivals, |_, own| realm::rival(own))?;
    each(&content.histories, |_, own| stories::history(content, own))?;
    each(&content.stories, |_, own| stories::story(content, own))?;
    each(&content.rooms, |_, own| stories::room(content, own))?;
    each(&content.delves, |_, own| stories::delve(content, own))?;
    each(&content.epilogues, |_, own| stories::epilogues(own))?;
    each(&content.seasons, |_, own| realm::season(own))?;
    each(&content.trade, |_, column| {
        let settles = |cell: &Reaction| !matches!(cell, Reaction::Trouble | Reaction::Opportunity);
        need(column.0.iter().any(settles), "needs a cell that is not rolled again")
    })
}

fn rule_number(content: &Content, id: Num, value: i32) -> CheckResult {
    within(&id.to_string(), value, id.range())?;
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

fn each<K: TableKey, V>(table: &Table<K, V>, check: impl Fn(K, &V) -> CheckResult) -> Result<(), Flaw> {
    let flaw = |id: K, cause| Flaw { kind: K::KIND, id: id.to_string(), cause };
    table.iter().try_for_each(|(id, entry)| check(id, entry).map_err(|cause| flaw(id, cause)))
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
