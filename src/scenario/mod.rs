//! Scenarios: small staged games on the real rules, as data. Lessons, puzzles and the tour are scenarios.

mod checks;
mod file;
mod goal;
mod moves;
mod ready_made;
mod run;
mod shelf;
#[cfg(test)]
mod tests;
mod transcript;

pub use self::{
    checks::{MOST_ARENAS, MOST_CAPTIONS, MOST_FIXED_DICE, MOST_LETTERS, MOST_NAME_LETTERS, ScenarioFault},
    file::{ScenarioFile, is_a_scenario},
    goal::{BattleTask, GoalState, ScenarioGoal},
    moves::{HeroNo, ScriptMove},
    run::{RunProgress, ScenarioRun},
    shelf::{Course, Shelved},
    transcript::transcript,
};
use serde::{Deserialize, Serialize};

use crate::{
    content::{Formula, GroupId},
    rules::analysis::{Matchup, StagedRoad, is_default},
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scenario {
    pub title: String,
    /// What it is about, in a sentence or two.
    #[serde(default, skip_serializing_if = "is_default")]
    pub text: String,
    pub seed: u64,
    /// The faces of the first dice. In a fight, those are the first after the orders.
    #[serde(default, skip_serializing_if = "is_default")]
    pub dice: Vec<u8>,
    pub stage: ScenarioStage,
    /// Made before anyone is watching.
    #[serde(default, skip_serializing_if = "is_default")]
    pub opening: Vec<ScriptMove>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub goal: Option<ScenarioGoal>,
    /// With one it is a puzzle, whose script is the answer.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hint: String,
    /// Whether the tables and sums are shown.
    #[serde(default, skip_serializing_if = "is_default")]
    pub referee: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub script: Vec<ScriptLine>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum ScenarioStage {
    Fight(Matchup),
    Road(StagedRoad),
}

/// A caption, and whatever is then to be done.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ScriptLine {
    pub say: String,
    /// How the player can make its moves.
    #[serde(skip_serializing_if = "is_default")]
    pub task: String,
    #[serde(skip_serializing_if = "is_default")]
    pub shows: Option<ScriptPanel>,
    #[serde(skip_serializing_if = "is_default")]
    pub dice: Vec<u8>,
    #[serde(skip_serializing_if = "is_default")]
    pub moves: Vec<ScriptMove>,
}

/// What is open while a caption is up.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum ScriptPanel {
    Forge(HeroNo, Formula),
    Magic(HeroNo),
    BlueMagic(HeroNo),
    Sheet(HeroNo),
    Level(HeroNo),
    Trade(GroupId),
    Guardian,
    Contracts,
    Race,
    Ledger,
    Journal,
}

impl Scenario {
    pub fn new(title: impl Into<String>, seed: u64, stage: ScenarioStage) -> Self {
        Self {
            title: title.into(),
            text: String::new(),
            seed,
            dice: Vec::new(),
            stage,
            opening: Vec::new(),
            goal: None,
            hint: String::new(),
            referee: false,
            script: Vec::new(),
        }
    }

    pub fn is_a_puzzle(&self) -> bool {
        !self.hint.is_empty()
    }

    pub fn is_a_fight(&self) -> bool {
        matches!(self.stage, ScenarioStage::Fight(_))
    }

    /// With no die fixed. Captions that tell how the old dice fell are left out.
    pub fn with_seed(&self, seed: u64) -> Self {
        let first_move = self.script.iter().position(|line| !line.moves.is_empty());
        let still_true = self.script.iter().take(first_move.unwrap_or(usize::MAX));
        let script = still_true.map(|line| ScriptLine { dice: Vec::new(), ..line.clone() }).collect();
        Self { seed, dice: Vec::new(), script, ..self.clone() }
    }
}
