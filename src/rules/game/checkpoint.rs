//! Taking back an action that has run away. A snapshot before every action would be a sixth of the cost of a game, so
//! one is taken now and then, and the actions since are played again.

use super::{
    Game,
    action::{Action, keeps_its_prompt, opening_step},
    snapshot::Snapshot,
};
use crate::rules::{
    engine::{Alter, Lookup, StepStack, act_for, drive},
    model::common::{Event, PartyId, Runaway},
};

/// Bounds the work of playing them again.
const MOST_EVENTS: usize = 1000;

pub(in crate::rules) struct Checkpoint {
    state: Snapshot,
    since: Vec<(PartyId, Action)>,
    events: usize,
}

impl Game {
    /// Runs an action that has been checked. After a runaway the game is as it was.
    pub(super) fn attempt(&mut self, action: &Action) -> Result<Vec<Event>, Runaway> {
        let kept = self.checkpoint.take().filter(|checkpoint| checkpoint.events < MOST_EVENTS);
        let mut checkpoint =
            kept.unwrap_or_else(|| Checkpoint { state: self.snapshot(), since: Vec::new(), events: 0 });
        let party = self.world.acting();
        self.begin(action.clone());
        match self.run() {
            Ok(events) => {
                checkpoint.since.push((party, action.clone()));
                checkpoint.events += 1 + events.len();
                self.checkpoint = Some(checkpoint);
                Ok(events)
            }
            Err(runaway) => {
                checkpoint.state.restore(&mut self.world);
                for (party, action) in checkpoint.since {
                    act_for(&mut self.world, party);
                    self.begin(action);
                    drive(&mut self.world)?;
                }
                act_for(&mut self.world, party);
                Err(runaway)
            }
        }
    }

    pub(in crate::rules) fn begin(&mut self, action: Action) {
        let prompt =
            if keeps_its_prompt(&action) { None } else { self.world.resource_mut::<StepStack>().take_prompt() };
        self.world.then_all(opening_step(action, prompt));
    }
}
