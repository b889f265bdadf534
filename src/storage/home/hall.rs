//! The hall: a line for each finished game. It keeps words rather than ids, so that it opens under any data.

use serde::{Deserialize, Serialize};

use super::{Edit, Home, ProfileFile};
use crate::{
    content::{FileError, Fingerprint},
    rules::{
        game::Game,
        model::{
            campaign::{Ending, Mode},
            realm::Day,
        },
        view::Situation,
    },
};

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Hall {
    /// Best first.
    pub games: Vec<HallEntry>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct HallEntry {
    pub heroes: Vec<String>,
    pub fallen: Vec<String>,
    pub mode: Mode,
    pub ending: Ending,
    pub difficulty: String,
    pub one_life: bool,
    pub days: Day,
    pub score: i32,
    pub seed: u64,
    pub hash: Fingerprint,
}

impl HallEntry {
    /// `None` for a game that is not over.
    pub fn of(game: &Game) -> Option<Self> {
        let (view, setup) = (game.is_over().then(|| game.view())?, &game.chronicle().setup);
        let Situation::Ended(ending) = view.situation else { return None };
        Some(Self {
            heroes: view.heroes.iter().map(|hero| hero.name.clone()).collect(),
            fallen: view.party.fallen.iter().map(|dead| dead.name.clone()).collect(),
            mode: view.mode,
            ending,
            difficulty: setup.difficulty.map(|id| game.content().difficulties[id].name.clone()).unwrap_or_default(),
            one_life: setup.one_life.is_some(),
            days: view.day,
            score: view.score(),
            seed: setup.seed,
            hash: game.hash(),
        })
    }

    /// It changes nothing if the game is there already.
    pub(super) fn addition(self) -> Edit {
        Edit::of_list(ProfileFile::Hall, &[], &[self])
    }
}

impl Home {
    pub fn hall(&self) -> Result<Hall, FileError> {
        let mut games: Vec<HallEntry> = self.read_list(ProfileFile::Hall)?;
        games.sort_by_key(|entry| std::cmp::Reverse(entry.score));
        Ok(Hall { games })
    }
}
