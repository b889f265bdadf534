//! How a game that is on show stands: running, stepping or held.

use super::Caption;
use crate::rules::model::{battle::Count, common::Event};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Flow {
    Running,
    /// Going on as far as the next count or choice.
    Stepping,
    Held,
}

pub struct Show<'a> {
    pub flow: Flow,
    /// `None` in the lab, where the player gives the orders.
    pub caption: Option<&'a Caption>,
    /// The journal since the latest step began.
    pub beat: &'a [Event],
    /// The count at which that happened, in a battle.
    pub count: Option<Count>,
}
