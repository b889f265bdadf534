//! Players that see only what a person sees: the view, the previews and the legal actions.

mod careful;
mod danger_tally;
mod habit;
mod highlight;
mod pace_tally;
mod random;
mod reason;
mod series;
mod tally;
mod variety;

pub use careful::decide;
pub use danger_tally::DangerTally;
pub use habit::Habit;
pub use highlight::Highlight;
pub use reason::{Decision, Reason};
pub use series::{Series, Summary};
pub use tally::{Tally, median};
pub use variety::vary;

use crate::rules::{
    game::{Action, Game},
    model::step::Prompt,
};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum BotKind {
    /// Plays to win
    #[default]
    Careful,
    /// Travels as careful does, but leaves every battle order at its default
    Plain,
    /// Picks a kind of action, then any legal one of that kind
    Random,
}

pub enum Bot {
    Careful,
    Plain,
    Random(random::Random),
}

impl Bot {
    pub fn new(kind: BotKind, seed: u64) -> Self {
        match kind {
            BotKind::Careful => Self::Careful,
            BotKind::Plain => Self::Plain,
            BotKind::Random => Self::Random(random::Random::new(seed)),
        }
    }

    /// `None` if no action is legal.
    pub fn choose(&mut self, game: &Game) -> Option<Action> {
        match self {
            Self::Careful => game.suggested_action(),
            Self::Plain if matches!(game.prompt(), Some(Prompt::Orders)) => Some(Action::PlayRound),
            Self::Plain => game.suggested_action(),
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
