//! How a game that is on show stands: running, stepping or held.

mod caption;
mod schooling;
mod screens;

pub use self::{
    caption::Caption,
    schooling::{Schooling, Studied},
};
use crate::{
    rules::model::{battle::Count, common::Event},
    scenario::{Course, ScenarioRun},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Flow {
    Running,
    /// Going on as far as the next count or choice.
    Stepping,
    Held,
}

pub struct Show<'a> {
    pub flow: Flow,
    /// `None` in a scenario, where the player gives the orders.
    pub caption: Option<&'a Caption>,
    /// The journal since the latest step began.
    pub beat: &'a [Event],
    /// The count at which that happened, in a battle.
    pub count: Option<Count>,
    pub scenario: Option<ScenarioShow<'a>>,
}

pub struct ScenarioShow<'a> {
    pub run: &'a ScenarioRun,
    pub has_a_step_back: bool,
    /// A caption's moves are being made for the player.
    pub is_performing: bool,
    /// The faces of those that have yet to be shown.
    pub fixed_dice: Vec<u8>,
}

impl ScenarioShow<'_> {
    pub fn is_a_tour(&self) -> bool {
        self.run.shelved.is_some_and(|shelved| shelved.course == Course::Tour)
    }
}
