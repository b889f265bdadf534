//! A story's choices: who would do each, at what price and odds, and paying for the one that is made.

use bevy::prelude::*;

use super::words::{fill, key_words};
use crate::{
    content::{Fame, Fate, Formula, Gold, Notoriety, Part, Rations, Sp, StoryChoice, StoryCost, StoryKey},
    rules::{
        engine::{Acting, AddRule, Agenda, ByUid, Journal, Lookup},
        figure::{able_heroes, heroes},
        magic::check_casting,
        model::{
            common::{AttributeTest, Judged, Refusal, Stream, Uid, Verdict},
            figure::{Gear, History, Template},
            magic::{Caster, Casting, SpellPaidFor},
            party::{FortunesChanged, Members, Pack, Purse},
            story::{ChoiceMade, Choose, Doing, Ensemble, Telling},
        },
        party::take_from_the_party,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(choose).on(give_up_the_treasure);
}

pub struct ChoiceTerms {
    pub doing: Doing,
    /// Of the spell that opens it.
    pub sp: Sp,
    pub test: Option<AttributeTest>,
}

/// The spell with which `who` would open a choice, and its SP.
pub type KeySpell = Option<(Formula, Sp)>;

fn opening(world: &World, who: Uid, key: &StoryKey) -> Result<KeySpell, Refusal> {
    let (content, lacking) = (world.content(), || Refusal::NeedsKey(key_words(world.content(), key)));
    let cheapest = |suits: &dyn Fn(Formula) -> bool| {
        let known = world.component::<Caster>(who).training.spells.iter().copied().filter(|spell| suits(*spell));
        let priced = known
            .map(|spell| check_casting(world, who, &Casting::plain(spell, who)).map(|card| Some((spell, card.sp))));
        priced
            .min_by_key(|own| own.as_ref().map_or(Sp(i32::MAX), |own| own.map_or(Sp(0), |(_, sp)| sp)))
            .unwrap_or(Err(lacking()))
    };
    let has_it = match key {
        StoryKey::Calling(ids) => matches!(world.component(who), Template::Hero(id) if ids.contains(id)),
        StoryKey::Item(ids) => {
            world.component::<Gear>(who).0.iter().chain(&world.pack().things).any(|own| ids.contains(&own.id))
        }
        StoryKey::Has(id) => world.maybe::<History>(who).is_some_and(|own| own.has(*id)),
        StoryKey::Spell(roots) => return cheapest(&|spell| roots.contains(&spell.root)),
        StoryKey::Rune(rune) => return cheapest(&|spell| spell.parts(content).iter().any(|part| part.rune == *rune)),
    };
    has_it.then_some(None).ok_or_else(lacking)
}

fn test_by(world: &World, who: Uid, choice: &StoryChoice, cast: Ensemble) -> Option<AttributeTest> {
    let (_, attribute, difficulty) = choice.test?;
    let label = fill(world, &choice.label, cast, None);
    let test = AttributeTest::new(world, who, attribute, format!("see it through (“{label}”)"), Stream::Social);
    Some(test.against("difficulty", difficulty.into()).routine())
}

/// Of those who can, the best at its test; and of equals, the story's own hero.
pub fn doer_of(world: &World, telling: Telling, choice: &StoryChoice) -> Result<(Uid, KeySpell), Refusal> {
    let cast = telling.cast;
    let mut able = able_heroes(world);
    able.retain(|who| *who != cast.hero);
    able.insert(0, cast.hero);
    let tries = able.into_iter().map(|who| match &choice.key {
        Some(key) => opening(world, who, key).map(|spell| (who, spell)),
        None => Ok((who, None)),
    });
    let is_tested = matches!(choice.test, Some((Part::Doer, ..)));
    let merit = |own: &Result<(Uid, KeySpell), Refusal>| match own {
        Ok((who, _)) => (2, test_by(world, *who, choice, cast).filter(|_| is_tested).map(|test| test.chance())),
        Err(Refusal::NeedsKey(_)) => (0, None),
        Err(_) => (1, None),
    };
    match (&choice.key, choice.test) {
        (None, Some((Part::Other, ..))) => Ok((cast.other.unwrap_or(cast.hero), None)),
        _ => tries.rev().max_by_key(merit).unwrap_or(Err(Refusal::NobodyAble)),
    }
}

pub fn choice_terms(world: &World, telling: Telling, nth: usize) -> Result<ChoiceTerms, Refusal> {
    let choice = telling.script.story(world.content()).choices.get(nth).ok_or(Refusal::NotAsked)?;
    let (doer, spell) = doer_of(world, telling, choice)?;
    if choice.then.fate == Some(Fate::HoldsTheRear) && heroes(world).len() == 1 {
        return Err(Refusal::NeedsKey("another hero to save".to_owned()));
    }
    choice.costs.iter().try_for_each(|cost| check_cost(world, telling, *cost))?;
    let tested = match choice.test {
        Some((Part::Hero, ..)) => telling.cast.hero,
        Some((Part::Other, ..)) => telling.cast.other.unwrap_or(doer),
        _ => doer,
    };
    Ok(ChoiceTerms {
        doing: Doing { telling, choice: nth, doer, spell: spell.map(|(spell, _)| spell) },
        sp: spell.map_or(Sp(0), |(_, sp)| sp),
        test: test_by(world, tested, choice, telling.cast),
    })
}

fn check_cost(world: &World, telling: Telling, cost: StoryCost) -> Result<(), Refusal> {
    match cost {
        StoryCost::Gold(gold) => match Gold(gold.into()) - world.own::<Purse>().gold {
            short @ Gold(1..) => Err(Refusal::TooDear(short)),
            _ => Ok(()),
        },
        StoryCost::Rations(food) if Rations(food.into()) > world.pack().rations => {
            Err(Refusal::TooLittleFood(Rations(food.into())))
        }
        StoryCost::Treasure if telling.cast.treasure.is_none_or(|id| world.content().items[id].bound) => {
            Err(Refusal::Bound)
        }
        _ => Ok(()),
    }
}

/// Leagues are paid once the outcome is known, as they may bring an encounter.
fn choose(In(Choose(telling, nth)): In<Choose>, world: &World, mut journal: Journal, mut agenda: Agenda) {
    let Ok(ChoiceTerms { doing, sp, test }) = choice_terms(world, telling, nth) else { return };
    let choice = &telling.script.story(world.content()).choices[nth];
    let given = telling.cast.treasure.filter(|_| choice.costs.contains(&StoryCost::Treasure));
    journal.record(ChoiceMade { label: fill(world, &choice.label, telling.cast, None), given });
    let none = FortunesChanged { gold: Gold(0), fame: Fame(0), notoriety: Notoriety(0), food: Rations(0) };
    for cost in &choice.costs {
        match *cost {
            StoryCost::Gold(gold) => journal.record(FortunesChanged { gold: Gold(-i32::from(gold)), ..none }),
            StoryCost::Rations(food) => journal.record(FortunesChanged { food: Rations(-i32::from(food)), ..none }),
            StoryCost::Leagues(_) | StoryCost::Treasure => {}
        }
    }
    journal.record_all(doing.spell.map(|spell| SpellPaidFor { who: doing.doer, spell, sp, spellcraft: 0 }));
    match test {
        Some(test) => agenda.test(test, doing),
        None => agenda.then(Judged(Verdict::PASSED, doing)),
    }
}

fn give_up_the_treasure(
    In(ChoiceMade { given, .. }): In<ChoiceMade>,
    mut party: Acting<(&Members, &mut Pack)>,
    mut gear: ByUid<&mut Gear>,
) {
    let (members, mut pack) = party.get_mut();
    take_from_the_party(members, &mut pack, &mut gear, |thing| Some(thing.id) == given);
}
