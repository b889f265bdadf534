//! Which lessons and puzzles the player has been through.

use serde::{Deserialize, Serialize};

use crate::{content::ScenarioId, scenario::Course};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Studied {
    /// The title has offered the first lesson.
    Offered,
    Finished(ScenarioId),
}

#[derive(Default)]
pub struct Schooling {
    /// Kept from one game to the next.
    pub studied: Vec<Studied>,
    pub offers_a_lesson: bool,
    /// The one whose list is open.
    pub course: Course,
}

impl Schooling {
    pub fn note(&mut self, studied: Studied) {
        if !self.studied.contains(&studied) {
            self.studied.push(studied);
        }
    }

    pub fn has_finished(&self, id: ScenarioId) -> bool {
        self.studied.contains(&Studied::Finished(id))
    }
}
