//! How a scenario has one figure begin.

use serde::{Deserialize, Serialize};

use super::{field::ArenaIx, state::Round};
use crate::{
    content::ConditionId,
    rules::model::{
        common::{Uid, WoundBox, Wounds},
        figure::{Affliction, Conditions, Until},
    },
};

/// Whatever is left out is as the rules and the dice have it.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Posting {
    pub at: Option<ArenaIx>,
    pub initiative: Option<u8>,
    pub top: Option<WoundBox>,
    pub wounds: Vec<WoundBox>,
    pub conditions: Vec<ConditionId>,
}

impl Posting {
    pub fn hurt(&self, wounds: &mut Wounds) {
        if let Some(top) = self.top {
            let has_only_its_top = wounds.lowest > WoundBox::FIRST;
            *wounds = Wounds::new(if has_only_its_top { top } else { WoundBox::FIRST }, top);
        }
        for at in wounds.boxes().filter(|at| self.wounds.contains(at)) {
            wounds.mark(at);
        }
    }

    pub fn afflict(&self, who: Uid, conditions: &mut Conditions, until: Until) {
        for &condition in &self.conditions {
            conditions.add(Affliction { condition, source: who, since: Round(0), until });
        }
    }
}
