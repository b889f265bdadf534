//! The moments of a game that are worth skipping to.

use serde::{Deserialize, Serialize};

use crate::rules::{
    game::{Action, Game},
    model::{
        battle::{Order, Side},
        contracts::Undertake,
        encounter::EncounterResponse,
        step::Prompt,
        story::DelveAction,
    },
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Highlight {
    Battle,
    Parley,
    Story,
    Spell,
    Guardian,
    Level,
    Contract,
    Rival,
    Delve,
    Mission,
}

impl Highlight {
    /// Whether `game` has come to one, if `next` is what is about to be done.
    pub fn is_at(self, game: &Game, next: &Action) -> bool {
        match (self, next) {
            (Self::Battle, _) => game.is_in_battle(),
            (Self::Spell, Action::PlayRound) => {
                let mut plans = game.view().battle.into_iter().flat_map(|battle| battle.prospects);
                plans.any(|own| own.side == Side::Party && matches!(own.plan.order, Order::Cast(_)))
            }
            (Self::Story, _) => matches!(game.prompt(), Some(Prompt::Story(_))),
            (Self::Parley, Action::Parley(_) | Action::Respond(EncounterResponse::Parley))
            | (Self::Spell, Action::Cast(_))
            | (Self::Guardian, Action::Challenge)
            | (Self::Level, Action::Advance(_))
            | (Self::Contract, Action::Contract(Undertake::Take(_)))
            | (Self::Rival, Action::Treat(_) | Action::Reply(_))
            | (Self::Delve, Action::Delve(DelveAction::Enter))
            | (Self::Mission, Action::Mission(_)) => true,
            _ => false,
        }
    }
}
