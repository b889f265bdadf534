//! Checks of stories, rooms, delves and histories.

use std::collections::BTreeSet;

use super::{
    CheckResult, are_distinct, count, need,
    realm::fighters,
    vocabulary::{road_effects, traits},
    within,
};
use crate::content::{
    Blank, Delve, Fate, HeroFit, HistoryEntry, MOST_DEPTH, Part, Story, StoryChoice, StoryCost, StoryKey, StoryNeed,
    StoryOccasion, StoryOutcome, StoryText, TagId,
    files::Content,
    tables::{Epilogues, Trait},
    values::Effect,
};

const MOST_STAGED: usize = 3;
/// The widest delve has so many rooms at one depth.
const LEAST_ROOMS: usize = 4;

pub fn set_tags(content: &Content) -> BTreeSet<TagId> {
    let stories = content.stories.iter().map(|(_, own)| own).chain(content.rooms.iter().map(|(_, own)| own));
    let stories = stories.chain(content.episodes.iter().map(|(_, own)| own));
    let of_missions = content.missions.iter().flat_map(|(_, own)| own.tags.iter().copied());
    stories.flat_map(Story::outcomes).flat_map(|own| own.tags.iter().copied()).chain(of_missions).collect()
}

pub fn are_set(set_tags: &BTreeSet<TagId>, asked: impl IntoIterator<Item = TagId>) -> CheckResult {
    let unset = asked.into_iter().find(|tag| !set_tags.contains(tag));
    unset.map_or(Ok(()), |tag| Err(format!("asks for the tag \"{tag}\", which no story sets")))
}

pub fn story(content: &Content, set_tags: &BTreeSet<TagId>, story: &Story) -> CheckResult {
    need(story.room.is_none() && story.depth().is_none(), "is a room, which belongs in rooms.ron")?;
    need(!story.on.contains(&StoryOccasion::Episode), "is an episode, which belongs in episodes.ron")?;
    need(!story.on.is_empty(), "has nothing in `on`, and so is never told")?;
    are_set(set_tags, story.tags_asked())?;
    if story.is_of_dying() {
        dying(story)?;
    } else {
        need(story.outcomes().all(|own| own.fate.is_none()), "has a fate, which only a story on Dying can have")?;
    }
    either(content, story)
}

pub fn room(content: &Content, room: &Story) -> CheckResult {
    need(room.room.is_some() && room.on.len() == 1, "needs `room`, and `on: [Room(depth)]`")?;
    within("a depth", room.depth().unwrap_or_default(), 1..=MOST_DEPTH.into())?;

    suits_any_party(content, room)
}

pub fn episode(content: &Content, episode: &Story) -> CheckResult {
    need(episode.room.is_none() && episode.on == [StoryOccasion::Episode], "needs `on: [Episode]`, and no `room`")?;

    suits_any_party(content, episode)
}

fn suits_any_party(content: &Content, story: &Story) -> CheckResult {
    let is_ranked = |fit: &HeroFit| matches!(fit, HeroFit::Best(_) | HeroFit::Worst(_));
    need(
        story.needs.is_empty()
            && has_only_a_hero(story)
            && story.cast.hero.len() <= 1
            && story.cast.hero.iter().all(is_ranked),
        "must suit any party: it can have no needs, and no cast but a hero who is Best or Worst at one thing",
    )?;
    need(story.outcomes().all(|own| own.fate.is_none()), "has a fate, which only a story on Dying can have")?;
    either(content, story)
}

fn has_only_a_hero(story: &Story) -> bool {
    let cast = &story.cast;
    cast.other.is_none() && cast.native.is_none() && !cast.hireling && !cast.rival
}

/// It is told while the field is still set, where nothing can be rolled and no time can pass.
fn dying(story: &Story) -> CheckResult {
    need(
        story.on.iter().all(|on| matches!(on, StoryOccasion::Dying(_))),
        "is on Dying, and so can be on nothing else",
    )?;
    need(has_only_a_hero(story), "is on Dying, and so can cast only the hero")?;
    let is_at_once = |effect: &Effect| {
        use Effect::*;
        matches!(effect, Gold(_) | Fame(_) | Notoriety(_) | Spoil(_) | Regard(..) | Lead | Weakness | Heal(_) | Cure)
            || matches!(effect, Curse | Tire(_) | Inspire(_) | Experience(_) | Earn(_) | Shed(_) | Inflict(..))
    };
    if let Some(effect) = story.outcomes().flat_map(StoryOutcome::all_effects).find(|own| !is_at_once(own)) {
        return Err(format!("has {}, which cannot happen while a hero is dying", <&str>::from(effect)));
    }
    let is_plain = |choice: &StoryChoice| {
        choice.test.is_none() && !choice.costs.iter().any(|cost| matches!(cost, StoryCost::Leagues(_)))
    };
    need(story.choices.iter().all(is_plain), "is on Dying, and so can have no test and cost no leagues")
}

