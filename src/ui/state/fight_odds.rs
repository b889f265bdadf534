//! The odds of a fight, sampled in the background.

use std::{
    sync::{Arc, OnceLock},
    thread,
};

use crate::rules::analysis::{BattleForecast, FightResult, Unfinished};

const TRIAL_FIGHTS: u64 = 100;

/// How a fight would go, sampled on another thread so that the window never waits.
pub struct FightOdds(Arc<OnceLock<Result<Vec<FightResult>, Unfinished>>>);

impl FightOdds {
    pub fn is_pending(&self) -> bool {
        self.0.get().is_none()
    }

    pub fn result(&self) -> Option<&Result<Vec<FightResult>, Unfinished>> {
        self.0.get()
    }

    pub fn start(forecast: BattleForecast) -> Self {
        let result = Arc::new(OnceLock::new());
        let slot = result.clone();
        thread::spawn(move || {
            let mut stage = forecast.stage();
            _ = slot.set((0..TRIAL_FIGHTS).map(|seed| forecast.fight(&mut stage, seed)).collect());
        });
        Self(result)
    }
}
