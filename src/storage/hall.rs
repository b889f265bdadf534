//! The hall: a line for each finished game. It keeps words rather than ids, so that it opens under any data.

use super::*;
use crate::rules::{Day, Ending, Game, Mode, Situation};

/// The lowest scores make room after this many.
pub const MOST_PLAQUES: usize = 500;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Hall {
    /// Best first.
    pub games: Vec<Plaque>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Plaque {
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

impl Hall {
    /// A game that is not over, or is here already, is left out.
    pub fn add(&mut self, game: &Game) {
        let (view, chronicle, hash) = (game.view(), game.chronicle(), game.hash());
        let Situation::Ended(ending) = view.situation else { return };
        if self.games.iter().any(|plaque| plaque.hash == hash) {
            return;
        }
        self.games.push(Plaque {
            heroes: view.heroes.iter().map(|hero| hero.name.clone()).collect(),
            fallen: view.party.fallen.iter().map(|dead| dead.name.clone()).collect(),
            mode: view.mode,
            ending,
            difficulty: chronicle
                .setup
                .difficulty
                .map(|id| game.content().difficulties[id].name.clone())
                .unwrap_or_default(),
            one_life: chronicle.setup.one_life.is_some(),
            days: view.day,
            score: view.score(),
            seed: chronicle.setup.seed,
            hash,
        });
        self.games.sort_by_key(|plaque| std::cmp::Reverse(plaque.score));
        self.games.truncate(MOST_PLAQUES);
    }
}
