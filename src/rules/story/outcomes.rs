//! What comes of a choice.

use bevy::prelude::*;

use super::{
    staging::staging_of,
    words::{fill, stakes_of},
};
use crate::{
    content::{Effect, Gold, Item, ItemId, Num, Pool, StoryCost, StoryOutcome},
    rules::{
        engine::{Acting, AddRule, Agenda, Journal, Lookup, PartyDice},
        figure::heroes,
        model::{
            campaign::CoinsGathered,
            common::{Judged, Stream, Uid},
            figure::{Apply, Origin, RoadEffect, Target},
            party::PrizeWon,
            realm::Calendar,
            story::{
                Delves, Doing, Ensemble, MeetFate, RivalSwayed, StoryEnded, StoryLog, Tagging, TagsSet, Telling,
                TreasureUnearthed,
            },
        },
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(play_it_out).on(set_the_tags).on(unearth_a_treasure).on(note_the_find);
}

/// Each effect of an outcome, with the one on whose behalf it acts and the one on whom it falls.
fn effects_of(world: &World, doing: Doing, outcome: &StoryOutcome) -> Vec<RoadEffect> {
    let Ensemble { hero, other, native, .. } = doing.telling.cast;
    let on = |who: Uid, effects: &[Effect]| {
        let user = if who == hero { other.unwrap_or(hero) } else { hero };
        Vec::from_iter(effects.iter().map(|effect| RoadEffect { user, who, effect: effect.clone() }))
    };
    let regard = native.filter(|_| outcome.natives != 0).map(|(group, _)| Effect::Regard(group, outcome.natives));
    let mut all =
        [on(hero, &outcome.hero), on(other.unwrap_or(hero), &outcome.other), on(doing.doer, &outcome.doer)].concat();
    all.extend(heirs(world, doing, outcome).flat_map(|who| on(who, &outcome.everyone)));
    all.extend([on(hero, regard.as_slice()), on(hero, &outcome.effects)].concat());
    all
}

/// Every hero, but for one who dies of it.
fn heirs(world: &World, doing: Doing, outcome: &StoryOutcome) -> impl Iterator<Item = Uid> {
    let dead = outcome.fate.map(|_| doing.telling.cast.hero);
    heroes(world).iter().copied().filter(move |who| Some(*who) != dead)
}

fn play_it_out(In(Judged(verdict, doing)): In<Judged<Doing>>, world: &World, mut journal: Journal, mut agenda: Agenda) {
    let (Telling { script, cast, dying }, passed) = (doing.telling, verdict.passed());
    let Some(choice) = script.story(world.content()).choices.get(doing.choice) else { return };
    let outcome = choice.outcome(passed);
    journal.record(StoryEnded {
        doing,
        passed,
        text: fill(world, &outcome.text, cast, Some(doing)),
        stakes: stakes_of(world, cast, Some(doing.doer), outcome),
        staging: Box::new(staging_of(world, doing.telling)),
    });
    journal.record(TagsSet { tags: outcome.tags.clone(), cast });
    journal.record_all(cast.rival.map(|(rival, _)| RivalSwayed { rival, steps: outcome.rivals }));
    let mut effects = effects_of(world, doing, outcome);
    let delay = |cost: &StoryCost| if let StoryCost::Leagues(lost) = cost { Some(Effect::Delay(*lost)) } else { None };
    effects.extend(choice.costs.iter().filter_map(delay).map(|effect| RoadEffect {
        user: cast.hero,
        who: cast.hero,
        effect,
    }));
    // What may move the party or begin a fight waits for the rest.
    effects.sort_by_key(|own| matches!(own.effect, Effect::Fight(_) | Effect::Scatter(_) | Effect::Delay(_)));
    match dying {
        Some(cause) => {
            agenda.then_all(effects);
            agenda.then(MeetFate { who: cast.hero, cause, fate: outcome.fate });
        }
        None => agenda.then_all(effects.into_iter().map(|RoadEffect { user, who, effect }| Apply {
            origin: Origin::of(user),
            target: Target::Figure(who),
            effect,
        })),
    }
}

fn set_the_tags(In(TagsSet { tags, cast }): In<TagsSet>, mut log: Acting<&mut StoryLog>, calendar: Res<Calendar>) {
    let tagging = Tagging { day: calendar.today, hero: cast.hero, other: cast.other };
    log.get_mut().tags.extend(tags.into_iter().map(|tag| (tag, tagging)));
}

/// Once all have been found, there is coin in their place.
fn unearth_a_treasure(
    In(RoadEffect { effect, .. }): In<RoadEffect>,
    world: &World,
    mut dice: PartyDice,
    mut journal: Journal,
) {
    if effect != Effect::Treasure {
        return;
    }
    let is_left = |(id, item): &(ItemId, &Item)| {
        item.hidden && item.treasure.is_some() && !world.resource::<Delves>().unearthed.contains(id)
    };
    let left = Vec::from_iter(world.content().items.iter().filter(is_left).map(|(id, _)| id));
    match dice.pick(Stream::Search, &left) {
        Some(&item) => journal.record(TreasureUnearthed { item }),
        None => {
            let roll = dice.pool(Stream::Search, Pool { count: 2, sides: world.num(Num::LargeCoins) as u8, keep: 2 });
            journal.record_roll(CoinsGathered { gold: Gold(roll.total()), loose: false }, roll);
        }
    }
}

fn note_the_find(
    In(TreasureUnearthed { item }): In<TreasureUnearthed>,
    mut delves: ResMut<Delves>,
    mut journal: Journal,
) {
    delves.unearthed.insert(item);
    journal.record(PrizeWon { item });
}
