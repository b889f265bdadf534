//! The quest: its goals, the score, and how a game ends.

use super::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Quest>().on(finish);
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
pub enum Measure {
    Fame,
    Gold,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
struct Goal {
    measure: Measure,
    /// Only gains count.
    at_start: i32,
    needed: i32,
}

#[derive(Resource, Debug, Clone, Default, Serialize, Deserialize)]
pub struct Quest {
    goals: Vec<Goal>,
    pub ending: Option<Ending>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Won,
    Lost,
    Died,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Progress {
    pub measure: Measure,
    pub gained: i32,
    pub needed: i32,
    pub score: i32,
}

impl Measure {
    fn per_point(self) -> Num {
        match self {
            Self::Fame => Num::FamePerPoint,
            Self::Gold => Num::GoldPerPoint,
        }
    }

    fn held(self, world: &World) -> i32 {
        match self {
            Self::Fame => renown(world).0.0,
            Self::Gold => world.resource::<Party>().gold.0,
        }
    }
}

pub fn set_goals(world: &mut World) {
    let asks = i32::from(world.content().seasons[world.resource::<Calendar>().first_season].asks);
    let goal = |measure: Measure| {
        let needed = world.num(measure.per_point()) * world.num(Num::PointsPerGoal) * asks / 100;
        Goal { measure, at_start: measure.held(world), needed }
    };
    let goals = [Measure::Fame, Measure::Gold].map(goal).into();
    world.insert_resource(Quest { goals, ending: None });
}

pub fn progress(world: &World) -> Vec<Progress> {
    let measured = |&Goal { measure, at_start, needed }: &Goal| {
        let gained = measure.held(world) - at_start;
        let weight = if gained < needed { world.num(Num::ShortfallWeight) } else { 1 };
        let score =
            (gained - needed).saturating_mul(weight * world.num(Num::ScorePerPoint)) / world.num(measure.per_point());
        Progress { measure, gained, needed, score }
    };
    world.resource::<Quest>().goals.iter().map(measured).collect()
}

pub fn goals_are_met(world: &World) -> bool {
    progress(world).iter().all(|goal| goal.gained >= goal.needed)
}

pub fn is_last_day(world: &World) -> bool {
    today(world).0 >= SEASON_DAYS
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub enum Finish {
    SeasonOver,
    Claimed,
    Wiped,
}

fn finish(In(cause): In<Finish>, world: &mut World) {
    let (ending, event) = match cause {
        Finish::Wiped => (Ending::Died, say!(Heading, "None of the party is left. The quest ends here.")),
        _ if goals_are_met(world) => (Ending::Won, say!(Heading, "The quest is won.")),
        _ => (Ending::Lost, say!(Heading, "The season is over, and the quest unfinished.")),
    };
    world.resource_mut::<Quest>().ending = Some(ending);
    world.resource_mut::<Agenda>().cancel(|_| true);
    world.tell(event);
}
