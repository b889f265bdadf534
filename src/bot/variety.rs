//! Set-ups drawn from a seed, so that a run of games covers every hero, ability, season and quest.

use rand::{
    SeedableRng,
    rngs::Xoshiro256PlusPlus,
    seq::{IndexedRandom, SliceRandom},
};

use crate::{
    content::{Content, MAX_HEROES},
    rules::{game::Setup, model::party::Build},
};

pub fn vary(content: &Content, setup: Setup) -> Setup {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(setup.seed.rotate_left(32));
    let mut party: Vec<_> = content.heroes.ids().collect();
    party.shuffle(rng);
    party.truncate(MAX_HEROES);
    let heroes = party.iter().map(|id| &content.heroes[*id]);
    let builds = heroes.map(|hero| Build { talent: hero.talents.choose(rng).copied(), ..Build::usual(hero) }).collect();
    let season = Vec::from_iter(content.seasons.ids()).choose(rng).copied();
    let points = Vec::from_iter(content.quests.iter()).choose(rng).map(|(_, quest)| quest.points.clone());
    Setup { party, builds, season, points, ..setup }
}
