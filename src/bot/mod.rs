//! Players that see only what a person sees: the view, the previews and the legal actions.

mod careful;
mod habit;
mod random;
mod reason;
mod series;
mod tally;
mod variety;

pub use careful::decide;
pub use habit::Habit;
pub use reason::{Decision, Reason};
pub use series::{Series, Summary};
pub use tally::{Tally, median};
pub use variety::vary;

use crate::rules::game::{Action, Game};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum BotKind {
    /// Plays to win
    #[default]
    Careful,
    /// Picks a kind of action, then any legal one of that kind
    Random,
}

pub enum Bot {
    Careful,
    Random(random::Random),
}

impl Bot {
    pub fn new(kind: BotKind, seed: u64) -> Self {
        match kind {
            BotKind::Careful => Self::Careful,
            BotKind::Random => Self::Random(random::Random::new(seed)),
        }
    }

    /// `None` if no action is legal.
    pub fn choose(&mut self, game: &Game) -> Option<Action> {
        match self {
            Self::Careful => game.suggested_action(),
            Self::Random(random) => random.choose(game),
        }
    }
}

impl Game {
    /// What the careful bot would do now. `None` once the game is over.
    pub fn suggested_action(&self) -> Option<Action> {
        decide(self).map(|decision| decision.action)
    }
}
