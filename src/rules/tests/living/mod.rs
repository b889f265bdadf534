//! Rivals, bands, news and contracts, in real realms.

mod bands;
mod contracts;
mod meetings;
mod rivals;

use bevy::prelude::World;
use hexx::Hex;

use crate::{
    content::{Content, Terrain},
    rules::{
        engine::{Alter, AsParty, Lookup, act_for},
        figure::side_of,
        game::{Action, Game, Setup},
        model::{
            battle::{Fighter, FighterState, Side},
            campaign::Hoard,
            common::{PartyId, Uid},
            party::{Position, Purse},
            realm::{HexesSeen, Realm},
            step::Step,
        },
        party::possessions,
        realm::{here, places},
        tests::scene::id,
    },
};

const RIVAL: PartyId = PartyId(1);

fn game_of(seed: u64, rivals: u8) -> Game {
    Game::new(Content::built_in(), Setup { rivals, ..Setup::new(seed) }).unwrap()
}

/// Changes the world for one party, outside any action.
fn as_party<T>(game: &mut Game, party: PartyId, change: impl FnOnce(&mut World) -> T) -> T {
    game.checkpoint = None;
    act_for(&mut game.world, party);
    let result = change(&mut game.world);
    act_for(&mut game.world, PartyId::PLAYER);
    result
}

/// Runs a step for the player, and gives what it is told.
fn run(game: &mut Game, step: impl Into<Step>) -> String {
    game.checkpoint = None;
    game.world.then(step);
    String::from_iter(game.run().unwrap().iter().map(|event| format!("{} ", event.text)))
}

fn act(game: &mut Game, action: Action) -> String {
    String::from_iter(game.apply(action).unwrap().iter().map(|event| format!("{} ", event.text)))
}

fn put(game: &mut Game, party: PartyId, hex: Hex) {
    as_party(game, party, |world| {
        world.own_mut::<Position>().hex = hex;
        world.record(HexesSeen { hexes: hex.range(2).collect(), common: true });
    });
}

/// Valley with nothing on it, beside the Inn.
fn open_ground(game: &Game) -> Hex {
    let (realm, inn) = (game.world.resource::<Realm>(), here(&game.world));
    let is_bare =
        |hex: &Hex| realm.map.terrain(*hex) == Some(Terrain::Valley) && realm.places.iter().all(|(_, at)| at != hex);
    realm.map.exits(inn).map(|(hex, _)| hex).find(is_bare).unwrap()
}

fn hoards(game: &Game) -> Vec<(Uid, Hex)> {
    places(&game.world)
        .filter(|(site, ..)| game.world.maybe::<Hoard>(*site).is_some())
        .map(|(site, spot, _)| (site, spot.hex))
        .collect()
}

/// Ends the battle that is on with every one of `losers` down.
fn decide_the_battle(game: &mut Game, losers: Side) -> String {
    game.checkpoint = None;
    for who in Vec::from_iter(side_of(&game.world, losers)) {
        game.world.component_mut::<Fighter>(who).state = FighterState::Out(0);
    }
    act(game, Action::PlayRound)
}

fn gold_of(game: &Game, party: PartyId) -> i32 {
    AsParty::of(&game.world, party).own::<Purse>().gold.0
}

fn carries(game: &Game, party: PartyId, item: &str) -> bool {
    possessions(&AsParty::of(&game.world, party)).any(|thing| thing.id == id(item))
}
