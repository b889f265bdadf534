//! The odds of a fight, sampled in the background.

use std::{
    sync::{Arc, OnceLock},
    thread,
};

use crate::rules::*;

const TRIAL_FIGHTS: u64 = 100;

/// How a fight would go, sampled on another thread so that the window never waits.
pub struct FightOdds(Arc<OnceLock<Result<Vec<Bout>, Unfinished>>>);

impl FightOdds {
    pub fn is_pending(&self) -> bool {
        self.0.get().is_none()
    }

    pub fn result(&self) -> Option<&Result<Vec<Bout>, Unfinished>> {
        self.0.get()
    }

    pub fn start(rehearsal: Rehearsal) -> Self {
        let result = Arc::new(OnceLock::new());
        let slot = result.clone();
        thread::spawn(move || {
            let mut stage = rehearsal.stage();
            _ = slot.set((0..TRIAL_FIGHTS).map(|seed| rehearsal.fight(&mut stage, seed)).collect());
        });
        Self(result)
    }
}
