//! What a finished game leaves: its deeds, its heroes, and the games that it leads on to.

use bevy::prelude::default;

use super::{Game, setup::Setup};
use crate::{
    content::{Achievement, DeedId, HeroId, Moon},
    rules::{
        engine::Lookup,
        figure::heroes,
        model::{
            campaign::{Ending, Mode, Quest, Veteran},
            common::Uid,
            figure::Template,
            party::{Build, Graves, MOST_NAME_CHARS},
        },
        party::career_of,
        story::is_met,
    },
};

impl Game {
    pub(crate) fn deeds_done(&self) -> Vec<DeedId> {
        let (setup, ending) = (&self.chronicle.setup, self.world.own::<Quest>().ending);
        let is_done = |deed: &Achievement| {
            (!deed.won || ending == Some(Ending::Won))
                && (!deed.saga || setup.mode == Mode::Saga)
                && (!deed.alone || setup.party.len() == 1)
                && deed.moon <= setup.moon
                && deed.needs.iter().all(|need| is_met(&self.world, need))
        };

        self.content().deeds.iter().filter(|(_, deed)| ending.is_some() && is_done(deed)).map(|(id, _)| id).collect()
    }

    fn survivors(&self) -> impl Iterator<Item = (Uid, HeroId)> {
        let calling =
            |who: &Uid| if let Template::Hero(id) = *self.world.component(*who) { Some((*who, id)) } else { None };

        heroes(&self.world).iter().filter_map(calling)
    }

    /// The living, and then the dead.
    pub(crate) fn veterans(&self) -> Vec<Veteran> {
        let living = self.survivors().map(|(who, calling)| Veteran {
            calling,
            name: self.world.name(who).to_owned(),
            lived: true,
        });
        let dead = self.world.own::<Graves>().0.iter().map(|own| Veteran {
            calling: own.hero,
            name: own.name.clone(),
            lived: false,
        });

        living.chain(dead).collect()
    }

    /// The same set-up in another realm, with nothing carried over.
    pub(crate) fn again(&self, seed: u64) -> Setup {
        Setup {
            seed,
            careers: Vec::new(),
            veterans: Vec::new(),
            stories_seen: default(),
            shared: false,
            ..self.chronicle.setup.clone()
        }
    }

    /// `None` unless the game was won, and the ladder goes on.
    pub(crate) fn higher(&self, seed: u64) -> Option<Setup> {
        let moon = Moon(self.chronicle.setup.moon.0.checked_add(1)?);
        let is_open = self.world.own::<Quest>().ending == Some(Ending::Won) && moon <= self.content().top_moon();

        is_open.then(|| Setup { moon, ..self.again(seed) })
    }

    /// A saga for the heroes who have lived through a quest. Their treasures stay at home.
    pub(crate) fn on_to_a_saga(&self, seed: u64) -> Option<Setup> {
        let (content, before) = (self.content(), &self.chronicle.setup);
        let mut setup =
            Setup { mode: Mode::Saga, party: Vec::new(), builds: Vec::new(), no_sp: Vec::new(), ..self.again(seed) };
        for (who, calling) in self.survivors() {
            let (usual, career) = (Build::usual(&content.heroes[calling]), career_of(&self.world, who));
            let name = String::from_iter(self.world.name(who).chars().take(MOST_NAME_CHARS));
            setup.party.push(calling);
            setup.builds.push(Build { name, talent: None, ..usual });
            setup.careers.push(Some(career));
        }
        let is_open = before.mode == Mode::Quest && !setup.party.is_empty();
        // Newcomers take the places of the dead.
        for dead in self.world.own::<Graves>().0.iter().rev().take(before.party.len().saturating_sub(setup.party.len()))
        {
            let usual = Build::usual(&content.heroes[dead.hero]);
            setup.party.push(dead.hero);
            setup
                .builds
                .push(Build { name: format!("Young {}", usual.name).chars().take(MOST_NAME_CHARS).collect(), ..usual });
        }
        let season = content.seasons.ids().cycle().skip_while(|id| *id != self.season()).nth(1);

        is_open.then_some(Setup { season, ..setup })
    }
}
