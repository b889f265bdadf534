//! When a story is told, and which.

use bevy::prelude::{App, In, Res, World};
use rand::{RngExt, seq::IndexedRandom};

use super::{casting::cast, delve::descent, words::fill};
use crate::{
    content::{Days, Num, Story, StoryId, StoryOccasion},
    rules::{
        engine::{Acting, AddRule, Agenda, Journal, Lookup, PartyDice},
        figure::battle,
        model::{
            battle::{Aftermath, Cause, Odds},
            common::{RandomStreams, Stream, Uid},
            encounter::BandSource,
            realm::{Calendar, Day, SEASON_DAYS},
            step::Prompt,
            story::{Ensemble, OfferStory, Script, StoryBegan, StoryLog, TellEpisode, Telling},
            travel::{Expose, Rise, Walk},
        },
        realm::{dwelling_at, here, today},
        travel::{is_abed, is_boarded, is_laid_up},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(after_a_walk).on(by_night).on(in_the_morning).on(after_a_victory).on(tell_one).on(note_the_telling);
    app.on(tell_the_episode);
}

/// A sequel is this many times as likely as its weight says, so that a thread is seldom dropped.
const SEQUEL_PULL: u32 = 30;

fn offer(world: &World, agenda: &mut Agenda, in_the_open: StoryOccasion) {
    if days_overdue(world).is_some() {
        let occasion = if dwelling_at(world, here(world)).is_some() { StoryOccasion::Dwelling } else { in_the_open };
        agenda.then(OfferStory(occasion, here(world)));
    }
}

fn after_a_walk(_: In<Walk>, world: &World, mut agenda: Agenda) {
    offer(world, &mut agenda, StoryOccasion::Road);
}

fn by_night(_: In<Expose>, world: &World, mut agenda: Agenda) {
    if !is_laid_up(world) {
        offer(world, &mut agenda, StoryOccasion::Camp);
    }
}

fn in_the_morning(_: In<Rise>, world: &World, mut agenda: Agenda) {
    if dwelling_at(world, here(world)).is_none() && !is_abed(world) {
        offer(world, &mut agenda, StoryOccasion::Morning);
    }
}

/// Only of a fight that the party met on its way, and had to take seriously.
fn after_a_victory(_: In<Aftermath>, world: &World, mut agenda: Agenda) {
    let battle = battle(world);
    let was_met = matches!(battle.cause, Cause::Met(source, _) if source != BandSource::Twist);
    if was_met && battle.is_won() && battle.odds != Odds::Trifling && days_overdue(world).is_some() {
        agenda.then(OfferStory(StoryOccasion::Victory, here(world)));
    }
}

/// `None` until the next is due.
fn days_overdue(world: &World) -> Option<u32> {
    let (log, day) = (world.own::<StoryLog>(), today(world));
    if !log.listening || descent(world).is_some() || is_boarded(world) {
        return None;
    }
    let (told, in_first_season) = (log.told.len() as i32, day.0 <= SEASON_DAYS);
    let gap = match in_first_season {
        true if told >= world.num(Num::SeasonStories) => return None,
        _ if told < world.num(Num::EagerStories) => 1,
        true => world.num(Num::StoryDays),
        false => world.num(Num::LateStoryDays),
    };
    let due = log.told.last().map_or(Day::FIRST, |(_, last)| last.after(Days(gap)));
    day.0.checked_sub(due.0).map(u32::from)
}

/// Each that could be told now, with the ways to cast it.
pub(super) fn candidates(world: &World, occasion: StoryOccasion, dying: Option<Uid>) -> Vec<(StoryId, Vec<Ensemble>)> {
    let is_new = |id| world.own::<StoryLog>().told.iter().all(|(other, _)| *other != id);
    let fitting =
        world.content().stories.iter().filter(|(id, own)| own.weight > 0 && own.on.contains(&occasion) && is_new(*id));
    fitting.map(|(id, own)| (id, cast(world, own, dying))).filter(|(_, casts)| !casts.is_empty()).collect()
}

fn weight_of(story: &Story) -> u32 {
    u32::from(story.weight) * if story.tags_asked().is_empty() { 1 } else { SEQUEL_PULL }
}

/// Those of earlier games give way to the rest.
pub(super) fn pick(
    world: &World,
    dice: &mut RandomStreams,
    from: &[(StoryId, Vec<Ensemble>)],
) -> Option<(StoryId, Ensemble)> {
    let weight = |(id, _): &(StoryId, _)| {
        let seen = world.own::<StoryLog>().familiar.get(id).copied().unwrap_or_default();
        (16 * u64::from(weight_of(&world.content().stories[*id])) / (1 + 3 * u64::from(seen))).max(1)
    };
    let (id, casts) = from.choose_weighted(dice.stream(Stream::Prose), weight).ok()?;
    Some((*id, *dice.pick(Stream::Prose, casts)?))
}

/// The more there is to tell, and the longer it has been, the likelier.
fn tell_one(
    In(OfferStory(occasion, hex)): In<OfferStory>,
    world: &World,
    mut dice: PartyDice,
    mut journal: Journal,
    mut agenda: Agenda,
) {
    let Some(overdue) = days_overdue(world).filter(|_| hex == here(world)) else { return };
    let stories = candidates(world, occasion, None);
    let pull: u32 = stories.iter().map(|(id, _)| weight_of(&world.content().stories[*id])).sum();
    let silence = 100 * world.num(Num::StorySilence) as u32 / (1 + 3 * overdue);
    if pull > 0
        && dice.stream(Stream::Prose).random_ratio(pull, pull + silence)
        && let Some((id, cast)) = pick(world, &mut dice, &stories)
    {
        begin_the_story(world, &mut journal, &mut agenda, Telling { script: Script::Story(id), cast, dying: None });
    }
}

fn tell_the_episode(
    In(TellEpisode(id)): In<TellEpisode>,
    world: &World,
    mut dice: PartyDice,
    mut journal: Journal,
    mut agenda: Agenda,
) {
    if world.own::<StoryLog>().listening
        && let Some(&cast) = dice.pick(Stream::Prose, &cast(world, &world.content().episodes[id], None))
    {
        begin_the_story(world, &mut journal, &mut agenda, Telling { script: Script::Episode(id), cast, dying: None });
    }
}

pub fn begin_the_story(world: &World, journal: &mut Journal, agenda: &mut Agenda, telling: Telling) {
    let text = fill(world, &telling.script.story(world.content()).text, telling.cast, None);
    journal.record(StoryBegan { telling, text });
    agenda.then(Prompt::Story(telling));
}

fn note_the_telling(
    In(StoryBegan { telling, .. }): In<StoryBegan>,
    mut log: Acting<&mut StoryLog>,
    calendar: Res<Calendar>,
) {
    if let Script::Story(id) = telling.script {
        log.get_mut().told.push((id, calendar.today));
    }
}
