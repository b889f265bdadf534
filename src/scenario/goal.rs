//! What a staged fight asks for.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{
    content::counted,
    rules::{
        analysis::is_default,
        game::Game,
        model::battle::{FighterState, Outcome, Round, Side},
        view::FigureView,
    },
};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ScenarioGoal {
    pub task: BattleTask,
    /// The last round that counts.
    #[serde(skip_serializing_if = "is_default")]
    pub rounds: Option<Round>,
    #[serde(skip_serializing_if = "is_default")]
    pub nobody_down: bool,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::VariantArray)]
pub enum BattleTask {
    #[default]
    Win,
    #[strum(to_string = "Hold out")]
    HoldOut,
    #[strum(to_string = "Get away")]
    GetAway,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum GoalState {
    #[default]
    Open,
    Met,
    Missed(Shortfall),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
pub enum Shortfall {
    #[strum(to_string = "One of the party is down.")]
    SomeoneDown,
    #[strum(to_string = "The last round has gone.")]
    OutOfTime,
    #[strum(to_string = "The fight has ended another way.")]
    OtherEnd,
}

impl fmt::Display for ScenarioGoal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.task)?;
        if let Some(Round(rounds)) = self.rounds {
            let joint = if self.task == BattleTask::HoldOut { "for" } else { "within" };
            write!(f, " {joint} {}", counted(rounds, "round"))?;
        }
        f.write_str(if self.nobody_down { ", with nobody down." } else { "." })
    }
}

impl ScenarioGoal {
    /// Ask after each action, and keep the first answer that is not `Open`.
    pub fn state(self, game: &Game) -> GoalState {
        let Some(battle) = game.view().battle else { return GoalState::Open };
        let is_down = |who: &FigureView| {
            who.is_on(Side::Party) && who.fighter.as_ref().is_some_and(|own| matches!(own.state, FighterState::Out(_)))
        };
        let is_late = self.rounds.is_some_and(|last| battle.round > last);
        match (self.task, game.fight_result().map(|result| result.outcome)) {
            _ if self.nobody_down && battle.figures.iter().any(is_down) => GoalState::Missed(Shortfall::SomeoneDown),
            (BattleTask::HoldOut, _) if is_late => GoalState::Met,
            _ if is_late => GoalState::Missed(Shortfall::OutOfTime),
            (_, None) => GoalState::Open,
            (BattleTask::Win | BattleTask::HoldOut, Some(Outcome::Victory))
            | (BattleTask::HoldOut, Some(Outcome::Parted))
            | (BattleTask::GetAway, Some(Outcome::Fled)) => GoalState::Met,
            (_, Some(_)) => GoalState::Missed(Shortfall::OtherEnd),
        }
    }
}
