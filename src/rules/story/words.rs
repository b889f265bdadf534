//! A story's words, with the names of its cast; and its keys, costs and stakes in plain words.

use bevy::prelude::*;

use crate::{
    content::{
        Blank, Content, Effect, Fate, Gold, Leagues, Rations, StoryCost, StoryKey, StoryOutcome, StoryText, a, counted,
        regard_words, the,
    },
    rules::{
        engine::{Lookup, party_name},
        model::{
            common::Uid,
            party::Graves,
            story::{Doing, Ensemble},
        },
        realm::{here, region_name},
    },
};

/// `doing` is given for the text of an outcome. The checks of the data see that every blank can be filled.
pub fn fill(world: &World, text: &StoryText, cast: Ensemble, doing: Option<Doing>) -> String {
    let (content, name) = (world.content(), |who| world.name(who).to_owned());
    let word = |blank| match blank {
        Blank::Hero => Some(name(cast.hero)),
        Blank::Other => cast.other.map(name),
        Blank::Doer => doing.map(|own| name(own.doer)),
        Blank::Hireling => cast.hireling.map(name),
        Blank::Native => cast.native.map(|(_, who)| content.the_creature(who)),
        Blank::Natives => cast.native.map(|(group, _)| the(&content.groups[group].name)),
        Blank::Rival => cast.rival.map(|(_, who)| name(who)),
        Blank::Rivals => cast.rival.map(|(party, _)| party_name(world, party)),
        Blank::Region => Some(region_name(world, here(world))),
        Blank::Fallen => world.own::<Graves>().0.last().map(|dead| dead.name.clone()),
        Blank::Treasure => cast.treasure.map(|id| the(&content.items[id].name)),
        Blank::Spell => doing.and_then(|own| own.spell).map(|spell| spell.name(content)),
    };
    // Only house rules that changed under a saved game can leave one empty.
    text.filled(|blank| word(blank).unwrap_or_else(|| "someone".to_owned()))
}

fn either(names: impl Iterator<Item = String>) -> String {
    let mut names = Vec::from_iter(names);
    match names.pop() {
        Some(last) if !names.is_empty() => format!("{} or {last}", names.join(", ")),
        last => last.unwrap_or_default(),
    }
}

/// Follows "needs".
pub fn key_words(content: &Content, key: &StoryKey) -> String {
    match key {
        StoryKey::Calling(ids) => either(ids.iter().map(|id| a(&content.heroes[*id].title))),
        StoryKey::Item(ids) => either(ids.iter().map(|id| a(&content.items[*id].name))),
        StoryKey::Spell(ids) => format!("the spell {}", either(ids.iter().map(|id| content.spells[*id].name.clone()))),
        StoryKey::Rune(id) => format!("a spell with the {} rune", content.runes[*id].name),
        StoryKey::Has(id) => format!("a hero who has “{}”", content.histories[*id].name),
    }
}

pub fn cost_words(content: &Content, cast: Ensemble, cost: StoryCost) -> String {
    match cost {
        StoryCost::Gold(gold) => Gold(gold.into()).to_string(),
        StoryCost::Rations(food) => Rations(food.into()).to_string(),
        StoryCost::Leagues(lost) => Leagues(lost.into()).to_string(),
        StoryCost::Treasure => cast.treasure.map_or("a treasure".to_owned(), |id| the(&content.items[id].name)),
    }
}

/// All that an outcome brings, each marked if it is welcome. The `doer` is unknown for a choice that nobody can open.
pub fn stakes_of(world: &World, cast: Ensemble, doer: Option<Uid>, outcome: &StoryOutcome) -> Vec<(String, bool)> {
    let (content, hero) = (world.content(), world.name(cast.hero));
    let mut stakes = Vec::from_iter(outcome.fate.map(|fate| match fate {
        Fate::Dies => (format!("{hero} dies"), false),
        Fate::HoldsTheRear => (format!("{hero} dies; the rest get clear, and lose no days"), false),
    }));
    let other = cast.other.map_or(hero, |who| world.name(who));
    let parts = [
        (Some(hero), &outcome.hero),
        (Some(other), &outcome.other),
        (Some(doer.map_or("Whoever does it", |who| world.name(who))), &outcome.doer),
        (Some("Each hero"), &outcome.everyone),
        (None, &outcome.effects),
    ];
    for (who, effects) in parts {
        stakes.extend(effects.iter().map(|effect| {
            let words = match (who, effect) {
                (_, Effect::Earn(id)) if content.histories[*id].kind.is_a_bond() => {
                    format!("{hero} and {other}: {}", effect.words(content))
                }
                (_, Effect::Food(food)) => format!("+{}", Rations((*food).into())),
                (_, Effect::Heal(boxes)) => format!("{}: heals {}", who.unwrap_or(hero), counted(boxes, "wound")),
                (Some(who), _) => format!("{who}: {}", effect.words(content)),
                (None, _) => effect.words(content),
            };
            (words, effect.is_welcome(content))
        }));
    }
    let natives = cast.native.map(|(group, _)| (the(&content.groups[group].name), outcome.natives));
    let rivals = cast.rival.map(|(party, _)| (party_name(world, party), outcome.rivals));
    let regards = natives.into_iter().chain(rivals).filter(|(_, steps)| *steps != 0);
    stakes.extend(regards.map(|(name, steps)| (regard_words(&name, steps), steps > 0)));
    stakes
}
