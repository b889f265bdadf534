//! The hall: a line for each finished game. Its ids are never checked, so that it opens under any data.

use serde::{Deserialize, Serialize};

use super::{Edit, Home, ProfileFile};
use crate::{
    content::{Content, DeedId, FileError, Fingerprint, Moon},
    rules::{
        game::{Game, Setup},
        model::{
            campaign::{Ending, Mode, Veteran},
            party::MOST_NAME_CHARS,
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
    #[serde(default, skip_serializing_if = "Moon::is_none")]
    pub moon: Moon,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub deeds: Vec<DeedId>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub veterans: Vec<Veteran>,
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
            moon: setup.moon,
            deeds: game.deeds_done(),
            veterans: game.veterans(),
        })
    }

    /// It changes nothing if the game is there already.
    pub(super) fn addition(self) -> Edit {
        Edit::of_list(ProfileFile::Hall, &[], &[self])
    }
}

impl Hall {
    /// One above the highest that has been won.
    pub fn open_moon(&self, content: &Content) -> Moon {
        let won = self.games.iter().filter(|game| game.ending == Ending::Won);

        won.map(|game| Moon(game.moon.0.saturating_add(1))).max().unwrap_or_default().min(content.top_moon())
    }

    pub fn has_deed(&self, deed: DeedId) -> bool {
        self.games.iter().any(|game| game.deeds.contains(&deed))
    }

    /// One who lived and one who did not, by the seed. A namesake of one of the party is told apart by age.
    pub fn veterans_for(&self, setup: &Setup) -> Vec<Veteran> {
        let is_namesake = |own: &Veteran| setup.builds.iter().any(|build| build.name.trim() == own.name);
        let is_here = |own: &Veteran| own.lived && is_namesake(own) && !setup.careers.is_empty();
        let one = |lived| {
            let all = self.games.iter().flat_map(|game| &game.veterans);
            let all = Vec::from_iter(all.filter(|own| own.lived == lived && !is_here(own)));
            let own = *all.get(setup.seed.checked_rem(all.len() as u64)? as usize)?;
            let name = String::from_iter(own.name.chars().take(MOST_NAME_CHARS));

            Some(Veteran { name: if is_namesake(own) { format!("Old {name}") } else { name }, ..own.clone() })
        };

        [true, false].into_iter().filter_map(one).collect()
    }
}

impl Home {
    pub fn hall(&self) -> Result<Hall, FileError> {
        let mut games: Vec<HallEntry> = self.read_list(ProfileFile::Hall)?;
        games.sort_by_key(|entry| std::cmp::Reverse(entry.score));
        Ok(Hall { games })
    }
}
