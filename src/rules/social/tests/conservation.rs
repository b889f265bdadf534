//! Over any run of trades with one group, on any terms, nothing is made from nothing.

use bevy::prelude::default;
use hexx::Hex;
use proptest::{prelude::*, test_runner::RngSeed};

use super::*;
use crate::{
    content::{Attitude, Gold, Terrain},
    rules::{
        engine::Lookup,
        game::Action,
        model::{
            common::take_from,
            figure::Thing,
            party::Purse,
            social::{Basket, Boon, Deal},
        },
        party::possessions,
    },
};

/// Cells whose terms differ most, with the three of the Allied column.
const CELLS: [(Attitude, u8); 6] = {
    use Attitude::*;
    [(Allied, 1), (Allied, 3), (Allied, 5), (Helpful, 1), (Neutral, 3), (Hostile, 5)]
};
const GOODS: [&str; 5] = ["heavy-sword", "heavy-armor", "warhorse", "dark-book", "spear"];

/// A cell, what is bought and sold, and any boon.
fn trades() -> impl Strategy<Value = Vec<((Attitude, u8), Basket)>> {
    let wares = || prop::collection::vec(prop::sample::select(&GOODS[..]).prop_map(item), 0..3);
    let boon = prop::sample::select(&[None, None, Some(Boon::Take), Some(Boon::Give)][..]);
    let basket = (wares(), wares(), boon).prop_map(|(buy, sell, boon)| Basket { buy, sell, hero: None, boon });
    prop::collection::vec((prop::sample::select(&CELLS[..]), basket), 1..60)
}

fn sorted(things: impl Iterator<Item = Thing>) -> Vec<Thing> {
    let mut things: Vec<_> = things.collect();
    things.sort();
    things
}

impl Scene {
    /// The gold and the items of both sides together.
    fn all_wealth(&self) -> (Gold, Vec<Thing>) {
        let (stall, world) = (self.stall("order"), &self.game.world);
        let theirs = stall.stock.iter().filter_map(|ware| ware.thing());
        (stall.purse + world.own::<Purse>().gold, sorted(theirs.chain(possessions(world))))
    }

    /// The party's gold less its debt, and its items.
    fn holdings(&self) -> (Gold, Vec<Thing>) {
        let world = &self.game.world;
        (world.own::<Purse>().gold - self.owed_to("order"), sorted(possessions(world)))
    }
}

/// Whether `things` has all of `earlier`, each as many times.
fn covers(things: &[Thing], earlier: &[Thing]) -> bool {
    let mut things = things.to_vec();
    earlier.iter().all(|thing| take_from(&mut things, *thing))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(13), failure_persistence: None, ..default() })]

    #[test]
    fn gold_and_items_are_conserved_and_no_run_of_trades_is_a_mint(trades in trades()) {
        let mut scene = Scene::new(Terrain::Valley).place("chapel", Hex::ZERO).carrying(&["horse"; 4]).carrying(&GOODS).with_gold(100);
        let (wealth, start) = (scene.all_wealth(), scene.holdings());
        for ((column, d5), basket) in trades {
            scene = scene.on_terms("order", column, d5);
            let boon = basket.boon.filter(|_| scene.market("order").terms.boon);
            _ = scene.game.apply(Action::Deal(Deal(id("order"), Basket { boon, ..basket })));
            prop_assert_eq!(&scene.all_wealth(), &wealth);
            prop_assert!(scene.own::<Purse>().gold >= Gold(0) && scene.stall("order").purse >= Gold(0));
            let (gold, things) = scene.holdings();
            prop_assert!(gold <= start.0 || !covers(&things, &start.1), "{gold} from {}, with nothing given up", start.0);
        }
    }
}
