//! The random bot: a kind of action, then any legal one of that kind.

use std::mem::discriminant;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use crate::rules::{
    game::{Action, Game},
    model::common::stacked,
};

pub struct Random(Xoshiro256PlusPlus);

impl Random {
    pub fn new(seed: u64) -> Self {
        // Its own stream, apart from the game's.
        Self(Xoshiro256PlusPlus::seed_from_u64(!seed))
    }

    pub fn choose(&mut self, game: &Game) -> Option<Action> {
        let mut actions = game.legal_actions();
        let (kind, _) = *stacked(&actions.iter().map(discriminant).collect::<Vec<_>>()).choose(&mut self.0)?;
        actions.retain(|action| discriminant(action) == kind);
        actions.choose(&mut self.0).cloned()
    }
}
