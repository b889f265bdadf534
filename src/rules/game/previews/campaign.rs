//! Previews of missions, chapters, sieges and pastimes.

use crate::{
    content::Measure,
    rules::{
        battle::peril,
        campaign::site_action_battle,
        game::{Action, Game},
        missions::{aids_won, mission_battle},
        model::{battle::BeginBattle, common::Refusal, realm::Day, travel::Pastime},
        travel::check_pastime,
    },
};

impl Game {
    /// The battle of a mission, a chapter or a siege, wherever the party stands.
    pub(crate) fn battle_of(&self, action: &Action) -> Option<BeginBattle> {
        match *action {
            Action::Mission(id) => mission_battle(&self.world, id),
            Action::Venture(site_action) => site_action_battle(&self.world, site_action),
            _ => None,
        }
    }

    pub(crate) fn peril_of_action(&self, action: &Action) -> Option<i32> {
        self.battle_of(action).map(|muster| peril(&self.world, &muster))
    }

    /// Each goal that helps against the terror, and whether it is met.
    pub(crate) fn aids(&self) -> Vec<(Measure, bool)> {
        aids_won(&self.world)
    }

    pub(crate) fn end_of(&self, pastime: Pastime) -> Result<Day, Refusal> {
        check_pastime(&self.world, pastime)
    }
}
