//! The agenda: a saved stack of small steps, each with a schedule of its own. A step may queue further steps,
//! and a choice is a step that waits, so the game can pause anywhere.

use bevy::ecs::schedule::{LogLevel, ScheduleBuildSettings, ScheduleLabel, Schedules, SingleThreadedExecutor};

use super::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Agenda>().init_resource::<Now>();
    for during in During::ALL {
        let mut schedule = Schedule::new(*during);
        schedule.set_executor(SingleThreadedExecutor::new());
        schedule.set_build_settings(ScheduleBuildSettings { ambiguity_detection: LogLevel::Error, ..default() });
        app.add_schedule(schedule);
    }
}

pub trait StepKind: Sized + Send + Sync + 'static {
    const DURING: During;
    fn from_step(step: Step) -> Option<Self>;
}

macro_rules! steps {
    ($($name:ident),* $(,)?) => {
        #[derive(Debug, Clone, Serialize, Deserialize)]
        pub enum Step {
            Ask(Prompt),
            $($name($name)),*
        }

        /// The schedule of each kind of step.
        #[derive(ScheduleLabel, Debug, Clone, Copy, PartialEq, Eq, Hash)]
        pub enum During { $($name),* }

        impl During {
            pub const ALL: &[Self] = &[$(Self::$name),*];
        }

        impl Step {
            fn during(&self) -> Option<During> {
                match self {
                    Self::Ask(_) => None,
                    $(Self::$name(_) => Some(During::$name)),*
                }
            }
        }

        $(
            impl From<$name> for Step {
                fn from(step: $name) -> Self {
                    Self::$name(step)
                }
            }

            impl StepKind for $name {
                const DURING: During = During::$name;
                fn from_step(step: Step) -> Option<Self> {
                    if let Step::$name(step) = step { Some(step) } else { None }
                }
            }
        )*
    };
}

steps! {
    Test, Answer, Settle,
    Dawn, Dusk, Forecast, Expose, Weathered, Sleep, ShortRest, Survey,
    Stride, Search, Searched, Hunt, Foraged, Challenge, Loot, Unlocked, TakeHaul, Handle, Finish,
    RollEncounter, Noticed, Respond, Evaded, Engage, Stalked, Befriended,
    BeginBattle, OpenRound, Command, PlayRound, NextTurn, TakeTurn, CloseRound, Reckon, Aftermath, CameRound, Disband,
    Shift, Impeded, Shoved, BrokeFree, Rallied,
    Strike, Damage, Wound, Endured, KeptFocus, Apply, Resisted, LandSpell, Escaped,
    Touch, Sear, RoadCast, Unstrand, Study, Practise, Backfire, Witness, Declare,
    OpenParley, Ingratiated, Persuaded, React, Plead, Pleaded, Stand, Deal,
    Greet, Retorted, Argued, Pilfer, Pilfered, TakeSide, AgreeToEscort, PayOff,
    Daybreak, Advance, Burial, Recruit, Haunt, Venture, CloseChapter, LiftSiege, RaiseTheDead, SpreadChaos,
}

/// A choice that the rules wait on. With none on the agenda, the party is free to travel.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub enum Prompt {
    Encounter(Encounter),
    Orders,
    Offer(Offer),
    /// A last word to the natives, after an Insult, Trouble or an Opportunity.
    Plea(Talk, Reaction),
    /// The natives want a fight.
    Standoff(Talk),
    Demand(Demand),
    Feud(Feud),
}

impl From<Prompt> for Step {
    fn from(prompt: Prompt) -> Self {
        Self::Ask(prompt)
    }
}

#[derive(Resource, Debug, Clone, Default, Serialize, Deserialize)]
pub struct Agenda {
    /// The last is next.
    stack: Vec<Step>,
    /// What the running step has queued, in the order that it will happen.
    #[serde(skip)]
    queued: Vec<Step>,
}

impl Agenda {
    pub fn then(&mut self, step: impl Into<Step>) {
        self.queued.push(step.into());
    }

    pub fn prompt(&self) -> Option<&Prompt> {
        if let Step::Ask(prompt) = self.stack.last()? { Some(prompt) } else { None }
    }

    pub fn take_prompt(&mut self) -> Option<Prompt> {
        let asked = self.stack.pop_if(|step| matches!(step, Step::Ask(_)))?;
        if let Step::Ask(prompt) = asked { Some(prompt) } else { None }
    }

    /// Drops the waiting steps that `cancelled` picks.
    pub fn cancel(&mut self, cancelled: impl Fn(&Step) -> bool) {
        self.stack.retain(|step| !cancelled(step));
    }

    fn next(&mut self) -> Option<(During, Step)> {
        self.stack.extend(self.queued.drain(..).rev());
        Some((self.stack.last()?.during()?, self.stack.pop()?))
    }
}

/// The step whose schedule is running.
#[derive(Resource, Default)]
pub struct Now(Option<Step>);

/// The schedules, by `During`. Left in Bevy's map, one would be moved out and back for every step.
#[derive(Resource)]
pub struct Routines(Vec<Schedule>);

impl Routines {
    /// Takes the schedules out of a world to which every system has been added.
    pub fn take_from(world: &mut World) -> Self {
        let mut schedules = world.resource_mut::<Schedules>();
        Self(During::ALL.iter().map(|during| schedules.remove(*during).expect("the agenda added it")).collect())
    }
}

/// Builds every schedule now, so that no action pays for one that has not run before.
pub fn prepare_schedules(world: &mut World) {
    world.resource_scope(|world, mut routines: Mut<Routines>| {
        for schedule in &mut routines.0 {
            schedule.initialize(world).expect("no two systems are ambiguous");
        }
    });
}

/// Runs steps until one waits for the player or none is left, and gives their events. After a runaway the world is
/// half changed, and must be restored or dropped.
pub fn drive(world: &mut World) -> Result<Vec<Event>, Runaway> {
    world.resource_scope(|world, mut routines: Mut<Routines>| {
        let mut steps = 0;
        while let Some((during, step)) = world.resource_mut::<Agenda>().next() {
            steps += 1;
            if steps + world.resource::<Agenda>().stack.len() > MOST_STEPS {
                return Err(Runaway::of(&world.resource_mut::<Log>().take()));
            }
            world.resource_mut::<Now>().0 = Some(step);
            routines.0[during as usize].run(world);
            let today = world.resource::<Calendar>().today;
            world.resource_mut::<Log>().stamp(today);
        }
        Ok(world.resource_mut::<Log>().take())
    })
}

pub trait OnStep {
    /// Runs `system` for each step of the type that it takes as input.
    fn on<S: StepKind, M>(&mut self, system: impl IntoSystem<In<S>, (), M> + 'static) -> &mut Self;
}

impl OnStep for App {
    fn on<S: StepKind, M>(&mut self, system: impl IntoSystem<In<S>, (), M> + 'static) -> &mut Self {
        self.add_systems(S::DURING, take_step::<S>.pipe(system))
    }
}

fn take_step<S: StepKind>(mut now: ResMut<Now>) -> S {
    now.0.take().and_then(S::from_step).expect("a schedule runs only for its own kind of step")
}

pub trait Queue {
    /// Steps happen in the order queued, after the running one and before any that were waiting.
    fn then(&mut self, step: impl Into<Step>);
    fn prompt(&self) -> Option<&Prompt>;
}

impl Queue for World {
    fn then(&mut self, step: impl Into<Step>) {
        self.resource_mut::<Agenda>().then(step);
    }

    fn prompt(&self) -> Option<&Prompt> {
        self.resource::<Agenda>().prompt()
    }
}
