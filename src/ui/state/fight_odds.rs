//! The odds of a fight, sampled in the background.

use std::{
    cmp::{Reverse, max_by_key},
    sync::{Arc, OnceLock},
    thread,
};

use crate::rules::{
    analysis::{BattleForecast, Unfinished},
    model::battle::{Outcome, Tactics},
};

pub const TRIAL_FIGHTS: usize = 100;

/// Counts of trial fights.
#[derive(Clone, Copy)]
pub struct Trials {
    pub won: usize,
    pub hero_down: usize,
}

/// How a fight would go on default orders and if played well, sampled on another thread so that the window never waits.
pub struct FightOdds(Arc<OnceLock<Result<[Trials; 2], Unfinished>>>);

impl FightOdds {
    pub fn is_pending(&self) -> bool {
        self.0.get().is_none()
    }

    pub fn result(&self) -> Option<&Result<[Trials; 2], Unfinished>> {
        self.0.get()
    }

    pub fn start(forecast: BattleForecast) -> Self {
        let result = Arc::new(OnceLock::new());
        let slot = result.clone();
        thread::spawn(move || {
            let both = || {
                let (plain, careful) = (trials(forecast.clone())?, trials(forecast.by(Tactics::Careful))?);
                // Playing well includes leaving the orders alone.
                Ok([plain, max_by_key(plain, careful, |each| (each.won, Reverse(each.hero_down)))])
            };
            _ = slot.set(both());
        });
        Self(result)
    }
}

fn trials(forecast: BattleForecast) -> Result<Trials, Unfinished> {
    let mut stage = forecast.stage();
    let fights: Vec<_> =
        (0..TRIAL_FIGHTS as u64).map(|seed| forecast.fight(&mut stage, seed)).collect::<Result<_, _>>()?;
    Ok(Trials {
        won: fights.iter().filter(|fight| fight.outcome == Outcome::Victory).count(),
        hero_down: fights.iter().filter(|fight| fight.out > 0).count(),
    })
}
