//! Changing a hidden fact changes nothing that the player can see.

use std::sync::Arc;

use bevy::prelude::{World, default};

use super::*;
use crate::{
    content::{Gold, Sound, Terrain, Warning},
    rules::{
        engine::{Alter, Lookup},
        game::{Action, Game},
        model::{
            campaign::{Hoard, Prize},
            common::{RandomStreams, Uid},
            realm::{Border, Chart, Ground, Knowledge, Location, Realm, Region, RegionId, Signs, Tile},
            social::{Basket, Deal, Society, Stall, Ware},
        },
        realm::{here, knows_place},
        social::todays_terms,
    },
};

/// The view, the legal actions and every preview, as text.
fn all_that_is_shown(game: &Game) -> Vec<String> {
    let (view, actions) = (game.view(), game.legal_actions());
    let mut shown = vec![format!("{view:?}"), format!("{actions:?}"), format!("{:?}", game.peril())];
    shown.extend(actions.iter().map(|action| format!("{:?}", game.test_for(action))));
    shown.extend(view.party.hex.range(2).map(|hex| format!("{:?}", game.check(&Action::Step(hex)))));
    for far in view.party.hex.ring(7).step_by(7).chain([view.party.hex]) {
        shown.push(format!("{:?} {:?}", game.route(|hex| hex == far), game.night_on(far, view.day)));
        shown.push(game.is_exposed(far, view.day).to_string());
    }
    for hero in &view.heroes {
        shown.extend(view.groups.iter().map(|group| format!("{:?}", game.opening(group.id, hero.uid))));
        let orders = game.orders_for(hero.uid);
        shown.push(format!("{orders:?}"));
        let allowed = orders.into_iter().filter(|(_, allowed)| allowed.is_ok());
        shown.extend(allowed.map(|(order, _)| format!("{:?}", game.prospect(hero.uid, order))));
    }
    for group in &view.groups {
        shown.push(format!(
            "{:?}",
            game.bill(&Deal(group.id, Basket { buy: vec![Ware::Item(thing("rations"))], ..default() }))
        ));
    }
    shown.extend(game.forecast().map(|forecast| format!("{:?}", forecast.fight(&mut forecast.stage(), 1))));
    shown
}

fn assert_hidden(seed: u64, change: fn(&mut World)) {
    in_play(seed, 13, |game| {
        let mut changed = Game::resume(game.content().clone(), game.snapshot(), game.chronicle.clone());
        change(&mut changed.world);
        assert_ne!(changed.hash(), game.hash(), "nothing was changed");
        for (before, after) in all_that_is_shown(game).into_iter().zip(all_that_is_shown(&changed)) {
            assert_eq!(before, after);
        }
    });
}

#[test]
fn unseen_land_and_hidden_passages_are_secret() {
    assert_hidden(1, |world| {
        let (chart, mut realm) = (world.own::<Chart>().0.clone(), world.resource_mut::<Realm>());
        for (hex, mut tile) in realm.map.tiles().map(|(hex, tile)| (hex, *tile)).collect::<Vec<_>>() {
            tile.borders = tile.borders.map(|border| match border {
                Border::Rock => Border::Hidden,
                Border::Hidden => Border::Rock,
                other => other,
            });
            if chart.tile(hex).is_none() {
                tile = Tile { ground: Ground::Land(Terrain::Cavern), region: Some(RegionId(0)), ..tile };
            }
            Arc::make_mut(&mut realm.map).set(hex, tile);
        }
    });
}

#[test]
fn unknown_warnings_and_sounds_are_secret() {
    assert_hidden(2, |world| {
        let known = world.own::<Knowledge>().clone();
        for (_, mut region) in
            world.query::<(&Uid, &mut Region)>().iter_mut(world).filter(|(uid, _)| !known.of_region(**uid).signs)
        {
            region.signs = Signs { warning: Some(Warning::Smoke), sounds: vec![Sound::Howl, Sound::Roar] };
        }
    });
}

#[test]
fn unfound_places_are_secret_even_underfoot() {
    assert_hidden(3, |world| {
        let hex = here(world);
        for (at, (place, _)) in world.resource::<Realm>().places.clone().into_iter().enumerate() {
            if !knows_place(world, place) {
                world.component_mut::<Location>(place).hex = hex;
                world.resource_mut::<Realm>().places[at].1 = hex;
            }
        }
    });
}

#[test]
fn piles_and_unopened_stock_are_secret() {
    assert_hidden(4, |world| {
        for mut hoard in world.query::<&mut Hoard>().iter_mut(world).filter(|hoard| !hoard.pile.is_empty()) {
            hoard.pile = vec![Prize::Coins(Gold(999))];
        }
        for (group, uid) in world.resource::<Society>().0.clone() {
            if todays_terms(world, group).flatten().is_none() {
                let mut stall = world.component_mut::<Stall>(uid);
                stall.stock.clear();
                stall.purse = Gold(999);
            }
        }
    });
}

#[test]
fn the_dice_to_come_are_secret() {
    assert_hidden(5, |world| *world.dice() = RandomStreams::new(999));
}