fn either(content: &Content, story: &Story) -> CheckResult {
    count("choices", story.choices.len(), 2..=4)?;
    count("figures in its scene", story.scene.figures.len(), 0..=MOST_STAGED)?;
    count("props in its scene", story.scene.props.len(), 0..=MOST_STAGED)?;
    within("a weight", story.weight, 0..=10_000)?;
    let is_open = |choice: &StoryChoice| {
        choice.key.is_none()
            && choice.then.fate != Some(Fate::HoldsTheRear)
            && choice.costs.iter().all(|cost| matches!(cost, StoryCost::Leagues(_)))
    };
    need(story.choices.iter().any(is_open), "needs a choice that any party can take: no key, and no cost but leagues")?;
    fillable(story, None, &story.text)?;
    story.choices.iter().try_for_each(|own| choice(content, story, own))
}

fn choice(content: &Content, story: &Story, choice: &StoryChoice) -> CheckResult {
    fillable(story, None, &choice.label)?;
    need(choice.test.is_some() == choice.otherwise.is_some(), "has a choice with only one of `test` and `otherwise`")?;
    need(are_distinct(choice.costs.iter().map(std::mem::discriminant)), "has a choice with two costs of one kind")?;
    need(
        !choice.costs.contains(&StoryCost::Treasure) || story.is_about_a_treasure(),
        "costs a treasure, and so needs Carries, CarriesTreasure or CarriesGreat",
    )?;
    let tests_other = matches!(choice.test, Some((Part::Other, ..)));
    choice.outcomes().try_for_each(|outcome| {
        need(!outcome.text.is_empty(), "has an outcome with no text")?;
        fillable(story, Some(choice), &outcome.text)?;
        let binds = |effect: &Effect| matches!(effect, Effect::Earn(id) if content.histories[*id].kind.is_a_bond());
        let needs_other = tests_other || !outcome.other.is_empty() || outcome.all_effects().any(binds);
        need(!needs_other || story.cast.other.is_some(), "uses a second hero, but casts no `other`")?;
        need(outcome.natives == 0 || story.cast.native.is_some(), "moves `natives`, but casts no `native`")?;
        need(outcome.rivals == 0 || story.cast.rival, "moves `rivals`, but casts no `rival`")?;
        within("steps of regard", outcome.natives, -3..=3).and(within("steps of regard", outcome.rivals, -3..=3))?;
        let effects = Vec::from_iter(outcome.all_effects().cloned());
        let fights = |effect: &Effect| if let Effect::Fight(meeting) = effect { Some(*meeting) } else { None };
        effects.iter().flat_map(Effect::with_nested).filter_map(fights).try_for_each(|own| fighters(content, own))?;
        need(!outcome.everyone.iter().any(|own| fights(own).is_some()), "has a Fight for each of `everyone`")?;
        road_effects(&effects)
    })
}

/// `choice` is given for the text of one of its outcomes.
fn fillable(story: &Story, choice: Option<&StoryChoice>, text: &StoryText) -> CheckResult {
    let is_filled = |blank: &Blank| match blank {
        Blank::Hero | Blank::Region => true,
        Blank::Other => story.cast.other.is_some(),
        Blank::Doer => choice.is_some(),
        Blank::Hireling => story.cast.hireling,
        Blank::Native | Blank::Natives => story.cast.native.is_some(),
        Blank::Rival | Blank::Rivals => story.cast.rival,
        Blank::Fallen => story.needs.iter().any(|own| matches!(own, StoryNeed::Mourning)),
        Blank::Treasure => story.is_about_a_treasure(),
        Blank::Spell => choice.is_some_and(|own| matches!(own.key, Some(StoryKey::Spell(_) | StoryKey::Rune(_)))),
    };
    only(text, is_filled)
}

fn only(text: &StoryText, is_filled: impl Fn(&Blank) -> bool) -> CheckResult {
    match text.blanks().find(|blank| !is_filled(blank)) {
        Some(blank) => Err(format!("has {{{blank}}} in a text where nothing fills it")),
        None => Ok(()),
    }
}

pub fn delve(content: &Content, delve: &Delve) -> CheckResult {
    need(are_distinct(delve.rooms.iter().chain(&delve.secrets)), "has a delve that names a room twice")?;
    (1..=MOST_DEPTH).try_for_each(|depth| {
        let rooms = delve.rooms.iter().filter(|id| content.rooms[**id].depth() == Some(depth)).count();
        need(
            rooms >= LEAST_ROOMS,
            format_args!("has a delve with {rooms} rooms of depth {depth}; it needs {LEAST_ROOMS}"),
        )
    })
}

pub fn history(content: &Content, entry: &HistoryEntry) -> CheckResult {
    let is_filled = |blank: &Blank| *blank == Blank::Hero || (*blank == Blank::Other && entry.kind.is_a_bond());
    only(&entry.text, is_filled).and(only(&entry.epilogue, is_filled))?;
    let misplaced = entry.traits.iter().any(|own| matches!(own, Trait::Grants(_) | Trait::Barred(_)));
    need(!misplaced, "has Grants or Barred, which work only in a condition").and(traits(content, &entry.traits))
}

pub fn epilogues(own: &Epilogues) -> CheckResult {
    [&own.won, &own.lost, &own.dead]
        .into_iter()
        .flatten()
        .try_for_each(|text| only(text, |blank| *blank == Blank::Hero))
}
