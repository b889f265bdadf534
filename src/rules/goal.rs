//! What a game is played for: its goals, the score, and how it ends.

use std::collections::BTreeSet;

use super::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Quest>().on(finish);
}

/// Of one goal, so that no house rules can make the sum overflow.
const MOST_SCORE: i32 = 100_000_000;

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
struct Goal {
    measure: Measure,
    /// Only gains count.
    at_start: i32,
    needed: i32,
}

#[derive(Resource, Debug, Clone, Default, Serialize, Deserialize)]
pub struct Quest {
    pub mode: Mode,
    goals: Vec<Goal>,
    /// The roots of spells that have been both learned and cast in this game.
    pub mastered: BTreeSet<SpellId>,
    pub ending: Option<Ending>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Won,
    Lost,
    Died,
    Retired,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Progress {
    pub measure: Measure,
    pub gained: i32,
    pub needed: i32,
    pub score: i32,
}

fn held(world: &World, measure: Measure) -> i32 {
    let unless = |bar, amount| if check_bar(world, bar).is_ok() { amount } else { 0 };
    let is_great = |thing: &Thing| world.content().items[thing.id].treasure == Some(Grade::Great);
    match measure {
        Measure::GreatTreasures => possessions(world).filter(is_great).count() as i32,
        Measure::Spells => world.resource::<Quest>().mastered.len() as i32,
        Measure::Fame => unless(Bar::Fame, renown(world).0.0),
        Measure::Notoriety => renown(world).1.0,
        Measure::Gold => unless(Bar::Gold, world.resource::<Party>().gold.0),
        Measure::Sites => {
            places(world).filter(|(uid, ..)| world.maybe::<Hoard>(*uid).is_some_and(|own| own.looted)).count() as i32
        }
        Measure::Chapters => world.resource::<Saga>().done as i32,
        Measure::Dwellings => dwellings(world).count() as i32,
    }
}

pub fn set_goals(world: &mut World, mode: Mode, points: &Points) {
    let (content, season) = (world.content(), world.resource::<Calendar>().first_season);
    let gain = |measure, needed| Goal { measure, at_start: held(world, measure), needed };
    let mut goals = Vec::from(Measure::CHOSEN.map(|measure| gain(measure, points.needed(content, season, measure))));
    goals.push(gain(Measure::Sites, if mode == Mode::Quest { content.num(Num::SitesToLoot) } else { 0 }));
    if mode == Mode::Saga {
        goals.insert(0, gain(Measure::Chapters, world.resource::<Saga>().trail.len() as i32));
        goals.insert(1, Goal { measure: Measure::Dwellings, at_start: 0, needed: 1 });
    }
    world.insert_resource(Quest { mode, goals, ..default() });
}

/// A spell counts once it is cast, if its caster has learned it since setting out.
pub fn count_the_spell(world: &mut World, who: Uid, spell: Formula) {
    let learned = calling_of(world, who).is_some_and(|calling| !calling.starts_with(spell));
    if learned && world.part::<Caster>(who).knows(spell) {
        world.resource_mut::<Quest>().mastered.insert(spell.root);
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
    world.resource::<Quest>().goals.iter().map(measured).collect()
}

pub fn goals_are_met(world: &World) -> bool {
    world.resource::<Quest>().mode != Mode::Wander && progress(world).iter().all(|goal| goal.gained >= goal.needed)
}

pub fn check_retirement(world: &World) -> Result<(), Refusal> {
    if world.resource::<Quest>().mode != Mode::Wander {
        return Err(Refusal::NotWandering);
    }
    let is_home = today(world) > Day::FIRST && dwelling_at(world, here(world)).is_some();
    is_home.then_some(()).ok_or(Refusal::CannotRetireHere)
}

/// `None` for a game with no clock.
pub fn last_day(world: &World) -> Option<Day> {
    match world.resource::<Quest>().mode {
        Mode::Quest => Some(Day(SEASON_DAYS)),
        Mode::Saga => Some(Day(SEASON_DAYS * world.num(Num::SagaSeasons) as u16)),
        Mode::Wander => None,
    }
}

/// Even a wanderer's calendar runs out, after some 170 years.
pub fn is_last_day(world: &World) -> bool {
    today(world) >= last_day(world).unwrap_or(Day(u16::MAX - 2_000))
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub enum Finish {
    TimeUp,
    /// By a quest's victory, a saga's last chapter, or a wanderer's choice.
    Claimed,
    Overrun,
    Wiped,
}

fn finish(In(cause): In<Finish>, world: &mut World) {
    let (ending, words) = match (cause, world.resource::<Quest>().mode) {
        (Finish::Wiped, _) => (Ending::Died, "None of the party is left."),
        (Finish::Overrun, _) => (Ending::Lost, "The last dwelling has fallen, and the realm belongs to Chaos."),
        (_, Mode::Wander) => (Ending::Retired, "The party hangs up its boots."),
        (_, Mode::Quest) if goals_are_met(world) => (Ending::Won, "The quest is won."),
        (_, Mode::Saga) if goals_are_met(world) => (Ending::Won, "Thore is sealed."),
        (_, Mode::Quest) => (Ending::Lost, "The season is over, and the quest unfinished."),
        (_, Mode::Saga) => (Ending::Lost, "The last moon has set, and Thore stands open."),
    };
    world.resource_mut::<Quest>().ending = Some(ending);
    world.resource_mut::<Agenda>().cancel(|_| true);
    world.tell(Event::new(Tone::Heading, words).memorable());
}
