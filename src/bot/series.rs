//! A series of fights, and what it comes to. The lab and `rules battle` both run this.

use std::sync::Arc;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use rayon::prelude::*;

use super::{Habit, median};
use crate::{
    content::Content,
    rules::{
        analysis::{FightResult, Matchup, Unfinished},
        game::Game,
        model::battle::Outcome,
    },
};

/// A thread makes a stage for each run of fights, so no run is shorter than this.
const SHORTEST_RUN: usize = 50;

pub struct Series {
    pub matchup: Matchup,
    pub habit: Habit,
    pub seed: u64,
    pub fights: u32,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Summary {
    pub win_rate: f64,
    pub broken_off_rate: f64,
    pub median_rounds: u16,
    pub mean_wounds: f64,
    pub mean_out: f64,
}

impl Series {
    /// `go_on` is asked before each fight.
    pub fn run(&self, content: &Arc<Content>, go_on: impl Fn() -> bool + Sync) -> Result<Vec<FightResult>, Unfinished> {
        let seeds: Vec<u64> =
            Xoshiro256PlusPlus::seed_from_u64(self.seed).random_iter().take(self.fights as usize).collect();
        let fight = |stage: &mut Game, seed| {
            if !go_on() {
                return Err(Unfinished::Stopped);
            }
            self.habit.fight(self.matchup.forecast(stage, seed), stage, seed)
        };
        seeds.into_par_iter().with_min_len(SHORTEST_RUN).map_init(|| Game::stage(content.clone(), 0), fight).collect()
    }
}

impl Summary {
    pub fn of(bouts: &[FightResult]) -> Self {
        let mean = |of: &dyn Fn(&FightResult) -> u32| {
            bouts.iter().map(|bout| f64::from(of(bout))).sum::<f64>() / bouts.len() as f64
        };
        Self {
            win_rate: mean(&|bout| (bout.outcome == Outcome::Victory).into()),
            broken_off_rate: mean(&|bout| (bout.outcome == Outcome::Parted).into()),
            median_rounds: median(&mut Vec::from_iter(bouts.iter().map(|bout| bout.rounds.0))),
            mean_wounds: mean(&|bout| bout.wounds),
            mean_out: mean(&|bout| bout.out),
        }
    }
}
