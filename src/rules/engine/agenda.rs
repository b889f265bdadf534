//! The agenda: a saved stack of small steps, each for one party. A choice is a step that waits, so the game can pause
//! anywhere.

use bevy::{
    ecs::{
        system::{Deferred, SystemBuffer, SystemMeta, SystemParam},
        world::DeferredWorld,
    },
    prelude::Resource,
};
use serde::{Deserialize, Serialize};

use super::parties::ActingParty;
use crate::rules::model::{
    common::{AttributeTest, PartyId, RollTest},
    step::{Prompt, Sequel, Step},
};

#[derive(Resource, Debug, Clone, Default, Serialize, Deserialize)]
pub struct StepStack {
    /// The last is next.
    waiting: Vec<(PartyId, Step)>,
    /// What the running step has queued, in the order that it will happen.
    #[serde(skip)]
    queued: Vec<(PartyId, Step)>,
}

impl StepStack {
    /// The last is next.
    pub fn of(party: PartyId, steps: Vec<Step>) -> Self {
        Self { waiting: steps.into_iter().map(|step| (party, step)).collect(), queued: Vec::new() }
    }

    pub fn queue(&mut self, party: PartyId, step: impl Into<Step>) {
        self.queued.push((party, step.into()));
    }

    /// The choice that everything waits on, and whose it is.
    pub fn prompt(&self) -> Option<(PartyId, &Prompt)> {
        if let (party, Step::Ask(prompt)) = self.waiting.last()? { Some((*party, prompt)) } else { None }
    }

    pub fn take_prompt(&mut self) -> Option<Prompt> {
        let (_, asked) = self.waiting.pop_if(|(_, step)| matches!(step, Step::Ask(_)))?;
        if let Step::Ask(prompt) = asked { Some(prompt) } else { None }
    }

    /// Drops those of a party's waiting steps that `cancelled` picks.
    pub fn cancel(&mut self, party: PartyId, cancelled: impl Fn(&Step) -> bool) {
        self.waiting.retain(|(owner, step)| *owner != party || !cancelled(step));
    }

    /// With how many more are waiting. `None` at a prompt, unless it is for one of the `rivals`.
    pub(super) fn pop(&mut self, rivals: &[PartyId]) -> Option<(PartyId, Step, usize)> {
        self.waiting.extend(self.queued.drain(..).rev());
        let (party, step) =
            self.waiting.pop_if(|(party, step)| !matches!(step, Step::Ask(_)) || rivals.contains(party))?;
        Some((party, step, self.waiting.len()))
    }
}

/// Queues steps. They happen in the order queued, after the running step and before any that were waiting.
#[derive(SystemParam)]
pub struct Agenda<'s>(Deferred<'s, QueuedSteps>);

impl Agenda<'_> {
    /// For the acting party.
    pub fn then(&mut self, step: impl Into<Step>) {
        self.0.0.push((None, step.into()));
    }

    pub fn then_for(&mut self, party: PartyId, step: impl Into<Step>) {
        self.0.0.push((Some(party), step.into()));
    }

    pub fn then_all(&mut self, steps: impl IntoIterator<Item = impl Into<Step>>) {
        self.0.0.extend(steps.into_iter().map(|step| (None, step.into())));
    }

    /// Rolls `test`, and hands its result to `sequel`.
    pub fn test(&mut self, test: AttributeTest, sequel: impl Into<Sequel>) {
        self.then(RollTest { test, sequel: sequel.into() });
    }
}

/// Held until the system ends, so that one which reads the whole world can still queue.
#[derive(Default)]
pub struct QueuedSteps(Vec<(Option<PartyId>, Step)>);

impl SystemBuffer for QueuedSteps {
    fn queue(&mut self, _: &SystemMeta, mut world: DeferredWorld) {
        if !self.0.is_empty() {
            let acting = world.resource::<ActingParty>().id;
            let steps = self.0.drain(..).map(|(party, step)| (party.unwrap_or(acting), step));
            world.resource_mut::<StepStack>().queued.extend(steps);
        }
    }
}
