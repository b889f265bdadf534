//! Whatever a player can write in a file is refused with its cause, or else can be played.
//!
//! For a longer search, set `PROPTEST_CASES` and `PROPTEST_RNG_SEED`.

mod choices;
mod limits;
mod tables;
mod tokens;
mod vocabulary;

use std::sync::Arc;

use bevy::prelude::{World, default};
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::{
    bot::{Bot, BotKind},
    content::{Content, Document, Sp, Training},
    rules::{
        engine::{Alter, Lookup},
        figure::heroes,
        game::{Game, Setup},
        model::{
            battle::BeginBattle,
            campaign::Mode,
            figure::{Abilities, Cursed},
            magic::{Caster, Manner},
            party::PrizeWon,
        },
    },
};

const ACTIONS: usize = 40;

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(13), failure_persistence: None, max_shrink_iters: 0, ..default() }
}

fn file(table: &str, text: impl Into<String>) -> Document {
    Document { path: format!("{table}.ron").into(), text: text.into() }
}

/// Plays a battle and some days, with whatever has the id `featured` at hand.
fn play(content: Arc<Content>, seed: u8, featured: &str) {
    let setup = Setup {
        party: content.heroes.find(featured).map_or(Vec::new(), |hero| vec![hero, id("mage")]),
        season: content.seasons.find(featured).ok(),
        difficulty: content.difficulties.find(featured).ok(),
        mode: [Mode::Quest, Mode::Saga, Mode::Wander][usize::from(seed % 3)],
        ..Setup::new(seed.into())
    };
    let mut game = Game::new(content.clone(), setup).unwrap();
    if game.world.prompt().is_none() && !game.view().is_over() {
        equip(&mut game.world, featured);
        let foes = [content.creatures.find(featured).unwrap_or(id("ogre")); 2];
        game.stage_battle(BeginBattle::here(&game.world, &foes)).unwrap();
    }
    let mut bots = [BotKind::Careful, BotKind::Random].map(|kind| Bot::new(kind, seed.into()));
    for nth in 0..ACTIONS {
        if game.view().is_over() {
            break;
        }
        let action = bots[nth / 4 % 2].choose(&game).expect("there is always a legal action");
        game.apply(action).unwrap();
        assert_eq!(game.audit(), Ok(()));
    }
}

fn equip(world: &mut World, featured: &str) {
    let (content, hero) = (world.tables(), heroes(world)[0]);
    world.component_mut::<Abilities>(hero).innate.extend(content.abilities.find(featured));
    if let Ok(item) = content.items.find(featured) {
        world.record(PrizeWon { item });
    }
    if let Ok(condition) = content.conditions.find(featured) {
        world.record(Cursed { who: hero, condition });
    }
    if let Ok(root) = content.spells.find(featured) {
        let training = Training { sp: Sp(200), spells: vec![root.into()], ..Training::even(&content, 3, 2) };
        world.by_uid(hero).insert(Caster { manner: Manner::Innate, ..Caster::new(training) });
    }
}
