//! Stories over whole games.

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    bot::{Bot, BotKind},
    content::{Content, StoryId},
    rules::{
        engine::Lookup,
        game::{Game, Setup},
        model::{campaign::Mode, realm::Day, story::StoryLog},
    },
};

impl Game {
    fn stories_told(&self) -> impl Iterator<Item = StoryId> {
        self.world.own::<StoryLog>().told.iter().map(|(id, _)| *id)
    }
}

fn played(setup: Setup, days: u16) -> Game {
    let (mut bot, mut game) =
        (Bot::new(BotKind::Careful, setup.seed), Game::new(Content::built_in(), Setup { rivals: 0, ..setup }).unwrap());
    while let Some(action) = bot.choose(&game).filter(|_| game.today() <= Day(days)) {
        game.apply(action).unwrap();
    }
    game
}

#[test]
fn every_mode_tells_stories_and_none_twice() {
    for mode in [Mode::Quest, Mode::Saga, Mode::Wander] {
        let told = Vec::from_iter(played(Setup { mode, ..Setup::new(2) }, 28).stories_told());
        assert!((8..=14).contains(&told.len()), "{mode}: {told:?}");
        assert_eq!(BTreeSet::from_iter(&told).len(), told.len());
    }
    assert_eq!(played(Setup { no_stories: true, ..Setup::new(2) }, 10).stories_told().count(), 0);
}

#[test]
fn stories_of_earlier_games_come_less_often() {
    let content = Content::built_in();
    let familiar = BTreeMap::from_iter(content.stories.ids().step_by(2).map(|id| (id, 3)));
    let games = (0..8).map(|seed| played(Setup { stories_seen: familiar.clone(), ..Setup::new(seed) }, 8));
    let told = Vec::from_iter(games.flat_map(|game| Vec::from_iter(game.stories_told())));
    // Half are familiar, at a tenth of the weight; but a sequel comes regardless.
    let firsts = Vec::from_iter(told.into_iter().filter(|id| content.stories[*id].tags_asked().is_empty()));
    assert!(4 * firsts.iter().filter(|id| familiar.contains_key(id)).count() < firsts.len(), "{firsts:?}");
}

#[test]
fn the_tale_is_a_page_in_order_with_an_epilogue_for_each_hero() {
    let game = played(Setup::new(1), 28);
    let (tale, view) = (game.retelling(), game.view());
    assert_eq!(tale.title, "The Tale of Thessaly, Corvin, Emiel and Oriel");
    assert!(tale.points.len() == 6 && tale.points.is_sorted_by_key(|(_, point)| point.day));
    assert_eq!(tale.epilogues.len(), view.heroes.len() + view.party.fallen.len());
    assert!(view.heroes.iter().zip(&tale.epilogues).all(|(hero, own)| own.text.contains(&hero.name)));
}
