//! The saga's trail: each chapter's clue leads to the next, and the last to Thore.

use bevy::prelude::{App, In, IntoSystem, Res, World};

use crate::{
    content::{ChapterId, ChapterWay, Num},
    rules::{
        encounter::roll_members,
        engine::{Acting, AddRule, Agenda, Journal, Lookup, PartyDice, Tables},
        figure::{healing, members},
        model::{
            battle::{BeginBattle, Cause},
            campaign::{
                ChapterAwaited, ChapterBegan, ChapterClosed, CloseChapter, Finish, GuardsStoodAside, Hoard, LeadGiven,
                Missions, OpenChapter, Saga, StageWon, Stop,
            },
            common::{RandomStreams, Refusal, Stream, Uid},
            contracts::ContractDone,
            figure::{Deed, DeedDone, Template},
            party::{Members, PrizeWon},
            realm::{Clue, Day, SiteLocated},
            rivals::RivalMet,
            story::{Delves, StoryLog, TellEpisode},
            travel::{Daybreak, Wake},
        },
        realm::{here, knows_place, place_at, places, reveal, site_at, today},
        travel::nearest_place,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.on(close_chapter)
        .on(wait_for_the_lead)
        .on(open_when_due)
        .on(next_chapter.pipe(take_up_the_chapter))
        .on(give_the_lead);
    app.on(clear_the_way::<ContractDone>(ChapterWay::Contract)).on(clear_the_way::<RivalMet>(ChapterWay::Rival));
    app.on(catch_breath).on(regroup_overnight);
}

/// `None` while its lead has not come.
pub fn next_stop(world: &World) -> Option<&Stop> {
    let saga = world.own::<Saga>();
    saga.trail.get(saga.done).filter(|_| !saga.waiting)
}

/// The day on which a lead that is awaited will come.
pub fn next_lead(world: &World) -> Option<Day> {
    let saga = world.own::<Saga>();
    saga.trail.get(saga.done).filter(|_| saga.waiting)?.opens
}

pub fn check_chapter(world: &World) -> Result<(), Refusal> {
    let stop = next_stop(world).filter(|stop| stop.hex == here(world)).ok_or(Refusal::NotHere)?;
    let guardian = site_at(world, here(world)).and_then(|site| world.component::<Hoard>(site).guardian);
    guardian.map_or(Ok(()), |guardian| Err(Refusal::Guarded(world.content().the_creature(guardian))))?;
    let plan = place_at(world, stop.hex).and_then(|(site, _)| world.resource::<Delves>().plans.get(&site));
    let is_delved = plan.and_then(|plan| plan.chambers.last()).is_some_and(|heart| heart.visited);
    let content = world.content();
    let needs_delving =
        content.saga[stop.chapter].way == Some(ChapterWay::Delve) && content.delves.get(stop.place).is_some();

    if needs_delving && !is_delved { Err(Refusal::NotDelved) } else { Ok(()) }
}

/// Of the stage that comes next. In the last chapter, allies and the work of plots are shared out among the stages.
pub fn chapter_battle(world: &World) -> Option<BeginBattle> {
    let stop = next_stop(world).filter(|stop| !stop.guards.is_empty())?;
    let (content, missions, saga) = (world.content(), world.own::<Missions>(), world.own::<Saga>());
    let (mut foes, stages) = (stop.stages.get(stop.breached).unwrap_or(&stop.guards).clone(), stop.stages.len() + 1);
    let is_last = saga.done + 1 == saga.trail.len();
    let plots =
        missions.lapsed.iter().map(|id| content.missions[*id].swells()).filter(|own| is_last && !own.is_empty());
    foes.extend(plots.skip(stop.breached).step_by(stages).flatten());
    let champions =
        missions.allies.iter().filter_map(|group| content.groups[*group].roster.first()).filter(|_| is_last);
    let mut battle = BeginBattle {
        cause: Cause::Chapter,
        allies: champions.skip(stop.breached).step_by(stages).copied().map(Template::Creature).collect(),
        ..BeginBattle::here(world, &foes)
    };
    if is_last && stop.breached + 1 == stages {
        battle.call_up(&missions.veterans);
    }

    Some(battle)
}

/// `None` for a chapter none of whose places is in the realm.
fn lay_a_stop(world: &World, dice: &mut RandomStreams, id: ChapterId) -> Option<Stop> {
    let (content, chapter) = (world.content(), &world.content().saga[id]);
    let choices = Vec::from_iter(chapter.at.iter().filter_map(|place| Some((*place, nearest_place(world, *place)?))));
    let &(place, hex) = dice.pick(Stream::Realm, &choices)?;
    let guards = chapter.guard.map(|guard| roll_members(content, dice, guard)).unwrap_or_default();
    let stages = chapter.stages.iter().map(|(_, foes)| roll_members(content, dice, *foes)).collect();

    Some(Stop { chapter: id, place, hex, guards, opens: Some(Day(chapter.opens)), stages, breached: 0 })
}

pub fn lay_the_trail(world: &World, mut dice: PartyDice) -> Saga {
    let chapters = world.content().saga.ids().filter(|id| !world.content().is_a_branch(*id));

    Saga { trail: chapters.filter_map(|id| lay_a_stop(world, &mut dice, id)).collect(), done: 0, waiting: false }
}

pub fn take_up_the_trail(In(saga): In<Saga>, mut party: Acting<&mut Saga>) {
    *party.get_mut() = saga;
}

/// Gives the stop whose lead comes now, after any branch that the party's choices have taken.
fn next_chapter(
    _: In<OpenChapter>,
    world: &World,
    mut dice: PartyDice,
    mut journal: Journal,
    mut agenda: Agenda,
) -> Option<Stop> {
    let saga = world.own::<Saga>();
    let Some(stop) = saga.trail.get(saga.done) else {
        agenda.then(Finish::Claimed);
        return None;
    };
    if let Some(opens) = stop.opens.filter(|opens| today(world) < *opens) {
        journal.record(ChapterAwaited { opens });
        return None;
    }
    let branch =
        world.content().saga[stop.chapter].branch.filter(|(tag, _)| world.own::<StoryLog>().tags.contains_key(tag));

    Some(branch.and_then(|(_, other)| lay_a_stop(world, &mut dice, other)).unwrap_or_else(|| stop.clone()))
}

fn take_up_the_chapter(In(stop): In<Option<Stop>>, mut saga: Acting<&mut Saga>, mut journal: Journal) {
    let Saga { trail, done, waiting } = saga.get_mut().into_inner();
    if let Some((stop, next)) = stop.zip(trail.get_mut(*done)) {
        *waiting = false;
        next.clone_from(&stop);
        journal.record(ChapterBegan { chapter: stop.chapter });
        journal.record(LeadGiven { stop });
    }
}

fn give_the_lead(In(LeadGiven { stop }): In<LeadGiven>, world: &World, mut journal: Journal) {
    let is_hidden = |uid: Uid| !knows_place(world, uid) && world.maybe::<Hoard>(uid).is_some();
    match places(world).find(|(uid, spot, _)| spot.hex == stop.hex && is_hidden(*uid)) {
        Some((site, ..)) => journal.record(SiteLocated { site, clue: Clue::Map }),
        None => reveal(&mut journal, stop.hex.range(1)),
    }
}

fn wait_for_the_lead(_: In<ChapterAwaited>, mut saga: Acting<&mut Saga>) {
    saga.get_mut().waiting = true;
}

fn open_when_due(_: In<Daybreak>, world: &World, mut agenda: Agenda) {
    if next_lead(world).is_some_and(|opens| opens <= today(world)) {
        agenda.then(OpenChapter);
    }
}

/// A system that stands the guards down, if this kind of fact is the open chapter's way past them.
fn clear_the_way<F>(way: ChapterWay) -> impl Fn(In<F>, Acting<&mut Saga>, Res<Tables>, Journal) {
    move |_, mut saga, content, mut journal| {
        let Saga { trail, done, waiting } = saga.get_mut().into_inner();
        if let Some(stop) = trail.get_mut(*done).filter(|stop| !*waiting && content.saga[stop.chapter].way == Some(way))
            && !std::mem::take(&mut stop.guards).is_empty()
        {
            journal.record(GuardsStoodAside { place: stop.place });
        }
    }
}

fn close_chapter(
    _: In<CloseChapter>,
    mut party: Acting<(&mut Saga, &Members)>,
    content: Res<Tables>,
    mut journal: Journal,
    mut agenda: Agenda,
) {
    let (saga, members) = party.get_mut();
    let Saga { trail, done, waiting } = saga.into_inner();
    let Some(stop) = trail.get_mut(*done) else { return };
    let chapter = stop.chapter;
    if stop.breached < stop.stages.len() && !stop.guards.is_empty() {
        journal.record(StageWon { chapter, stage: stop.breached });
        stop.breached += 1;
        return;
    }
    *done += 1;
    // The next is not shown while this one's episode is told.
    *waiting = true;
    journal.record(ChapterClosed { chapter });
    journal.record_all(content.saga[chapter].gives.map(|item| PrizeWon { item }));
    journal.record_all(members.heroes.iter().map(|&who| DeedDone { who, deed: Deed::Chapter }));
    agenda.then_all(content.saga[chapter].episode.map(TellEpisode));
    agenda.then(OpenChapter);
}

fn catch_breath(_: In<StageWon>, world: &World, mut journal: Journal) {
    for who in members(world) {
        journal.record_all(healing(world, who, |wounds| wounds.heal_highest(world.num(Num::BreatherBoxes) as usize)));
    }
}

fn regroup_overnight(_: In<Wake>, mut saga: Acting<&mut Saga>) {
    for stop in &mut saga.get_mut().trail {
        stop.breached = 0;
    }
}
