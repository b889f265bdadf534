//! The game that is being set up.

use crate::{
    content::{Content, HeroId, SeasonId},
    rules::{
        game::{Setup, default_party},
        model::realm::RealmSize,
    },
};

/// The game that is being put together.
#[derive(Default)]
pub struct SetupDraft {
    pub seed: String,
    pub shown: Option<HeroId>,
    pub setup: Option<Setup>,
    pub page: SetupPage,
    /// As it has been typed or pasted.
    pub code: String,
    /// For the bot, once another than the draft's has been chosen.
    pub watched_party: Option<Vec<HeroId>>,
}

impl SetupDraft {
    /// It may name what other tables lack.
    pub fn forget_the_party(&mut self) {
        *self = Self { seed: std::mem::take(&mut self.seed), ..Self::default() };
    }

    /// The party stays, but one life must be chosen anew for each game.
    pub fn start_afresh(&mut self, seed: u64) {
        self.seed = seed.to_string();
        self.page = SetupPage::Heroes;
        self.code.clear();
        if let Some(setup) = &mut self.setup {
            setup.one_life = None;
        }
    }

    pub fn party(&self, content: &Content) -> Vec<HeroId> {
        self.setup
            .as_ref()
            .map(|setup| setup.party.clone())
            .filter(|party| !party.is_empty())
            .unwrap_or_else(|| default_party(content))
    }

    pub fn set_realm(&mut self, content: &Content, seed: u64, realm: RealmSize, season: SeasonId) {
        let setup = self.setup.take().or_else(|| Setup::new(0).completed(content).ok());
        self.seed = seed.to_string();
        self.setup = setup.map(|setup| Setup { realm, season: Some(season), ..setup });
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum SetupPage {
    #[default]
    Heroes,
    Journey,
    Ladder,
}
