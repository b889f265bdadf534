//! A party's goals, its score, and how its game ends.

use bevy::prelude::{App, In, Res, ResMut, World, default};

use crate::{
    content::{Bar, Grade, Measure, Num, Points},
    rules::{
        engine::{Acting, AddRule, Agenda, ByUid, Journal, Lookup, StepStack, Tables, playing},
        figure::{check_bar, maybe_battle},
        model::{
            battle::{AdviceGiven, Disband},
            campaign::{Ending, Finish, GameEnded, Goal, Mode, Progress, Quest, Saga},
            common::Refusal,
            figure::{Template, Thing},
            magic::{Caster, SpellPaidFor},
            party::{Graves, Members, Purse},
            realm::{Calendar, Day},
        },
        party::{possessions, renown},
        realm::{dawn_if_all_sleep, dwelling_at, dwellings, here, today},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(count_the_advice).on(count_the_spell).on(finish).on(close_the_books).on(wake_the_others);
}

/// Of one goal, so that no house rules can make the sum overflow.
const MOST_SCORE: i32 = 100_000_000;

fn held(world: &World, measure: Measure) -> i32 {
    let unless = |bar, amount| if check_bar(world, bar).is_ok() { amount } else { 0 };
    let content = world.content();
    let is_great = |thing: &Thing| content.items[thing.id].treasure == Some(Grade::Great);
    match measure {
        Measure::GreatTreasures => possessions(world).filter(is_great).count() as i32,
        Measure::Spells => world.own::<Quest>().mastered.len() as i32,
        Measure::Fame => unless(Bar::Fame, renown(world).0.0),
        Measure::Notoriety => renown(world).1.0,
        Measure::Gold => unless(Bar::Gold, world.own::<Purse>().gold.0),
        Measure::Sites => world.own::<Quest>().looted.len() as i32,
        Measure::Chapters => world.own::<Saga>().done as i32,
        Measure::Dwellings => dwellings(world).count() as i32,
        Measure::Advice => world.own::<Quest>().advice.into(),
    }
}

pub fn progress(world: &World) -> Vec<Progress> {
    let measured = |&Goal { measure, at_start, needed }: &Goal| {
        // What was not asked for cannot fall short.
        let gained = (held(world, measure) - at_start).max(if needed == 0 { 0 } else { i32::MIN });
        let weight = if gained < needed { world.num(Num::ShortfallWeight) } else { 1 };
        let score = (gained - needed).saturating_mul(weight * world.num(Num::ScorePerPoint))
            / measure.per_point(world.content());
        Progress { measure, gained, needed, score: score.clamp(-MOST_SCORE, MOST_SCORE) }
    };
    let asked = held(world, Measure::Advice);
    let advice =
        Progress { measure: Measure::Advice, gained: asked, needed: 0, score: -asked * world.num(Num::AdviceScore) };
    world.own::<Quest>().goals.iter().map(measured).chain((advice.score < 0).then_some(advice)).collect()
}

pub fn goals_are_met(world: &World) -> bool {
    world.own::<Quest>().mode != Mode::Wander && progress(world).iter().all(|goal| goal.gained >= goal.needed)
}

pub fn check_retirement(world: &World) -> Result<(), Refusal> {
    if world.own::<Quest>().mode != Mode::Wander {
        return Err(Refusal::NotWandering);
    }
    let is_home = today(world) > Day::FIRST && dwelling_at(world, here(world)).is_some();
    is_home.then_some(()).ok_or(Refusal::CannotRetireHere)
}

/// Only what is gained from now on counts.
pub fn draw_up_goals(In((mode, points)): In<(Mode, Points)>, world: &World) -> Quest {
    let (content, season) = (world.content(), world.resource::<Calendar>().first_season);
    let gain = |measure, needed| Goal { measure, at_start: held(world, measure), needed };
    let mut goals = Vec::from(Measure::CHOSEN.map(|measure| gain(measure, points.needed(content, season, measure))));
    goals.push(gain(Measure::Sites, if mode == Mode::Quest { content.num(Num::SitesToLoot) } else { 0 }));
    if mode == Mode::Saga {
        goals.insert(0, gain(Measure::Chapters, world.own::<Saga>().trail.len() as i32));
        goals.insert(1, Goal { measure: Measure::Dwellings, at_start: 0, needed: 1 });
    }
    Quest { mode, goals, ..default() }
}

pub fn take_up_the_quest(In(quest): In<Quest>, mut party: Acting<&mut Quest>) {
    *party.get_mut() = quest;
}

/// A spell counts once it is cast, if no hero of the party, living or dead, came with its root.
fn count_the_spell(
    In(SpellPaidFor { who, spell, .. }): In<SpellPaidFor>,
    mut party: Acting<(&mut Quest, &Members, &Graves)>,
    casters: ByUid<(&Template, &Caster)>,
    content: Res<Tables>,
) {
    let (mut quest, members, graves) = party.get_mut();
    if !members.heroes.contains(&who) || !casters.get(who).1.knows(spell) {
        return;
    }
    let living = members.heroes.iter().map(|hero| *casters.get(*hero).0);
    let mut callings = living.chain(graves.0.iter().map(|dead| Template::Hero(dead.hero)));
    if !callings.any(|calling| matches!(calling, Template::Hero(id) if content.heroes[id].starts_with(spell.root))) {
        quest.mastered.insert(spell.root);
    }
}

fn count_the_advice(_: In<AdviceGiven>, mut quest: Acting<&mut Quest>) {
    let advice = &mut quest.get_mut().into_inner().advice;
    *advice = advice.saturating_add(1);
}

fn finish(In(cause): In<Finish>, world: &World, mut journal: Journal) {
    let mode = world.own::<Quest>().mode;
    let ending = match (cause, mode) {
        (Finish::Wiped, _) => Ending::Died,
        (Finish::Overrun, _) => Ending::Lost,
        (_, Mode::Wander) => Ending::Retired,
        _ if goals_are_met(world) => Ending::Won,
        _ => Ending::Lost,
    };
    journal.record(GameEnded { ending, cause, mode });
}

fn close_the_books(
    In(GameEnded { ending, .. }): In<GameEnded>,
    mut quest: Acting<&mut Quest>,
    mut steps: ResMut<StepStack>,
) {
    quest.get_mut().ending = Some(ending);
    steps.cancel(quest.id(), |_| true);
}

/// A party that is wiped out leaves its last battle on the field, which has to be cleared if others play on.
fn wake_the_others(_: In<GameEnded>, world: &World, mut agenda: Agenda) {
    if playing(world).next().is_some() && maybe_battle(world).is_some() {
        agenda.then(Disband);
    }
    dawn_if_all_sleep(world, &mut agenda);
}
